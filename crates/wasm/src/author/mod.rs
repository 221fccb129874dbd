//! What `author.html` asks. Each request brings the files that it is about, and nothing is kept.

mod content;
mod edit;
mod hosting;
mod job;

pub(crate) use self::edit::{Question, answer};
pub(crate) use self::job::{Job, attempt};
