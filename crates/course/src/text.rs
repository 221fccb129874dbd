//! A teacher's text, with its translations.

use std::collections::BTreeMap;
use std::fmt;

use gridlab_messages::Locale;
use serde::{Deserialize, Serialize};

/// A title or a paragraph of a course. It is displayed in the current locale.
///
/// In TOML and in JSON it is a string, or a table such as `{ en = "Loops", es = "Ciclos" }`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// The same for every reader.
    Plain(String),
    /// By locale.
    Translated(BTreeMap<String, String>),
}

impl Text {
    /// The version for `locale`; else the English one; else any.
    pub fn in_locale(&self, locale: Locale) -> &str {
        let versions = match self {
            Self::Plain(text) => return text,
            Self::Translated(versions) => versions,
        };
        let version_for = |wanted: Locale| {
            let close = versions.iter().find(|(tag, _)| Locale::closest(tag) == Some(wanted));
            versions.get(wanted.tag()).or(close.map(|(_, text)| text))
        };
        let found = version_for(locale).or_else(|| version_for(Locale::english()));
        found.or(versions.values().next()).map_or("", String::as_str)
    }

    /// The text in each of its languages.
    pub fn versions(&self) -> Vec<&str> {
        match self {
            Self::Plain(text) => vec![text],
            Self::Translated(versions) => versions.values().map(String::as_str).collect(),
        }
    }

    /// Whether `typed` is one of its versions, apart from case and spacing.
    pub fn is_called(&self, typed: &str) -> bool {
        let words = |text: &str| text.split_whitespace().map(str::to_lowercase).collect::<Vec<_>>();
        self.versions().into_iter().any(|version| words(version) == words(typed))
    }

    pub(crate) fn change(&mut self, changed: impl Fn(&str) -> String) {
        match self {
            Self::Plain(text) => *text = changed(text),
            Self::Translated(versions) => {
                versions.values_mut().for_each(|text| *text = changed(text));
            }
        }
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.in_locale(Locale::current()))
    }
}
