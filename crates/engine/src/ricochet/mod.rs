//! A bullet is fired into a 1-by-1 box through an opening in the middle of its floor, and bounces
//! until it leaves the same way. How far does it go?
//!
//! Mirror the box in its walls without end, and the path is a straight line. The bullet leaves
//! where that line first meets an image of the opening, which is a question about remainders.
//!
//! ```
//! use gridlab_engine::ricochet::{Aim, Gun, fire};
//!
//! let flight = fire(&"0.01".parse()?, &Aim::slope("6/1")?, &Gun::default());
//! assert_eq!((flight.rise.to_u64(), flight.bounces.to_u64()), (Some(6), Some(6)));
//! assert!((flight.distance - 37f64.sqrt()).abs() < 1e-12);
//! # Ok::<(), gridlab_engine::ParseError>(())
//! ```

mod count;
mod euclid;
mod flight;

mod picture;
mod read;
mod shot;
#[cfg(test)]
mod tests;
mod trig;

pub use count::Count;
pub use flight::{Flight, fire};
pub use shot::{Aim, Gun, Opening};
