//! Boards and placements as people write them.

mod diagram;
mod rows;
mod sheet;

use std::str::FromStr;

use super::{Board, Flaw, Placement};
use crate::ParseError;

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
        if let Some(board) = rows::named_squares(text) {
            return Ok(Self::Board(board));
        }
        let Some(start) = diagram::start(text) else { return text.parse().map(Self::Placement) };
        let board: Board = text.parse()?;
        // Column labels are the numbers in order, which no one means as a placement.
        let above =
            text[..start].parse::<Placement>().ok().filter(|above| !above.rows().is_sorted());
        if above.is_some_and(|above| above.n() == board.n() && !above.queens().eq(board.queens())) {
            return Err(ParseError::new("the list of rows and the board under it differ")
                .help("keep the one that you want checked, and delete the other"));
        }
        Ok(Self::Board(board))
    }
}

/// What spreadsheets, tables and programming languages put between and around values.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|`\"'“”‘’[](){}\u{200b}\u{feff}\u{1a}".contains(c)
}
