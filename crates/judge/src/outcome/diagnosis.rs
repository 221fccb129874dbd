use gridlab_messages::{Message, message};
use gridlab_syntax::Span;
use serde::{Deserialize, Serialize};

use crate::{Location, Source};

/// What gridlab found out about a program's failure. All of it rests on evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The id of the failing case that shows the most: the smallest, unless that is trivial.
    /// None if the program came to no case.
    pub case: Option<String>,
    /// What the program did, in that case and over all of them, a sentence each.
    pub observations: Vec<Message>,
    /// Why it did so, the surest first.
    pub causes: Vec<Cause>,
}

/// A mistake that a tool found, that the source shows, or that gridlab reproduced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    /// The id that `gridlab explain` takes. Empty in a report that was stored before there were rules.
    #[serde(default)]
    pub rule: String,
    /// The name of the file that it is in, unless only the cases show it.
    pub file: Option<String>,
    /// The first line of its span.
    pub line: Option<u32>,
    /// Where it is in that file.
    pub span: Option<Span>,
    /// What is wrong, and what to do.
    pub message: Message,
    /// Why gridlab believes it.
    #[serde(default)]
    pub evidence: Evidence,
    /// A change that was tried, and made the program right.
    pub repair: Option<Repair>,
}

/// What a cause rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    /// Its edit makes the program right.
    Repair,
    /// Its edit breaks no case that was tried, and takes the program further in one.
    Improvement,
    /// The compiler said so.
    Compiler,
    /// It is what ended the run.
    Crash,
    /// It accounts for all the cases.
    Cases,
    /// The syntax tree shows it, and no edit was tried.
    #[default]
    Source,
}

/// A small change to a program, with which it passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    /// In the order of the files and their lines.
    pub changes: Vec<LineChange>,
    /// How many cases it passed: those that are required and not hidden, or 500 of them at most.
    pub cases: usize,
    /// How many places it changes. 0 in a report that was stored before they were counted.
    #[serde(default)]
    pub edits: usize,
}

/// What takes the place of one line of a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineChange {
    /// The name of its file.
    #[serde(default)]
    pub file: String,
    /// Its number there, from 1.
    pub line: u32,
    /// Its text.
    pub old: String,
    /// The lines in its place, if any.
    pub new: Vec<String>,
}

impl Cause {
    /// Its line in `source`.
    pub fn location(&self, source: &Source) -> Option<Location> {
        source.location(self.file.as_deref(), self.line?)
    }

    /// Its message after its line, and after its file unless that is the `known` one.
    pub fn sentence(&self, known: Option<&str>) -> Message {
        let text = self.message.clone();
        match (self.line, self.file.as_deref().filter(|&file| Some(file) != known)) {
            (Some(line), Some(file)) => message!("tutor-in-file", line, file, text),
            (Some(line), None) => message!("tutor-on-line", line, text),
            (None, _) => text,
        }
    }
}
