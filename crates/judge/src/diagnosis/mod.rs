//! What went wrong, in a beginner's words, from what the compiler and the program did.
//!
//! A cause is named only on evidence: a tool found it, the source shows it, making the mistake on
//! purpose gives what the program gave, or mending it makes the program right.

mod advice;
mod compiler;
mod crash;
mod guesses;
mod loops;
mod meaning;
mod names;
mod pattern;
mod patterns;
pub(crate) mod probe;
mod punctuation;
mod robot;
mod slips;
mod stdio;
mod suspects;

pub(crate) use compiler::compile_error;
pub(crate) use crash::{exception, explain_crash};
pub(crate) use pattern::Pattern;
pub(crate) use patterns::{most_telling, patterns};
pub(crate) use suspects::{luck, suspects};
