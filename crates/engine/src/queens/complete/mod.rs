//! Completing a position. Local search finds what is there to find quickly; exhaustive search
//! takes turns with it, and alone may say that there is nothing.

pub(super) mod matching;
mod repair;
mod search;

use self::repair::Repair;
pub(super) use self::search::{Reached, Search};
use super::board::Cell;
use super::count::dead_end_test;
use super::{Board, Error, OutOfRange, Placement};
use crate::board::Square;
use crate::{Cancelled, Quiet, Watch};

/// The largest `n` whose solutions are found in order.
pub const MAX_ORDERED: u32 = 37;

/// Steps of each search in a turn: a few milliseconds' worth on the largest board.
const TURN: u32 = 256;

impl Board {
    /// A solution that keeps the queens and avoids the blocks. `None` is proved: there is no limit
    /// on the search but `watch`. Another `seed` tends to give another solution.
    pub fn complete(&self, seed: u64, watch: &dyn Watch) -> Result<Option<Placement>, Cancelled> {
        let Some(mut search) = Search::new(self) else { return Ok(None) };
        if !matching::lines_suffice(&search, watch)? {
            return Ok(None);
        }
        let mut repair = Repair::new(&search, seed);
        let mut is_dead_end = dead_end_test();
        let mut turns = 0u64;
        while !watch.cancelled() {
            // Local search that has failed for long is likely to go on failing.
            if (turns < 1024 || turns.is_multiple_of(4)) && repair.run(TURN) {
                return Ok(Some(search.placement(repair.queens())));
            }
            match search.run(0, TURN, &mut is_dead_end) {
                Reached::Goal => return Ok(Some(search.placement([]))),
                Reached::End => return Ok(None),
                Reached::Limit => turns += 1,
            }
            if turns.is_multiple_of(16) {
                watch.progress((search.share_done() * 1e12) as u64, 1_000_000_000_000);
            }
        }
        Err(Cancelled)
    }

    /// The completion whose rows come first in dictionary order, for boards up to [`MAX_ORDERED`].
    pub fn first(&self, watch: &dyn Watch) -> Result<Option<Placement>, Error> {
        OutOfRange::check(self.n(), MAX_ORDERED)?;
        let Some(mut best) = self.complete(0, watch)? else { return Ok(None) };
        let mut settled = self.clone();
        for x in 0..self.n() {
            watch.progress(x.into(), self.n().into());
            for square in (0..best.0[x as usize]).map(|y| Square::new(x, y)) {
                if self.cell(square) == Cell::Free {
                    let mut trial = settled.clone();
                    trial.place(square);
                    if let Some(earlier) = trial.complete(0, &Quiet(watch))? {
                        best = earlier;
                        break;
                    }
                }
            }
            settled.place(Square::new(x, best.0[x as usize]));
        }
        Ok(Some(best))
    }
}
