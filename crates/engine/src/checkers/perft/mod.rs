//! Counting the lines of play to a depth, the usual test of a move generator.

mod batch;
mod compact;
mod kernel;
mod table;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use gridlab_messages::message;
#[cfg(feature = "threads")]
use rayon::prelude::*;

use self::batch::Batches;
pub use self::kernel::Kernel;
use self::table::Table;
use super::{Move, Position};
use crate::wording::displayed;
use crate::{Cancelled, Watch};

/// Counts the lines of a given length. Two routes over the same pieces are two moves, and no draw
/// rule applies. With the `threads` feature it uses rayon's pool.
///
/// ```
/// use gridlab_engine::checkers::{Perft, Position};
///
/// assert_eq!(Perft::new().count(Position::START, 5, &()), Ok(7361));
/// assert_eq!(Perft::new().with_table(16).count(Position::START, 9, &()), Ok(3_963_680));
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Perft {
    kernel: Kernel,
    megabytes: usize,
}

/// Why [`Perft`] has no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is over [`Perft::MAX_DEPTH`].
    TooDeep,
    /// The count does not fit in 64 bits.
    TooMany,
    /// The watch stopped it.
    Cancelled(#[from] Cancelled),
}

displayed!(PerftError, |error| match error {
    PerftError::TooDeep => message!("checkers-perft-too-deep", max = Perft::MAX_DEPTH),
    PerftError::TooMany => message!("checkers-perft-too-many", max = u64::MAX),
    PerftError::Cancelled(cancelled) => cancelled.into(),
});

/// Shallower trees are counted sooner than they are looked up.
const LEAST_STORED: u32 = 4;
/// Trees this deep take about a millisecond, so the watch is asked before each.
const WATCHED: u32 = 8;
/// Enough separate trees to keep every thread busy and the progress smooth.
const TASKS: usize = 4000;

impl Perft {
    /// The greatest depth.
    pub const MAX_DEPTH: u32 = 100;

    /// A counter with no hash table and the fastest kernel that this processor runs.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same counter with a hash table of at most this many MiB; 0 is none.
    /// Its keys are whole positions, so a collision cannot change a count.
    pub fn with_table(self, megabytes: usize) -> Self {
        Self { megabytes, ..self }
    }

    /// The same counter with another kernel.
    pub fn with_kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// The number of lines of exactly `depth` plies.
    pub fn count(self, from: Position, depth: u32, watch: &dyn Watch) -> Result<u64, PerftError> {
        if depth == 0 {
            return Ok(1);
        }
        Ok(self.divide(from, depth, watch)?.iter().map(|part| part.1).sum())
    }

    /// Each legal move, with the number of lines of `depth` plies that it starts.
    pub fn divide(
        self,
        from: Position,
        depth: u32,
        watch: &dyn Watch,
    ) -> Result<Vec<(Move, u64)>, PerftError> {
        if depth > Self::MAX_DEPTH {
            return Err(PerftError::TooDeep);
        }
        let Some(mut depth) = depth.checked_sub(1) else { return Ok(Vec::new()) };
        let mut parts: Vec<(Move, u64)> = from.moves().into_iter().map(|m| (m, 0)).collect();
        let mut tasks: Vec<_> = parts.iter().map(|part| from.apply(part.0)).enumerate().collect();
        while tasks.len() < TASKS && depth > WATCHED {
            for (first, position) in std::mem::take(&mut tasks) {
                position.each_move(|next| tasks.push((first, position.apply(next))));
            }
            depth -= 1;
        }

        let table = Table::new(self.megabytes, depth);
        let done = AtomicU64::new(0);
        let new_walk = || Walk { batches: Batches::new(self.kernel), table: table.as_ref(), watch };
        let run = |walk: &mut Walk, &(_, position): &(usize, Position)| {
            let count = walk.count(position, depth);
            watch.progress(done.fetch_add(1, Relaxed) + 1, tasks.len() as u64);
            count
        };
        #[cfg(feature = "threads")]
        let counts: Result<Vec<u64>, _> =
            tasks.par_iter().with_max_len(16).map_init(new_walk, run).collect();
        #[cfg(not(feature = "threads"))]
        let counts: Result<Vec<u64>, _> = {
            let mut walk = new_walk();
            tasks.iter().map(|task| run(&mut walk, task)).collect()
        };

        let mut total = 0u64;
        for (&(first, _), count) in tasks.iter().zip(counts?) {
            total = total.checked_add(count).ok_or(PerftError::TooMany)?;
            parts[first].1 += count;
        }
        Ok(parts)
    }
}

/// One thread's way down the tree, until what is left is small enough for the batches.
struct Walk<'a> {
    batches: Batches,
    table: Option<&'a Table>,
    watch: &'a dyn Watch,
}

impl Walk<'_> {
    fn count(&mut self, position: Position, depth: u32) -> Result<u64, PerftError> {
        let table = self.table.filter(|_| depth >= LEAST_STORED);
        if let Some(count) = table.and_then(|table| table.get(position, depth)) {
            return Ok(count);
        }
        if depth >= WATCHED && self.watch.cancelled() {
            return Err(Cancelled.into());
        }
        let mut total = Ok(0);
        if depth <= if table.is_some() { LEAST_STORED } else { WATCHED } {
            total = Ok(self.batches.count(position, depth));
        } else {
            position.each_move(|next| {
                total = total.and_then(|sum| {
                    let count = self.count(position.apply(next), depth - 1)?;
                    sum.checked_add(count).ok_or(PerftError::TooMany)
                });
            });
        }
        if let Some(table) = table {
            table.put(position, depth, total?);
        }
        total
    }
}
