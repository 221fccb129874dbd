//! What every topic's messages share.

/// The start of `text` in backquotes, for a message.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", &text[..end]),
        None => format!("`{text}`"),
    }
}

/// Makes a type a message, and an argument of one, with the words that `$words` gives.
macro_rules! worded {
    ($type:ty, |$value:ident| $words:expr) => {
        impl From<$type> for gridlab_messages::Message {
            fn from($value: $type) -> Self {
                $words
            }
        }

        impl From<$type> for gridlab_messages::Argument {
            fn from(value: $type) -> Self {
                Self::Message(value.into())
            }
        }
    };
}

/// As [`worded`], for a type that also displays as those words.
macro_rules! displayed {
    ($type:ty, |$value:ident| $words:expr) => {
        $crate::wording::worded!($type, |$value| $words);

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                gridlab_messages::Message::from(Clone::clone(self)).fmt(f)
            }
        }
    };
}

pub(crate) use {displayed, worded};
