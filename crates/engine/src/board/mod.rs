//! The words that every topic shares, and the one [`Picture`] in which each shows itself.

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
