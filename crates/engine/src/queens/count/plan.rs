//! Cuts a count by backtracking into numbered pieces, by integer arithmetic on `n` alone.
//!
//! A *cross* is the queens of two columns and two rows, one on each side of the centre:
//!
//! ```text
//! . . | | . .      Turning or reflecting a solution does the same to its cross, so one cross
//! . . Q | . .      of each class is searched, and weighed by the size of the class. Queens
//! Q - + + - -      this central attack the most squares, which leaves the least to search.
//! - - + + - Q
//! . . | Q . .      A piece is a cross and, on larger boards, a row for each of the first
//! . . | | . .      few free columns.
//! ```
//!
//! Checkpoints and shards count pieces, so any change to their order needs a new record format.

use super::kernel::Counter;
use super::rest::{Rest, bits};
use super::workers::{place, stride};
use crate::board::Square;
use crate::{Cancelled, Watch};

/// The rows of the left and right columns' queens, and the columns of the lower and upper rows'.
type Cross = [u8; 4];

pub(super) struct Plan {
    n: u32,
    /// Four queens and their weight, from the least work to the most.
    starts: Vec<([Square; 4], u8)>,
    /// How many more columns a piece fixes, so that none takes long.
    depth: u32,
    pieces: u64,
    stride: u64,
}

impl Plan {
    pub fn new(n: u32) -> Self {
        Self::with_depth(n, depth_for(n))
    }

    /// The pieces of the plan for `n`, without the work of ordering them.
    pub fn pieces_of(n: u32) -> u64 {
        starts(n).len() as u64 * u64::from(n).pow(depth_for(n))
    }

    fn with_depth(n: u32, depth: u32) -> Self {
        let mut starts = starts(n);
        starts.sort_by_cached_key(|&(queens, _)| rough_size(queens, n));
        let pieces = starts.len() as u64 * u64::from(n).pow(depth);
        Self { n, starts, depth, pieces, stride: stride(pieces) }
    }

    pub fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The solutions that `piece` stands for. Under `unique`, each counts once for every symmetry
    /// that leaves it as it is, and so each class counts 8.
    pub fn count(
        &self,
        piece: u64,
        unique: bool,
        counter: &mut Counter,
        watch: &dyn Watch,
    ) -> Result<u128, Cancelled> {
        let n = self.n;
        if n == 1 {
            return Ok(if unique { 8 } else { 1 });
        }
        let Some((queens, rest, weight)) = self.lay_out(piece) else { return Ok(0) };
        let symmetric = if unique { self.symmetries(&queens, rest) } else { 0 };
        Ok(u128::from(counter.count(&rest, watch)? + symmetric) * u128::from(weight))
    }

    /// What `unique` adds to the count of `piece`.
    pub fn count_symmetries(&self, piece: u64) -> u128 {
        let Some((queens, rest, weight)) = self.lay_out(piece) else { return 0 };
        u128::from(self.symmetries(&queens, rest)) * u128::from(weight)
    }

    fn symmetries(&self, queens: &[Square], rest: Rest) -> u64 {
        let n = self.n;
        let kept_by = |quarters| {
            let whole = queens.iter().try_fold(rest, |rest, &at| with_turns(rest, at, quarters, n));
            whole.map_or(0, |rest| count_symmetric(rest, quarters, n))
        };
        // No reflection keeps a solution, and the two quarter turns keep the same ones.
        kept_by(2) + 2 * kept_by(1)
    }

    /// A piece's queens, what they leave, and its weight; `None` if they attack each other.
    fn lay_out(&self, piece: u64) -> Option<(Vec<Square>, Rest, u8)> {
        let place = place(piece, self.stride, self.pieces);
        let (n, span) = (u64::from(self.n), u64::from(self.n).pow(self.depth));
        let (start, weight) = self.starts[(place / span) as usize];
        let (mut queens, mut rest) = (start.to_vec(), rest_of(start, self.n)?);
        for digit in (0..self.depth).rev() {
            let queen = Square::new(rest.columns().next()?.0, (place / n.pow(digit) % n) as u32);
            rest = rest.with(queen)?;
            queens.push(queen);
        }
        Some((queens, rest, weight))
    }
}

fn depth_for(n: u32) -> u32 {
    n.saturating_sub(17) * 3 / 5
}

fn queens_of(cross: Cross, n: u32) -> [Square; 4] {
    let [left, right, lower, upper] = cross.map(u32::from);
    let near = n.saturating_sub(2) / 2;
    let far = n - 1 - near;
    [(near, left), (far, right), (lower, near), (upper, far)].map(|(x, y)| Square::new(x, y))
}

