use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Read};

use crate::decode::encoding_of;

const BUFFER_BYTES: usize = 1 << 16;

/// Reads a stream line by line in constant memory, in the encodings that [`crate::decode`] reads.
///
/// ```
/// let mut lines = gridlab_text::Lines::new(&b"one\r\ntw\xf6\n"[..], 80);
/// assert_eq!(lines.next_line()?, Some((1, "one".into())));
/// assert_eq!(lines.next_line()?, Some((2, "twö".into())));
/// assert_eq!(lines.next_line()?, None);
/// # Ok::<(), gridlab_text::LineError>(())
/// ```
pub struct Lines<'a> {
    reader: BufReader<AsUtf8<'a>>,
    line: Vec<u8>,
    number: usize,
    max_bytes: usize,
    after_return: bool,
    /// Whether a second `\r` has been read, which ends a line unless `\n` follows.
    doubled: bool,
}

/// Why the next line could not be read.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// The stream itself failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is over the reader's limit.
    #[error("line {line} is longer than the limit of {max_bytes} bytes")]
    TooLong {
        /// The line, from 1.
        line: usize,
        /// The limit.
        max_bytes: usize,
    },
}

impl<'a> Lines<'a> {
    /// Starts on `source`, and will refuse any line longer than `max_bytes`.
    pub fn new(source: impl Read + 'a, max_bytes: usize) -> Self {
        let source = BufReader::with_capacity(BUFFER_BYTES, Box::new(source) as _);
        Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, AsUtf8 { source, decoder: None }),
            line: Vec::new(),
            number: 0,
            max_bytes,
            after_return: false,
            doubled: false,
        }
    }

    /// The next line's number, from 1, and its text without the ending.
    pub fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, LineError> {
        self.line.clear();
        loop {
            let buffer = self.reader.fill_buf()?;
            // "\r\r\n" is one line end, as in `decode`.
            if std::mem::take(&mut self.doubled) && buffer.first() != Some(&b'\n') {
                break;
            }
            if buffer.is_empty() {
                if self.line.is_empty() {
                    return Ok(None);
                }
                break;
            }
            if self.after_return && matches!(buffer[0], b'\n' | b'\r') {
                (self.after_return, self.doubled) = (buffer[0] == b'\r', buffer[0] == b'\r');
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let taken = end.unwrap_or(buffer.len());
            if self.line.len() + taken > self.max_bytes {
                return Err(LineError::TooLong {
                    line: self.number + 1,
                    max_bytes: self.max_bytes,
                });
            }
            self.line.extend_from_slice(&buffer[..taken]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.reader.consume(taken + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        self.number += 1;
        Ok(Some((self.number, String::from_utf8_lossy(&self.line))))
    }
}

/// Decodes what has arrived, and waits for no more: a person may be typing.
struct AsUtf8<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    /// None while all has been ASCII, which tells nothing of the encoding.
    decoder: Option<encoding_rs::Decoder>,
}

impl Read for AsUtf8<'_> {
    fn read(&mut self, text: &mut [u8]) -> io::Result<usize> {
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                let decoder = self.decoder.take();
                return Ok(
                    decoder.map_or(0, |mut decoder| decoder.decode_to_utf8(&[], text, true).2)
                );
            }
            if self.decoder.is_none() && bytes.is_ascii() {
                return self.source.read(text);
            }
            let decoder =
                self.decoder.get_or_insert_with(|| encoding_of(bytes, false).new_decoder());
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, text, false);
            self.source.consume(read);
            if written > 0 {
                return Ok(written);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<String>, LineError> {
        let mut lines = Lines::new(bytes, 8);
        let mut all = Vec::new();
        while let Some((_, line)) = lines.next_line()? {
            all.push(line.into_owned());
        }
        Ok(all)
    }

    #[test]
    fn endings_and_encodings_read_alike() {
        for bytes in [
            &b"a\n\nb"[..],
            b"a\r\n\r\nb\r\n",
            b"a\r\rb\r",
            b"a\r\r\n\r\r\nb\r\r\n",
            b"\xef\xbb\xbfa\n\nb",
            b"\xff\xfea\0\n\0\n\0b\0",
            b"\xfe\xff\0a\0\n\0\n\0b",
        ] {
            assert_eq!(read(bytes).unwrap(), ["a", "", "b"]);
        }
    }

    #[test]
    fn lines_end_where_they_do_in_a_whole_text() {
        for code in 0..3usize.pow(7) {
            let bytes: Vec<u8> = (0..7).map(|at| b"a\r\n"[code / 3usize.pow(at) % 3]).collect();
            let whole = crate::decode(&bytes);
            assert_eq!(read(&bytes).unwrap(), whole.lines().collect::<Vec<_>>(), "{bytes:?}");
        }
    }

    #[test]
    fn an_accent_far_into_a_stream_is_read() {
        let bytes = [&b"a\n".repeat(BUFFER_BYTES)[..], b"a\xf1o\n"].concat();
        assert_eq!(read(&bytes).unwrap().last().unwrap(), "año");
    }

    #[test]
    fn a_long_line_is_named() {
        assert!(matches!(read(b"ok\n123456789"), Err(LineError::TooLong { line: 2, .. })));
    }
}
