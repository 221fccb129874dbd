//! The host for a computer: its compilers, its processes and its files.

#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is their layer")]

mod build;
mod cache;
mod checker;
mod exercises;
mod judge;
mod machine;
mod meter;
mod os;
mod program;
mod runner;
mod scratch;
mod streams;
mod workbench;

pub use cache::cache_folder;
pub use judge::{Judge, random_seed};
pub use os::{Confinement, Isolation};
