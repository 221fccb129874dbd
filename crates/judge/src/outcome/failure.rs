use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Verdict;

/// What went wrong in one case, or in the build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The id that `--case` takes; none for the build or a hidden case.
    pub case: Option<String>,
    /// The first cause.
    pub verdict: Verdict,
    /// What happened, in a sentence.
    pub message: String,
    /// What to try.
    pub help: Option<String>,
    /// The right answer.
    pub expected: Value,
    /// The program's answer.
    pub got: Value,
    /// The line of the source file, from 1.
    pub line: Option<u32>,
    /// That line's file, if the program has several and it is not the main one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// How many lines of the listing come before that file.
    #[serde(skip)]
    pub(crate) lines_before: u32,
    /// The compiler's words, or the traceback.
    pub detail: Option<String>,
    /// The rows of a robot's world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub h: Option<u32>,
    /// The columns of a robot's world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<u32>,
}

impl Failure {
    pub(crate) fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            case: None,
            verdict,
            message: message.into(),
            help: None,
            expected: Value::Null,
            got: Value::Null,
            line: None,
            file: None,
            lines_before: 0,
            detail: None,
            h: None,
            w: None,
        }
    }

    /// Its line in [`Source::text`](crate::Source::text), which lists all the program's files.
    pub fn listed_line(&self) -> Option<u32> {
        self.line.map(|line| line + self.lines_before)
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Runners say line 0 where they do not know.
    pub(crate) fn at(self, line: u32) -> Self {
        Self { line: (line > 0).then_some(line).or(self.line), ..self }
    }
}

impl fmt::Display for Failure {
    /// In a line: where, and what.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let case = self.case.as_ref().map(|case| format!(" in case {case}")).unwrap_or_default();
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let file = self.file.as_ref().map(|file| format!(" of {file}")).unwrap_or_default();
        write!(f, "{}{case}{line}{file}: {}", self.verdict, self.message)
    }
}
