//! A teacher's checker, which is called as Kattis calls an output validator.

use std::fmt;
use std::time::Duration;

use super::Run;
use crate::Error;

/// A built checker. It is called as `check INPUT ANSWER FEEDBACK_DIR < output`.
pub trait Checker: Send + Sync {
    /// Calls it once, within `cpu`, unless `cancelled` comes true first.
    fn check(
        &self,
        texts: CheckerTexts,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Checked, Error>;
}

impl fmt::Debug for dyn Checker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Checker")
    }
}

/// What a checker reads.
#[derive(Clone, Copy, Debug)]
pub struct CheckerTexts<'a> {
    /// The case's input.
    pub input: &'a str,
    /// The teacher's answer, which may be empty.
    pub answer: &'a str,
    /// What the student's program printed.
    pub output: &'a str,
}

/// What a checker did.
#[derive(Clone, Debug)]
pub struct Checked {
    /// Its run, whose exit status is its ruling.
    pub run: Run,
    /// What it wrote in `teammessage.txt`.
    pub for_student: String,
    /// What it wrote in `judgemessage.txt`.
    pub for_teacher: String,
}
