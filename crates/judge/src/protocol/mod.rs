//! What a runner and the judge say to each other.

mod conversation;
mod run;
pub(crate) mod wire;

pub use conversation::{Conversation, Observed, Turn};
pub use run::{Channel, Ending, Excess, Exit, Feed, Run, Runner};
pub use wire::{Call, Declaration};
