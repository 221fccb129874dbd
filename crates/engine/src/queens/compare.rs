//! Four ways to write a candidate down, and what each costs.

use super::{Conflict, Error, Line, OutOfRange};
use crate::board::Square;
use crate::{Cancelled, Watch};

/// The largest `n` for which representations are compared.
pub const MAX_COMPARE: u32 = 20;

/// What a search takes for a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Representation {
    /// Any `n` squares.
    Squares,
    /// One queen in each column.
    Columns,
    /// One queen in each column and each row, so that only the diagonals need checking.
    Permutations,
    /// The start of a permutation, which grows only while no two queens attack.
    Backtracking,
}

impl Representation {
    /// All four, from the most wasteful.
    pub const ALL: [Self; 4] =
        [Self::Squares, Self::Columns, Self::Permutations, Self::Backtracking];

    fn space(self, n: u32) -> u128 {
        let n = u128::from(n);
        match self {
            Self::Squares => (0..n).fold(1, |ways, i| ways * (n * n - i) / (i + 1)),
            Self::Columns => n.pow(n as u32),
            Self::Permutations => (1..=n).product(),
            Self::Backtracking => (1..=n).fold(0, |longer, choices| choices * (longer + 1)),
        }
    }
}

/// A search that shows its candidates one by one, in order.
///
/// ```
/// use gridlab_engine::queens::{Representation, Trials};
///
/// let mut trials = Trials::new(Representation::Permutations, 8)?;
/// let mut tried = 1;
/// while !trials.solved() && trials.advance() {
///     tried += 1;
/// }
/// assert_eq!(tried, 2843);
/// # Ok::<(), gridlab_engine::queens::OutOfRange>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trials {
    representation: Representation,
    n: u32,
    queens: Vec<Square>,
}

impl Trials {
    /// A search at its first candidate, for `n` up to [`MAX_COMPARE`].
    pub fn new(representation: Representation, n: u32) -> Result<Self, OutOfRange> {
        OutOfRange::check(n, MAX_COMPARE)?;
        let queens = match representation {
            Representation::Squares => (0..n).map(|y| Square::new(0, y)).collect(),
            Representation::Columns => (0..n).map(|x| Square::new(x, 0)).collect(),
            Representation::Permutations => (0..n).map(|x| Square::new(x, x)).collect(),
            Representation::Backtracking => vec![Square::new(0, 0)],
        };
        Ok(Self { representation, n, queens })
    }

    /// The board's side.
    pub fn n(&self) -> u32 {
        self.n
    }

    /// The present candidate.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// What rules the present candidate out, if anything.
    pub fn conflict(&self) -> Option<Conflict> {
        Conflict::among(self.queens.iter().copied(), self.n)
    }

    /// Whether the present candidate is a solution.
    pub fn solved(&self) -> bool {
        self.queens.len() == self.n as usize && self.peaceful()
    }

    /// Goes on to the next candidate, or stays and says that there is none.
    pub fn advance(&mut self) -> bool {
        match self.representation {
            Representation::Squares => self.next_squares(),
            Representation::Columns => self.next_columns(),
            Representation::Permutations => self.next_permutation(),
            Representation::Backtracking => self.next_start(),
        }
        .is_some()
    }

    fn peaceful(&self) -> bool {
        let mut taken = [false; 6 * MAX_COMPARE as usize];
        let mut slots = self.queens.iter().flat_map(|&queen| Line::slots(queen, self.n));
        slots.all(|slot| !std::mem::replace(&mut taken[slot], true))
    }

    /// Squares are numbered up each column in turn, and a candidate lists its numbers rising.
    fn next_squares(&mut self) -> Option<()> {
        let n = self.n;
        let moved = (0..n).rfind(|&i| self.queens[i as usize] != Square::new(n - 1, i))? as usize;
        let mut square = self.queens[moved];
        for queen in &mut self.queens[moved..] {
            square.y += 1;
            if square.y == n {
                square = Square::new(square.x + 1, 0);
            }
            *queen = square;
        }
        Some(())
    }

    fn next_columns(&mut self) -> Option<()> {
        let moved = self.queens.iter().rposition(|queen| queen.y + 1 < self.n)?;
        self.queens[moved].y += 1;
        self.queens[moved + 1..].iter_mut().for_each(|queen| queen.y = 0);
        Some(())
    }

    fn next_permutation(&mut self) -> Option<()> {
        let queens = &mut self.queens;
        let moved = queens.windows(2).rposition(|pair| pair[0].y < pair[1].y)?;
        let larger = queens.iter().rposition(|queen| queen.y > queens[moved].y)?;
        queens.swap(moved, larger);
        queens[moved + 1..].reverse();
        (0..).zip(queens).for_each(|(x, queen)| queen.x = x);
        Some(())
    }

    fn next_start(&mut self) -> Option<()> {
        let unused = |x: usize, from: u32| {
            let row =
                (from..self.n).find(|&y| self.queens[..x].iter().all(|queen| queen.y != y))?;
            Some(Square::new(x as u32, row))
        };
        let length = self.queens.len();
        let longer = if self.peaceful() { unused(length, 0) } else { None };
        let queen =
            longer.or_else(|| (0..length).rev().find_map(|x| unused(x, self.queens[x].y + 1)))?;
        self.queens.truncate(queen.x as usize);
        self.queens.push(queen);
        Some(())
    }
}

/// How a search for the first solution ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Ending {
    /// The last candidate tried was a solution.
    Found,
    /// No candidate is a solution.
    Exhausted,
    /// It reached the limit first.
    CutOff,
}

/// What one representation costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Effort {
    /// The representation.
    pub representation: Representation,
    /// How many candidates it can express.
    pub space: u128,
    /// How many were made and tested.
    pub tried: u64,
    /// Why no more were.
    pub ending: Ending,
}

/// Runs each representation's [`Trials`] to the first solution, or to `limit` candidates.
pub fn compare(n: u32, limit: u64, watch: &dyn Watch) -> Result<Vec<Effort>, Error> {
    let effort = |(place, representation): (u64, Representation)| {
        let mut trials = Trials::new(representation, n)?;
        let mut tried = 0;
        let ending = loop {
            if tried == limit {
                break Ending::CutOff;
            }
            tried += 1;
            if trials.solved() {
                break Ending::Found;
            }
            if !trials.advance() {
                break Ending::Exhausted;
            }
            if tried % (1 << 16) == 0 {
                watch.progress(place * (limit / 4) + tried / 4, limit);
                if watch.cancelled() {
                    return Err(Cancelled.into());
                }
            }
        };
        Ok(Effort { representation, space: representation.space(n), tried, ending })
    };
    (0..).zip(Representation::ALL).map(effort).collect()
}
