use std::fmt;

use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// How a case, or a whole run, came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Right, however slowly.
    Accepted,
    /// It answered, wrongly.
    WrongAnswer,
    /// It ended without an answer that can be read.
    NoAnswer,
    /// The robot was sent into a wall, or in no direction at all.
    IllegalMove,
    /// It ended by an error.
    Crash,
    /// The robot never stopped.
    MoveLimit,
    /// It ran, slept or waited too long.
    TimeLimit,
    /// It took too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It could not be built.
    CompileError,
}

impl Verdict {
    /// Its name in JSON, such as `wrong-answer`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::NoAnswer => "no-answer",
            Self::IllegalMove => "illegal-move",
            Self::Crash => "crash",
            Self::MoveLimit => "move-limit",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// As a heading, such as `Wrong answer`.
    pub fn title(self) -> Message {
        message!("outcome-verdict", verdict = self.name())
    }

    /// Whether the program ran into a limit, which is too slow to repeat on every case.
    pub const fn is_limit(self) -> bool {
        matches!(self, Self::MoveLimit | Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.title().fmt(f)
    }
}
