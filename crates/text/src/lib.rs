//! Text at gridlab's edges: read as people save it, shown without side effects, written whole.

mod decode;
mod lines;
mod pattern;
mod printable;
mod save;
mod suggest;

pub use decode::decode;
pub use lines::{LineError, Lines};
pub use printable::{printable, shorten};
#[doc(hidden)]
pub use regex_lite::Regex;
pub use save::{save, save_with};
pub use suggest::suggest;