fn rest_of(queens: [Square; 4], n: u32) -> Option<Rest> {
    queens.into_iter().try_fold(Rest::empty(n), Rest::with)
}

/// Grows with the work that `queens` leave: the choices in the first half of the columns.
fn rough_size(queens: [Square; 4], n: u32) -> u128 {
    let Some(rest) = rest_of(queens, n) else { return 0 };
    rest.columns().take(n as usize / 2).map(|(_, open)| u128::from(open.count_ones())).product()
}

/// The crosses' queens. One with only three would be ten times the work of the others, so it is
/// split by a fourth queen in the first free column.
fn starts(n: u32) -> Vec<([Square; 4], u8)> {
    let mut starts = Vec::new();
    for (cross, weight) in crosses(n) {
        let queens = queens_of(cross, n);
        let twice = (2..4).find(|&i| queens[..2].contains(&queens[i]));
        match twice.and_then(|twice| Some((twice, rest_of(queens, n)?.columns().next()?))) {
            Some((twice, (x, open))) => starts.extend(bits(open).map(|y| {
                let mut queens = queens;
                queens[twice] = Square::new(x, y);
                (queens, weight)
            })),
            None => starts.push((queens, weight)),
        }
    }
    starts
}

/// One cross of each class, and the size of the class.
fn crosses(n: u32) -> Vec<(Cross, u8)> {
    let top = n as u8 - 1;
    // The search goes from the left, and is smallest with the rows' queens on that side.
    let rank = |cross: Cross| (cross[2] + cross[3], u32::from_be_bytes(cross));
    // A queen where two of the lines meet is named twice.
    let agree = |a: Square, b: Square| {
        a == b || a.x != b.x && a.y != b.y && a.x.abs_diff(b.x) != a.y.abs_diff(b.y)
    };
    let pairs = || (0..=top).flat_map(|a| (0..=top).map(move |b| (a, b)));
    let mut chosen = Vec::new();
    for (c, d) in pairs().filter(|(c, d)| c + d <= top) {
        for (a, b) in pairs().filter(|(a, b)| (c + d..=2 * top - c - d).contains(&(a + b))) {
            let cross = [a, b, c, d];
            let queens = queens_of(cross, n);
            if !(1..4).all(|i| queens[..i].iter().all(|&other| agree(queens[i], other))) {
                continue;
            }
            let images = [cross, [c, d, a, b]].map(|[a, b, c, d]| {
                let (e, f, g, h) = (top - a, top - b, top - c, top - d);
                [[a, b, c, d], [b, a, g, h], [e, f, d, c], [f, e, h, g]]
            });
            let images = images.as_flattened();
            if images.iter().all(|&image| rank(cross) <= rank(image)) {
                chosen.push((
                    cross,
                    8 / images.iter().filter(|&&image| image == cross).count() as u8,
                ));
            }
        }
    }
    chosen
}

/// Places `queen` and her images under turns of `quarters` right angles.
fn with_turns(mut rest: Rest, mut queen: Square, quarters: u32, n: u32) -> Option<Rest> {
    for turn in 0..4 {
        if turn % quarters == 0 {
            rest = rest.with(queen)?;
        }
        queen = Square::new(n - 1 - queen.y, queen.x);
    }
    Some(rest)
}

/// The completions of a symmetric position that a turn of `quarters` right angles keeps.
fn count_symmetric(rest: Rest, quarters: u32, n: u32) -> u64 {
    let Some((x, open)) = rest.columns().next() else { return 1 };
    let children = bits(open).filter_map(|y| with_turns(rest, Square::new(x, y), quarters, n));
    children.map(|child| count_symmetric(child, quarters, n)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::Kernel;

    /// Real plans fix extra columns only on boards too large for a test to count.
    #[test]
    fn deeper_pieces_add_up_to_the_same() {
        let mut counter = Counter::new(Kernel::best());
        for (n, all, unique) in [(9, 352, 46), (12, 14_200, 1_787), (13, 73_712, 9_233)] {
            for depth in 1..=2 {
                let plan = Plan::with_depth(n, depth);
                let mut sum = |unique| -> u128 {
                    (0..plan.pieces)
                        .map(|at| plan.count(at, unique, &mut counter, &()).unwrap())
                        .sum()
                };
                assert_eq!((sum(false), sum(true)), (all, 8 * unique), "n = {n}");
            }
        }
    }
}
