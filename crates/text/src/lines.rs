use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::decode::{encoding_of, to_text};

/// Reads a stream line by line in constant memory, in the encodings that [`crate::decode`] reads.
///
/// ```
/// let mut lines = gridlab_text::Lines::new(&b"one\r\ntw\xf6"[..], 80)?;
/// assert_eq!(lines.next_line()?, Some((1, "one".into())));
/// assert_eq!(lines.next_line()?, Some((2, "twö".into())));
/// assert_eq!(lines.next_line()?, None);
/// # Ok::<(), gridlab_text::LineError>(())
/// ```
pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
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
    pub fn new(mut source: impl Read + 'a, max_bytes: usize) -> Result<Self, LineError> {
        // Two bytes show UTF-16, and waiting for more would stall a person who types.
        let mut head = Vec::new();
        while head.len() < 2 && head != b"\n" && source.by_ref().take(1).read_to_end(&mut head)? > 0
        {
        }
        // Line ends can be found in the bytes of every encoding but UTF-16.
        let encoding =
            Some(encoding_of(&head)).filter(|found| [UTF_16LE, UTF_16BE].contains(found));
        let whole = Cursor::new(head).chain(source);
        let bytes: Box<dyn Read> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Box::new(whole),
        };
        let reader = BufReader::with_capacity(1 << 16, bytes);
        Ok(Self {
            reader,
            line: Vec::new(),
            number: 0,
            max_bytes,
            after_return: false,
            doubled: false,
        })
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
        Ok(Some((self.number, to_text(&self.line))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<String>, LineError> {
        let mut lines = Lines::new(bytes, 8)?;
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
            b"\0a\0\n\0\n\0b",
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
    fn a_long_line_is_named() {
        assert!(matches!(read(b"ok\n123456789"), Err(LineError::TooLong { line: 2, .. })));
    }
}
