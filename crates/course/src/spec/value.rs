//! TOML's values as the types that a course needs, or else an error that points at them.

use std::collections::BTreeMap;
use std::ops::Range;

use gridlab_engine::{ParseError, Place};
use gridlab_messages::{Message, message};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text::Text;
use crate::time::Time;

pub(super) type Parsed<T> = Result<T, ParseError>;

/// The whole of `text`, as a table's value.
pub(super) fn parse(text: &str) -> Parsed<Spanned<DeValue<'_>>> {
    match DeTable::parse(text) {
        Ok(table) => Ok(Spanned::new(0..0, DeValue::Table(table.into_inner()))),
        Err(error) => {
            let span = error.span().unwrap_or(0..0);
            let error = error_at(text, span, Message::verbatim(error.message()));
            let line = error.place.and_then(|place| text.lines().nth(place.line - 1));
            let is_date = line.is_some_and(|line| pattern!(r"^\s*due\s*=").is_match(line));
            Err(if is_date { error.help(message!("course-time-help")) } else { error })
        }
    }
}

fn error_at(text: &str, span: Range<usize>, cause: Message) -> ParseError {
    let error = ParseError::new(cause);
    match text.get(span) {
        Some(part) => error.at(Place::of(part, text)),
        None => error,
    }
}

/// A value, with its key and the text that it stands in.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    text: &'a str,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn root(text: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { text, key: "", value }
    }

    pub fn error(self, cause: Message) -> ParseError {
        error_at(self.text, self.value.span(), cause)
    }

    /// What this table has for `key`.
    pub fn get(self, key: &'a str) -> Option<Self> {
        let value = self.value.get_ref().as_table()?.get(key)?;
        Some(Self { key, value, ..self })
    }

    pub fn required(self, key: &'a str) -> Parsed<Self> {
        self.get(key).ok_or_else(|| self.error(message!("exercise-missing-key", key)))
    }

    pub fn optional<T>(
        self,
        key: &'a str,
        read: impl FnOnce(Self) -> Parsed<T>,
    ) -> Parsed<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Refuses all but a table of `known` keys.
    pub fn check_keys(self, known: &[&str]) -> Parsed<()> {
        let table = self.value.get_ref().as_table();
        let table =
            table.ok_or_else(|| self.error(message!("course-not-table", key = self.key)))?;
        let unknown = table.keys().filter(|key| !known.contains(&&**key.get_ref()));
        let Some(unknown) = unknown.min_by_key(|key| key.span().start) else { return Ok(()) };
        let key: &str = unknown.get_ref();
        let cause = message!("exercise-unknown-key", key, known = one_of(known));
        let error = error_at(self.text, unknown.span(), cause);
        Err(match gridlab_text::suggest(key, known.iter().copied()) {
            Some(near) => error.help(message!("exercise-did-you-mean", near)),
            None => error,
        })
    }

    /// The items of this table's list `key`. A lone value is a list of one.
    pub fn list(self, key: &'a str) -> Vec<Self> {
        let Some(list) = self.get(key) else { return Vec::new() };
        match list.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Self { value, ..list }).collect(),
            None => vec![list],
        }
    }

    pub fn string(self) -> Parsed<&'a str> {
        let Some(string) = self.value.get_ref().as_str() else {
            return Err(self.error(message!("course-not-text", key = self.key)));
        };
        Ok(string.trim())
    }

    /// One of `choices`, by its `name`.
    pub fn choice<T: Copy>(self, choices: &[T], name: impl Fn(T) -> &'static str) -> Parsed<T> {
        let value = self.string()?;
        let found =
            choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(value));
        found.ok_or_else(|| {
            let known: Vec<&str> = choices.iter().copied().map(&name).collect();
            self.error(message!("exercise-unknown-value", value, known = one_of(&known)))
        })
    }

    pub fn number(self, most: u32) -> Parsed<f64> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => {
                i32::from_str_radix(whole.as_str(), whole.radix()).ok().map(f64::from)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            _ => None,
        };
        let number = number.filter(|number| (0.0..=f64::from(most)).contains(number));
        number.ok_or_else(|| self.error(message!("course-not-number", key = self.key, most)))
    }

    pub fn whole_number(self, most: u32) -> Parsed<u32> {
        match self.number(most) {
            Ok(number) if number.fract() == 0.0 => Ok(number as u32),
            _ => Err(self.error(message!("course-not-whole", key = self.key, most))),
        }
    }

    pub fn time(self) -> Parsed<Time> {
        let written = &self.text[self.value.span()];
        let time = self.value.get_ref().as_str().unwrap_or(written).parse();
        time.map_err(|cause| self.error(cause).help(message!("course-time-help")))
    }

    pub fn locale(self) -> Parsed<String> {
        let tag = self.string()?;
        self.check_tag(tag)?;
        Ok(tag.into())
    }

    fn check_tag(self, tag: &str) -> Parsed<()> {
        if pattern!(r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$").is_match(tag) {
            return Ok(());
        }
        Err(self.error(message!("course-not-locale", tag)).help(message!("course-not-locale-help")))
    }

    pub fn text(self) -> Parsed<Text> {
        let Some(table) = self.value.get_ref().as_table() else {
            return Ok(self.string()?.into());
        };
        let mut versions = BTreeMap::new();
        for (tag, value) in table {
            let version = Self { value, ..self };
            version.check_tag(tag.get_ref())?;
            versions.insert(tag.get_ref().to_string(), version.string()?.into());
        }
        Ok(Text::Translated(versions))
    }

    /// A text that has words in each of its languages.
    pub fn title(self) -> Parsed<Text> {
        let text = self.text()?;
        let versions = text.versions();
        if versions.is_empty() || versions.contains(&"") {
            return Err(self.error(message!("course-empty", key = self.key)));
        }
        Ok(text)
    }
}

fn one_of(names: &[&str]) -> Message {
    Message::one_of(names.iter().map(|name| Message::verbatim(format!("`{name}`"))))
}
