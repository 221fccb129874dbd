//! What a page says when it cannot do what was asked.

use std::fmt::{self, Display};

use crate::sheet::marked;
use gridlab_engine::ParseError;
use gridlab_text::shorten;
use serde_json::{Value, json};

const MAX_CAUSE_CHARACTERS: usize = 2000;

/// A mistake that a page can show. It displays as whole sentences: the cause, then what would work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: String,
    help: Option<String>,
}

impl Problem {
    /// A problem with this cause.
    pub fn new(cause: impl ToString) -> Self {
        Self { cause: shorten(&cause.to_string(), MAX_CAUSE_CHARACTERS), help: None }
    }

    /// Adds what would work.
    pub fn help(self, help: impl ToString) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// As a page's script takes it: `problem` is the text, and `problem_html` has its code marked.
    pub fn to_json(&self) -> Value {
        let text = self.to_string();
        json!({ "problem_html": marked(&text), "problem": text })
    }

    /// A reader's error in the file called `name`.
    pub(crate) fn in_file(name: &str, error: ParseError) -> Self {
        let place = match error.place {
            Some(place) => format!("{name}, line {}", place.line),
            None => name.to_owned(),
        };
        Self { help: error.help, ..Self::new(format!("{place}: {}", error.cause)) }
    }

    /// Turns a reader's error into a problem that names the field.
    pub(crate) fn in_field(name: &str) -> impl Fn(ParseError) -> Self {
        move |error| Self { help: error.help, ..Self::new(format!("{name}: {}", error.cause)) }
    }

    pub(crate) fn took_too_long() -> Self {
        Self::new("the search took too long, and was stopped").help("the command has no limit")
    }
}

impl From<gridlab_judge::Error> for Problem {
    fn from(error: gridlab_judge::Error) -> Self {
        use gridlab_judge::Error;
        match error {
            Error::Request { cause, help } => Self::new(cause).help(help),
            Error::File { file, error, .. } => Self::in_file(&file, *error),
            Error::Pictured { error, .. } => (*error).into(),
            Error::System { cause, help } => {
                Self { help: help.map(Into::into), ..Self::new(cause) }
            }
            other => Self::new(other),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(&self.cause))?;
        match &self.help {
            Some(help) => write!(f, " {}", sentence(help)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Problem {}

/// With a capital and a full stop. A name such as `c3` or `main.py` keeps its case.
pub(crate) fn sentence(text: &str) -> String {
    let word = text.split([' ', ':', ',']).next().unwrap_or_default();
    let is_word = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let (first, rest) = text.split_at(usize::from(is_word));
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{}{rest}{stop}", first.to_uppercase())
}
