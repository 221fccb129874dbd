use std::fmt::Display;

use super::Output;
use crate::error::{CommandError, Fault};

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
    pub fn push(&mut self, output: &mut Output, item: impl Display) -> Result<(), CommandError> {
        let text = match std::mem::replace(&mut self.is_open, true) {
            true => format!(",{item}"),
            false => format!("{{\"{}\":[{item}", self.name),
        };
        output.raw(text.as_bytes())
    }

    /// Ends the document, with an `error` beside the list if a `error` cut it short.
    pub fn end(
        mut self,
        output: &mut Output,
        error: Option<&CommandError>,
    ) -> Result<(), CommandError> {
        if error.is_some_and(|error| error.fault == Fault::ClosedPipe) {
            return Ok(());
        }
        if !self.is_open {
            self.push(output, "")?;
        }
        let error = error.map(|error| format!(",\"error\":{}", error.to_json()["error"]));
        output.raw(format!("]{}}}\n", error.unwrap_or_default()).as_bytes())
    }
}
