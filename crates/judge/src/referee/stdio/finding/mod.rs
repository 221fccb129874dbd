//! Finds the one answer in an output that also has prompts, labels, sentences or a drawing.
//!
//! A finder never looks at the right answer, so it cannot pick that out from among wrong ones.
//! It rewrites what it finds in the statement's form, and the topic rules on that.

pub(super) mod checkers;
mod lines;
pub(super) mod magic;
mod place;
mod placements;
pub(super) mod queens;
pub(super) mod single;
#[cfg(test)]
mod tests;
pub(super) mod tictactoe;
pub(super) mod vocabulary;

use super::words::brief;

/// What an output gives.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Found {
    /// Nothing that needs rewriting, or nothing that a finder knows. The output is ruled on as it stands.
    Nothing,
    /// What cannot be an answer, with the reason.
    Unfit(String),
    /// One answer, as each numbering would have it.
    One(Way, Vec<Answer>),
}

/// An answer in the statement's form.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub text: String,
    /// None if the output leaves no doubt.
    pub numbering: Option<Numbering>,
}

/// How a program gave its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Text,
    Board,
    Squares,
}

/// What a program's numbers stand for. It must be the same in all of its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    Stated,
    RowsFromOne,
    PairFromZero,
    PairFromOne,
    CellFromZero,
    CellFromOne,
}

impl Numbering {
    /// The likeliest first.
    pub const ALL: [Self; 6] = [
        Self::Stated,
        Self::RowsFromOne,
        Self::PairFromZero,
        Self::PairFromOne,
        Self::CellFromZero,
        Self::CellFromOne,
    ];

    /// What a program does that has this numbering.
    pub fn habit(self) -> &'static str {
        match self {
            Self::Stated => "counts rows from 0",
            Self::RowsFromOne => "counts rows from 1",
            Self::PairFromZero => "gives a row and a column, counted from 0 at the top left",
            Self::PairFromOne => "gives a row and a column, counted from 1 at the top left",
            Self::CellFromZero => "numbers the squares from 0 at the top left",
            Self::CellFromOne => "numbers the squares from 1 at the top left",
        }
    }
}

impl Found {
    fn plain(way: Way, text: impl Into<String>) -> Self {
        Self::One(way, vec![Answer { text: text.into(), numbering: None }])
    }

    fn several(one: &str, other: &str) -> Self {
        let (one, other) = (brief(one), brief(other));
        Self::Unfit(format!("The program gave more than one answer: \"{one}\", and \"{other}\"."))
    }
}

fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}
