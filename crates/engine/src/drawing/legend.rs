//! What a topic tells the reader.

use gridlab_messages::message;

use crate::ParseError;
use crate::board::Size;

/// The marks that a board's cells may hold, and what is known of the board beforehand.
pub trait Legend {
    /// Whether a cell may hold `mark`. The marks that [are empty](is_empty) need not be known.
    fn knows(&self, mark: &str) -> bool;

    /// The error for a mark that is not known. The reader adds the place.
    fn refuse(&self, mark: &str) -> ParseError;

    /// The error for a text that has no row at all.
    fn nothing_found(&self) -> ParseError {
        ParseError::new(message!("board-not-found")).help(message!("board-not-found-help"))
    }

    /// How the marks are written.
    fn marks(&self) -> Marks {
        Marks::Characters
    }

    /// The shape to expect. It decides only what the drawing leaves open, such as whether a blank
    /// column is a margin.
    fn shape(&self) -> Shape {
        Shape::Any
    }

    /// The longest side. A text with far more rows or cells is refused without reading it all.
    fn max_side(&self) -> usize {
        Size::MAX_SIDE as usize
    }
}

/// How a board's marks are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marks {
    /// A character each, so they may touch: `X.O`. A whole word that is known is one mark too.
    Characters,
    /// A word each, as numbers are. No cell is empty.
    Words,
    /// As `Words`, and a row may have a name before its marks or a note after them.
    WordsWithNotes,
}

/// The shape that a board is expected to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Any rectangle.
    Any,
    /// Probably this size, or else a square.
    Likely(Size),
    /// Always a square.
    Square,
}

impl Shape {
    /// The width to expect of a board with so many rows.
    pub(super) fn width(self, height: usize) -> Option<usize> {
        match self {
            Self::Any => None,
            Self::Likely(size) if size.height() as usize == height => Some(size.width() as usize),
            Self::Likely(_) | Self::Square => Some(height),
        }
    }

    /// The height to expect of a board with so many columns.
    pub(super) fn height(self, width: usize) -> Option<usize> {
        match self {
            Self::Any => None,
            Self::Likely(size) if size.width() as usize == width => Some(size.height() as usize),
            Self::Square => Some(width),
            Self::Likely(_) => None,
        }
    }

    pub(super) fn fits(self, width: usize, height: usize) -> bool {
        self.width(height) == Some(width)
    }
}

/// Whether `mark` is one that people, textbooks and libraries use for an empty square.
///
/// ```
/// assert!(["", ".", "-", "·", "□", "None"].into_iter().all(gridlab_engine::drawing::is_empty));
/// ```
pub fn is_empty(mark: &str) -> bool {
    match mark.len() {
        0 => true,
        1 => matches!(mark, "." | "-" | "_" | "+"),
        _ => {
            let is_sign = |sign| "·•∙⋅・．…–—−＿⭘□▢▫◻◽☐⬜░➖".contains(sign);
            mark.parse::<char>().is_ok_and(is_sign)
                || matches!(mark, "None" | "null" | "nil" | "nan" | "NaN")
        }
    }
}

/// Whether `mark` is a dark square. It is empty on a chessboard, but may be the full square of a
/// board that has no other mark, so a legend must decide.
pub fn is_dark(mark: &str) -> bool {
    matches!(mark, "■" | "◼" | "◾" | "▪" | "⬛" | "▒" | "▓" | "█")
}
