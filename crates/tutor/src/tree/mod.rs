//! The shapes that the languages' trees share. No kind of node means two things in two grammars.

pub(crate) mod layout;
pub(crate) mod reads;
pub(crate) mod shapes;
pub(crate) mod types;
pub(crate) mod variables;
