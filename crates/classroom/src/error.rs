//! This crate's errors are the judge's, which already tell bad input from the machine's faults.

use std::fmt::Display;
use std::path::Path;

use gridlab_judge::Error;
use gridlab_messages::Message;

pub(crate) fn request(cause: impl Into<Message>, help: impl Into<Message>) -> Error {
    Error::Request { cause: cause.into(), help: help.into() }
}

/// For `map_err` on writing the output.
pub(crate) fn writing<E: Display>(path: &Path) -> impl Fn(E) -> Error {
    move |error| Error::System {
        cause: format!("cannot write {}: {error}", path.display()).into(),
        help: Some("mend that and run the same command again; finished work is kept".into()),
    }
}
