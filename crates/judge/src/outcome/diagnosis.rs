use std::fmt;

use serde::{Deserialize, Serialize};

/// What gridlab found out about a program's failure. All of it rests on evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The id of the failing case that shows the most: the smallest, unless that is trivial.
    pub case: String,
    /// What the program did, in that case and over all of them, a sentence each.
    pub observations: Vec<String>,
    /// Why it did so, the surest first.
    pub causes: Vec<Cause>,
}

/// A mistake that a tool found, that the source shows, or that gridlab reproduced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cause {
    /// The line of the source file, from 1.
    pub line: Option<u32>,
    /// What is wrong, and what to do.
    pub message: String,
    /// A change that was tried, and made the program right.
    pub repair: Option<Repair>,
}

/// A small change to a program, with which it passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Repair {
    /// In the order of the file.
    pub changes: Vec<LineChange>,
    /// How many cases it passed: those that are required and not hidden, or 500 of them at most.
    pub cases: usize,
}

/// What takes the place of one line of a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineChange {
    /// The line of the source file, from 1.
    pub line: u32,
    /// Its text.
    pub old: String,
    /// The lines in its place, if any.
    pub new: Vec<String>,
}

impl Cause {
    pub(crate) fn new(line: Option<u32>, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), repair: None }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "Line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
