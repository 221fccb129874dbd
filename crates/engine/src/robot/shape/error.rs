use std::ops::Range;

use gridlab_messages::{Message, message};

use crate::board::Picture;
use crate::wording::displayed;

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
    pub cause: Message,
    /// What would work.
    pub help: Message,
    /// The worlds that show it, if they are small enough to draw.
    pub pictures: Vec<Picture>,
}

impl ShapeError {
    const MAX_DRAWN_SIDE: u32 = 30;

    pub(super) fn new(part: Part, cause: Message, help: Message) -> Self {
        Self { part, span: None, cause, help, pictures: Vec::new() }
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

displayed!(ShapeError, |error| message!(
    "shape-error",
    part = error.part.name(),
    cause = &error.cause,
    help = error.help
));
