//! The judge's host on a computer: its compilers, its processes and its files.
//!
//! ```no_run
//! use gridlab_judge::Source;
//! use gridlab_native::{Isolation, Judge, open_exercise, request_on};
//!
//! let source = Source::new("count.py", "from robot import *\ndisplay(1)", None)?;
//! let exercise = open_exercise("robot-square".as_ref())?;
//! let judge = Judge::new(Isolation::default())?;
//! let judgement = judge.run(&source, request_on(Some(&exercise)), &())?;
//! println!("{}", judgement.report.verdict);
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

#[macro_use(pattern)]
extern crate gridlab_text;

mod build;
mod cache;
mod checker;
mod courses;
mod exercises;
mod folder;
mod judge;
mod machine;
mod meter;
mod os;
mod program;
mod runner;
mod scratch;
mod streams;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod toolchain;
mod workbench;

pub use cache::cache_folder;
pub use courses::open_course;
pub use exercises::{exercise_in_folder, exercise_named_in, folder_name, open_exercise};
pub use folder::program_files;
pub use judge::{Judge, random_seed, request_on};
pub use os::{Confinement, Isolation, MOODLE_TOKEN};
