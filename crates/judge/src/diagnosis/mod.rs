//! What went wrong, in a beginner's words, from what the compiler and the program did.

mod advice;
mod compiler;
mod crash;

pub(crate) use compiler::{compile_error, warnings};
pub(crate) use crash::explain_crash;
