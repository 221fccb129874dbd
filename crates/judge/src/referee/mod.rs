//! Makes an exercise's cases, and rules on one: it hears what the program did, and answers.

pub(crate) mod answer;
mod case;
mod ending;
mod example;
mod listed;
mod open;
mod plan;
pub(crate) mod robot;
pub(crate) mod stdio;

pub(crate) use self::example::DEFAULT_SEED;
pub(crate) use crate::protocol::Keys;
pub(crate) use case::{Allowances, Case, Conditions, Leak, Ruling, Setup};
pub(crate) use ending::{Allowed, Signal, failure_of, helper_fault};
pub use listed::ListedCase;
pub(crate) use plan::{Plan, cases};

/// The most cases in one group.
const MAX_CASES: usize = 20_000;
