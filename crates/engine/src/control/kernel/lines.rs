//! The geometry of a board that fits an integer, where every move is a shift.
//!
//! ```text
//! 8  9 10 11     On a board 4 wide, a step east adds 1, north 4, north-east 5 and north-west 3.
//! 4  5  6  7     A step east from 3 would wrap round to 4, so each line has a mask of the
//! 0  1  2  3     squares where its step may land.
//! ```

use std::ops::{BitAnd, BitOr, Not};

use crate::board::Size;

/// An integer that holds a set of squares.
pub trait Word:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;

    /// The low bits of `bits`.
    fn cut(bits: u128) -> Self;

    /// Shifted towards the high bits, by any distance.
    fn up(self, by: u32) -> Self;

    /// Shifted towards the low bits, by any distance.
    fn down(self, by: u32) -> Self;
}

macro_rules! word {
    ($($integer:ty),*) => {$(
        impl Word for $integer {
            const NONE: Self = 0;

            #[inline(always)]
            fn cut(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn up(self, by: u32) -> Self {
                self.unbounded_shl(by)
            }

            #[inline(always)]
            fn down(self, by: u32) -> Self {
                self.unbounded_shr(by)
            }
        }
    )*};
}

word!(u64, u128);

/// A move and its opposite. Forwards is `(set << step) & lands`, and back `(set & lands) >> step`.
#[derive(Clone, Copy)]
pub struct Line {
    pub step: u32,
    pub lands: u128,
}

/// East, north, north-east and north-west.
#[inline(always)]
pub const fn lines(width: u32) -> [Line; 4] {
    [line(width, 1, 0), line(width, 0, 1), line(width, 1, 1), line(width, -1, 1)]
}

/// A knight's four jumps up the board.
#[inline(always)]
pub const fn jumps(width: u32) -> [Line; 4] {
    [line(width, 2, 1), line(width, -2, 1), line(width, 1, 2), line(width, -1, 2)]
}

/// Every square of a board of up to 128.
#[inline(always)]
pub const fn whole_board(size: Size) -> u128 {
    u128::MAX >> (128 - size.area())
}

#[inline(always)]
const fn line(width: u32, dx: i32, dy: u32) -> Line {
    if dx.unsigned_abs() >= width {
        return Line { step: 0, lands: 0 };
    }
    let first = FIRST_COLUMN[width as usize];
    let wrapped = match dx {
        2 => first | first << 1,
        1 => first,
        -1 => first << (width - 1),
        -2 => (first | first << 1) << (width - 2),
        _ => 0,
    };
    Line { step: (dy * width).wrapping_add_signed(dx), lands: !wrapped }
}

/// The leftmost column, by the board's width.
const FIRST_COLUMN: [u128; 129] = {
    let mut columns = [0; 129];
    let mut width = 1;
    while width <= 128 {
        let mut bit = 0;
        while bit < 128 {
            columns[width] |= 1 << bit;
            bit += width;
        }
        width += 1;
    }
    columns
};
