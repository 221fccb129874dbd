//! Counting. A [`Tally`] adds up the pieces of a [`join`], or those of a [`plan`], which the
//! backtracking [`kernel`] counts.

mod job;
mod join;
mod kernel;
mod merge;
mod plan;
mod position;
#[cfg(feature = "serde")]
mod record;
mod rest;
mod tally;
mod workers;

pub use job::{Job, Shard};
pub use kernel::Kernel;
pub use merge::{MergeError, merge};
pub(super) use position::dead_end_test;
pub use tally::{Counting, Tally};

use super::Error;
use crate::Watch;

/// The largest `n` whose solutions are counted.
pub const MAX_COUNT: u32 = 32;

/// The number of solutions for `n` queens. A [`Tally`] counts classes, shards, or a part at a time.
pub fn count(n: u32, watch: &dyn Watch) -> Result<u128, Error> {
    Ok(Tally::new(Job::all(n)?).finish(Kernel::best(), watch)?)
}
