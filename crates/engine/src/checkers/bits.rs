//! The padded board. Bits 8, 17 and 26 are no squares, so a step off either edge lands on nothing.
//!
//! ```text
//!       0   1   2   3        Black starts here, and steps by << 4 and << 5
//!     4   5   6   7    (8)
//! (8)   9  10  11  12
//!    13  14  15  16   (17)
//! (17) 18  19  20  21
//!    22  23  24  25   (26)
//! (26) 27  28  29  30
//!    31  32  33  34          White starts here, and steps by >> 4 and >> 5
//! ```

use crate::board::Side;

/// A set of squares.
pub(super) type Set = u64;

pub(super) const WIDTH: u32 = 35;
pub(super) const BOARD: Set = ((1 << WIDTH) - 1) & !(1 << 8 | 1 << 17 | 1 << 26);

/// The four steps as a player sees them: two forwards, then the two that only kings take.
pub(super) const STEPS: [i32; 4] = [4, 5, -4, -5];

/// `set` moved by `step` bits, upwards if it is positive.
#[inline(always)]
pub(super) const fn shift(set: Set, step: i32) -> Set {
    if step > 0 { set << step } else { set >> -step }
}

/// `set` moved `step` bits forwards, for Black or else for White.
#[inline(always)]
pub(super) const fn ahead<const BLACK: bool>(set: Set, step: i32) -> Set {
    shift(set, if BLACK { step } else { -step })
}

/// The squares on which the men of `side` are crowned.
#[inline(always)]
pub(super) const fn crowning_row(side: Side) -> Set {
    match side {
        Side::Black => 0xf << 31,
        Side::White => 0xf,
    }
}

/// `set` as seen from the other side of the table.
#[inline]
pub(super) const fn turned(set: Set) -> Set {
    set.reverse_bits() >> (Set::BITS - WIDTH)
}

/// The square of a bit, counted from 0 without the padding.
#[inline]
pub(super) const fn unpadded(bit: u32) -> u32 {
    bit - bit / 9
}

/// The bit of a square that is counted from 0.
#[inline]
pub(super) const fn padded(index: u32) -> u32 {
    index + index / 8
}

/// The bits of `set`, lowest first.
#[inline(always)]
pub(super) fn each(mut set: Set) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        bit
    })
}
