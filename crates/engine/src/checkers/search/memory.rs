//! The transposition table: what earlier searches found out about positions.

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

/// Buckets of two entries, each a digest and a packed [`Entry`]. As plain words they come zeroed
/// from the system, so a short search pays only for the pages that it touches.
pub(super) struct Memory {
    buckets: Vec<[[u64; 2]; 2]>,
    /// Counts searches, so that an old deep entry does not keep its place for ever.
    age: u8,
}

impl Memory {
    pub fn new(megabytes: usize) -> Self {
        Self { buckets: vec![[[0; 2]; 2]; megabytes.clamp(1, 1024) << 15], age: 0 }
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
        let slot = self.buckets[self.index(digest)].iter().find(|slot| slot[0] == digest)?;
        let [depth, _, low, high, at_least, at_most, from, to] = slot[1].to_le_bytes();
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
    pub fn put(&mut self, digest: u64, entry: Entry) {
        let (index, age) = (self.index(digest), self.age);
        let bucket = &mut self.buckets[index];
        let [kept_depth, kept_age, ..] = bucket[0][1].to_le_bytes();
        let ([low, high], [from, to]) = (entry.score.to_le_bytes(), entry.best);
        let bytes =
            [entry.depth, age, low, high, entry.at_least.into(), entry.at_most.into(), from, to];
        let first = entry.depth >= kept_depth || kept_age != age;
        if first && bucket[0][0] != digest {
            bucket[1] = bucket[0];
        }
        bucket[usize::from(!first)] = [digest, u64::from_le_bytes(bytes)];
    }
}
