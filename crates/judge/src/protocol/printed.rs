//! What a program printed, and how that fell between its reads.

use super::InputRead;
use super::wire::DRIVER_START;

/// A runner's word that its program asked for input. Both count bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    /// How much of the input it had been given.
    pub given: usize,
    pub printed: usize,
}

pub(super) fn text_of(printed: &[u8]) -> String {
    String::from_utf8_lossy(printed).replace("\r\n", "\n")
}

/// [`Run::reads`](super::Run::reads) and [`Run::asked_past_end`](super::Run::asked_past_end), for
/// a program that printed `bytes`, which are `text`.
pub(super) fn reads(
    requests: &[Request],
    input: &str,
    bytes: &[u8],
    text: &str,
) -> (Vec<InputRead>, Option<usize>) {
    // A driver gives the input again, from its start.
    if requests.is_empty() || text.contains(DRIVER_START) {
        return (Vec::new(), None);
    }
    let is_unchanged = text.as_bytes() == bytes;
    let in_text = |request: &Request| {
        let before = bytes.get(..request.printed)?;
        let length = if is_unchanged { before.len() } else { text_of(before).len() };
        (0..=length).rfind(|&at| text.is_char_boundary(at))
    };
    let (within, past): (Vec<_>, Vec<_>) =
        requests.iter().partition(|request| request.given < input.len());
    let of_line = |request: &Request| {
        let given = input.get(..request.given).filter(|given| is_whole_lines(given))?;
        Some(InputRead { line: given.matches('\n').count(), printed: in_text(request)? })
    };
    // Where the last line has no end, the first request is only for the rest of that line.
    let past_end = past.get(usize::from(!is_whole_lines(input))).and_then(in_text);
    (within.iter().filter_map(of_line).collect(), past_end)
}

fn is_whole_lines(text: &str) -> bool {
    text.is_empty() || text.ends_with('\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(
        input: &str,
        bytes: &[u8],
        requests: &[[usize; 2]],
    ) -> (Vec<[usize; 2]>, Option<usize>) {
        let requests = requests.iter().map(|&[given, printed]| Request { given, printed });
        let (reads, past_end) = reads(&Vec::from_iter(requests), input, bytes, &text_of(bytes));
        (reads.iter().map(|read| [read.line, read.printed]).collect(), past_end)
    }

    #[test]
    fn offsets_count_in_the_decoded_text() {
        let requests = [[0, 3], [1, 3], [2, 5], [4, 6]];
        assert_eq!(read("1\n2\n", b"a\r\n\xff:9", &requests), (vec![[0, 2], [1, 6]], Some(7)));
    }

    #[test]
    fn finishing_the_last_line_is_not_asking_for_more() {
        assert_eq!(read("1", b"9\n?", &[[1, 0]]), (vec![], None));
        assert_eq!(read("1", b"9\n?", &[[1, 0], [1, 3]]), (vec![], Some(3)));
    }

    #[test]
    fn an_offset_outside_the_text_is_dropped() {
        assert_eq!(read("1\n", "é".as_bytes(), &[[0, 1], [0, 99], [2, 99]]).1, None);
    }
}
