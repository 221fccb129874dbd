//! The line of labels above or below a board.

use gridlab_messages::message;

use super::{Alphabet, Axis, Label, Labels, out_of_turn};
use crate::ParseError;
use crate::drawing::words::Reader;

/// The labels in `line`, if it labels columns: `a b c`, `id,0,1,2` or `abc`.
pub fn of_columns<'a>(reader: &Reader, line: &'a str) -> Option<Result<Labels<'a>, ParseError>> {
    let words = reader.words(line).flat_map(|word| word.split('|')).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(reader.legend.max_side() + 2).collect();
    let touch = reader.is_packed && matches!(words[..], [word] if (3..=26).contains(&word.len()));
    if touch {
        words = words[0].split_inclusive(|_| true).collect();
    }
    let labels = |words: &[&'a str]| -> Option<Vec<Label<'a>>> {
        let labels: Option<Vec<_>> = words.iter().map(|word| Label::new(word)).collect();
        labels.filter(|labels| !labels.is_empty())
    };
    let in_turn = |words: &[&'a str]| Labels::new(line.trim(), &labels(words)?).ok();
    let has_corner = !touch && words.len() > 2 && !reader.knows(words[0]);
    if let Some(labels) =
        in_turn(&words).or_else(|| in_turn(words.get(1..).filter(|_| has_corner)?))
    {
        return Some(Ok(labels));
    }

    // Labels with a mistake in them begin as labels do, and are not a row.
    let labels = labels(&words).filter(|labels| labels.len() > 2 && labels[0].value <= 1)?;
    let are_labels = match labels[0].alphabet {
        Alphabet::Letters => words.iter().all(|word| word.len() == 1) && !touch,
        Alphabet::Numbers => labels.is_sorted_by_key(|label| label.value) && !touch,
    };
    let is_row = words[1..].iter().all(|word| reader.knows(word))
        || labels.iter().any(|label| label.alphabet != labels[0].alphabet);
    let odd = Labels::new(line, &labels).err().filter(|_| are_labels && !is_row)?;
    Some(Err(out_of_turn(reader, odd, Axis::Columns)))
}

/// The column `labels` if they suit a board of `width`. One label alone may be part of a title.
pub fn match_width<'a>(
    reader: &Reader,
    labels: Option<Labels<'a>>,
    width: usize,
    has_row_labels: bool,
) -> Result<Option<Labels<'a>>, ParseError> {
    let Some(labels) = labels else { return Ok(None) };
    // A spreadsheet's letters stand over the row labels too, and not always over totals.
    let is_near = has_row_labels && labels.count == width + 1 && labels.text.contains([',', ';'])
        || !reader.is_packed && labels.count + 1 == width && labels.alphabet == Alphabet::Letters;
    if labels.count == width || is_near && labels.rising {
        return Ok(Some(labels));
    }
    if labels.count == 1 {
        return Ok(None);
    }
    let cause = message!("board-label-count", labels = labels.count, width);
    Err(reader.error(labels.text, cause).help(message!("board-label-count-help")))
}
