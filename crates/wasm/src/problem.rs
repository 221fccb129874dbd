use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::Serialize;

/// Why an operation could not be done. JavaScript throws it as a `LabError`.
#[derive(Debug, Serialize)]
pub(crate) struct Problem {
    pub message: Message,
    pub help: Option<Message>,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let message = error.cause();
        let help = match error {
            Error::Request { help, .. } => Some(help),
            Error::File { error, .. } => error.help,
            Error::Pictured { error, .. } => Self::from(*error).help,
            Error::System { help, .. } => help,
            _ => None,
        };
        Self { message, help }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self { message: message!("browser-bad-request", cause = error.to_string()), help: None }
    }
}
