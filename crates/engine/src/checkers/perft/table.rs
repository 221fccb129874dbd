//! Counts already made, shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::checkers::Position;
use crate::checkers::position::mix;

/// Two words of key, which hold the whole position and the depth, and the count.
type Entry = [u64; 3];
/// The first entry gives way only to a tree as deep; the second takes whatever is left.
type Bucket = [Entry; 2];

const SHARDS: usize = 1024;
const DEPTH_SHIFT: u32 = 56;

pub(super) struct Table {
    shards: Vec<Shard>,
}

/// A cache line to itself, so that taking one lock does not slow the next.
#[repr(align(64))]
struct Shard(Mutex<Vec<Bucket>>);

impl Table {
    /// A table within `megabytes`, and smaller if the trees are only `depth` deep.
    pub fn new(megabytes: usize, depth: u32) -> Option<Self> {
        let allowed = megabytes.saturating_mul((1 << 20) / SHARDS) / size_of::<Bucket>();
        let useful = 3usize.saturating_pow(depth.saturating_sub(3));
        let shard = |_| Shard(Mutex::new(vec![[[0; 3]; 2]; allowed.min(useful)]));
        (allowed > 0).then(|| Self { shards: (0..SHARDS).map(shard).collect() })
    }

    pub fn get(&self, position: Position, depth: u32) -> Option<u64> {
        let (shard, index) = self.find(position, depth);
        let key = key(position, depth);
        shard[index].iter().find(|entry| entry[..2] == key).map(|entry| entry[2])
    }

    pub fn put(&self, position: Position, depth: u32, count: u64) {
        let (mut shard, index) = self.find(position, depth);
        let [low, high] = key(position, depth);
        let bucket = &mut shard[index];
        bucket[1] = [low, high, count];
        if high >> DEPTH_SHIFT >= bucket[0][1] >> DEPTH_SHIFT {
            bucket.swap(0, 1);
        }
    }

    fn find(&self, position: Position, depth: u32) -> (MutexGuard<'_, Vec<Bucket>>, usize) {
        let hash = mix(position.digest() ^ u64::from(depth));
        let shard = &self.shards[hash as usize % SHARDS].0;
        let shard = shard.lock().unwrap_or_else(PoisonError::into_inner);
        let index = (u128::from(hash) * shard.len() as u128) >> 64;
        (shard, index as usize)
    }
}

/// Three sets of 35 bits, the side and the depth. The depth is never 0, so no key is an empty entry.
fn key(position: Position, depth: u32) -> [u64; 2] {
    let board = position.board;
    let rest = board.kings >> 29 | (position.side as u64) << 6;
    [board.us | board.kings << 35, board.them | rest << 35 | u64::from(depth) << DEPTH_SHIFT]
}
