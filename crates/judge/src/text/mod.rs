//! Exercises whose programs read standard input and print an answer.
//!
//! A new topic is one file here, and one line in [`TOPICS`].

mod cases;
mod checkers;
mod control;
mod exchange;
mod magic;
mod plain;
mod queens;
mod ricochet;
mod shrink;
mod tictactoe;
pub(crate) mod topcoder;
mod words;

use std::collections::HashMap;
use std::fmt::Debug;
use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Mark, Picture};
use oorandom::Rand32;

pub(crate) use self::cases::cases;
pub use self::exchange::Exchange;
pub(crate) use self::exchange::play;
pub(crate) use self::shrink::shrink;
use crate::Failure;

pub(crate) const TOPICS: &[Topic] = &[
    control::TOPIC,
    queens::TOPIC,
    magic::TOPIC,
    tictactoe::TOPIC,
    checkers::TOPIC,
    ricochet::TOPIC,
];

pub(crate) type Question = Arc<dyn Puzzle>;
/// Makes the cases of a named set.
type Maker = fn(&mut Rand32) -> Vec<Question>;

/// Where a topic's cases come from.
#[derive(Debug)]
pub(crate) struct Topic {
    /// The `kind` in `exercise.toml`.
    pub kind: &'static str,
    /// Reads a case from its input, however it is spaced, or from its id.
    pub read: fn(&str) -> Result<Question, ParseError>,
    /// What a group's `sets` may name.
    pub sets: &'static [(&'static str, Maker)],
}

/// One case, which referees itself.
pub(crate) trait Puzzle: Debug + Send + Sync {
    /// What the program reads.
    fn input(&self) -> String;

    /// One word that a shell leaves alone. A topic's ids spell the case out.
    fn id(&self) -> String;

    /// The case in a few words.
    fn summary(&self) -> String;

    /// Smaller cases are tried first.
    fn size(&self) -> u64;

    /// What is wrong with `output`, if anything.
    fn referee(&self, output: &str) -> Option<Failure>;

    /// The case, with whatever is wrong in `output` marked. The titles are captions.
    fn pictures(&self, output: &str) -> Vec<Picture>;

    /// Smaller cases that may show the same fault, the most wanted first.
    fn smaller(&self) -> Vec<Question> {
        Vec::new()
    }
}

fn ask(puzzle: impl Puzzle + 'static) -> Question {
    Arc::new(puzzle)
}

fn titled(mut picture: Picture, title: impl Into<String>) -> Picture {
    picture.title = title.into();
    picture
}

/// Writes a sign on each marked square, so that a caption can name the marks without their colours.
fn signed(mut picture: Picture) -> Picture {
    let sign = |mark| match mark {
        Mark::Reached => '*',
        Mark::Good => '+',
        _ => '!',
    };
    let mut signs: HashMap<_, _> = picture.marks.iter().map(|it| (it.0, sign(it.1))).collect();
    for (square, label) in &mut picture.labels {
        signs.remove(square).into_iter().for_each(|sign| label.insert(0, sign));
    }
    let unlabelled =
        picture.marks.iter().filter_map(|it| Some((it.0, signs.remove(&it.0)?.into())));
    picture.labels.extend(unlabelled);
    picture
}

/// `count` different numbers below `end`, in no order.
fn draw(random: &mut Rand32, count: u32, end: u32) -> Vec<u32> {
    let mut left: Vec<u32> = (0..end).collect();
    (0..count).map(|taken| left.swap_remove(random.rand_range(0..end - taken) as usize)).collect()
}

#[cfg(test)]
mod tests;
