use std::fmt;

use super::SquareNumber;
use super::bits::{self, STEPS, Set};

/// A whole turn: one step, or a capture with all its jumps. [`super::Position::moves`] makes them.
///
/// It is written, and serialised, with every landing square: `11-15`, `10x19x26`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) taken: Set,
    /// Two bits a jump, the first lowest, each an index into [`STEPS`].
    pub(super) turns: u32,
    pub(super) jumps: u8,
    pub(super) from: u8,
    pub(super) to: u8,
}

impl Move {
    /// Where the piece starts.
    pub fn from(self) -> SquareNumber {
        SquareNumber::from_bit(self.from.into())
    }

    /// Where it ends, which for a king that captures in a circle is where it started.
    pub fn to(self) -> SquareNumber {
        SquareNumber::from_bit(self.to.into())
    }

    /// Whether it takes anything.
    pub fn is_capture(self) -> bool {
        self.jumps > 0
    }

    /// The squares of the pieces that it takes, in order of number.
    pub fn captured(self) -> impl Iterator<Item = SquareNumber> {
        bits::each(self.taken).map(SquareNumber::from_bit)
    }

    /// The starting square, then every landing square.
    pub fn route(self) -> impl Iterator<Item = SquareNumber> {
        let between =
            (0..self.jumps.saturating_sub(1)).scan(i32::from(self.from), move |at, jump| {
                *at += 2 * STEPS[(self.turns >> (2 * jump) & 3) as usize];
                Some(SquareNumber::from_bit(*at as u32))
            });
        [self.from()].into_iter().chain(between).chain([self.to()])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: Vec<String> = self.route().map(|square| square.to_string()).collect();
        f.pad(&squares.join(if self.is_capture() { "x" } else { "-" }))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
