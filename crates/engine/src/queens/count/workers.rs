use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::kernel::{Counter, Kernel};
use crate::{Cancelled, Watch};

/// Adds up `count` over `pieces`, on every thread of the pool. Progress is reported as a part of
/// `whole`, whose pieces before `pieces` are done.
pub(super) fn sum(
    pieces: Range<u64>,
    whole: Range<u64>,
    kernel: Kernel,
    watch: &dyn Watch,
    count: impl Fn(u64, &mut Counter) -> Result<u128, Cancelled> + Sync,
) -> Result<u128, Cancelled> {
    let (next, done) = (AtomicU64::new(pieces.start), AtomicU64::new(pieces.start - whole.start));
    // Runs of pieces keep the threads from queueing at the counters, where the pieces are many.
    let run = ((pieces.end - pieces.start) >> 14).clamp(1, 256);
    let work = |_thread: usize| {
        let (mut counter, mut sum) = (Counter::new(kernel), 0);
        loop {
            let start = next.fetch_add(run, Relaxed);
            if start >= pieces.end {
                return Ok(sum);
            }
            if watch.cancelled() {
                return Err(Cancelled);
            }
            let end = pieces.end.min(start + run);
            sum += (start..end).map(|piece| count(piece, &mut counter)).sum::<Result<u128, _>>()?;
            let done = done.fetch_add(end - start, Relaxed) + end - start;
            watch.progress(done, whole.end - whole.start);
        }
    };
    #[cfg(feature = "threads")]
    {
        use rayon::prelude::*;
        (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).map(work).sum()
    }
    #[cfg(not(feature = "threads"))]
    work(0)
}
