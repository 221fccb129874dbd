//! How a command ends, and so its exit status.

use std::io;
use std::path::Path;

use gridlab_engine::{ParseError, Place};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};
use gridlab_view::pages::Problem;
use gridlab_view::terminal::excerpt;
use gridlab_view::terminal::style::{ACCENT, BAD, STRONG, paint};

pub type CommandResult = Result<Answer, CommandError>;

/// A command that did its work exits 0, or 1 where the answer is no.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// Why a command could not answer.
#[derive(Debug)]
pub struct CommandError {
    pub fault: Fault,
    message: Message,
    location: Option<Box<Location>>,
    help: Option<Message>,
    /// Terminal text that shows what is wrong.
    pictures: String,
}

/// Whose fault an error is. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Whoever read our output has stopped reading, which is no error.
    ClosedPipe = 0,
    Input = 2,
    System = 3,
}

#[derive(Debug)]
struct Location {
    file: String,
    place: Place,
    line: String,
}

impl CommandError {
    fn new(fault: Fault, message: impl Into<Message>) -> Self {
        Self { fault, message: message.into(), location: None, help: None, pictures: String::new() }
    }

    /// Bad usage or input.
    pub fn input(message: impl Into<Message>) -> Self {
        Self::new(Fault::Input, message)
    }

    /// gridlab could not do its part.
    pub fn system(message: impl Into<Message>) -> Self {
        Self::new(Fault::System, message)
    }

    /// Adds what would work.
    pub fn help(self, help: impl Into<Message>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// A reader's error in `text`, the whole of the file or argument called `name`.
    pub fn in_text(name: &str, text: &str, error: ParseError) -> Self {
        let number = error.place.map_or(0, |place| place.line.saturating_sub(1));
        Self::in_line(name, text.lines().nth(number).unwrap_or_default(), error)
    }

    /// Like [`CommandError::in_text`], where only the `line` that the error names is at hand.
    pub fn in_line(name: &str, line: &str, error: ParseError) -> Self {
        let (message, location) = match error.place {
            Some(place) => {
                let location = Location { file: name.into(), place, line: line.into() };
                (error.cause, Some(Box::new(location)))
            }
            None => (message!("command-error-in-file", name, cause = &error.cause), None),
        };
        Self { fault: Fault::Input, message, location, help: error.help, pictures: String::new() }
    }

    /// A file that could not be written: a wrong path is the user's fault, a full disk is not.
    pub fn writing(path: &Path, error: &io::Error) -> Self {
        use io::ErrorKind::{InvalidFilename, IsADirectory, NotADirectory, NotFound};
        let file = path.display().to_string();
        let failure = message!("command-cannot-write", file, error = error.to_string());
        match error.kind() {
            NotFound => Self::input(message!("command-no-folder", file)),
            IsADirectory | NotADirectory | InvalidFilename => Self::input(failure),
            _ => Self::system(failure),
        }
    }

    pub fn to_text(&self) -> String {
        let message = printable(&shorten(&self.message.to_string(), 2000));
        let mut text =
            format!("{} {}\n", paint(BAD, message!("label-error")), paint(STRONG, message));
        if let Some(location) = &self.location {
            text += &excerpt(&location.file, &location.line, location.place);
        }
        if !self.pictures.is_empty() {
            text += &format!("\n{}", self.pictures);
        }
        if let Some(help) = &self.help {
            text += &format!(
                "{} {}\n",
                paint(ACCENT, message!("label-help")),
                printable(&help.to_string())
            );
        }
        text
    }

    pub fn to_json(&self) -> serde_json::Value {
        let location = self.location.as_ref();
        serde_json::json!({"error": {
            "message": shorten(&self.message.to_string(), 2000),
            "file": location.map(|location| &location.file),
            "line": location.map(|location| location.place.line),
            "help": self.help,
        }})
    }

    /// Standard output could not be written.
    pub fn printing(error: io::Error) -> Self {
        let closed = error.kind() == io::ErrorKind::BrokenPipe;
        let fault = if closed { Fault::ClosedPipe } else { Fault::System };
        Self::new(fault, message!("command-cannot-print", error = error.to_string()))
    }
}

impl From<gridlab_judge::Error> for CommandError {
    fn from(error: gridlab_judge::Error) -> Self {
        use gridlab_judge::Error;
        match error {
            Error::Request { cause, help } => Self::input(cause).help(help),
            Error::File { file, text, error } => Self::in_text(&file, &text, *error),
            Error::Pictured { error, pictures } => {
                Self { pictures: gridlab_view::shape::gallery(&pictures), ..(*error).into() }
            }
            Error::System { cause, help } => Self { help, ..Self::system(cause) },
            other => Self::system(other.cause()),
        }
    }
}

impl From<Problem> for CommandError {
    fn from(problem: Problem) -> Self {
        Self::input(problem.message())
    }
}

impl From<CommandError> for Problem {
    fn from(error: CommandError) -> Self {
        let problem = match error.location {
            Some(location) => {
                let Location { file, place, .. } = *location;
                Self::new(message!(
                    "command-error-in-line",
                    file,
                    line = place.line,
                    cause = &error.message
                ))
            }
            None => Self::new(error.message),
        };
        match error.help {
            Some(help) => problem.help(help),
            None => problem,
        }
    }
}
