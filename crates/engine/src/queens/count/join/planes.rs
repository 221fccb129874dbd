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

/// The planes of up to a group of masks. The missing masks have every bit.
#[inline(always)]
pub fn transpose(masks: &[u64]) -> [Plane; 64] {
    let mut planes = [Plane::FULL; 64];
    let (fours, rest) = masks.as_chunks::<4>();
    for (plane, four) in planes.iter_mut().zip(fours) {
        plane.0 = *four;
    }
    if let Some(plane) = planes.get_mut(fours.len()) {
        plane.0[..rest.len()].copy_from_slice(rest);
    }
    swap_blocks::<32>(&mut planes);
    swap_blocks::<16>(&mut planes);
    swap_blocks::<8>(&mut planes);
    swap_blocks::<4>(&mut planes);
    swap_blocks::<2>(&mut planes);
    swap_blocks::<1>(&mut planes);
    planes
}

/// In each square of twice `SIZE` bits, exchanges the two squares that are off the diagonal.
#[inline(always)]
fn swap_blocks<const SIZE: usize>(planes: &mut [Plane; 64]) {
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for pair in 0..32 {
        let first = pair / SIZE * 2 * SIZE + pair % SIZE;
        let (upper, lower) = (planes[first].0, planes[first + SIZE].0);
        let change: [u64; 4] = from_fn(|word| (upper[word] >> SIZE ^ lower[word]) & low_halves);
        planes[first].0 = from_fn(|word| upper[word] ^ change[word] << SIZE);
        planes[first + SIZE].0 = from_fn(|word| lower[word] ^ change[word]);
    }
}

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
    pub fn slice(&mut self, used: u64, key: impl Fn(u64) -> u64) {
        let groups = self.groups();
        if self.planes.len() < 64 * groups {
            self.planes.resize(64 * groups, Plane::FULL);
        }
        self.present.clear();
        for (group, masks) in self.masks[..self.len].chunks_mut(GROUP).enumerate() {
            let low_bits = |count: usize| ((1_u128 << count) - 1) as u64;
            self.present.push(Plane(from_fn(|word| low_bits((masks.len() + 3 - word) / 4))));
            for mask in masks.iter_mut() {
                *mask = key(*mask);
            }
            let planes = transpose(masks);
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

/// Up to so many bits of a word are listed one by one.
const FEW: u32 = 3;

/// For each byte of a plane, the places of its masks.
static PLACES: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut bits, mut count) = (byte as u8, 0);
        while bits != 0 {
            table[byte][count] = 4 * bits.trailing_zeros();
            (bits, count) = (bits & (bits - 1), count + 1);
        }
        byte += 1;
    }
    table
};

/// The bits of each byte. Not every processor has an instruction for that.
static COUNTS: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

/// Writes the places of the `chosen` masks at the start of `places`, and returns how many they are.
/// It writes more than there may be, which is quicker than asking. `are_few` only affects its speed.
#[inline(always)]
pub fn list(chosen: &[Plane], are_few: bool, places: &mut Vec<u32>) -> usize {
    if places.len() < (chosen.len() + 1) * GROUP {
        places.resize((chosen.len() + 1) * GROUP, 0);
    }
    let mut len = 0;
    for (group, plane) in chosen.iter().enumerate() {
        for (word, bits) in plane.0.into_iter().enumerate() {
            let first = (group * GROUP + word) as u32;
            let room = places[len..].first_chunk_mut().expect("a group of room is spare");
            len += if are_few && bits.count_ones() <= FEW {
                list_by_bits(bits, first, room);
                bits.count_ones() as usize
            } else {
                list_by_bytes(bits, first, room)
            };
        }
    }
    len
}

#[inline(always)]
fn list_by_bits(mut bits: u64, first: u32, room: &mut [u32; 72]) {
    for place in &mut room[..FEW as usize] {
        *place = first + 4 * bits.trailing_zeros();
        bits &= bits.wrapping_sub(1);
    }
}

#[inline(always)]
fn list_by_bytes(bits: u64, first: u32, room: &mut [u32; 72]) -> usize {
    let mut count = 0;
    for (index, byte) in bits.to_le_bytes().into_iter().enumerate() {
        let first = first + 32 * index as u32;
        let places = PLACES[usize::from(byte)].map(|place| first + place);
        room[count % 64..][..8].copy_from_slice(&places);
        count += usize::from(COUNTS[usize::from(byte)]);
    }
    count
}
