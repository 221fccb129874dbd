//! A list of masks that can be asked which of them have a bit.

use std::array::from_fn;

use super::lanes::Lanes;
use super::planes::{GROUP, Plane, bits, transpose};

/// A list of masks, with their planes.
#[derive(Default)]
pub struct Sliced {
    /// The masks are the first `len`. The rest is room to write in.
    pub masks: Vec<u64>,
    pub len: usize,
    planes: Vec<Plane>,
    present: Vec<Plane>,
}

impl Sliced {
    /// Turns each mask into its `key`, and makes the planes of the bits that keys use.
    #[inline(always)]
    pub fn slice(&mut self, lanes: impl Lanes, used: u64, key: impl Fn(u64) -> u64) {
        let groups = self.groups();
        if self.planes.len() < 64 * groups {
            self.planes.resize(64 * groups, Plane::FULL);
        }
        self.present.clear();
        let mut planes = [Plane::FULL; 64];
        for (group, masks) in self.masks[..self.len].chunks_mut(GROUP).enumerate() {
            let low_bits = |count: usize| ((1_u128 << count) - 1) as u64;
            self.present.push(Plane(from_fn(|word| low_bits((masks.len() + 3 - word) / 4))));
            for mask in masks.iter_mut() {
                *mask = key(*mask);
            }
            transpose(lanes, masks, &mut planes);
            for bit in bits(used) {
                self.planes[bit * groups + group] = planes[bit];
            }
        }
    }

    #[inline(always)]
    pub fn groups(&self) -> usize {
        self.len.div_ceil(GROUP)
    }

    /// Which masks have `bit`.
    #[inline(always)]
    pub fn having(&self, bit: usize) -> &[Plane] {
        &self.planes[bit * self.groups()..][..self.groups()]
    }

    /// Which masks are there at all.
    #[inline(always)]
    pub fn present(&self) -> &[Plane] {
        &self.present
    }
}
