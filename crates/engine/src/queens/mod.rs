//! N queens: find a solution, complete a position, list, count, and compare representations.
//!
//! A [`Placement`] is the row of each column's queen. A [`Board`] is a position with some queens
//! placed and some squares blocked. A [`Tally`] is a count that can be split, saved and resumed.
//!
//! ```
//! use gridlab_engine::queens::{self, Board};
//!
//! assert_eq!(queens::count(8, &())?, 92);
//! assert!(queens::find(1000)?.is_some_and(|solution| solution.conflict().is_none()));
//!
//! let board: Board = "....\n....\nQ...\n....".parse()?;
//! assert_eq!(board.complete(0, &())?.unwrap().rows(), [1, 3, 0, 2]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod compare;
mod complete;
mod conflict;
mod count;
mod error;
mod find;
mod list;
mod picture;
mod placement;
mod read;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use compare::{Effort, Ending, MAX_COMPARE, Representation, Trials, compare};
pub use complete::MAX_ORDERED;
pub use conflict::{Conflict, Flaw, Line};
pub use count::{Counting, Job, Kernel, MAX_COUNT, MergeError, Shard, Tally, count, merge};
pub use error::{Error, OutOfRange};
pub use find::{MAX_FIND, find, find_first, find_seeded};
pub use list::Solutions;
pub use placement::Placement;
pub use read::Position;
