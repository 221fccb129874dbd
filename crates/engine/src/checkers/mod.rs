//! English checkers: rules, notation, perft, search and endgame tables.
//!
//! The board is a set of bits with three unused ones among them, so that every diagonal step is a
//! shift by 4 or by 5 wherever the piece stands. [`Position::explain`] shows it.
//!
//! ```text
//!    the squares' numbers         their bits
//!       1   2   3   4             0   1   2   3
//!     5   6   7   8             4   5   6   7        8 is unused
//!       9  10  11  12             9  10  11  12
//!    13  14  15  16            13  14  15  16       17 is unused
//!      17  18  19  20            18  19  20  21
//!    21  22  23  24            22  23  24  25       26 is unused
//!      25  26  27  28            27  28  29  30
//!    29  30  31  32            31  32  33  34
//! ```
//!
//! Captures are forced and go on to their end, though not necessarily the longest. Crowning ends a
//! move. A king may capture in a circle.
//!
//! ```
//! use gridlab_engine::checkers::{Engine, Game, Position, pdn::Record};
//!
//! let mut game = Game::new(Position::START);
//! for text in ["11-15", "22-18"] {
//!     game.play(game.position().read_move(text)?)?;
//! }
//! let reply = Engine::new(1).analyse(&game, 6, &()).line[0];
//! game.play(reply)?;
//! assert!(Record::new(game).to_string().contains("1. 11-15 22-18 2. 15x22"));
//! # Ok::<(), gridlab_engine::ParseError>(())
//! ```

pub mod pdn;

mod bits;
mod endgames;
mod explain;
mod fen;
mod game;
mod generate;
mod moves;
mod notation;
mod number;
mod perft;
mod picture;
#[cfg(test)]
mod plain;
mod position;
mod search;
#[cfg(test)]
mod tests;

pub use endgames::{Endgames, Value};
pub use explain::{Explanation, Numbering, Shift};
pub use game::{Ending, Game};
pub use moves::Move;
pub use number::SquareNumber;
pub use perft::{Kernel, Perft, PerftError};
pub use position::Position;
pub use search::{Analysis, Engine, Level};
