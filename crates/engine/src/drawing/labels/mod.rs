//! The numbers and letters beside a board, and which way they count.

mod columns;
mod rows;

use gridlab_messages::message;

pub use self::columns::{match_width, of_columns};
pub use self::rows::{are_alike, are_in_turn, take_from_rows, without_labels};
use super::words::Reader;
use crate::ParseError;
use crate::board::Square;

/// The labels of a board's rows, or of its columns. They count in steps of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labels<'a> {
    /// The line of column labels, or the first row's label.
    pub text: &'a str,
    /// What they count in.
    pub alphabet: Alphabet,
    /// The lowest: 0 or 1. The letter `a` is 1.
    pub lowest: usize,
    /// How many there are.
    pub count: usize,
    /// Whether they grow in reading order: from the top, or from the left.
    pub rising: bool,
}

/// What labels count in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alphabet {
    /// From 0 or 1.
    Numbers,
    /// From `a` or `A`. After `z` comes `aa`.
    Letters,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

#[derive(Clone, Copy)]
struct Label<'a> {
    text: &'a str,
    alphabet: Alphabet,
    value: usize,
    /// Whether a colon follows it, as none follows a mark.
    has_colon: bool,
}

impl<'a> Label<'a> {
    fn new(text: &'a str) -> Option<Self> {
        if text.len() > 4 {
            return None;
        }
        let (alphabet, value) = if text.bytes().all(|byte| byte.is_ascii_digit()) {
            (Alphabet::Numbers, text.parse().ok()?)
        } else if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            (Alphabet::Letters, format!("{text}1").parse::<Square>().ok()?.x as usize + 1)
        } else {
            return None;
        };
        Some(Self { text, alphabet, value, has_colon: false })
    }

    fn could_be_marks(&self, reader: &Reader) -> bool {
        !self.has_colon && reader.marks(self.text).all(|mark| reader.knows(mark))
    }
}

impl<'a> Labels<'a> {
    /// Fails with the first label that is out of turn.
    fn new(text: &'a str, labels: &[Label<'a>]) -> Result<Self, Label<'a>> {
        let first = labels[0];
        let last = labels[labels.len() - 1];
        let rising = first.value <= last.value;
        let follows = |pair: &[Label]| {
            let (low, high) = if rising { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            low.alphabet == high.alphabet && low.value + 1 == high.value
        };
        if let Some(pair) = labels.windows(2).find(|pair| !follows(pair)) {
            return Err(pair[1]);
        }
        let lowest = if rising { first } else { last };
        if lowest.value > 1 {
            return Err(lowest);
        }
        let count = labels.len();
        Ok(Self { text, alphabet: first.alphabet, lowest: lowest.value, count, rising })
    }

    /// Letters on one side and numbers on the other agree if they count the same way.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        (self.count, self.rising) == (other.count, other.rising)
            && (self.alphabet != other.alphabet || self.lowest == other.lowest)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Rows,
    Columns,
}

fn out_of_turn(reader: &Reader, label: Label, axis: Axis) -> ParseError {
    let is_row = axis == Axis::Rows;
    reader
        .error(label.text, message!("board-out-of-turn", is_row, label = &label.text))
        .help(message!("board-out-of-turn-help", is_row))
}
