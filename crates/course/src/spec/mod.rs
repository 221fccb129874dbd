//! `course.toml`.

mod keys;
mod read;
#[cfg(test)]
mod tests;
mod value;
mod write;

pub use self::keys::{Ask, AskKind, Part, Spec};
pub(crate) use self::read::{Listed, error_at_name};
