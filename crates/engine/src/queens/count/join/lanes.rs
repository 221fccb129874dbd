//! The inner loops of a join. The plain ones are written for the compiler to use any vectors.

use super::places::{self, Room};
use super::planes::{GROUP, Plane, Swap};

/// How many masks [`Lanes::combine`] may write past those that it keeps.
pub const SLACK: usize = 4;

/// For each of a mask's seven bytes, by its top six bits, the masks of a block that it misses.
pub type Table = [[Plane; 65]; 7];

/// The instructions that the loops run on. Whoever holds a value may use them.
pub trait Lanes: Swap {
    /// The sum of the numbers of bits of `planes`.
    #[inline(always)]
    fn count(self, planes: impl Iterator<Item = Plane>) -> u64 {
        let mut sum = 0;
        for plane in planes {
            sum += plane.count() as u64;
        }
        sum
    }

    /// Writes `mask` joined to each of the `others` that has no bit of it, and returns their number.
    /// The others come in fours.
    #[inline(always)]
    fn combine(self, mask: u64, others: &[u64], into: &mut [u64]) -> usize {
        let mut len = 0;
        for four in others.as_chunks::<4>().0 {
            let (room, mut kept) = (&mut into[len..len + 4], 0);
            for other in four {
                room[kept] = mask | other;
                kept += usize::from(mask & other == 0);
            }
            len += kept;
        }
        len
    }

    /// Writes what is in both `chosen` and `having`, and returns how much that is.
    #[inline(always)]
    fn intersect(self, chosen: &[Plane], having: &[Plane], into: &mut [Plane]) -> usize {
        let both = chosen.iter().zip(having).zip(into).map(|((chosen, &having), both)| {
            *both = chosen.and(having);
            *both
        });
        self.count(both) as usize
    }

    /// Writes the places of the `chosen` masks at the start of `places`, and returns their number.
    #[inline(always)]
    fn list(self, chosen: &[Plane], are_few: bool, places: &mut Vec<u32>) -> usize {
        if places.len() < (chosen.len() + 1) * GROUP {
            places.resize((chosen.len() + 1) * GROUP, 0);
        }
        let mut len = 0;
        for (group, plane) in chosen.iter().enumerate() {
            for (word, bits) in plane.0.into_iter().enumerate() {
                let room = places[len..].first_chunk_mut().expect("a group of room is spare");
                len += self.list_word(bits, (group * GROUP + word) as u32, are_few, room);
            }
        }
        len
    }

    #[inline(always)]
    fn list_word(self, bits: u64, first: u32, are_few: bool, room: &mut Room) -> usize {
        places::list(bits, first, are_few, room)
    }

    /// How many masks of a block are missed by each of the `masks` at these `places`, in all.
    #[inline(always)]
    fn count_missed<const HAS_FOURTH_BYTE: bool>(
        self,
        table: &Table,
        masks: &[u64],
        places: &[u32],
    ) -> u64 {
        self.count(places.iter().map(|&place| {
            let mask = &masks[place as usize];
            let lookup = |byte: usize| self.look_up(&table[byte], mask, byte);
            let missed = lookup(0)
                .and(lookup(1))
                .and(lookup(2))
                .and(lookup(4))
                .and(lookup(5))
                .and(lookup(6));
            if HAS_FOURTH_BYTE { missed.and(lookup(3)) } else { missed }
        }))
    }

    #[inline(always)]
    fn look_up(self, values: &[Plane; 65], mask: &u64, byte: usize) -> Plane {
        values[usize::from(mask.to_le_bytes()[byte] >> 2)]
    }
}

#[derive(Clone, Copy)]
pub struct Plain;

impl Swap for Plain {}

impl Lanes for Plain {}
