//! Finds the programs among a student's files, and tells which exercise each is for.

mod candidate;
mod files;
mod folder;
mod label;
mod matching;
#[cfg(test)]
mod tests;

use gridlab_messages::{Message, message};

pub use self::candidate::Candidate;
pub use self::files::{Open, is_generated};
pub use self::folder::program_among;
pub use self::matching::{Finder, Matching, Purpose};

/// Such as `a.cpp, b.cpp and 3 more`.
fn listed(items: impl IntoIterator<Item = Message>) -> Message {
    const SHOWN: usize = 5;
    let mut items: Vec<Message> = items.into_iter().collect();
    if items.len() > SHOWN {
        let count = items.drain(SHOWN..).count();
        items.push(message!("find-more", count));
    }
    Message::all_of(items)
}
