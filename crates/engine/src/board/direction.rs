use std::fmt;

use gridlab_messages::message;

use crate::wording::worded;

/// One of the four ways out of a square. North is up, towards larger `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Direction {
    /// Up.
    North,
    /// Down.
    South,
    /// Right.
    East,
    /// Left.
    West,
}

impl Direction {
    /// All four, in the order N S E W.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    /// `N`, `S`, `E` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'S', 'E', 'W'][self as usize]
    }

    /// The direction with this upper-case letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// What one step adds to `x` and to `y`.
    pub const fn offset(self) -> (i32, i32) {
        [(0, 1), (0, -1), (1, 0), (-1, 0)][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["north", "south", "east", "west"][*self as usize])
    }
}

worded!(Direction, |direction| match direction {
    Direction::North => message!("board-north"),
    Direction::South => message!("board-south"),
    Direction::East => message!("board-east"),
    Direction::West => message!("board-west"),
});
