use std::{fmt, ops::Not, str::FromStr};

use gridlab_messages::message;

use crate::ParseError;
use crate::board::Figure;

/// X, who moves first, or O. `!player` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    /// Both, X first.
    pub const ALL: [Self; 2] = [Self::X, Self::O];
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl From<Player> for Figure {
    fn from(player: Player) -> Self {
        [Self::Cross, Self::Nought][player as usize]
    }
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.trim() {
            "X" | "x" | "×" => Ok(Self::X),
            "O" | "o" | "0" => Ok(Self::O),
            _ => Err(ParseError::new(message!("tictactoe-not-a-player", text))
                .help(message!("tictactoe-not-a-player-help"))),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["X", "O"][*self as usize])
    }
}
