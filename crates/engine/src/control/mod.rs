//! The squares that chess pieces control, on any board from 1x1 to 4096x4096.
//!
//! A ray stops at any piece. A square is *attacked* if a piece hits it, and *controlled* if it is
//! also empty. The work is done on whole [`SquareSet`]s, never ray by ray.
//!
//! ```
//! use gridlab_engine::board::{Side, Square};
//! use gridlab_engine::control::{Board, Scope};
//!
//! // 2  * . *
//! // 1  * b .
//! // 0  R * *
//! let board = Board::read("0 0 Rook, 1 1 black Bishop", Some("3x3".parse()?))?;
//! assert_eq!(board.controlled(Scope::default()).len(), 5);
//! assert!(board.attacks(Side::Black).contains(Square::new(0, 0)));
//! # Ok::<(), gridlab_engine::ParseError>(())
//! ```
//!
//! | You have | Use |
//! |---|---|
//! | Text, or a position that changes | [`Board`] |
//! | A list of pieces, and want the number | [`count`] |
//! | A king, and want the squares that he may not step to | [`Query::x_ray`] |
//! | One piece | [`Piece::attacks`] |
//! | A chess program's bitboards | [`Bitboards::attacks`] |
//! | Many small boards | [`count_batch`] |

mod bitboards;
mod board;
mod codes;
mod heat;
mod kernel;
mod picture;
mod piece;
mod query;
mod read;
mod set;
#[cfg(test)]
mod tests;
mod walk;

pub use bitboards::{Bitboards, count, count_batch};
pub use board::{Board, PlaceError, Scope};
pub use heat::Heat;
pub use piece::{Kind, Piece};
pub use query::Query;
pub use set::{SquareSet, TooLarge};

// Lets the benchmark time the paths that its processor would not choose. Not part of the API.
#[doc(hidden)]
pub use kernel::scalar;

use crate::board::Size;

/// The board that a list of pieces stands on unless it is given another: 11x11.
pub const DEFAULT_SIZE: Size = Size::new(11, 11).unwrap();

/// The chessboard, 8x8.
pub const CHESS_SIZE: Size = Size::new(8, 8).unwrap();
