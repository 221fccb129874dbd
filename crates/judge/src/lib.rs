//! Builds a program, runs it on an exercise's cases under limits, and reports.
//!
//! An [`Exercise`] gives the cases and the points, and a [`Language`] says how a [`Source`] is
//! built. The [`Pipeline`] touches no file, clock, thread or process: it asks a [`host`]. The
//! crate `gridlab-native` is the host for a computer.

#[macro_use(pattern)]
extern crate gridlab_text;

// From the top layer down: each imports only from those below it.
pub mod contents;
pub mod find;

mod pipeline;

mod compiler;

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
pub use gridlab_syntax::Location;
pub use language::{Language, Source, UnknownLanguage};
pub use outcome::{
    Act, Claim, Cost, Counterexample, Exchange, Failure, GroupResult, Judgement, Points, Record,
    Report, SizeCost, Step, Tally, Trial, Verdict, Walk, Yardstick,
};
pub use outcome::{Cause, Complaint, Diagnosis, Evidence, LineChange, Repair};
pub use outcome::{FoundAnswer, Help, Marked, Segment, Title};
pub use outcome::{LeastMoves, LeastSize, Parameters, Piece, label};
pub use pipeline::{Pipeline, Purpose, Recorded, Request, Rerun, Rerunner, Selection, tutoring};
