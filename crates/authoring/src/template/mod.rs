//! What a new exercise starts from.

mod plain;
mod shape;

pub use self::plain::plain;
pub use self::shape::shape;
