//! Exercises whose programs read standard input and print an answer.
//!
//! A new topic is one file here, a [`Kind`], and a line in [`topic`].

mod cases;
mod checked;
mod checkers;
mod control;
mod magic;
mod own;
mod pictures;
mod plain;
mod queens;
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
pub(crate) use self::cases::own as teachers_puzzle;
pub(crate) use self::own::OwnInput;
use self::pictures::{signed, titled};
use self::words::{brief, wrong};
use super::answer::{Choice, Form, Reading, without_colours};
use super::{Allowed, Conditions, Ruling, failure_of};
use crate::exercise::Kind;
use crate::outcome::Shown;
use crate::protocol::{Ending, Excess, Feed, Runner, after_driver_start};
use crate::{Error, Exchange, Failure, Record};

/// How often a program may wait for a key in one case.
const KEY_PRESSES: usize = 20;
/// A longer answer is too large to draw.
const MAX_ANSWER_BYTES: usize = 1 << 16;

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

    /// Whether more input may be typed, so that a program that asks for it must wait.
    fn is_open(&self) -> bool {
        false
    }

    /// All in `output` that could be the answer. None if it must be ruled on as it stands.
    fn read(&self, _output: &str) -> Option<Reading> {
        None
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

    /// The expected output, where a teacher gives one.
    fn given_answer(&self) -> Option<&str> {
        None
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
    let keys = conditions.allowances.keys.map(|keys| keys.typed(KEY_PRESSES));
    let input = puzzle.input() + &keys.unwrap_or_default();
    let feed = if puzzle.is_open() { Feed::Typed(&input) } else { Feed::Input(&input) };
    let mut run = runner.run(feed, conditions.cpu, conditions.cancelled)?;
    let is_waiting = run.ending == Ending::Stopped;
    if is_waiting {
        // It ran on until it was killed.
        run.stdout.truncate(run.asked_past_end.take().unwrap_or(run.stdout.len()));
    }
    let is_cut_off = matches!(run.ending, Ending::Output | Ending::Over(Excess::Cpu));
    let stdout = std::mem::take(&mut run.stdout);
    let form = conditions.allowances.form;
    let read = |output: &str| {
        let reading = (form != Form::Strict).then(|| puzzle.read(&without_colours(output)))??;
        let choice = form.choose(&reading);
        Some((reading, choice))
    };
    // Someone who types at a program sees its answer before they are asked for more.
    let asked_at = run.asked_past_end.filter(|_| run.ending != Ending::Finished);
    let answered = asked_at
        .and_then(|end| read(stdout.get(..end)?))
        .filter(|(reading, choice)| reading.is_complete(*choice));
    let asked_at = asked_at.filter(|_| answered.is_some());
    // Half a line could pass for a wrong answer.
    let last_whole_line = stdout.rfind('\n').filter(|_| is_cut_off).map(|end| end + 1);
    let printed =
        after_driver_start(&stdout[..asked_at.or(last_whole_line).unwrap_or(stdout.len())]);
    let mut reading = answered.or_else(|| read(printed));
    let is_free = reading.is_some();

    // Thousands of cases are kept at once.
    let output = shorten(printed, if conditions.alone { 1 << 16 } else { 4000 });
    let is_cut = output != printed;
    let answer = if is_cut { String::new() } else { output.clone() };
    let mut exchange = Exchange {
        output,
        shrunk_from: None,
        reads: if conditions.alone { run.reads.clone() } else { Vec::new() },
        is_waiting,
        is_cut,
        puzzle: puzzle.clone(),
        answer,
    };
    if is_waiting {
        let record = Record::Text(exchange);
        return Ok(Ruling { run, failure: None, record, reading: None, allowed: None });
    }
    // Whatever is right in the statement's own form stays right.
    reading
        .take_if(|(reading, choice)| !reading.is_right(*choice) && puzzle.rule(printed).is_none());
    let mistake = match &reading {
        Some((reading, choice)) => check(&**puzzle, reading, *choice, &mut exchange),
        None => puzzle.rule(printed),
    };

    let lists_many =
        is_cut_off && reading.as_ref().is_some_and(|(reading, _)| reading.has_several_solutions());
    let after_right = Allowed::status_of(&run).or(lists_many.then_some(Allowed::Unfinished));
    let after_right = after_right.filter(|_| is_free && mistake.is_none());
    let allowed = asked_at.map(|_| Allowed::AskedAgain).or(after_right);
    let broke = failure_of(&run, conditions).filter(|_| allowed.is_none());
    let reading = reading.filter(|_| broke.is_none());
    let failure = match broke.or(mistake) {
        None => puzzle.consult(printed, conditions.cancelled)?,
        failure => failure,
    };
    Ok(Ruling { run, failure, record: Record::Text(exchange), reading, allowed })
}

/// What is wrong with the answer that `choice` takes, if anything. Tells `exchange` what that is.
pub(super) fn check(
    puzzle: &dyn Puzzle,
    reading: &Reading,
    choice: Choice,
    exchange: &mut Exchange,
) -> Option<Failure> {
    let chosen = reading.chosen(choice);
    let answer = match choice {
        Choice::Denial => "none",
        _ => chosen.map_or(&reading.text, |chosen| &chosen.answer),
    };
    exchange.answer = if answer.len() <= MAX_ANSWER_BYTES { answer.into() } else { String::new() };
    if reading.is_right(choice) {
        return None;
    }
    let told = reading
        .rivalry(choice)
        .or_else(|| Some(wrong(chosen?.flaw.clone()?, brief(&reading.text))));
    let Some(told) = told else { return puzzle.rule(answer) };
    let expected = puzzle.rule("?").map(|failure| failure.expected).unwrap_or_default();
    Some(Failure { expected, ..told })
}

fn shared(puzzle: impl Puzzle + 'static) -> Arc<dyn Puzzle> {
    Arc::new(puzzle)
}

/// `count` different numbers below `end`, in no order.
fn draw(random: &mut Rand32, count: u32, end: u32) -> Vec<u32> {
    let mut left: Vec<u32> = (0..end).collect();
    (0..count).map(|taken| left.swap_remove(random.rand_range(0..end - taken) as usize)).collect()
}
