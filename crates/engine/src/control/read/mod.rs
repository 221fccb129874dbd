//! Boards as people write them. This file tells the forms apart; each has a file of its own.

mod diagram;
mod fen;
#[cfg(feature = "serde")]
mod json;
mod list;
mod names;
mod table;
#[cfg(test)]
mod tests;
mod words;

use gridlab_messages::{Message, message};

use super::{Board, DEFAULT_SIZE, Piece, PlaceError};
use crate::board::{Size, Square};
use crate::drawing::MAX_LINES;
use crate::limits::check_line_count;
use crate::{ParseError, Place};

/// How far down a header or a size is looked for.
const MAX_TITLES: usize = 30;

impl Board {
    /// Reads a board in any form: a list of pieces, CSV, JSON, a diagram or a FEN.
    ///
    /// A list stands on a board of `size`, else of [`DEFAULT_SIZE`]. A text that has a size of its
    /// own, if only in a title, must agree with `size`.
    ///
    /// JSON with named fields needs the `serde` feature.
    ///
    /// ```
    /// use gridlab_engine::control::Board;
    ///
    /// let size = Some("3x2".parse()?);
    /// let board = Board::read(r#"{"0 0 Rook","2 1 black King"}"#, size)?;
    /// assert_eq!(Board::read("piece,square\nrook,a1\nblack king,c2", size)?, board);
    /// assert_eq!(Board::read(". . k\nR . .", None)?, board);
    /// assert_eq!(Board::read("2k/R2", None)?, board);
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn read(text: &str, size: Option<Size>) -> Result<Self, ParseError> {
        let source = Source(text);
        check_line_count(text)?;
        check_start(text)?;
        if content(text).next().is_none() && !text.contains('#') {
            return Err(ParseError::new(message!("board-not-found"))
                .help(message!("control-no-board-help")));
        }
        if let Some(start) = content(text).find(|line| !list::is_title(line) || opens(line))
            && is_json(start, source.from(start))
        {
            let unfenced = source.from(start).trim_end().trim_end_matches('`');
            return read_json(source, unfenced, size);
        }
        if let Some(header) = table::Header::find(text) {
            return source
                .fill(list::titled_size(source, size)?, |board| header.read(source, board));
        }
        if let Some(line) = fen::find(source)? {
            return fen::read(source, line, size);
        }
        if let Some(board) = diagram::read(source, size) {
            return board;
        }
        source.fill(list::titled_size(source, size)?, |board| list::read_file(source, board))
    }

    /// Reads a board that takes one line: a list of pieces, JSON or a FEN. `size` is as in
    /// [`Board::read`], which this is much quicker than.
    pub fn read_line(line: &str, size: Option<Size>) -> Result<Self, ParseError> {
        let source = Source(line);
        if is_json(line, line) {
            return read_json(source, line, size);
        }
        if fen::has_rows(line) {
            return fen::read(source, line, size);
        }
        source.fill(size, |board| list::read(source, line, board)).or_else(|error| {
            // A FEN of one row has no slash to know it by.
            if fen::is_one_row(line) { fen::read(source, line, size) } else { Err(error) }
        })
    }

    /// Whether a board is on `line` for [`Board::read_line`]: it is neither blank nor a comment.
    pub fn is_on_line(line: &str) -> bool {
        !words::is_blank(line) && !is_comment(line)
    }

    /// Reads a FEN of any size. Only its first field matters; `#` or `*` is a blocker.
    pub fn from_fen(fen: &str) -> Result<Self, ParseError> {
        fen::read(Source(fen), fen, None)
    }

    /// The first field of the board's FEN, which [`Board::from_fen`] reads back.
    pub fn to_fen(&self) -> String {
        fen::write(self)
    }

    /// The board with a list of pieces added, such as `e4 Queen, 0 0 black Rook`.
    pub fn with_pieces(mut self, list: &str) -> Result<Self, ParseError> {
        list::read(Source(list), list, &mut self)?;
        Ok(self)
    }
}

