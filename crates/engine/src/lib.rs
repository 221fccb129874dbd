//! Exact engines for board and grid problems: a module a topic, over one [`board`] vocabulary.
//!
//! Nothing here opens a file, starts a process or prints. Long work takes a [`Watch`], which hears
//! of progress and may cancel. The `threads` feature spreads work over rayon's pool, and `serde`
//! makes the plain data serialisable.

pub mod board;
pub mod checkers;
pub mod control;
pub mod magic;
pub mod queens;
pub mod ricochet;
pub mod robot;
pub mod tictactoe;

mod parse_error;
mod watch;
mod wording;

pub use parse_error::{ParseError, Place};
pub use watch::{Cancelled, Quiet, Watch};
