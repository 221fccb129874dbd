//! The ways in which programs write an answer.

use gridlab_messages::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Number,
    /// Several numbers: every `step`th, after leaving out so many at the start or at the end.
    Sequence {
        step: usize,
        skipped: usize,
        from_end: bool,
    },
    /// The last number of each line.
    LineEnds,
    Words {
        echoes_input: bool,
    },
    /// A square by its name: `b2`.
    Name,
    /// Its letter and its number apart: `column b, row 2`.
    NameApart,
    /// Its row and its column, the first of which is numbered `first`.
    Pair {
        first: i64,
        column_first: bool,
        from_bottom: bool,
    },
    /// Its number, counted along the rows.
    Cell {
        first: i64,
        from_bottom: bool,
    },
    Drawn,
    /// A row for each queen, the first of which is numbered `first`.
    List {
        first: i64,
    },
    /// A square for each queen.
    Squares,
    Table,
    /// A table whose columns run together.
    RunTogether,
    /// Moves at checkers, without those in the fixed text that `examples` stands for.
    Moves {
        examples: u64,
    },
}

impl Way {
    /// Whether something that is written in this way may be a rival of an answer in the `chosen` one.
    pub fn competes_with(self, chosen: Self) -> bool {
        match self {
            Self::Number | Self::Name | Self::Drawn => true,
            Self::NameApart | Self::Pair { .. } | Self::Cell { .. } => self == chosen,
            _ => false,
        }
    }

    /// Says that what is marked was read in this way, as `answer`.
    pub fn described(self, answer: &str) -> Message {
        match self {
            Self::Pair { first, column_first, from_bottom } => {
                message!("answer-way-pair", answer, first, column_first, from_bottom)
            }
            Self::Cell { first, from_bottom } => {
                message!("answer-way-cell", answer, first, from_bottom)
            }
            Self::Drawn => message!("answer-way-drawn", answer),
            Self::List { first: 1 } => message!("answer-way-list-from-one", answer),
            Self::Squares => message!("answer-way-squares", answer),
            _ => message!("answer-way-text", answer),
        }
    }
}
