//! Masks turned on their side, so that one instruction tests a bit of 256 of them.

use std::array::from_fn;

/// How many masks a [`Plane`] has a bit of.
pub const GROUP: usize = 256;

/// One bit of each mask of a group. That of mask `4 * bit + word` is `bit` of `word`.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Plane(pub [u64; 4]);

impl Plane {
    pub const FULL: Self = Self([u64::MAX; 4]);

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// The places of the set bits, from the lowest.
#[inline(always)]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(place)
    })
}

/// Writes the `planes` of up to a group of masks. The missing masks have every bit.
#[inline(always)]
pub fn transpose(lanes: impl Swap, masks: &[u64], planes: &mut [Plane; 64]) {
    let (fours, rest) = masks.as_chunks::<4>();
    let last = Plane(from_fn(|word| rest.get(word).copied().unwrap_or(u64::MAX)));
    let plane = |index: usize| match fours.get(index) {
        Some(four) => Plane(*four),
        None if index == fours.len() => last,
        None => Plane::FULL,
    };
    // Eight planes at a time stay in registers for three steps.
    for first in 0..8 {
        let mut eight = [Plane::FULL; 8];
        for (index, slot) in eight.iter_mut().enumerate() {
            *slot = plane(first + 8 * index);
        }
        swap_blocks::<32, 4>(lanes, &mut eight);
        swap_blocks::<16, 2>(lanes, &mut eight);
        swap_blocks::<8, 1>(lanes, &mut eight);
        for (index, plane) in eight.into_iter().enumerate() {
            planes[first + 8 * index] = plane;
        }
    }
    for eight in planes.as_chunks_mut().0 {
        swap_blocks::<4, 4>(lanes, eight);
        swap_blocks::<2, 2>(lanes, eight);
        swap_blocks::<1, 1>(lanes, eight);
    }
}

/// In each square of twice `SIZE` bits, exchanges the two squares that are off the diagonal.
/// Their rows are `APART` among the `planes`.
#[inline(always)]
fn swap_blocks<const SIZE: u32, const APART: usize>(lanes: impl Swap, planes: &mut [Plane; 8]) {
    for pair in 0..4 {
        let first = pair / APART * 2 * APART + pair % APART;
        (planes[first], planes[first + APART]) =
            lanes.swap::<SIZE>(planes[first], planes[first + APART]);
    }
}

/// The step of a transposition, on some instructions.
pub trait Swap: Copy {
    /// Exchanges every second run of `SIZE` bits: the high runs of `upper` with the low of `lower`.
    #[inline(always)]
    fn swap<const SIZE: u32>(self, Plane(upper): Plane, Plane(lower): Plane) -> (Plane, Plane) {
        let low_runs = u64::MAX / ((1 << SIZE) + 1);
        let change: [u64; 4] = from_fn(|word| (upper[word] >> SIZE ^ lower[word]) & low_runs);
        let upper = from_fn(|word| upper[word] ^ change[word] << SIZE);
        (Plane(upper), Plane(from_fn(|word| lower[word] ^ change[word])))
    }
}
