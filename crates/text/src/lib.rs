//! Text at gridlab's edges: read as people save it, shown without side effects, written whole.

mod decode;
mod lines;
mod printable;
mod save;
mod suggest;

pub use decode::decode;
pub use lines::{LineError, Lines};
pub use printable::{printable, shorten};
pub use save::{save, save_with};
pub use suggest::suggest;
