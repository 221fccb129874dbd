//! The lecture's code: for each representation, a few lines of Python that step with the board.
//!
//! The lines are the files of `listings/`. No Python runs on a page, so each has a twin here that
//! takes the same steps. `tests.rs` holds the twins to the real Python, and that to the engine.

pub mod checkers;
pub mod control;
pub mod queens;
pub mod ricochet;
pub mod robot;
mod run;
pub mod search;
mod stepper;
#[cfg(test)]
mod tests;
pub mod tictactoe;

pub use self::stepper::Stepper;
