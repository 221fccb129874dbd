//! Standard output, as text or as one JSON document.

mod desktop;
mod files;
pub mod fresh;
mod list;

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use std::process::ExitCode;

use anstream::ColorChoice;

use serde::Serialize;

pub use self::desktop::{open, quoted, tell};
pub use self::files::{MAX_SVG_PIECES, SvgFile, keep_apart, save, undrawable};
pub use self::list::JsonList;
use crate::error::{CommandError, Fault};

pub struct Output {
    stream: BufWriter<Stdout>,
    json: bool,
    styled: bool,
    started: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let choice = anstream::AutoStream::auto(io::stdout()).current_choice();
        let styled = matches!(choice, ColorChoice::AlwaysAnsi);
        Self {
            stream: BufWriter::with_capacity(1 << 16, io::stdout()),
            json,
            styled,
            started: false,
        }
    }

    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints a result: `value` under `--json`, else the styled `text`.
    pub fn show(
        &mut self,
        value: &impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Result<(), CommandError> {
        let shown = if self.json { self.document(value) } else { self.text(&text()) };
        // The answer is known by now, and the exit status must still give it.
        shown.or_else(|error| if error.fault == Fault::ClosedPipe { Ok(()) } else { Err(error) })
    }

    fn document(&mut self, value: &impl Serialize) -> Result<(), CommandError> {
        self.started = true;
        let written = serde_json::to_writer(&mut self.stream, value);
        written.map_err(|error| CommandError::printing(error.into()))?;
        self.raw(b"\n")
    }

    /// Prints styled text, without the styles where they are not wanted.
    pub fn text(&mut self, text: &str) -> Result<(), CommandError> {
        if self.styled {
            return self.raw(text.as_bytes());
        }
        anstream::adapter::strip_str(text).try_for_each(|part| self.raw(part.as_bytes()))
    }

    /// Prints a part of a dialogue at once. Under `--json` it goes to standard error.
    pub fn say(&mut self, text: &str) -> Result<(), CommandError> {
        if self.json {
            return anstream::stderr().write_all(text.as_bytes()).map_err(CommandError::printing);
        }
        self.text(text)?;
        self.flush()
    }

    /// Prints bytes as they are, for results that stream.
    pub fn raw(&mut self, bytes: &[u8]) -> Result<(), CommandError> {
        self.started = true;
        self.stream.write_all(bytes).map_err(CommandError::printing)
    }

    /// Makes room for a new result: a clear screen on a terminal, a blank line elsewhere.
    pub fn clear(&mut self) -> Result<(), CommandError> {
        let gap = match std::mem::take(&mut self.started) {
            _ if self.json => "",
            _ if self.styled && io::stdout().is_terminal() => "\x1b[H\x1b[2J",
            true => "\n",
            false => "",
        };
        self.stream.write_all(gap.as_bytes()).map_err(CommandError::printing)
    }

    pub fn flush(&mut self) -> Result<(), CommandError> {
        self.stream.flush().map_err(CommandError::printing)
    }

    /// Reports `error` and gives the exit status.
    pub fn fail(&mut self, error: &CommandError) -> ExitCode {
        if error.fault != Fault::ClosedPipe {
            // There is nowhere left to report a failure of these.
            if self.json && !self.started {
                let _ = self.show(&error.to_json(), String::new);
            }
            let _ = self.flush();
            let _ = anstream::stderr().write_all(error.to_text().as_bytes());
        }
        ExitCode::from(error.fault as u8)
    }
}
