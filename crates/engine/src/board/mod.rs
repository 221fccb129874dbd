//! The words that every topic shares, and the one [`Picture`] in which each shows itself.
//!
//! ```
//! use gridlab_engine::board::{Figure, Ground, Mark, Picture, Side, Size, Square};
//!
//! // 2  . . *
//! // 1  . Q .
//! //    a b c
//! let size: Size = "3x2".parse()?;
//! let queen: Square = "b1".parse()?;
//! assert_eq!(size.step(queen, (1, 1)), Some(Square::new(2, 1)));
//! assert_eq!(size.step(queen, (0, -1)), None);
//!
//! let title = gridlab_engine::Message::verbatim("A queen, and a square that she hits");
//! let mut picture = Picture::new(size, Ground::Chequered, title);
//! picture.pieces.push((queen, Figure::Queen(Side::White)));
//! picture.marks.push((Square::new(2, 1), Mark::Reached));
//! # Ok::<(), gridlab_engine::ParseError>(())
//! ```

mod direction;
mod figure;
mod picture;
mod side;
mod size;
mod square;

pub use direction::Direction;
pub use figure::Figure;
pub use picture::{Axes, Ground, Mark, Path, Picture, Point, Stroke};
pub use side::Side;
pub use size::Size;
pub use square::Square;
