use super::job::share;
use super::join::Join;
use super::kernel::Counter;
use super::plan::Plan;
use super::{Job, Kernel, Shard, workers};
use crate::{Cancelled, Watch};

/// The least `n` for which a join is quicker than backtracking.
pub(super) const LEAST_JOINED: u32 = 12;
/// A smaller board's shards take milliseconds either way, and merge with any of format 1.
const LEAST_JOINED_IN_SHARDS: u32 = 16;

/// A count, finished or not. Saved, it is a checkpoint or a shard's result, and is the same
/// whatever the CPU and the number of threads.
///
/// ```
/// use gridlab_engine::queens::{Job, Kernel, Tally};
///
/// let mut tally = Tally::new(Job::unique(10)?);
/// while tally.count().is_none() {
///     tally.advance(50, Kernel::best(), &())?; // and save it
/// }
/// assert_eq!(tally.count(), Some(92));
/// # Ok::<(), gridlab_engine::queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "super::record::Record"))]
#[cfg_attr(feature = "serde", serde(into = "super::record::Record"))]
pub struct Tally {
    pub(super) job: Job,
    pub(super) is_backtracking: bool,
    pub(super) pieces: u64,
    pub(super) done: u64,
    pub(super) sum: u128,
}

impl Tally {
    /// A count that has not begun.
    pub fn new(job: Job) -> Self {
        let least = if job.shard() == Shard::WHOLE { LEAST_JOINED } else { LEAST_JOINED_IN_SHARDS };
        if job.n() < least {
            return Self::backtracking(job);
        }
        Self::begin(job, false, Join::pieces_of(job.n()))
    }

    /// The same by backtracking, which is slower and needs hardly any memory.
    pub fn backtracking(job: Job) -> Self {
        Self::begin(job, true, Plan::pieces_of(job.n()))
    }

    fn begin(job: Job, is_backtracking: bool, all_pieces: u64) -> Self {
        let own = job.shard().share_of(all_pieces);
        Self { job, is_backtracking, pieces: own.end - own.start, done: 0, sum: 0 }
    }

    /// What is being counted.
    pub const fn job(&self) -> Job {
        self.job
    }

    /// The result, once there is one. A class can be spread over shards, so a shard's count of
    /// classes is rounded down; [`merge`](super::merge) is exact.
    pub fn count(&self) -> Option<u128> {
        (self.done == self.pieces).then(|| self.job.count_of(self.sum))
    }

    /// Whether it counts by backtracking. Only shards that agree in this can be merged.
    pub const fn is_backtracking(&self) -> bool {
        self.is_backtracking
    }

    /// Counts up to `pieces` more pieces, which mostly take milliseconds. If cancelled, it changes
    /// nothing. For many calls in a row, a [`Counting`] is quicker.
    pub fn advance(
        &mut self,
        pieces: u64,
        kernel: Kernel,
        watch: &dyn Watch,
    ) -> Result<(), Cancelled> {
        *self = Counting::new(*self).advance(pieces, kernel, watch)?;
        Ok(())
    }

    /// Counts all that is left, and gives the result.
    pub fn finish(&mut self, kernel: Kernel, watch: &dyn Watch) -> Result<u128, Cancelled> {
        self.advance(u64::MAX, kernel, watch)?;
        Ok(self.job.count_of(self.sum))
    }
}

/// A [`Tally`] with the tables that its count needs, kept from one stretch of work to the next.
pub struct Counting {
    tally: Tally,
    pieces: Pieces,
}

enum Pieces {
    Backtracked(Plan),
    /// Only a count of classes has the plan, whose pieces find the symmetric solutions.
    Joined(Join, Option<Plan>),
}

impl Counting {
    /// Gets ready to go on with `tally`.
    pub fn new(tally: Tally) -> Self {
        let n = tally.job.n();
        let pieces = match tally.is_backtracking {
            true => Pieces::Backtracked(Plan::new(n)),
            false => Pieces::Joined(Join::new(n), tally.job.is_unique().then(|| Plan::new(n))),
        };
        Self { tally, pieces }
    }

    /// Does what [`Tally::advance`] does, and gives the tally so far.
    pub fn advance(
        &mut self,
        pieces: u64,
        kernel: Kernel,
        watch: &dyn Watch,
    ) -> Result<Tally, Cancelled> {
        let tally = self.tally;
        let done = tally.done.saturating_add(pieces).min(tally.pieces);
        let own = tally.job.shard().share_of(match &self.pieces {
            Pieces::Backtracked(plan) => plan.pieces(),
            Pieces::Joined(join, _) => join.pieces(),
        });
        let [start, end] = [tally.done, done].map(|at| own.start.saturating_add(at).min(own.end));
        let sum = match &self.pieces {
            Pieces::Backtracked(plan) => {
                let unique = tally.job.is_unique();
                let count = |piece, counter: &mut _| plan.count(piece, unique, counter, watch);
                workers::sum(start..end, own, watch, || Counter::new(kernel), count)?
            }
            Pieces::Joined(join, plan) => {
                let symmetries = |piece, plan: &Plan| -> u128 {
                    let parts = share(piece, join.pieces(), plan.pieces());
                    parts.map(|part| plan.count_symmetries(part)).sum()
                };
                let count = |piece, space: &mut _| {
                    let symmetries = plan.as_ref().map_or(0, |plan| symmetries(piece, plan));
                    Ok(join.count(piece, kernel, space) + symmetries)
                };
                workers::sum(start..end, own, watch, || join.workspace(), count)?
            }
        };
        self.tally = Tally { done, sum: tally.sum.saturating_add(sum), ..tally };
        Ok(self.tally)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_count_passes_sixty_four_bits() {
        let start = u128::from(u64::MAX);
        let job = Job::all(32).unwrap();
        for (tally, pieces) in [(Tally::backtracking(job), 1000), (Tally::new(job), 50)] {
            let mut tally = Tally { sum: start, ..tally };
            tally.advance(pieces, Kernel::best(), &()).unwrap();
            assert!(tally.sum > start && tally.done == pieces);
        }
    }
}
