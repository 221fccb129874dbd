use gridlab_messages::message;

use crate::board::Square;
use crate::wording::displayed;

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

displayed!(Line, |line| match line {
    Line::Column(index) => message!("queens-column", index),
    Line::Row(index) => message!("queens-row", index),
    Line::Falling(index) => message!("queens-falling", index),
    Line::Rising(index) => message!("queens-rising", index),
});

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

displayed!(Conflict, |conflict| {
    let [one, other] = conflict
        .queens
        .map(|at| message!("queens-square", x = at.x, y = at.y, name = at.to_string()));
    message!("queens-conflict", one, other, line = conflict.line)
});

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

displayed!(Flaw, |flaw| match flaw {
    Flaw::Conflict(conflict) => conflict.into(),
    Flaw::EmptyColumn(column) => message!("queens-empty-column", column),
});
