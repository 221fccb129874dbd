use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

use fluent_bundle::{FluentArgs, FluentValue};

use crate::locale::Locale;

/// The message with this id in the catalogue, and its arguments.
///
/// An argument without a value is the variable of that name.
///
/// ```
/// let count = 1;
/// assert_eq!(gridlab_messages::message!("count-moves", count).to_string(), "1 move");
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, vec![
            $((stringify!($name).into(), $crate::message!(@value $name $($value)?).into())),*
        ])
    };
}

/// Something to tell a user, not yet in words.
///
/// It becomes a sentence where it is displayed or serialized. Nothing should read that sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message(pub(crate) Box<Content>);

type Name = Cow<'static, str>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Content {
    Verbatim(String),
    Entry { id: Name, english: English, arguments: Vec<(Name, Argument)> },
    Joined { parts: Vec<Message>, separator: Cow<'static, str> },
}

/// Where an entry's English is.
#[derive(Clone, Debug)]
pub(crate) enum English {
    InCatalogue,
    Pattern(&'static str),
    /// As it was when the message was stored.
    Worded(String),
}

/// The id and the arguments tell two messages apart, so one that is read back equals the one stored.
impl PartialEq for English {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for English {}

impl Hash for English {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Message {
    /// For an id that is data. Where it is written in the code, use [`message!`].
    pub fn new(id: impl Into<Name>, arguments: Vec<(Name, Argument)>) -> Self {
        Self(Box::new(Content::Entry { id: id.into(), english: English::InCatalogue, arguments }))
    }

    /// For a sentence whose English is kept elsewhere, as a Fluent pattern. A locale's entry `id`
    /// takes its place.
    pub fn with_english(
        id: String,
        english: &'static str,
        arguments: Vec<(Name, Argument)>,
    ) -> Self {
        Self(Box::new(Content::Entry {
            id: id.into(),
            english: English::Pattern(english),
            arguments,
        }))
    }

    /// Text that is not gridlab's to word: a compiler's, a teacher's or the system's.
    pub fn verbatim(text: impl ToString) -> Self {
        Self(Box::new(Content::Verbatim(text.to_string())))
    }

    /// Whole sentences or lines, one after another, with `separator` between them.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self(Box::new(Content::Joined {
            parts: parts.into_iter().collect(),
            separator: separator.into(),
        }))
    }

    /// "a, b and c".
    pub fn all_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(items, |others, last| message!("list-all", others, last))
    }

    /// "a, b or c".
    pub fn one_of(items: impl IntoIterator<Item = Self>) -> Self {
        Self::list(items, |others, last| message!("list-one", others, last))
    }

    fn list(items: impl IntoIterator<Item = Self>, close: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => close(Self::joined(items, ", "), last),
            None => Self::verbatim(""),
        }
    }

    /// Its id in the catalogue, if it is one entry there.
    pub fn id(&self) -> Option<&str> {
        match &*self.0 {
            Content::Entry { id, .. } => Some(id),
            Content::Verbatim(_) | Content::Joined { .. } => None,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            Content::Verbatim(text) => f.pad(text),
            Content::Entry { id, english, arguments } => f.pad(&word(id, english, arguments)),
            Content::Joined { parts, separator } => {
                f.pad(&parts.iter().map(Self::to_string).collect::<Vec<_>>().join(separator))
            }
        }
    }
}

/// The tests find a missing entry or argument; a user would see the id.
fn word(id: &str, english: &English, arguments: &[(Name, Argument)]) -> String {
    let values = arguments.iter().map(|(name, value)| (&**name, value.to_fluent()));
    let values = FluentArgs::from_iter(values);
    let words = Locale::current().0.word(id, &values).or_else(|| match english {
        English::InCatalogue => Locale::english().0.word(id, &values),
        English::Pattern(pattern) => Locale::english().0.word_pattern(pattern, &values),
        English::Worded(words) => Some(words.clone()),
    });
    debug_assert!(words.is_some(), "the catalogue lacks {id}, or an argument of it: {arguments:?}");
    words.unwrap_or_else(|| id.into())
}

/// A library user's own text, as in the error of their own reader.
impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Box::new(Content::Verbatim(text)))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

/// Whether it comes to these words.
impl PartialEq<&str> for Message {
    fn eq(&self, words: &&str) -> bool {
        let own = self.to_string();
        own == *words
    }
}

/// What fills a place in a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// A name, a piece of code or a user's text. It can also choose a variant.
    Text(String),
    /// A whole number, which can choose a plural form.
    Number(i128),
    /// Another message.
    Message(Message),
}

macro_rules! arguments_from {
    ($($source:ty),* => |$value:ident| $argument:expr) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments_from!(u8, u16, u32, u64, i8, i16, i32, i64 => |number| Self::Number(number.into()));
arguments_from!(i128 => |number| Self::Number(number));
arguments_from!(usize, isize => |number| Self::Number(number as i128));
arguments_from!(u128 => |number| match i128::try_from(number) {
    Ok(number) => Self::Number(number),
    Err(_) => Self::Text(number.to_string()),
});
arguments_from!(String => |text| Self::Text(text));
arguments_from!(&str, Cow<'_, str>, char => |text| Self::Text(text.into()));
// A message chooses between the variants `[true]` and `[false]`.
arguments_from!(bool => |holds| Self::Text(holds.to_string()));
arguments_from!(Message => |message| Self::Message(message));

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl Argument {
    fn to_fluent(&self) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round a larger one.
        const EXACT: u128 = 1 << f64::MANTISSA_DIGITS;
        match self {
            Self::Text(text) => text.as_str().into(),
            Self::Number(number) if number.unsigned_abs() <= EXACT => number.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Message(message) => message.to_string().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Message;

    #[test]
    fn a_large_number_keeps_every_digit() {
        let moves = message!("count-moves", count = u64::MAX);
        assert_eq!(moves.to_string(), "18,446,744,073,709,551,615 moves");
    }

    #[test]
    fn a_list_joins_its_last_item_with_a_word() {
        let list =
            |items: &[&str]| Message::one_of(items.iter().map(Message::verbatim)).to_string();
        assert_eq!([list(&[]), list(&["a"]), list(&["a", "b", "c"])], ["", "a", "a, b or c"]);
    }

    #[test]
    fn an_argument_is_never_read_as_fluent() {
        let both = Message::all_of(["{ $last }", "\u{2068}"].map(Message::verbatim));
        assert_eq!(both.to_string(), "{ $last } and \u{2068}");
    }
}
