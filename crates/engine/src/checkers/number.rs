use std::fmt;

use super::bits::{self, Set};
use crate::board::Square;

/// One of the 32 dark squares, by the number that checkers players give it.
///
/// ```text
/// 8   .  1  .  2  .  3  .  4      Black starts on 1 to 12
/// 7   5  .  6  .  7  .  8  .
///              ...
/// 2   . 25  . 26  . 27  . 28
/// 1  29  . 30  . 31  . 32  .      White starts on 21 to 32
///     a  b  c  d  e  f  g  h
/// ```
///
/// ```
/// use gridlab_engine::checkers::SquareNumber;
///
/// let corner = SquareNumber::new(29).unwrap();
/// assert_eq!((corner.square().to_string(), corner.bit()), ("a1".into(), 31));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SquareNumber(u8);

impl SquareNumber {
    /// The square, if `number` is from 1 to 32.
    pub const fn new(number: u32) -> Option<Self> {
        if matches!(number, 1..=32) { Some(Self(number as u8)) } else { None }
    }

    /// The number of `square`, if it is a dark square of the board.
    pub const fn of(square: Square) -> Option<Self> {
        let Square { x, y } = square;
        if x < 8 && y < 8 && x % 2 == y % 2 { Self::new((7 - y) * 4 + x / 2 + 1) } else { None }
    }

    /// All 32, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=32).map(Self)
    }

    /// The number, from 1 to 32.
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// Its column and row, with White at the bottom.
    pub const fn square(self) -> Square {
        let index = self.get() - 1;
        let y = 7 - index / 4;
        Square::new(index % 4 * 2 + y % 2, y)
    }

    /// Its bit on the padded board, from 0 to 34.
    pub const fn bit(self) -> u32 {
        bits::padded(self.get() - 1)
    }

    pub(super) const fn from_bit(bit: u32) -> Self {
        Self(bits::unpadded(bit) as u8 + 1)
    }

    pub(super) const fn set(self) -> Set {
        1 << self.bit()
    }
}

impl fmt::Display for SquareNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
