//! What a page says when it cannot do what was asked.

use std::fmt::{self, Display};

use crate::sheet::marked;
use gridlab_engine::ParseError;
use gridlab_messages::{Message, message};
use gridlab_text::shorten;
use serde_json::{Value, json};

const MAX_CAUSE_CHARACTERS: usize = 2000;

/// A mistake that a page can show. It displays as whole sentences: the cause, then what would work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    cause: Message,
    help: Option<Message>,
}

impl Problem {
    /// A problem with this cause.
    pub fn new(cause: impl Into<Message>) -> Self {
        Self { cause: cause.into(), help: None }
    }

    /// Adds what would work.
    pub fn help(self, help: impl Into<Message>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Its sentences, for a place that takes a message.
    pub fn message(&self) -> Message {
        Message::verbatim(self)
    }

    /// As a page's script takes it: `problem` is the text, and `problem_html` has its code marked.
    pub fn to_json(&self) -> Value {
        let text = self.to_string();
        json!({ "problem_html": marked(&text), "problem": text })
    }

    /// A reader's error in the file called `name`.
    pub(crate) fn in_file(name: &str, error: ParseError) -> Self {
        let Some(place) = error.place else { return Self::in_field(name)(error) };
        let cause = message!("pages-in-line", file = name, line = place.line, cause = error.cause);
        Self { cause, help: error.help }
    }

    /// Turns a reader's error into a problem that names the field.
    pub(crate) fn in_field(name: &str) -> impl Fn(ParseError) -> Self {
        move |error| Self {
            cause: message!("pages-in-place", place = name, cause = error.cause),
            help: error.help,
        }
    }

    pub(crate) fn took_too_long() -> Self {
        Self::new(message!("pages-took-too-long")).help(message!("pages-took-too-long-help"))
    }
}

impl From<gridlab_judge::Error> for Problem {
    fn from(error: gridlab_judge::Error) -> Self {
        use gridlab_judge::Error;
        match error {
            Error::Request { cause, help } => Self::new(cause).help(help),
            Error::File { file, error, .. } => Self::in_file(&file, *error),
            Error::Pictured { error, .. } => (*error).into(),
            Error::System { cause, help } => Self { cause, help },
            other => Self::new(other.cause()),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(&shorten(&self.cause.to_string(), MAX_CAUSE_CHARACTERS)))?;
        match &self.help {
            Some(help) => write!(f, " {}", sentence(&help.to_string())),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Problem {}

/// With a capital and a full stop. A name such as `c3` or `main.py` keeps its case.
pub(crate) fn sentence(text: &str) -> String {
    let opening = text.strip_suffix(text.trim_start_matches(['¿', '¡'])).unwrap_or_default();
    let text = &text[opening.len()..];
    let word = text.split([' ', ':', ',']).next().unwrap_or_default();
    let is_word = word.chars().all(char::is_lowercase) && word != "gridlab";
    let initial = word.chars().next().filter(|_| is_word);
    let (first, rest) = text.split_at(initial.map_or(0, char::len_utf8));
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{opening}{}{rest}{stop}", first.to_uppercase())
}
