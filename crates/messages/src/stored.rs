//! Messages in files. Kept as data, a message can be worded later in another locale.

use std::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::locale::Locale;
use crate::message::{Argument, Content, English, Message};

thread_local! {
    static AS_DATA: Cell<bool> = const { Cell::new(false) };
}

/// Does `work`, in which each message is serialized as its id and arguments, and not as words.
pub fn as_data<T>(work: impl FnOnce() -> T) -> T {
    let before = AS_DATA.replace(true);
    let result = work();
    AS_DATA.set(before);
    result
}

/// Whether [`as_data`] is at work on this thread.
pub fn is_data() -> bool {
    AS_DATA.get()
}

/// An entry keeps its English, because a later release may lack the id.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Words(String),
    Entry { id: String, english: String, with: Vec<(String, StoredArgument)> },
    Joined { parts: Vec<Stored>, separator: String },
}

/// A number is kept as its digits, which JSON cannot round.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredArgument {
    Text(String),
    Number(String),
    Message(Stored),
}

impl From<&Message> for Stored {
    fn from(message: &Message) -> Self {
        let argument = |argument: &Argument| match argument {
            Argument::Text(text) => StoredArgument::Text(text.clone()),
            Argument::Number(number) => StoredArgument::Number(number.to_string()),
            Argument::Message(message) => StoredArgument::Message(message.into()),
        };
        match &*message.0 {
            Content::Verbatim(text) => Self::Words(text.clone()),
            Content::Entry { id, arguments, .. } => Self::Entry {
                id: id.to_string(),
                english: Locale::english().scope(|| message.to_string()),
                with: arguments
                    .iter()
                    .map(|(name, value)| (name.to_string(), argument(value)))
                    .collect(),
            },
            Content::Joined { parts, separator } => Self::Joined {
                parts: parts.iter().map(Self::from).collect(),
                separator: separator.to_string(),
            },
        }
    }
}

impl From<Stored> for Message {
    fn from(stored: Stored) -> Self {
        let argument = |argument| match argument {
            StoredArgument::Text(text) => Argument::Text(text),
            StoredArgument::Number(digits) => {
                digits.parse().map_or(Argument::Text(digits), Argument::Number)
            }
            StoredArgument::Message(message) => Argument::Message(message.into()),
        };
        Self(Box::new(match stored {
            Stored::Words(text) => Content::Verbatim(text),
            Stored::Entry { id, english, with } => Content::Entry {
                id: id.into(),
                english: English::Worded(english),
                arguments: with
                    .into_iter()
                    .map(|(name, value)| (name.into(), argument(value)))
                    .collect(),
            },
            Stored::Joined { parts, separator } => Content::Joined {
                parts: parts.into_iter().map(Self::from).collect(),
                separator: separator.into(),
            },
        }))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if is_data() {
            Stored::from(self).serialize(serializer)
        } else {
            serializer.collect_str(self)
        }
    }
}

/// A message that was stored as words stays as it was worded.
impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer).map(Self::from)
    }
}
