//! Files and standard input, in whatever encoding they were saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use gridlab_engine::ParseError;
use gridlab_judge::{Exercise, Language, Source};
use gridlab_messages::message;
use gridlab_native::Judge;
use gridlab_text::{LineError, Lines};

use crate::error::CommandError;

/// A whole text, with the name that errors call it by.
pub struct Input {
    pub name: String,
    pub text: String,
}

impl Input {
    /// Reads `path`, or standard input for `-`, and refuses more than `max_bytes`.
    pub fn read(path: &Path, max_bytes: u64) -> Result<Self, CommandError> {
        let name = name_of(path);
        let mut bytes = Vec::new();
        let read = open(path)?.take(max_bytes + 1).read_to_end(&mut bytes);
        read.map_err(|error| unreadable(&name, &error))?;
        if bytes.len() as u64 > max_bytes {
            let limit = indicatif::BinaryBytes(max_bytes);
            return Err(CommandError::input(message!(
                "command-file-too-large",
                name,
                limit = limit.to_string()
            )));
        }
        let text = gridlab_text::decode(&bytes);
        if text.contains('\0') {
            return Err(CommandError::input(message!("command-not-text", name))
                .help(message!("command-not-text-help")));
        }
        Ok(Self { name, text })
    }

    /// The value of a command-line argument such as `--fen`.
    pub fn argument(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// The position that an argument spells out, or that standard input holds if it is `-`.
    pub fn position(name: &str, text: &str) -> Result<Self, CommandError> {
        match text {
            "-" => Self::read(text.as_ref(), 1 << 16),
            _ => Ok(Self::argument(name, text)),
        }
    }

    /// Runs `reader` on the text, and shows the place of its error.
    pub fn parse<T>(
        &self,
        reader: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<T, CommandError> {
        reader(&self.text).map_err(|error| CommandError::in_text(&self.name, &self.text, error))
    }
}

/// A text too long to hold, read a line at a time.
pub struct Stream {
    pub name: String,
    lines: Lines<'static>,
}

impl Stream {
    /// Opens `path`, or standard input for `-`, and will refuse a line over `max_line_bytes`.
    pub fn open(path: &Path, max_line_bytes: usize) -> Result<Self, CommandError> {
        let name = name_of(path);
        let lines = Lines::new(open(path)?, max_line_bytes);
        Ok(Self { name, lines })
    }

    /// The next line's number and text.
    pub fn next_line(
        &mut self,
    ) -> Result<Option<(usize, std::borrow::Cow<'_, str>)>, CommandError> {
        self.lines.next_line().map_err(|error| bad_line(&self.name, error))
    }
}

fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        message!("command-standard-input").to_string()
    } else {
        path.display().to_string()
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>, CommandError> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(&name_of(path), &error))?))
}

fn unreadable(name: &str, error: &io::Error) -> CommandError {
    match error.kind() {
        io::ErrorKind::NotFound => CommandError::input(message!("command-no-file", name))
            .help(message!("command-no-file-help")),
        io::ErrorKind::IsADirectory => CommandError::input(message!("command-is-folder", name))
            .help(message!("command-is-folder-help")),
        _ => CommandError::input(message!("command-cannot-read", name, error = error.to_string())),
    }
}

fn bad_line(name: &str, error: LineError) -> CommandError {
    match error {
        LineError::Io(error) => unreadable(name, &error),
        LineError::TooLong { line, max_bytes } => {
            let limit = indicatif::BinaryBytes(max_bytes as u64);
            CommandError::input(message!(
                "command-line-too-long",
                name,
                line,
                limit = limit.to_string()
            ))
        }
    }
}

/// The program in a file, or the one for `exercise` in a folder.
pub fn program(
    path: &Path,
    language: Option<Language>,
    exercise: Option<&Exercise>,
    judge: &Judge,
) -> Result<Source, CommandError> {
    if path.is_dir() {
        return Ok(judge.program_in(path, exercise)?);
    }
    let input = Input::read(path, Source::MAX_BYTES)?;
    Ok(Source::new(&input.name, &input.text, language)?)
}
