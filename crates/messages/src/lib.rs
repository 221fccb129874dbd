//! gridlab's sentences. Code passes a [`Message`] around, which is an id and its arguments, and
//! the words come last, from the Fluent files of the current [`Locale`].
//!
//! ```
//! use gridlab_messages::{Message, message};
//!
//! let moves = message!("count-moves", count = 1200);
//! assert_eq!(moves.to_string(), "1,200 moves");
//! assert_eq!(Message::all_of([moves, Message::verbatim("x")]).to_string(), "1,200 moves and x");
//! ```
//!
//! In the catalogue, `{ GROUPED($n) }` writes a whole number with its thousands marked.

mod catalogue;
mod locale;
mod message;
mod scripts;
mod sources;
mod stored;

pub use locale::{Locale, grouped};
pub use message::{Argument, Message};
pub use scripts::{ScriptPart, for_scripts};
pub use stored::{as_data, is_data};
