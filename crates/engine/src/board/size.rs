use std::{fmt, str::FromStr};

use gridlab_messages::message;

use super::Square;
use crate::ParseError;

/// A board's width and height, written `WxH`. Each is from 1 to [`Size::MAX_SIDE`].
///
/// ```
/// use gridlab_engine::board::{Size, Square};
///
/// let size: Size = "3x2".parse()?;
/// assert_eq!(size.index(Square::new(1, 1)), 4); // 3 4 5
/// assert_eq!(size.area(), 6); //                   0 1 2
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "[u32; 2]", into = "[u32; 2]"))]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: u32 = 4096;

    /// The size, if both sides are in range.
    #[inline]
    pub const fn new(width: u32, height: u32) -> Option<Self> {
        let fits = width >= 1 && height >= 1 && width <= Self::MAX_SIDE && height <= Self::MAX_SIDE;
        if fits { Some(Self { width, height }) } else { None }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of squares.
    #[inline]
    pub const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Whether `square` is on the board.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// The place of a square of this board in the order of [`Size::squares`].
    #[inline]
    pub const fn index(self, square: Square) -> usize {
        (square.y * self.width + square.x) as usize
    }

    /// Every square, row by row from the lower left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }

    /// The square `(dx, dy)` away from `square`, if it is on the board.
    #[inline]
    pub fn step(self, square: Square, (dx, dy): (i32, i32)) -> Option<Square> {
        let to = Square::new(square.x.wrapping_add_signed(dx), square.y.wrapping_add_signed(dy));
        self.contains(to).then_some(to)
    }
}

impl TryFrom<[u32; 2]> for Size {
    type Error = ParseError;

    fn try_from([width, height]: [u32; 2]) -> Result<Self, ParseError> {
        Self::new(width, height).ok_or_else(|| {
            ParseError::new(message!("board-impossible-size", width, height))
                .help(message!("board-impossible-size-help", max = Self::MAX_SIDE))
        })
    }
}

impl From<Size> for [u32; 2] {
    fn from(size: Size) -> Self {
        [size.width, size.height]
    }
}

impl FromStr for Size {
    type Err = ParseError;

    /// Reads `WxH`, or one number for a square board.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (width, height) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        match (width.trim().parse::<u32>(), height.trim().parse()) {
            (Ok(width), Ok(height)) => [width, height].try_into(),
            _ => Err(ParseError::new(message!("board-not-a-size", text))
                .help(message!("board-not-a-size-help"))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
