//! A class's grades for its teacher: the overview page, the terminal's summary, and feedback.

mod answers;
mod desk;
mod feedback;
mod overview;
mod publish;
mod review;
mod text;

pub use desk::{Receipt, review_page, save_edit};
pub use feedback::{feedback, letter, preface};
pub use overview::overview;
pub use publish::publish;
pub use review::review_script;
pub use text::{diagnosis_text, label, text};
