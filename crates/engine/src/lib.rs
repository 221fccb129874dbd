//! Exact engines for board and grid problems: a module a topic, over one [`board`] vocabulary.
//!
//! ```
//! use gridlab_engine::{board::Side, checkers, control, queens};
//!
//! assert_eq!(queens::count(8, &())?, 92);
//!
//! let board = control::Board::from_fen("8/8/8/3N4/8/8/8/8")?;
//! assert_eq!(board.attacks(Side::White).len(), 8);
//!
//! let position: checkers::Position = "B:W18:B14".parse()?;
//! assert_eq!(position.moves()[0].to_string(), "14x23");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here opens a file, starts a process or prints. Every reader fails with a
//! [`ParseError`], which has a place, a cause and a remedy. Long work takes a [`Watch`], which is told
//! of progress and may cancel; `&()` is the one that does nothing.
//!
//! Sentences, such as a cause or a picture's title, are [`Message`]s, which display as text.
//!
//! | Feature | Adds |
//! |---|---|
//! | `threads` | Long counts are spread over rayon's pool |
//! | `serde` | The plain data is serialisable, and [`control::Board::read`] takes JSON objects |
//!
//! Vector code is chosen at run time, so a default build is the fast one.

pub mod board;
pub mod checkers;
pub mod control;
pub mod drawing;
pub mod magic;
pub mod queens;
pub mod ricochet;
pub mod robot;
pub mod tictactoe;

mod limits;
mod parse_error;
mod watch;
mod wording;

pub use gridlab_messages::Message;
pub use parse_error::{ParseError, Place};
pub use watch::{Cancelled, Quiet, Watch};
