//! What a teacher does with an exercise before handing it out: start it from a [`template`],
//! [`check()`] it, and [`pack()`] it.

// From the top layer down: each imports only from those below it.
mod check;
mod pack;
pub mod template;

mod observation;

pub use self::check::check;
pub use self::observation::Observation;
pub use self::pack::{Pack, pack};
