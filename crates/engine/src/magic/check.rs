//! Whether a grid is magic, and what is wrong if it is not.

use gridlab_messages::message;

use super::{Cell, Grid};
use crate::wording::displayed;

/// A line whose sum matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Line {
    /// A row, from 1 at the top.
    Row(usize),
    /// A column, from 1 at the left.
    Column(usize),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    Antidiagonal,
}

/// One way in which a grid is not magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Flaw {
    /// A line has the wrong sum.
    Sum {
        /// The line.
        line: Line,
        /// Its sum.
        sum: i64,
        /// The magic sum.
        expected: i64,
    },
    /// A number is not from 1 to n².
    OutOfRange {
        /// The number.
        number: i64,
        /// Where it is.
        at: Cell,
        /// n².
        max: i64,
    },
    /// A number is used again.
    Repeated {
        /// The number.
        number: i64,
        /// Where it comes again.
        at: Cell,
        /// Where it came first.
        first: Cell,
    },
    /// A number is not used.
    Missing {
        /// The number.
        number: i64,
    },
}

/// One changed number that would make a grid magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Repair {
    /// Where.
    pub at: Cell,
    /// What should stand there.
    pub number: i64,
}

/// What [`check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// The first ten flaws of each kind: sums, then wrong numbers, then missing ones.
    pub flaws: Vec<Flaw>,
    /// How many flaws there are in all.
    pub flaw_count: usize,
    /// The sum that all lines share, if they do, be it the magic sum or not.
    pub common_sum: Option<i64>,
    /// The fix, where a single number is to blame.
    pub repair: Option<Repair>,
}

/// Checks every line's sum, and that each number from 1 to n² is used once.
pub fn check(grid: &Grid) -> Verdict {
    let (order, expected) = (grid.order(), grid.magic_sum());
    let lines = (1..=order).map(Line::Row).chain((1..=order).map(Line::Column));
    let lines = lines.chain([Line::Diagonal, Line::Antidiagonal]);
    let sums: Vec<(Line, i64)> =
        lines.map(|line| (line, line.cells(order).map(|cell| grid.at(cell)).sum())).collect();
    let common_sum = sums.iter().all(|line| line.1 == sums[0].1).then_some(sums[0].1);
    let mut verdict = Verdict { common_sum, ..Verdict::default() };
    let wrong = sums.iter().filter(|line| line.1 != expected);
    verdict.add(wrong.map(|&(line, sum)| Flaw::Sum { line, sum, expected }));

    let max = (order * order) as i64;
    let mut firsts: Vec<Option<[u16; 2]>> = vec![None; order * order];
    verdict.add(grid.entries().filter_map(|(at, number)| {
        if !(1..=max).contains(&number) {
            return Some(Flaw::OutOfRange { number, at, max });
        }
        let here = [at.row as u16, at.column as u16];
        let [row, column] = firsts[number as usize - 1].get_or_insert(here).map(usize::from);
        let first = Cell { row, column };
        (first != at).then_some(Flaw::Repeated { number, at, first })
    }));
    let missing = || (1..).zip(&firsts).filter(|entry| entry.1.is_none()).map(|entry| entry.0);
    verdict.add(missing().map(|number| Flaw::Missing { number }));
    if let [number] = missing().take(2).collect::<Vec<_>>()[..] {
        let mut suspects = verdict.flaws.iter().flat_map(|flaw| flaw.suspects());
        let fixes = |&at: &Cell| {
            let change = |line: Line| if line.holds(at, order) { number - grid.at(at) } else { 0 };
            sums.iter().all(|&(line, sum)| sum + change(line) == expected)
        };
        verdict.repair = suspects.find(fixes).map(|at| Repair { at, number });
    }
    verdict
}

impl Verdict {
    const LISTED: usize = 10;

    /// Whether the grid is a magic square.
    pub fn is_magic(&self) -> bool {
        self.flaw_count == 0
    }

    fn add(&mut self, flaws: impl Iterator<Item = Flaw>) {
        for (before, flaw) in flaws.enumerate() {
            self.flaws.extend((before < Self::LISTED).then_some(flaw));
            self.flaw_count += 1;
        }
    }
}

impl Flaw {
    /// The cells that hold a wrong number, or may.
    pub(super) fn suspects(self) -> impl Iterator<Item = Cell> {
        let cells = match self {
            Self::OutOfRange { at, .. } => [Some(at), None],
            Self::Repeated { at, first, .. } => [Some(at), Some(first)],
            Self::Sum { .. } | Self::Missing { .. } => [None; 2],
        };
        cells.into_iter().flatten()
    }
}

impl Line {
    pub(super) fn cells(self, order: usize) -> impl Iterator<Item = Cell> {
        (1..=order).map(move |step| match self {
            Self::Row(row) => Cell { row, column: step },
            Self::Column(column) => Cell { row: step, column },
            Self::Diagonal => Cell { row: step, column: step },
            Self::Antidiagonal => Cell { row: step, column: order + 1 - step },
        })
    }

    fn holds(self, cell: Cell, order: usize) -> bool {
        self.cells(order).any(|own| own == cell)
    }
}

displayed!(Line, |line| match line {
    Line::Row(row) => message!("magic-row", row),
    Line::Column(column) => message!("magic-column", column),
    Line::Diagonal => message!("magic-diagonal"),
    Line::Antidiagonal => message!("magic-antidiagonal"),
});

displayed!(Flaw, |flaw| match flaw {
    Flaw::Sum { line, sum, expected } => message!("magic-wrong-sum", line, sum, expected),
    Flaw::OutOfRange { number, at, max } => message!("magic-out-of-range", number, at, max),
    Flaw::Repeated { number, at, first } => message!("magic-repeated", number, first, at),
    Flaw::Missing { number } => message!("magic-missing", number),
});
