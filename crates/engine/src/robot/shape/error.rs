use std::fmt;
use std::ops::Range;

use crate::board::Picture;

/// One line of a [`Description`](super::Description).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The parameters' names.
    Parameters,
    /// The number of columns.
    Width,
    /// The number of rows.
    Height,
    /// Which squares are rooms.
    Room,
    /// Where the robot may start.
    Start,
    /// What the robot must find.
    Answer,
}

impl Part {
    /// Its key, such as `room`.
    pub fn name(self) -> &'static str {
        ["parameters", "width", "height", "room", "start", "answer"][self as usize]
    }
}

/// Why a description gives no shape, or no world of some size.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub struct ShapeError {
    /// The line that is at fault.
    pub part: Part,
    /// The bytes of that line's expression that are, unless it is the whole.
    pub span: Option<Range<usize>>,
    /// What is wrong. It may quote the expression, control characters included.
    pub cause: String,
    /// What would work.
    pub help: String,
    /// The worlds that show it, if they are small enough to draw.
    pub pictures: Vec<Picture>,
}

impl ShapeError {
    const MAX_DRAWN_SIDE: u32 = 30;

    pub(super) fn new(part: Part, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { part, span: None, cause: cause.into(), help: help.into(), pictures: Vec::new() }
    }

    pub(super) fn at(self, span: Range<usize>) -> Self {
        Self { span: Some(span), ..self }
    }

    pub(super) fn showing(mut self, picture: Picture) -> Self {
        if picture.size.width().max(picture.size.height()) <= Self::MAX_DRAWN_SIDE {
            self.pictures.push(picture);
        }
        self
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}; {}", self.part.name(), self.cause, self.help)
    }
}
