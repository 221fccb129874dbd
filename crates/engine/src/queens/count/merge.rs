use std::collections::HashMap;

use gridlab_messages::message;

use super::Tally;
use crate::wording::displayed;

/// All that keeps some tallies from making one count. Tallies are named by their places in the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct MergeError {
    /// Shards of another count, split or method, each with one of the count that most belong to.
    pub mismatched: Vec<(usize, usize)>,
    /// Shards given again, each with its first appearance.
    pub repeated: Vec<(usize, usize)>,
    /// Shards that have pieces left to count.
    pub unfinished: Vec<usize>,
    /// The numbers, from 1, of the shards that are not there.
    pub missing: Vec<u32>,
}

/// The total of every shard of one count, given once each in any order.
///
/// ```
/// use gridlab_engine::queens::{Job, Kernel, Shard, Tally, merge};
///
/// let shards = [1, 2, 3].map(|index| {
///     let mut tally = Tally::new(Job::all(8).unwrap().with_shard(Shard::new(index, 3).unwrap()));
///     tally.finish(Kernel::best(), &()).unwrap();
///     tally
/// });
/// assert_eq!(merge(&shards), Ok(92));
/// assert_eq!(merge(&shards[1..]).unwrap_err().missing, [1]);
/// ```
pub fn merge(tallies: &[Tally]) -> Result<u128, MergeError> {
    let split = |&Tally { job, is_backtracking, .. }: &Tally| {
        (job.n(), job.is_unique(), job.shard().of(), is_backtracking)
    };
    let mut votes: HashMap<_, usize> = HashMap::new();
    tallies.iter().for_each(|tally| *votes.entry(split(tally)).or_default() += 1);
    let model = (0..tallies.len()).rev().max_by_key(|&at| votes[&split(&tallies[at])]);
    let Some(model) = model else {
        return Err(MergeError { missing: vec![1], ..Default::default() });
    };

    let job = tallies[model].job;
    let mut error = MergeError::default();
    let mut seen = vec![None; job.shard().of() as usize];
    for (at, tally) in tallies.iter().enumerate() {
        if split(tally) != split(&tallies[model]) {
            error.mismatched.push((at, model));
            continue;
        }
        let first = *seen[tally.job.shard().index() as usize - 1].get_or_insert(at);
        if first != at {
            error.repeated.push((at, first));
        } else if tally.count().is_none() {
            error.unfinished.push(at);
        }
    }
    error.missing = (1..).zip(seen).filter(|(_, at)| at.is_none()).map(|shard| shard.0).collect();
    if error != MergeError::default() {
        return Err(error);
    }
    Ok(job.count_of(tallies.iter().fold(0, |sum, tally| tally.sum.saturating_add(sum))))
}

displayed!(MergeError, |_error| message!("queens-not-one-count"));
