//! What a person types in the course of a game or a quiz.

use gridlab_text::shorten;
use gridlab_view::terminal::style::{ACCENT, paint};

use crate::error::CommandError;
use crate::input::Stream;
use crate::output::Output;

/// A stray paste is only a wrong move, unless it is longer than this.
const MAX_LINE_BYTES: usize = 16 << 20;
/// Room for a command and a file's path.
const KEPT_CHARACTERS: usize = 4096;

/// Standard input. Opening it waits for a key, so that is left until the first prompt is out.
#[derive(Default)]
pub struct Keyboard(Option<Stream>);

impl Keyboard {
    /// The next line, until there are no more. Programs wait for `prompt`, so its words are fixed.
    pub fn ask(
        &mut self,
        prompt: &str,
        output: &mut Output,
    ) -> Result<Option<String>, CommandError> {
        output.say(&paint(ACCENT, prompt))?;
        let stream = match &mut self.0 {
            Some(stream) => stream,
            closed => closed.insert(Stream::open("-".as_ref(), MAX_LINE_BYTES)?),
        };
        Ok(stream.next_line()?.map(|line| shorten(line.1.trim(), KEPT_CHARACTERS)))
    }
}
