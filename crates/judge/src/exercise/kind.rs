use gridlab_messages::{Message, message};
use serde::Deserialize;

/// Which referee an exercise has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
#[allow(missing_docs, reason = "each is named for its exercise")]
pub enum Kind {
    Robot,
    /// None: each case comes with its expected output.
    Plain,
    UnderControl,
    Queens,
    MagicSquare,
    TicTacToe,
    CheckersMoves,
    Ricochet,
}

impl Kind {
    pub(crate) const ALL: &[Self] = &[
        Self::Robot,
        Self::Plain,
        Self::UnderControl,
        Self::Queens,
        Self::MagicSquare,
        Self::TicTacToe,
        Self::CheckersMoves,
        Self::Ricochet,
    ];

    /// As `exercise.toml` writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Robot => "robot",
            Self::Plain => "plain",
            Self::UnderControl => "under-control",
            Self::Queens => "queens",
            Self::MagicSquare => "magic-square",
            Self::TicTacToe => "tictactoe",
            Self::CheckersMoves => "checkers-moves",
            Self::Ricochet => "ricochet",
        }
    }
}

impl TryFrom<String> for Kind {
    type Error = Message;

    fn try_from(name: String) -> Result<Self, Message> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|kind| kind.name()).collect();
            message!("exercise-unknown-kind", name, kinds = names.join(", "))
        })
    }
}
