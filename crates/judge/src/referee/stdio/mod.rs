//! Exercises whose programs read standard input and print an answer.
//!
//! A new topic is one file here, a [`Kind`], and a line in [`topic`].

mod cases;
mod checked;
mod checkers;
mod control;
mod finding;
mod magic;
mod pictures;
mod plain;
mod queens;
mod reading;
mod ricochet;
#[cfg(test)]
mod tests;
mod tictactoe;
mod words;

use std::sync::Arc;

use gridlab_engine::ParseError;
use gridlab_text::shorten;
use oorandom::Rand32;

pub(super) use self::cases::cases;
use self::finding::Found;
pub(crate) use self::finding::Numbering;
use self::pictures::{signed, titled};
pub(crate) use self::reading::{Form, Reading};
use super::{Conditions, Ruling, failure_of};
use crate::exercise::Kind;
use crate::outcome::Shown;
use crate::protocol::{Ending, Exit, Feed, Runner, after_driver_start};
use crate::{Error, Exchange, Failure, Record};

/// How often a program may wait for a key in one case.
const KEY_PRESSES: usize = 20;

/// The topic of an exercise of this kind, if it has one.
pub(super) fn topic(kind: Kind) -> Option<&'static Topic> {
    match kind {
        Kind::Robot | Kind::Plain => None,
        Kind::UnderControl => Some(&control::TOPIC),
        Kind::Queens => Some(&queens::TOPIC),
        Kind::MagicSquare => Some(&magic::TOPIC),
        Kind::TicTacToe => Some(&tictactoe::TOPIC),
        Kind::CheckersMoves => Some(&checkers::TOPIC),
        Kind::Ricochet => Some(&ricochet::TOPIC),
    }
}

/// Where a topic's puzzles come from.
pub(super) struct Topic {
    /// Reads one from its input, however it is spaced, or from its id.
    pub read: fn(&str) -> Result<Arc<dyn Puzzle>, ParseError>,
    /// What a group's `sets` may name.
    pub sets: &'static [(&'static str, MakeSet)],
}

type MakeSet = fn(&mut Rand32) -> Vec<Arc<dyn Puzzle>>;

/// Sets of answers, with a bit for each.
#[derive(Clone, Copy)]
pub(crate) struct Choices {
    pub open: u16,
    pub right: u16,
}

/// One input, which knows what answers are right.
pub(crate) trait Puzzle: Shown {
    /// One word that a shell leaves alone. A topic's ids spell the puzzle out.
    fn id(&self) -> String;

    /// Smaller puzzles are tried first.
    fn size(&self) -> u64;

    /// The answer that `output` gives, in the statement's form.
    fn find(&self, _output: &str) -> Found {
        Found::Nothing
    }

    /// What is wrong with an `output` that should be in the statement's form, if anything.
    fn rule(&self, output: &str) -> Option<Failure>;

    /// What a checker finds wrong with the `output` of a program that ended well, if anything.
    fn consult(
        &self,
        _output: &str,
        _cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Failure>, Error> {
        Ok(None)
    }

    /// What may be answered and what is right, if an answer is one of a few fixed choices.
    fn choices(&self) -> Option<Choices> {
        None
    }

    /// Smaller puzzles that may show the same fault, the most wanted first.
    fn smaller(&self) -> Vec<Arc<dyn Puzzle>> {
        Vec::new()
    }
}

pub(super) fn rule(
    puzzle: &Arc<dyn Puzzle>,
    runner: &mut dyn Runner,
    conditions: &Conditions,
) -> Result<Ruling, Error> {
    let keys = conditions.manner.keys.map(|keys| keys.typed(KEY_PRESSES));
    let input = puzzle.input() + &keys.unwrap_or_default();
    let mut run = runner.run(Feed::Input(&input), conditions.cpu, conditions.cancelled)?;
    let printed = after_driver_start(std::mem::take(&mut run.stdout));
    let (mistake, reading) = reading::read(&**puzzle, &printed, conditions.manner.form);
    // "No solution" often comes with a status that says so too.
    let says_none =
        mistake.is_none() && reading.text() == Some("none") && !printed.trim().is_empty();
    if says_none && matches!(run.ending, Ending::Exited(Exit::Code(_))) {
        run.ending = Ending::Finished;
    }
    let failure = match failure_of(&run, conditions).or(mistake) {
        None => puzzle.consult(&printed, conditions.cancelled)?,
        failure => failure,
    };
    // Thousands of cases are kept at once.
    let kept_bytes = if conditions.alone { 1 << 16 } else { 4000 };
    let answer = Some(reading.text().unwrap_or(&printed)).filter(|text| text.len() <= kept_bytes);
    let output = shorten(&printed, kept_bytes);
    let is_cut = output != printed;
    let exchange = Exchange {
        output,
        shrunk_from: None,
        is_cut,
        puzzle: puzzle.clone(),
        answer: answer.unwrap_or_default().into(),
    };
    Ok(Ruling { run, failure, record: Record::Text(exchange), reading: Some(reading) })
}

/// Rules anew on an answer that has been found, now that the program's `form` is known.
pub(crate) fn rule_again(
    puzzle: &dyn Puzzle,
    reading: &mut Reading,
    exchange: &mut Exchange,
    form: Form,
) -> Option<Failure> {
    let failure;
    (failure, *reading) = reading::rule(puzzle, reading.found.clone(), &exchange.output, form);
    exchange.answer = reading.text().unwrap_or_default().into();
    failure
}

fn shared(puzzle: impl Puzzle + 'static) -> Arc<dyn Puzzle> {
    Arc::new(puzzle)
}

/// `count` different numbers below `end`, in no order.
fn draw(random: &mut Rand32, count: u32, end: u32) -> Vec<u32> {
    let mut left: Vec<u32> = (0..end).collect();
    (0..count).map(|taken| left.swap_remove(random.rand_range(0..end - taken) as usize)).collect()
}
