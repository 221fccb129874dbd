//! This crate's errors are the judge's, which already tell bad input from the machine's faults.

use std::fmt::Display;
use std::path::Path;

use gridlab_judge::Error;
use gridlab_messages::{Message, message};

pub(crate) fn request(cause: impl Into<Message>, help: impl Into<Message>) -> Error {
    Error::Request { cause: cause.into(), help: help.into() }
}

/// For `map_err` on writing the output at `path`.
pub fn writing<E: Display>(path: &Path) -> impl Fn(E) -> Error + use<E> {
    let path = path.display().to_string();
    move |error| Error::System {
        cause: message!("folder-cannot-write", path, error = error.to_string()),
        help: Some(message!("folder-cannot-write-help")),
    }
}
