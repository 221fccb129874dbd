//! What a teacher does with an exercise before handing it out: [`check`] it, and [`pack`] it.

mod check;
mod helpers;
mod observation;
mod pack;
mod quiz;
mod shape;

pub use self::check::check;
pub use self::observation::Observation;
pub use self::pack::{Pack, pack};
pub use crate::exercise::without_comments;
