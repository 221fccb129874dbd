//! Builds a program, runs it on an exercise's cases under limits, and reports.
//!
//! There are two seams, which do not know each other. An [`Exercise`] gives cases, referees one,
//! and knows the best cost. A [`Language`] builds a source file and starts its runner.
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

#[macro_use(pattern)]
extern crate gridlab_text;

mod build;
mod cache;
mod check;
mod error;
mod exercise;
#[cfg(fuzzing)]
pub mod fuzzing;
mod hidden;
mod judge;
mod judgement;
mod language;
mod os;
mod plan;
mod prepare;
mod report;
mod request;
mod robot;
mod runner;
mod schedule;
mod score;
mod scratch;
mod source;
mod text;
mod verdict;
mod yardstick;

pub use cache::{cache_folder, fingerprint};
pub use check::Finding;
pub use error::Error;
pub use exercise::Exercise;
pub use judge::Judge;
pub use judgement::{Judgement, Record, Trial};
pub use language::Language;
pub use os::{Confinement, Isolation};
pub use report::{
    Claim, Cost, Counterexample, Failure, GroupResult, Points, Report, SizeCost, Tally, Yardstick,
};
pub use request::{Request, Selection, random_seed};
pub use robot::{Act, Step, Walk};
pub use source::Source;
pub use text::Exchange;
pub use verdict::Verdict;
