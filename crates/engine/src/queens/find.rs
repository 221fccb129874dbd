//! One solution on an empty board.

use oorandom::Rand32;

use super::{Board, Error, MAX_ORDERED, OutOfRange, Placement};
use crate::{Cancelled, Watch};

/// The most queens in a [`Placement`].
pub const MAX_FIND: u32 = 10_000_000;

/// A solution built from two staircases of knight's moves. Only 2 and 3 have none.
///
/// ```
/// use gridlab_engine::queens::find;
///
/// assert_eq!(find(6)?.unwrap().rows(), [1, 3, 5, 0, 2, 4]);
/// assert_eq!(find(3)?, None);
/// # Ok::<(), gridlab_engine::queens::OutOfRange>(())
/// ```
pub fn find(n: u32) -> Result<Option<Placement>, OutOfRange> {
    OutOfRange::check(n, MAX_FIND)?;
    if matches!(n, 2 | 3) {
        return Ok(None);
    }
    let mut rows: Vec<u32> = (1..n).step_by(2).chain((0..n).step_by(2)).collect();
    let (odd, even) = rows.split_at_mut(n as usize / 2);
    // For these remainders the two staircases meet on diagonals, unless a few steps are moved.
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Ok(Some(Placement(rows)))
}

/// The solution whose rows come first in dictionary order, for `n` up to [`MAX_ORDERED`].
pub fn find_first(n: u32, watch: &dyn Watch) -> Result<Option<Placement>, Error> {
    OutOfRange::check(n, MAX_ORDERED)?;
    Board::empty(n)?.first(watch)
}

/// A solution found by local search, in expected linear time. A seed gives the same one everywhere.
pub fn find_seeded(n: u32, seed: u64, watch: &dyn Watch) -> Result<Option<Placement>, Error> {
    OutOfRange::check(n, MAX_FIND)?;
    if matches!(n, 2 | 3) {
        return Ok(None);
    }
    let mut random = Rand32::new(seed);
    loop {
        if let Some(rows) = shuffle_safely(n, &mut random, watch)? {
            return Ok(Some(Placement(rows)));
        }
    }
}

/// Shuffles the rows from the left, taking only swaps that leave the queens so far at peace. A column
/// that finds no safe row among the unused ones trades with an earlier column. `None` if it is stuck.
fn shuffle_safely(
    n: u32,
    random: &mut Rand32,
    watch: &dyn Watch,
) -> Result<Option<Vec<u32>>, Cancelled> {
    const TRIES_BEFORE_TRADING: u32 = 32;
    let mut rows: Vec<u32> = (0..n).collect();
    let mut diagonals = Diagonals { n, taken: vec![0; (4 * n as usize).div_ceil(64)] };
    for x in 0..n {
        if x % (1 << 16) == 0 {
            watch.progress(x.into(), n.into());
            if watch.cancelled() {
                return Err(Cancelled);
            }
        }
        let partner = (0..TRIES_BEFORE_TRADING + 20 * n).find_map(|tries| {
            let other = random.rand_range(if tries < TRIES_BEFORE_TRADING { x..n } else { 0..n });
            let (mine, theirs) = (rows[x as usize], rows[other as usize]);
            let safe = match other < x {
                true => diagonals.trade((x, mine), (other, theirs)),
                false => diagonals.take(x, theirs),
            };
            safe.then_some(other)
        });
        let Some(partner) = partner else { return Ok(None) };
        rows.swap(x as usize, partner as usize);
    }
    Ok(Some(rows))
}

/// A bit for each diagonal, so that those of ten million queens stay in the cache.
struct Diagonals {
    n: u32,
    taken: Vec<u64>,
}

impl Diagonals {
    fn bits(&self, x: u32, y: u32) -> [(usize, u64); 2] {
        [x + y, 3 * self.n + x - y].map(|index| (index as usize / 64, 1 << (index % 64)))
    }

    fn flip(&mut self, x: u32, y: u32) {
        for (word, bit) in self.bits(x, y) {
            self.taken[word] ^= bit;
        }
    }

    /// Takes the square's diagonals if both are free.
    fn take(&mut self, x: u32, y: u32) -> bool {
        let free = self.bits(x, y).iter().all(|&(word, bit)| self.taken[word] & bit == 0);
        if free {
            self.flip(x, y);
        }
        free
    }

    /// Swaps the rows of a new queen and a placed one, if that leaves both safe.
    fn trade(&mut self, (x, y): (u32, u32), (placed_x, placed_y): (u32, u32)) -> bool {
        self.flip(placed_x, placed_y);
        if self.take(x, placed_y) {
            if self.take(placed_x, y) {
                return true;
            }
            self.flip(x, placed_y);
        }
        self.flip(placed_x, placed_y);
        false
    }
}
