//! Tic-tac-toe, and k in a row on any board up to 8x8, solved by proof.
//!
//! ```
//! use gridlab_engine::tictactoe::{Position, Value, solve};
//!
//! let position: Position = "X.O/.../...".parse()?;
//! let solution = solve(position, &());
//! assert_eq!((solution.value, solution.plies), (Value::Win, Some(5)));
//! # Ok::<(), gridlab_engine::ParseError>(())
//! ```
//!
//! [`Fifteen`] is the 3x3 game in its duplicate representation, as picking numbers that sum to 15.

mod bits;
mod census;
mod fifteen;
mod game;
mod lines;
mod minimax;

mod pairing;
mod picture;
mod player;
mod position;
mod prover;
mod read;
mod solve;
mod table;
#[cfg(test)]
mod tests;

pub use census::{Census, census, classic_positions};
pub use fifteen::{Fifteen, Hand};
pub use game::Game;
pub use player::Player;
pub use position::{IllegalMove, Position, Status, Threat};
pub use solve::{MoveValue, Solution, Value, choose_move, solve, solve_every_move};
