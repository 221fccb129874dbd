use gridlab_judge::Error;
use serde::Serialize;

/// Why an operation could not be done. JavaScript throws it as a `LabError`.
#[derive(Debug, Serialize)]
pub(crate) struct Problem {
    pub message: String,
    pub help: Option<String>,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let help = match error {
            Error::Request { help, .. } => Some(help.to_string()),
            Error::File { error, .. } => error.help,
            Error::Pictured { error, .. } => Self::from(*error).help,
            Error::System { help, .. } => help.map(|help| help.to_string()),
            _ => None,
        };
        Self { message, help }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self { message: format!("the request is not as gridlab expects: {error}"), help: None }
    }
}
