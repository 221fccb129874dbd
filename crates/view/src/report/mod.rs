//! A judgement for its student: in the terminal, and as a page with a replay.

mod chart;
mod exchange;
mod found;
mod help;
mod offer;
mod own_input;
mod page;
mod problem;
mod scene;
mod shown;
pub mod stepping;
mod steps;
mod text;
mod trace;
pub mod words;

pub(crate) use help::is_folded;
pub use offer::offer;
pub use own_input::on_own_input;
pub(crate) use page::section;
pub use page::{page, page_with_traces};
pub(crate) use scene::MAX_DRAWN_SIDE;
pub(crate) use shown::ShownCase;
pub use shown::offered;
pub use steps::robots_steps;
pub use text::{details, headline, text};
pub use trace::trace;