/// The whole text being read. Errors point at slices of it.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    #[cold]
    fn error(self, part: &str, cause: impl Into<Message>) -> ParseError {
        ParseError::new(cause).at(Place::of(part, self.0))
    }

    fn offset(self, part: &str) -> usize {
        part.as_ptr() as usize - self.0.as_ptr() as usize
    }

    /// The text from the start of `part` on.
    fn from(self, part: &str) -> &'a str {
        &self.0[self.offset(part)..]
    }

    /// The shortest slice that holds both.
    fn span(self, a: &str, b: &str) -> &'a str {
        let (start_a, start_b) = (self.offset(a), self.offset(b));
        &self.0[start_a.min(start_b)..(start_a + a.len()).max(start_b + b.len())]
    }

    /// A board for a list, which has no size of its own.
    fn fill(
        self,
        size: Option<Size>,
        read: impl FnOnce(&mut Board) -> Result<(), ParseError>,
    ) -> Result<Board, ParseError> {
        let mut board = Board::new(size.unwrap_or(DEFAULT_SIZE));
        read(&mut board)?;
        Ok(board)
    }

    /// An empty board of the size that `part` gives, if that is the size `wanted`.
    fn board(
        self,
        part: &str,
        sides: [usize; 2],
        wanted: Option<Size>,
    ) -> Result<Board, ParseError> {
        let size = Size::try_from(sides.map(|side| u32::try_from(side).unwrap_or(u32::MAX)))
            .map_err(|error| error.at(Place::of(part, self.0)))?;
        match wanted.filter(|&wanted| wanted != size) {
            None => Ok(Board::new(size)),
            Some(wanted) => Err(self
                .error(
                    part,
                    message!(
                        "control-other-size",
                        size = size.to_string(),
                        wanted = wanted.to_string()
                    ),
                )
                .help(message!("control-other-size-help"))),
        }
    }

    /// Puts a piece on the square that was written as `part`.
    #[inline]
    fn place(
        self,
        board: &mut Board,
        part: &str,
        square: Square,
        piece: Piece,
    ) -> Result<(), ParseError> {
        board.place(square, piece).map_err(|error| match error {
            PlaceError::Taken(..) => {
                self.error(part, error).help(message!("control-square-taken-help"))
            }
            PlaceError::OffBoard(_, size) => {
                let last = Square::new(size.width() - 1, size.height() - 1);
                self.error(part, message!("control-off-board", part, size = size.to_string())).help(
                    message!(
                        "control-off-board-help",
                        x = last.x,
                        y = last.y,
                        last = last.to_string()
                    ),
                )
            }
        })
    }

    /// The width of `rows`, each with its number of squares; or an error at the odd one out.
    fn common_width(
        self,
        rows: &[(&str, usize)],
        help: fn() -> Message,
    ) -> Result<usize, ParseError> {
        let mut widths: Vec<usize> = rows.iter().map(|row| row.1).collect();
        let first = widths.first().copied().unwrap_or(0);
        if widths.iter().all(|&width| width == first) {
            return Ok(first);
        }
        widths.sort_unstable();
        let commonest =
            widths.chunk_by(|a, b| a == b).max_by_key(|run| (run.len(), run[0] == first));
        let usual = commonest.map_or(first, |run| run[0]);
        let odd = rows.iter().position(|row| row.1 != usual).unwrap_or(0);
        let (row, width) = rows[odd];
        let cause = message!("control-uneven", row = odd + 1, width, usual);
        Err(self.error(row, cause).help(help()))
    }
}

/// Refuses a long text that has only titles, comments and blank lines where its board should start.
fn check_start(text: &str) -> Result<(), ParseError> {
    let is_skipped = |line: &str| !Board::is_on_line(line) || list::is_title(line);
    if text.lines().take_while(|line| is_skipped(line)).nth(MAX_LINES - 1).is_some() {
        return Err(ParseError::new(message!("control-no-board-at-start", max = MAX_LINES))
            .help(message!("control-no-board-at-start-help")));
    }
    Ok(())
}

/// The lines that are neither blank nor comments.
fn content(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| Board::is_on_line(line))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    words::starts_remark(line) && !fen::has_rows(line) || line.starts_with("```")
}

fn opens(line: &str) -> bool {
    line.trim_start().starts_with(['{', '['])
}

/// Only named fields need a JSON parser. `["0 0 Rook"]` is a list like any other.
fn is_json(first_line: &str, text: &str) -> bool {
    let after_key = |(colon, _)| text[..colon].trim_end().ends_with('"');
    opens(first_line) && text.match_indices(':').any(after_key)
}

#[cfg(feature = "serde")]
use json::read as read_json;

#[cfg(not(feature = "serde"))]
fn read_json(source: Source, text: &str, _: Option<Size>) -> Result<Board, ParseError> {
    Err(source.error(text, message!("control-needs-serde")))
}
