//! The transposition table: what earlier searches found out about positions.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a search learnt about one position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Proved results count their plies from this position, not from the root.
    pub score: i16,
    pub depth: u8,
    pub at_least: bool,
    pub at_most: bool,
    /// The start and end bits of the best move.
    pub best: [u8; 2],
}

/// Buckets of two slots, which threads share without a lock. They come zeroed from the system, so a
/// short search pays only for the pages that it touches.
pub(super) struct Memory {
    buckets: Box<[[Slot; 2]]>,
    /// Counts searches, so that an old deep entry does not keep its place for ever.
    age: u8,
}

/// A digest mixed with a packed [`Entry`], and that entry. Halves of two writes fit no digest.
type Slot = [AtomicU64; 2];

/// Its digest and its packed entry.
#[inline]
fn read([mixed, packed]: &Slot) -> (u64, u64) {
    let packed = packed.load(Relaxed);
    (mixed.load(Relaxed) ^ packed, packed)
}

#[inline]
fn write(slot: &Slot, (digest, packed): (u64, u64)) {
    slot[0].store(digest ^ packed, Relaxed);
    slot[1].store(packed, Relaxed);
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        Self { buckets: bytemuck::zeroed_slice_box(megabytes.clamp(1, 1024) << 15), age: 0 }
    }

    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline]
    fn index(&self, digest: u64) -> usize {
        ((u128::from(digest) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    pub fn get(&self, digest: u64) -> Option<Entry> {
        let mut slots = self.buckets[self.index(digest)].iter().map(read);
        let (_, packed) = slots.find(|&(kept, _)| kept == digest)?;
        let [depth, _, low, high, at_least, at_most, from, to] = packed.to_le_bytes();
        let score = i16::from_le_bytes([low, high]);
        Some(Entry {
            score,
            depth,
            at_least: at_least == 1,
            at_most: at_most == 1,
            best: [from, to],
        })
    }

    #[inline]
    pub fn put(&self, digest: u64, entry: Entry) {
        let (index, age) = (self.index(digest), self.age);
        let bucket = &self.buckets[index];
        let kept = read(&bucket[0]);
        let [kept_depth, kept_age, ..] = kept.1.to_le_bytes();
        let ([low, high], [from, to]) = (entry.score.to_le_bytes(), entry.best);
        let bytes =
            [entry.depth, age, low, high, entry.at_least.into(), entry.at_most.into(), from, to];
        let first = entry.depth >= kept_depth || kept_age != age;
        if first && kept.0 != digest {
            write(&bucket[1], kept);
        }
        write(&bucket[usize::from(!first)], (digest, u64::from_le_bytes(bytes)));
    }
}
