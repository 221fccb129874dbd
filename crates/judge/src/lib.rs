//! Builds a program, runs it on an exercise's cases under limits, and reports.
//!
//! An [`Exercise`] gives the cases and the points, and a [`Language`] says how a [`Source`] is
//! built. A [`Judge`] runs programs on this computer. All that it knows is in the [`Pipeline`],
//! which touches no file, clock, thread or process, and so also runs on any other [`host`].
//!
//! ```no_run
//! use gridlab_judge::{Exercise, Isolation, Judge, Request, Source};
//!
//! let source = Source::new("count.py", "from robot import *\ndisplay(1)", None)?;
//! let exercise = Exercise::open("robot-square".as_ref())?;
//! let judge = Judge::new(Isolation::default())?;
//! let judgement = judge.run(&source, Request::on(Some(&exercise)), &())?;
//! println!("{}", judgement.report.verdict);
//! # Ok::<(), gridlab_judge::Error>(())
//! ```

// A browser brings its own compilers, and leaves the languages' toolchains unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[macro_use(pattern)]
extern crate gridlab_text;

// From the top layer down: each imports only from those below it.
#[cfg(not(target_family = "wasm"))]
mod native;

mod pipeline;

mod diagnosis;

mod adapter;
mod scoring;

pub mod host;
mod referee;

mod exercise;

mod outcome;
mod protocol;

mod language;

mod error;
mod fingerprint;

#[cfg(fuzzing)]
pub mod fuzzing;

pub use error::Error;
pub use exercise::{Exercise, Key, Question, Quiz};
pub use fingerprint::fingerprint;
pub use language::{Language, Source};
#[cfg(not(target_family = "wasm"))]
pub use native::{Confinement, Isolation, Judge, cache_folder, random_seed};
pub use outcome::{
    Act, Claim, Cost, Counterexample, Exchange, Failure, GroupResult, Judgement, Points, Record,
    Report, SizeCost, Step, Tally, Trial, Verdict, Walk, Yardstick,
};
pub use outcome::{Cause, Diagnosis, LineChange, Repair, Variable};
pub use outcome::{LeastMoves, LeastSize, Parameters, Piece, label};
pub use pipeline::{Finding, Pack, Pipeline, Request, Selection};
