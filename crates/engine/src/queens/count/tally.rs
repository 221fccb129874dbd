use super::kernel::Counter;
use super::plan::Plan;
use super::{Job, Kernel, Shard, join, workers};
use crate::{Cancelled, Watch};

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
    pub(super) pieces: u64,
    pub(super) done: u64,
    pub(super) sum: u128,
}

impl Tally {
    /// A count that has not begun.
    pub fn new(job: Job) -> Self {
        let share = job.shard().share_of(Plan::pieces_of(job.n()));
        Self { job, pieces: share.end - share.start, done: 0, sum: 0 }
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

    /// Counts up to `pieces` more pieces, of a millisecond or so each. If cancelled, it changes nothing.
    ///
    /// A whole count that is asked for at once is several times quicker, for `n` up to 21.
    pub fn advance(
        &mut self,
        pieces: u64,
        kernel: Kernel,
        watch: &dyn Watch,
    ) -> Result<(), Cancelled> {
        let done = self.done.saturating_add(pieces).min(self.pieces);
        let sum = match self.can_join() && done == self.pieces {
            true => self.join(kernel, watch)?,
            false => self.backtrack(done, kernel, watch)?,
        };
        (self.done, self.sum) = (done, self.sum.saturating_add(sum));
        Ok(())
    }

    /// The sum of the pieces from those that are done up to `done`.
    fn backtrack(&self, done: u64, kernel: Kernel, watch: &dyn Watch) -> Result<u128, Cancelled> {
        let plan = Plan::new(self.job.n());
        let share = self.job.shard().share_of(plan.pieces());
        let [start, end] =
            [self.done, done].map(|at| share.start.saturating_add(at).min(share.end));
        let count =
            |piece, counter: &mut Counter| plan.count(piece, self.job.is_unique(), counter, watch);
        workers::sum(start..end, share, watch, || Counter::new(kernel), count)
    }

    /// The sum of all the pieces.
    fn join(&self, kernel: Kernel, watch: &dyn Watch) -> Result<u128, Cancelled> {
        let mut sum = join::count(self.job.n(), kernel, watch)?;
        if self.job.is_unique() {
            let plan = Plan::new(self.job.n());
            sum += (0..plan.pieces()).map(|piece| plan.count_symmetries(piece)).sum::<u128>();
        }
        Ok(sum)
    }

    fn can_join(&self) -> bool {
        self.done == 0 && self.job.shard() == Shard::WHOLE && join::suits(self.job.n())
    }

    /// Counts all that is left, and gives the result.
    pub fn finish(&mut self, kernel: Kernel, watch: &dyn Watch) -> Result<u128, Cancelled> {
        self.advance(u64::MAX, kernel, watch)?;
        Ok(self.job.count_of(self.sum))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_count_passes_sixty_four_bits() {
        let start = u128::from(u64::MAX);
        let mut tally = Tally { sum: start, ..Tally::new(Job::all(32).unwrap()) };
        tally.advance(1000, Kernel::best(), &()).unwrap();
        assert!(tally.sum > start && tally.done == 1000);
    }
}
