//! Boards and placements as people write them.

mod diagram;
mod rows;
mod table;

use std::str::FromStr;

use gridlab_messages::message;

use super::{Board, Flaw, Placement};
use crate::ParseError;
use crate::limits::check_line_count;

/// Queens to be checked, in either of the ways to write them.
///
/// ```
/// use gridlab_engine::queens::Position;
///
/// assert_eq!("[1, 3, 0, 2]".parse::<Position>()?.flaw(), None);
/// assert!("Q.\n.Q".parse::<Position>()?.flaw().is_some());
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// A row for each column.
    Placement(Placement),
    /// A diagram.
    Board(Board),
}

impl Position {
    /// The board's side.
    pub fn n(&self) -> u32 {
        match self {
            Self::Placement(placement) => placement.n(),
            Self::Board(board) => board.n(),
        }
    }

    /// Why this is not a solution, unless it is one.
    pub fn flaw(&self) -> Option<Flaw> {
        match self {
            Self::Placement(placement) => placement.conflict().map(Flaw::Conflict),
            Self::Board(board) => board.check().err(),
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a diagram if the text has one. Rows written above it must then say the same.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        check_line_count(text)?;
        if let Some(board) = rows::named_squares(text) {
            return Ok(Self::Board(board));
        }
        let (board, above) = match diagram::read(text) {
            Ok((board, above)) if board.n() > 1 && !table::has_header(text) => (board, above),
            drawn if is_drawn(text) => drawn?,
            _ => return text.parse().map(Self::Placement),
        };
        // Column labels are the numbers in order, which no one means as a placement.
        let are_labels = |rows: &[u32]| rows.is_sorted() || rows.iter().rev().is_sorted();
        let above = above.parse::<Placement>().ok().filter(|above| !are_labels(above.rows()));
        if above.is_some_and(|above| above.n() == board.n() && !above.queens().eq(board.queens())) {
            return Err(ParseError::new(message!("queens-list-and-board-differ"))
                .help(message!("queens-list-and-board-differ-help")));
        }
        Ok(Self::Board(board))
    }
}

/// Whether `text` is meant as a diagram, even if it has a mistake.
fn is_drawn(text: &str) -> bool {
    let has_squares = || text.contains(['.', '#', 'Q', 'q', '·']);
    diagram::has_queen(text) || !text.bytes().any(|byte| byte.is_ascii_digit()) && has_squares()
}

/// What spreadsheets, tables and programming languages put between and around values.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|`\"'“”‘’[](){}\u{200b}\u{feff}\u{1a}".contains(c)
}
