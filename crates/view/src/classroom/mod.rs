//! A class's grades for its teacher: the overview page, the terminal's summary, and feedback.

mod feedback;
mod overview;
mod review;
mod text;

pub use feedback::{feedback, letter, preface};
pub use overview::overview;
pub use review::{review, review_script};
pub use text::text;
