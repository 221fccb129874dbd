//! The fields of an address. A page's whole state is in them, so the server keeps none.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridlab_engine::ParseError;
use gridlab_text::shorten;

use crate::error::CommandError;

#[derive(Clone, Default)]
pub struct Form(Vec<(String, String)>);

impl Form {
    pub fn read(query: &str) -> Self {
        Self(serde_urlencoded::from_str(query).unwrap_or_default())
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.into(), value.to_string()));
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |form, value| form.with(name, value))
    }

    pub fn with_list(self, name: &str, items: impl IntoIterator<Item = impl ToString>) -> Self {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        self.with(name, items.join(","))
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|field| field.0 == name).map(|field| field.1.as_str())
    }

    /// Whether the button of this name was pressed.
    pub fn asks(&self, act: &str) -> bool {
        self.text("act") == Some(act)
    }

    pub fn parse<T: FromStr<Err = ParseError>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, CommandError> {
        self.text(name).map(|text| text.parse().map_err(unreadable(name))).transpose()
    }

    /// The items between commas.
    pub fn list<T>(
        &self,
        name: &str,
        read: impl FnMut(&str) -> Result<T, ParseError>,
    ) -> Result<Vec<T>, CommandError> {
        let items = self.text(name).unwrap_or_default().split(',').filter(|it| !it.is_empty());
        items.map(read).collect::<Result<_, _>>().map_err(unreadable(name))
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, CommandError> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.map(Some).ok_or_else(|| {
            CommandError::input(format!("the value of {name} cannot be `{}`", shorten(text, 40)))
                .help(format!("give a number from {} to {}", range.start(), range.end()))
        })
    }

    /// The option that the field names, or the first if there is no such field.
    pub fn choice<T: Copy>(
        &self,
        name: &str,
        options: &[(&'static str, T)],
    ) -> Result<(&'static str, T), CommandError> {
        let text = self.text(name).unwrap_or(options[0].0);
        options.iter().copied().find(|option| option.0 == text).ok_or_else(|| {
            let names: Vec<&str> = options.iter().map(|option| option.0).collect();
            CommandError::input(format!("the value of {name} cannot be `{}`", shorten(text, 40)))
                .help(format!("choose one of {}", names.join(", ")))
        })
    }
}

/// Turns a reader's error into a failure that names the field or the file.
pub fn unreadable(name: &str) -> impl Fn(ParseError) -> CommandError {
    move |mut error| {
        error.place = None;
        CommandError::in_line(name, "", error)
    }
}

impl Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let query = serde_urlencoded::to_string(&self.0).map_err(|_| fmt::Error)?;
        // These are legal in a query, and people read addresses.
        f.write_str(&query.replace("%2C", ",").replace("%2F", "/").replace("%3A", ":"))
    }
}
