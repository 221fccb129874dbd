use std::fmt::Display;

use super::Output;
use crate::failure::{Failure, Fault};

/// The document `{"NAME": [...]}`, printed an item at a time because it may not fit in memory.
pub struct JsonList {
    name: &'static str,
    is_open: bool,
}

impl JsonList {
    pub fn new(name: &'static str) -> Self {
        Self { name, is_open: false }
    }

    /// Prints `item`, which displays as JSON.
    pub fn push(&mut self, output: &mut Output, item: impl Display) -> Result<(), Failure> {
        let text = match std::mem::replace(&mut self.is_open, true) {
            true => format!(",{item}"),
            false => format!("{{\"{}\":[{item}", self.name),
        };
        output.raw(text.as_bytes())
    }

    /// Ends the document, with an `error` beside the list if a `failure` cut it short.
    pub fn end(mut self, output: &mut Output, failure: Option<&Failure>) -> Result<(), Failure> {
        if failure.is_some_and(|failure| failure.fault == Fault::ClosedPipe) {
            return Ok(());
        }
        if !self.is_open {
            self.push(output, "")?;
        }
        let error = failure.map(|failure| format!(",\"error\":{}", failure.to_json()["error"]));
        output.raw(format!("]{}}}\n", error.unwrap_or_default()).as_bytes())
    }
}
