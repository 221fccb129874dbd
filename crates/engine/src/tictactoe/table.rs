//! The transposition table. It grows with the search, up to a bound.

use super::prover::Finding;

/// 64 MiB of entries.
pub(super) const MAX_ENTRIES: usize = 1 << 21;

const BUCKET: usize = 4;

/// Whole positions are stored, not hashes of them, so that no collision can spoil a proof.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: [u64; 2],
    zone: u64,
    /// The nodes that the finding took; 0 in an unused entry.
    work: u32,
    kind: Kind,
}

#[derive(Clone, Copy, Default)]
enum Kind {
    #[default]
    Win,
    Hold,
    Open(u8),
}

pub(super) struct Table {
    entries: Vec<Entry>,
    used: usize,
    max_entries: usize,
}

impl Table {
    /// A table that will grow to `max_entries`, a power of two.
    pub fn new(max_entries: usize) -> Self {
        Self { entries: vec![Entry::default(); max_entries.min(256)], used: 0, max_entries }
    }

    /// What a search with this `budget` would find, if that is known.
    pub fn get(&self, key: [u64; 2], budget: u8) -> Option<Finding> {
        let bucket = &self.entries[self.bucket(key)];
        let entry = bucket.iter().find(|entry| entry.key == key && entry.work != 0)?;
        match entry.kind {
            Kind::Win => Some(Finding::Win),
            Kind::Hold => Some(Finding::Hold(entry.zone)),
            Kind::Open(tried) => (tried >= budget).then_some(Finding::Open),
        }
    }

    pub fn put(&mut self, key: [u64; 2], budget: u8, finding: Finding, work: u64) {
        if self.used * 2 > self.entries.len() && self.entries.len() < self.max_entries {
            let larger = vec![Entry::default(); self.entries.len() * 2];
            let old = std::mem::replace(&mut self.entries, larger);
            self.used = 0;
            old.into_iter().filter(|entry| entry.work != 0).for_each(|entry| self.insert(entry));
        }
        let (kind, zone) = match finding {
            Finding::Win => (Kind::Win, 0),
            Finding::Hold(zone) => (Kind::Hold, zone),
            Finding::Open => (Kind::Open(budget), 0),
        };
        self.insert(Entry { key, zone, work: work.clamp(1, u32::MAX.into()) as u32, kind });
    }

    /// Replaces the same position, or else the entry that is cheapest to find again.
    fn insert(&mut self, entry: Entry) {
        let bucket = self.bucket(entry.key);
        let slots = self.entries[bucket].iter_mut();
        if let Some(slot) = slots.min_by_key(|slot| (slot.key != entry.key, slot.work)) {
            self.used += usize::from(slot.work == 0);
            *slot = entry;
        }
    }

    fn bucket(&self, [a, b]: [u64; 2]) -> std::ops::Range<usize> {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (a.wrapping_mul(ODD).rotate_left(32) ^ b).wrapping_mul(ODD);
        let start = (hash >> (64 - self.entries.len().ilog2())) as usize / BUCKET * BUCKET;
        start..start + BUCKET
    }
}
