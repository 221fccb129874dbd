//! What a runner and the judge say to each other.

mod checker;
mod conversation;
mod keys;
mod printed;
mod recording;
mod run;
pub(crate) mod wire;

pub use checker::{Checked, Checker, CheckerTexts};
pub use conversation::{Conversation, Observed, Turn};
pub(crate) use keys::Keys;
pub use recording::Recording;
pub use run::{Channel, Ending, Excess, Exit, Feed, InputRead, Run, Runner, Sharing};
pub(crate) use wire::after_driver_start;
pub use wire::{Call, Declaration, is_greeting};
