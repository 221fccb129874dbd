use gridlab_messages::{Message, message};

use crate::wording::displayed;

/// Text that a reader could not take: where, why, and what would work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseError {
    /// Where the trouble is, unless it is the text as a whole.
    pub place: Option<Place>,
    /// What is wrong. It may quote the text, control characters included.
    pub cause: Message,
    /// What would work.
    pub help: Option<Message>,
}

/// A stretch of one line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The first character, from 1.
    pub column: usize,
    /// How many characters; 0 means the whole line.
    pub length: usize,
}

impl Place {
    /// The whole of a line, counted from 1.
    pub const fn line(line: usize) -> Self {
        Self { line, column: 1, length: 0 }
    }

    /// Where `part` lies in `text`, of which it must be a slice; else the first line.
    ///
    /// ```
    /// let text = "0 0 Rook\n1 1 Bishp";
    /// let place = gridlab_engine::Place::of(&text[13..], text);
    /// assert_eq!((place.line, place.column, place.length), (2, 5, 5));
    /// ```
    pub fn of(part: &str, text: &str) -> Self {
        let offset = (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize);
        let Some(before) = text.get(..offset) else { return Self::line(1) };
        Self {
            line: before.matches('\n').count() + 1,
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            length: part.chars().take_while(|&c| c != '\n').count().max(1),
        }
    }
}

impl ParseError {
    /// An error about the text as a whole.
    pub fn new(cause: impl Into<Message>) -> Self {
        Self { place: None, cause: cause.into(), help: None }
    }

    /// The same error, pointing at `place`.
    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    /// The same error, with what would work.
    pub fn help(self, help: impl Into<Message>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

displayed!(ParseError, |error| {
    let cause = match error.place {
        Some(place) => message!("board-error-in-line", line = place.line, cause = &error.cause),
        None => error.cause,
    };
    Message::joined([cause].into_iter().chain(error.help), "; ")
});
