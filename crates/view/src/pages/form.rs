//! The fields of an address. A page's whole state is in them, so a server keeps none.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridlab_engine::ParseError;
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use crate::pages::problem::Problem;

/// Names and values. Of two fields with one name, the later counts. It displays as a query.
#[derive(Clone, Debug, Default)]
pub struct Form(Vec<(String, String)>);

impl Form {
    /// Reads the part of an address after its `?`.
    pub fn read(query: &str) -> Self {
        Self(serde_urlencoded::from_str(query).unwrap_or_default())
    }

    /// The value of the field `name`.
    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(field, _)| field == name)?;
        Some(value)
    }

    pub(crate) fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.into(), value.to_string()));
        self
    }

    pub(crate) fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    pub(crate) fn with_list(self, name: &str, items: impl IntoIterator<Item: ToString>) -> Self {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.with(name, items.join(","))
    }

    /// Like [`Form::with_list`], but an empty list adds no field.
    pub(crate) fn with_any(self, name: &str, items: impl IntoIterator<Item: ToString>) -> Self {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() { self.with_list(name, items) } else { self }
    }

    pub(crate) fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&name.as_str()));
        self
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    /// Whether the button of this name was pressed.
    pub(crate) fn asks(&self, act: &str) -> bool {
        self.text("act") == Some(act)
    }

    pub(crate) fn parse<T: FromStr<Err = ParseError>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, Problem> {
        self.text(name).map(str::parse).transpose().map_err(Problem::in_field(name))
    }

    /// The items between commas.
    pub(crate) fn list<T>(
        &self,
        name: &str,
        read: impl FnMut(&str) -> Result<T, ParseError>,
    ) -> Result<Vec<T>, Problem> {
        let text = self.text(name).unwrap_or_default();
        let items = text.split(',').filter(|item| !item.is_empty());
        items.map(read).collect::<Result<_, _>>().map_err(Problem::in_field(name))
    }

    pub(crate) fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Problem> {
        let Some(text) = self.text(name) else { return Ok(None) };
        match text.trim().parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => {
                let help = message!(
                    "pages-give-number",
                    least = range.start().to_string(),
                    most = range.end().to_string()
                );
                Err(bad_value(name, text).help(help))
            }
        }
    }

    /// The option that the field names, or the first if there is no such field.
    pub(crate) fn choice<T: Copy>(
        &self,
        name: &str,
        options: &[(&'static str, T)],
    ) -> Result<(&'static str, T), Problem> {
        let Some(text) = self.text(name) else { return Ok(options[0]) };
        options.iter().copied().find(|&(word, _)| word == text).ok_or_else(|| {
            let words = options.iter().map(|&(word, _)| Message::verbatim(word));
            let options = Message::joined(words, ", ");
            bad_value(name, text).help(message!("pages-choose-one", options))
        })
    }
}

fn bad_value(name: &str, text: &str) -> Problem {
    Problem::new(message!("pages-bad-value", name, text = shorten(text, 40)))
}

impl Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = serde_urlencoded::to_string(&self.0).map_err(|_| fmt::Error)?;
        // These are legal in a query, and people read addresses.
        f.write_str(&query.replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
    }
}
