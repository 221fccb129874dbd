//! A family of worlds that is described by expressions, and the least moves that it takes.
//!
//! ```
//! use gridlab_engine::robot::shape::{Budget, Description, Outcome, Shape, Survey};
//!
//! let stairs = Shape::new(&Description::new(&["n"], "n", "n", "x + y < n"))?;
//! assert_eq!(stairs.member(&[4])?.answer, 10);
//!
//! let sizes = [1, 2, 3, 4, 5].map(|n| vec![n]);
//! let least = Survey::new(&stairs, &sizes)?.least(Budget::QUICK, &())?;
//! assert_eq!(least.outcome, Outcome::Attained);
//! assert!(least.sizes.iter().map(|size| size.bound).eq([0, 1, 2, 4, 6]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod description;
mod error;
mod expression;
mod least;
mod member;
mod survey;
#[cfg(test)]
mod tests;

pub use description::{Description, Shape};
pub use error::{Part, ShapeError};
pub use expression::Formula;
pub use least::{Budget, Least, Outcome, SizeLeast};
pub use member::Member;
pub use survey::Survey;
