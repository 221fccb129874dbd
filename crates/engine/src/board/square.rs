use std::{fmt, str::FromStr};

use gridlab_messages::message;

use crate::ParseError;

/// A square, counted from `0 0` at the lower left, which is also named `a1`.
///
/// Columns after `z` go on as in a spreadsheet: `aa`, `ab`.
///
/// ```
/// use gridlab_engine::board::Square;
///
/// assert_eq!("c2".parse(), Ok(Square::new(2, 1)));
/// assert_eq!("2 1".parse(), Ok(Square::new(2, 1)));
/// assert_eq!(Square::new(26, 0).to_string(), "aa1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "[u32; 2]", into = "[u32; 2]"))]
pub struct Square {
    /// The column, from 0 at the left.
    pub x: u32,
    /// The row, from 0 at the bottom.
    pub y: u32,
}

impl Square {
    /// The square in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The letters that name this square's column.
    pub fn column_name(self) -> String {
        let mut letters = Vec::new();
        let mut rest = u64::from(self.x) + 1;
        while rest > 0 {
            letters.push(char::from(b'a' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        letters.iter().rev().collect()
    }

    fn from_name(name: &str) -> Option<Self> {
        let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
        let column = letters.bytes().try_fold(0u32, |column, letter| {
            column.checked_mul(26)?.checked_add(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
        })?;
        Some(Self::new(column.checked_sub(1)?, digits.parse::<u32>().ok()?.checked_sub(1)?))
    }

    fn from_numbers(text: &str) -> Option<Self> {
        let (x, y) = text.split_once(',').or_else(|| text.split_once(char::is_whitespace))?;
        Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?))
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        Self::from_name(text).or_else(|| Self::from_numbers(text)).ok_or_else(|| {
            ParseError::new(message!("board-not-a-square", text))
                .help(message!("board-not-a-square-help"))
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_name(), u64::from(self.y) + 1))
    }
}

impl From<[u32; 2]> for Square {
    fn from([x, y]: [u32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Square> for [u32; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.y]
    }
}
