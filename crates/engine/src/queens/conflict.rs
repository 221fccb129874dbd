use std::fmt;

use crate::board::Square;

/// A line on which only one queen may stand, with its index.
///
/// ```text
///      Falling         Rising
/// 3    3 4 5 6        0 1 2 3
/// 2    2 3 4 5        1 2 3 4
/// 1    1 2 3 4        2 3 4 5
/// 0    0 1 2 3        3 4 5 6
/// ```
///
/// ```
/// use gridlab_engine::{board::Square, queens::Line};
///
/// let [.., falling, rising] = Line::through(Square::new(2, 0), 4);
/// assert_eq!((falling, rising), (Line::Falling(2), Line::Rising(5)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase", tag = "kind", content = "index"))]
pub enum Line {
    /// A column, from 0 at the left.
    Column(u32),
    /// A row, from 0 at the bottom.
    Row(u32),
    /// A diagonal that runs down to the right, indexed by `row + column`.
    Falling(u32),
    /// A diagonal that runs up to the right, indexed by `column - row + n - 1`.
    Rising(u32),
}

impl Line {
    /// The four lines through a square, which must be on the `n` by `n` board.
    #[inline]
    pub const fn through(Square { x, y }: Square, n: u32) -> [Self; 4] {
        [Self::Column(x), Self::Row(y), Self::Falling(x + y), Self::Rising(x + n - 1 - y)]
    }

    /// The places of the four lines through `square` in a table of `6 * n`: columns, rows, diagonals.
    #[inline]
    pub(super) fn slots(square: Square, n: u32) -> [usize; 4] {
        let (x, y, n) = (square.x as usize, square.y as usize, n as usize);
        [x, n + y, 2 * n + x + y, 5 * n - 1 + x - y]
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Column(index) => write!(f, "column {index}"),
            Self::Row(index) => write!(f, "row {index}"),
            Self::Falling(index) => write!(f, "the diagonal where row + column = {index}"),
            Self::Rising(index) => write!(f, "the diagonal where column - row + n - 1 = {index}"),
        }
    }
}

/// Two queens that attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Conflict {
    /// Where they stand, the left or lower one first.
    pub queens: [Square; 2],
    /// The line that they share.
    pub line: Line,
}

impl Conflict {
    /// The first queen that an earlier one attacks, with her attacker. Takes linear time.
    pub(super) fn among(queens: impl Iterator<Item = Square> + Clone, n: u32) -> Option<Self> {
        let mut taken = vec![false; 6 * n as usize];
        queens.clone().find_map(|queen| {
            let slots = Line::slots(queen, n);
            let kind = slots.iter().position(|&slot| std::mem::replace(&mut taken[slot], true))?;
            let earlier =
                queens.clone().find(|&other| Line::slots(other, n)[kind] == slots[kind])?;
            Some(Self { queens: [earlier, queen], line: Line::through(queen, n)[kind] })
        })
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b] = self.queens.map(|at| format!("column {}, row {} ({at})", at.x, at.y));
        write!(f, "the queens at {a} and {b} share {}", self.line)
    }
}

/// Why a position is not a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Flaw {
    /// Two queens attack each other.
    Conflict(Conflict),
    /// No queen attacks another, but this column has none.
    EmptyColumn(u32),
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Conflict(conflict) => conflict.fmt(f),
            Self::EmptyColumn(x) => write!(f, "no queen attacks another, but column {x} has none"),
        }
    }
}
