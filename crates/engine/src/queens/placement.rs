use std::fmt;

use gridlab_messages::message;

use super::{Conflict, MAX_FIND};
use crate::ParseError;
use crate::board::Square;

/// The row of each column's queen, on a board of as many rows as columns. In a solution the rows
/// are a permutation, and no two queens share a diagonal.
///
/// ```
/// use gridlab_engine::queens::{Line, Placement};
///
/// let solution: Placement = "1 3 0 2".parse()?; // . Q . .
/// assert_eq!(solution.conflict(), None); //        . . . Q
/// //                                               Q . . .
/// let wrong: Placement = "1 3 2 0".parse()?; //    . . Q .
/// assert_eq!(wrong.conflict().unwrap().line, Line::Falling(4));
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Vec<u32>"))]
pub struct Placement(pub(super) Vec<u32>);

impl Placement {
    /// The number of queens, columns and rows.
    pub fn n(&self) -> u32 {
        self.0.len() as u32
    }

    /// The row of each column's queen, from 0 at the bottom.
    pub fn rows(&self) -> &[u32] {
        &self.0
    }

    /// The queens, from the left.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        (0..).zip(&self.0).map(|(x, &y)| Square::new(x, y))
    }

    /// Two queens that attack each other, unless this is a solution.
    pub fn conflict(&self) -> Option<Conflict> {
        Conflict::among(self.queens(), self.n())
    }
}

impl TryFrom<Vec<u32>> for Placement {
    type Error = ParseError;

    /// Takes from 1 to [`MAX_FIND`] rows, all on the board.
    fn try_from(rows: Vec<u32>) -> Result<Self, ParseError> {
        let n = rows.len();
        if !(1..=MAX_FIND as usize).contains(&n) {
            return Err(ParseError::new(message!("queens-placement-size", max = MAX_FIND)));
        }
        match rows.iter().find(|&&row| row as usize >= n) {
            Some(row) => Err(ParseError::new(message!("queens-row-off-board", row, n))
                .help(message!("queens-row-off-board-help", top = n - 1))),
            None => Ok(Self(rows)),
        }
    }
}

impl fmt::Display for Placement {
    /// The rows, apart by spaces.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.0[1..].iter().try_for_each(|row| write!(f, " {row}"))
    }
}
