//! An exercise's title, kept until its reader's locale is known.

use std::collections::BTreeMap;
use std::fmt;

use gridlab_messages::{Locale, is_data};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A title by locales' tags. Like a message, it is displayed and serialized in the current one.
#[derive(Clone, Debug)]
pub struct Title(BTreeMap<String, String>);

impl Title {
    /// What `title` gives in each locale.
    pub fn new<'a>(title: impl Fn() -> &'a str) -> Self {
        let own = |locale: Locale| (locale.tag().into(), locale.scope(&title).into());
        Self(Locale::all().into_iter().map(own).collect())
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let locales = [Locale::current(), Locale::english()];
        f.pad(locales.iter().find_map(|locale| self.0.get(locale.tag())).map_or("", |text| text))
    }
}

impl Serialize for Title {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if is_data() { self.0.serialize(serializer) } else { serializer.collect_str(self) }
    }
}

impl<'de> Deserialize<'de> for Title {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Stored {
            Words(String),
            Data(BTreeMap<String, String>),
        }
        Ok(Self(match Stored::deserialize(deserializer)? {
            Stored::Words(text) => [(Locale::english().tag().into(), text)].into(),
            Stored::Data(titles) => titles,
        }))
    }
}
