use std::fmt;

use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Verdict;
use crate::{Location, Source};

/// What went wrong in one case, or in the build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Failure {
    /// The id that `--case` takes; none for the build or a hidden case.
    pub case: Option<String>,
    /// The first cause.
    pub verdict: Verdict,
    /// What happened, in a sentence.
    pub message: Message,
    /// What to try.
    pub help: Option<Message>,
    /// What that was before a tutor named a cause.
    #[serde(skip)]
    pub(crate) referees_help: Option<Message>,
    /// Why the program may be right all the same, so that the teacher must decide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Message>,
    /// The right answer.
    pub expected: Value,
    /// The program's answer.
    pub got: Value,
    /// The line of the source file, from 1.
    pub line: Option<u32>,
    /// That line's file, if the program has several and it is not the main one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// That file's index in the program.
    #[serde(skip)]
    pub(crate) file_index: usize,
    /// The compiler's words, or the traceback.
    pub detail: Option<String>,
    /// What the compiler or the runtime said, for a tutor to explain.
    #[serde(skip)]
    pub complaint: Option<Box<Complaint>>,
    /// The rows of a robot's world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub h: Option<u32>,
    /// The columns of a robot's world.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<u32>,
}

/// One message of a compiler or a runtime, in its own words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Complaint {
    /// What is wrong, in one line.
    pub headline: String,
    /// The whole message, with the source and the notes that it quotes.
    pub text: String,
    /// The column that it names, as that tool counts.
    pub column: Option<u32>,
}

impl Failure {
    /// A failure with no case, line or help.
    pub fn new(verdict: Verdict, message: impl Into<Message>) -> Self {
        Self {
            case: None,
            verdict,
            message: message.into(),
            help: None,
            referees_help: None,
            doubt: None,
            expected: Value::Null,
            got: Value::Null,
            line: None,
            file: None,
            file_index: 0,
            detail: None,
            complaint: None,
            h: None,
            w: None,
        }
    }

    /// Its line and file. One that was read from JSON has only [`Failure::file`] to tell the file.
    pub fn location(&self) -> Option<Location> {
        Some(Location { file: self.file_index, line: self.line? })
    }

    /// In a line: where, and what.
    pub fn summary(&self) -> Message {
        let (verdict, what) = (self.verdict.title(), &self.message);
        match (&self.case, self.line_name()) {
            (None, None) => message!("outcome-failure", verdict, what),
            (Some(case), None) => message!("outcome-failure-in-case", verdict, case, what),
            (None, Some(line)) => message!("outcome-failure-on-line", verdict, line, what),
            (Some(case), Some(line)) => {
                message!("outcome-failure-in-case-on-line", verdict, case, line, what)
            }
        }
    }

    /// Such as "line 7", or outside the main file "line 7 of shapes.py".
    pub fn line_name(&self) -> Option<Message> {
        Some(match &self.file {
            Some(file) => message!("source-line-of-file", line = self.line?, file),
            None => message!("source-line", line = self.line?),
        })
    }

    pub(crate) fn help(self, help: impl Into<Message>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// It at `location`, if that is known.
    pub fn at(self, location: Option<Location>) -> Self {
        let Some(Location { file, line }) = location else { return self };
        Self { line: Some(line), file_index: file, ..self }
    }

    /// It with no line, because that is not the student's.
    pub(crate) fn unplaced(self) -> Self {
        Self { line: None, file: None, file_index: 0, ..self }
    }

    /// It with the name of its file. Referees and runners know only the index.
    pub(crate) fn naming_file(self, source: &Source) -> Self {
        let file = self.location().and_then(|location| source.other_file_at(location));
        Self { file: file.map(String::from), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.summary().fmt(f)
    }
}
