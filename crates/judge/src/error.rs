use std::io;
use std::path::Path;

use gridlab_engine::board::Picture;
use gridlab_engine::{Cancelled, ParseError};
use gridlab_messages::{Message, message};

/// Why there is no report. A program's own faults are never errors: they are verdicts.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// What was asked for does not exist or cannot be done.
    #[error("{cause}")]
    Request {
        /// What is wrong.
        cause: Message,
        /// What would work.
        help: Message,
    },
    /// A file of an exercise, or a world, cannot be read.
    #[error("{file}: {error}")]
    File {
        /// Its name.
        file: String,
        /// Its contents.
        text: String,
        /// The place and the cause.
        error: Box<ParseError>,
    },
    /// The same, where pictures show what is wrong.
    #[error("{error}")]
    Pictured {
        /// The file, the place and the cause.
        error: Box<Error>,
        /// The worlds that it is about.
        pictures: Vec<Picture>,
    },
    /// The machine lacks something, or failed.
    #[error("{cause}")]
    System {
        /// What is wrong.
        cause: Message,
        /// What would fix it.
        help: Option<Message>,
    },
    /// The watch stopped the run.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Error {
    /// What is wrong, without what would work.
    pub fn cause(&self) -> Message {
        match self {
            Self::Request { cause, .. } | Self::System { cause, .. } => cause.clone(),
            other => Message::verbatim(other),
        }
    }

    /// What was asked for cannot be done, and `help` says what would work.
    pub fn request(cause: impl Into<Message>, help: impl Into<Message>) -> Self {
        Self::Request { cause: cause.into(), help: help.into() }
    }

    /// The machine failed.
    pub fn system(cause: impl Into<Message>) -> Self {
        Self::System { cause: cause.into(), help: None }
    }

    /// A runner failed, by no fault of its program.
    pub fn runner(cause: &str) -> Self {
        Self::system(message!("exercise-cannot-run", cause = cause.trim_end()))
    }

    /// The `file` that holds `text` cannot be read.
    pub fn file(file: impl Into<String>, text: &str, error: ParseError) -> Self {
        Self::File { file: file.into(), text: text.into(), error: Box::new(error) }
    }

    /// For `map_err` on work in gridlab's own folders.
    pub fn at(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let folder = path.display().to_string();
            Self::system(message!("exercise-cannot-work", folder, cause = error.to_string()))
        }
    }
}
