//! Magic squares: the numbers 1 to n² in a grid whose rows, columns and two diagonals have one sum.
//!
//! ```
//! use gridlab_engine::magic::{self, Grid};
//!
//! let square = magic::build(3)?;
//! assert!(square.rows().eq([[8, 1, 6], [3, 5, 7], [4, 9, 2]]));
//! assert!(magic::check(&square).is_magic());
//!
//! let slip: Grid = "8 1 6\n3 5 7\n4 9 3".parse()?;
//! assert_eq!(magic::check(&slip).flaws[0].to_string(), "row 3 sums to 16, not 15");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;

mod check;
mod grid;
mod picture;
mod read;
#[cfg(test)]
mod tests;

pub use build::{BuildError, build};
pub use check::{Flaw, Line, Repair, Verdict, check};
pub use grid::{Cell, Grid};
pub use read::{Reading, read};
