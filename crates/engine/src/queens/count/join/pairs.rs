//! Counts the pairs of masks, one from each of two lists, that have no bit in common.
//!
//! One list is dealt into blocks of 256 masks that all have a few busy bits, which rule out most of
//! the other list at once. Each mask that is left meets the whole block in six or seven lookups.

use std::cmp::Reverse;

use super::lanes::{Lanes, Table};
use super::planes::{GROUP, Plane, bits, transpose};
use super::sliced::Sliced;

/// A block may lack this many masks, for the sake of one more common bit.
const LEEWAY: usize = 26;
/// So many common bits leave about one mask in 50.
const SPARSE_BITS: u32 = 7;

/// One thread's working space.
pub struct Matcher {
    used: u64,
    /// The bits, with their worth, from the best to deal by.
    best_bits: Vec<(usize, usize)>,
    /// Those of the block.
    planes: Box<[Plane; 64]>,
    table: Box<Table>,
    undealt: Vec<Plane>,
    chosen: Vec<Plane>,
    fewer: Vec<Plane>,
    places: Vec<u32>,
    block: Vec<u64>,
}

impl Matcher {
    /// For masks that are not empty, and have only these bits: some above the lowest two of each byte.
    pub fn new(used: u64) -> Self {
        Self {
            used,
            best_bits: Vec::new(),
            planes: Box::new([Plane::FULL; _]),
            table: Box::new([[Plane::FULL; _]; _]),
            undealt: Vec::new(),
            chosen: Vec::new(),
            fewer: Vec::new(),
            places: Vec::new(),
            block: Vec::new(),
        }
    }

    /// The pairs that `dealt` makes with each of the `others`, of which the first is the longest.
    #[inline(always)]
    pub fn count(&mut self, lanes: impl Lanes, dealt: &Sliced, others: [&Sliced; 2]) -> [u64; 2] {
        let mut pairs = [0; 2];
        self.rank_bits(dealt, others[0]);
        dealt.present().clone_into(&mut self.undealt);
        let mut left = dealt.len;
        while left > 0 {
            self.deal(lanes, dealt, left);
            left -= self.block.len();
            let common = self.block.iter().fold(u64::MAX, |common, mask| common & mask);
            self.tabulate(lanes);
            for (other, pairs) in others.iter().zip(&mut pairs) {
                let len = self.list_missing(lanes, other, common);
                let (table, masks, places) = (&*self.table, &other.masks[..], &self.places[..len]);
                *pairs += match self.used >> 24 & 0xff {
                    0 => lanes.count_missed::<false>(table, masks, places),
                    _ => lanes.count_missed::<true>(table, masks, places),
                };
            }
        }
        pairs
    }

    /// A bit serves best if it rules out many `others`, and many of the `dealt` have it.
    #[inline(always)]
    fn rank_bits(&mut self, dealt: &Sliced, others: &Sliced) {
        self.best_bits.clear();
        if dealt.len > GROUP && others.len > 0 {
            let sample = |list: &Sliced, bit| {
                let planes = list.having(bit);
                let step = planes.len().div_ceil(8);
                planes.iter().step_by(step).map(|plane| plane.count()).sum::<usize>()
            };
            self.best_bits
                .extend(bits(self.used).map(|bit| (sample(dealt, bit) * sample(others, bit), bit)));
            self.best_bits.sort_unstable_by_key(|&(worth, _)| Reverse(worth));
        }
    }

    /// Takes the next block from the `left` masks: those that are most like the first of them.
    #[inline(always)]
    fn deal(&mut self, lanes: impl Lanes, dealt: &Sliced, left: usize) {
        self.chosen.clone_from(&self.undealt);
        self.fewer.resize(self.undealt.len(), Plane::FULL);
        let group = self.chosen.iter().position(|plane| plane.0 != [0; 4]).unwrap_or(0);
        let word = self.chosen[group].0.iter().position(|&word| word != 0).unwrap_or(0);
        let model = dealt.masks
            [group * GROUP + 4 * self.chosen[group].0[word].trailing_zeros() as usize + word];

        let mut count = left;
        for &(_, bit) in self.best_bits.iter().filter(|(_, bit)| model >> bit & 1 == 1) {
            if count < GROUP + LEEWAY {
                break;
            }
            let fewer = lanes.intersect(
                &self.chosen[group..],
                &dealt.having(bit)[group..],
                &mut self.fewer[group..],
            );
            if fewer >= GROUP - LEEWAY {
                count = fewer;
                std::mem::swap(&mut self.chosen, &mut self.fewer);
            }
        }
        let are_few = count < 6 * (self.chosen.len() - group);
        let len = lanes.list(&self.chosen[group..], are_few, &mut self.places);
        let (masks, undealt) = (&dealt.masks[group * GROUP..], &mut self.undealt[group..]);
        for (undealt, &chosen) in undealt.iter_mut().zip(&self.chosen[group..]) {
            *undealt = undealt.without(chosen);
        }
        let (taken, spare) = self.places[..len].split_at(len.min(GROUP));
        self.block.clear();
        self.block.extend(taken.iter().map(|&place| masks[place as usize]));
        for place in spare.iter().map(|&place| place as usize) {
            undealt[place / GROUP].0[place % 4] |= 1 << (place % GROUP / 4);
        }
    }

    #[inline(always)]
    fn tabulate(&mut self, lanes: impl Lanes) {
        let planes = &mut *self.planes;
        transpose(lanes, &self.block, planes);
        for (byte, values) in self.table.iter_mut().enumerate() {
            let used = self.used >> (8 * byte) & 0xff;
            for (bit, &plane) in
                planes[8 * byte + 2..][..used.count_ones() as usize].iter().enumerate()
            {
                let (without_bit, with_bit) = values.split_at_mut(1 << bit);
                for (with, without) in with_bit.iter_mut().zip(without_bit) {
                    *with = without.without(plane);
                }
            }
        }
    }

    /// Lists the masks that have none of the `common` bits, and returns how many they are.
    #[inline(always)]
    fn list_missing(&mut self, lanes: impl Lanes, list: &Sliced, common: u64) -> usize {
        list.present().clone_into(&mut self.chosen);
        for bit in bits(common) {
            let having = list.having(bit);
            for (chosen, &having) in self.chosen.iter_mut().zip(having) {
                *chosen = chosen.without(having);
            }
        }
        lanes.list(&self.chosen, common.count_ones() >= SPARSE_BITS, &mut self.places)
    }
}
