use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Cancelled, Watch};

/// Adds up `count` over `pieces`, on every thread of the pool. Progress is reported as a part of
/// `whole`, whose pieces before `pieces` are done. Each thread makes its own working space.
pub(super) fn sum<Space>(
    pieces: Range<u64>,
    whole: Range<u64>,
    watch: &dyn Watch,
    new_space: impl Fn() -> Space + Sync,
    count: impl Fn(u64, &mut Space) -> Result<u128, Cancelled> + Sync,
) -> Result<u128, Cancelled> {
    let (next, done) = (AtomicU64::new(pieces.start), AtomicU64::new(pieces.start - whole.start));
    // Runs of pieces keep the threads from queueing at the counters, where the pieces are many.
    let run = ((pieces.end - pieces.start) >> 14).clamp(1, 256);
    let work = |_thread: usize| {
        let (mut space, mut sum) = (new_space(), 0);
        loop {
            let start = next.fetch_add(run, Relaxed);
            if start >= pieces.end {
                return Ok(sum);
            }
            if watch.cancelled() {
                return Err(Cancelled);
            }
            let end = pieces.end.min(start + run);
            sum += (start..end).map(|piece| count(piece, &mut space)).sum::<Result<u128, _>>()?;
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

/// A step that visits every place once, and spreads any run of pieces evenly over the whole search,
/// which makes shards equal and the time left true. Such steps lie near the golden section, and have
/// small quotients in Euclid's algorithm.
pub(super) fn stride(pieces: u64) -> u64 {
    let golden = ((u128::from(pieces) * 0x9e37_79b9_7f4a_7c15) >> 64) as u64;
    let unevenness = |stride: u64| {
        let (mut a, mut b, mut quotients) = (pieces, stride, 0);
        while b != 0 {
            (a, b, quotients) = (b, a % b, quotients + a / b);
        }
        (a == 1).then_some((quotients, stride))
    };
    (golden..golden + 256).filter_map(unevenness).min().map_or(1, |(_, stride)| stride)
}

/// Where the steps of [`stride`] have come to at `piece`.
pub(super) fn place(piece: u64, stride: u64, pieces: u64) -> u64 {
    (u128::from(piece) * u128::from(stride) % u128::from(pieces)) as u64
}
