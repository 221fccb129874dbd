//! Rules on the answer that an output gives, and says how that was read.

use super::Puzzle;
use super::finding::{Answer, Found, Numbering, Way};
use super::words::{brief, words, wrong};
use crate::Failure;

/// How an answer must be written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// As the statement says, with nothing else.
    Strict,
    /// In any way that leaves no doubt, in whichever numbering suits the case.
    #[default]
    Free,
    /// The same, in the numbering that suits the program's cases as a whole.
    Numbered(Numbering),
}

/// How one output was read.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub found: Found,
    /// What was ruled on, unless that was the output as it stands.
    pub answer: Option<Answer>,
    /// The numberings in which the answer is right.
    pub right_in: Vec<Numbering>,
    /// Whether the output holds the answer in the statement's form, and nothing else.
    is_exact: bool,
}

pub(super) fn read(puzzle: &dyn Puzzle, output: &str, form: Form) -> (Option<Failure>, Reading) {
    let found = if form == Form::Strict { Found::Nothing } else { puzzle.find(output) };
    let (failure, reading) = rule(puzzle, found, output, form);
    // Whatever is right in the statement's own form stays right.
    let is_numbered = reading.answer.as_ref().is_some_and(|answer| answer.numbering.is_some());
    if failure.is_some()
        && !is_numbered
        && reading.found != Found::Nothing
        && puzzle.rule(output).is_none()
    {
        return rule(puzzle, Found::Nothing, output, form);
    }
    (failure, reading)
}

pub(super) fn rule(
    puzzle: &dyn Puzzle,
    found: Found,
    output: &str,
    form: Form,
) -> (Option<Failure>, Reading) {
    let unread = |found| Reading { found, answer: None, right_in: Vec::new(), is_exact: true };
    let answers = match &found {
        Found::One(_, answers) if !answers.is_empty() => answers,
        Found::Unfit(why) => {
            let expected = puzzle.rule("?").map(|failure| failure.expected).unwrap_or_default();
            return (Some(Failure { expected, ..wrong(why, brief(output)) }), unread(found));
        }
        _ => return (puzzle.rule(output), unread(found)),
    };

    let ruled: Vec<(&Answer, Option<Failure>)> =
        answers.iter().map(|answer| (answer, puzzle.rule(&answer.text))).collect();
    let right = || ruled.iter().filter(|(_, failure)| failure.is_none());
    let right_in = right().filter_map(|(answer, _)| answer.numbering).collect();
    let settled = if let Form::Numbered(numbering) = form { Some(numbering) } else { None };
    let in_settled = ruled.iter().find(|(answer, _)| answer.numbering == settled);
    let (answer, mut failure) = in_settled.or_else(|| right().next()).unwrap_or(&ruled[0]).clone();
    if let (Some(own), Some(usual), None) = (answer.numbering, settled, &failure)
        && own != usual
    {
        let message =
            format!("Here the program {}, but in other cases it {}.", own.habit(), usual.habit());
        failure = Some(wrong(message, brief(output)));
    }
    let is_exact =
        output.trim().is_empty() || words(&output.to_lowercase()).eq(words(&answer.text));
    let answer = Some(answer.clone());
    (failure, Reading { found, answer, right_in, is_exact })
}

impl Reading {
    pub fn text(&self) -> Option<&str> {
        self.answer.as_ref().map(|answer| &*answer.text)
    }

    pub fn numbering(&self) -> Option<Numbering> {
        self.answer.as_ref()?.numbering
    }

    /// Tells the student how the output of `case` was read, unless it is in the statement's form.
    pub fn note(&self, case: &str) -> Option<String> {
        let (Found::One(way, _), Some(answer), false) = (&self.found, &self.answer, self.is_exact)
        else {
            return None;
        };
        let source = match way {
            Way::Text => "the output",
            Way::Board => "the drawn board",
            Way::Squares => "the list of squares",
        };
        let numbering = answer.numbering.filter(|&numbering| numbering != Numbering::Stated);
        let habit = numbering.map(|numbering| format!(" The program {}.", numbering.habit()));
        let text = gridlab_text::shorten(&brief(&answer.text), 60);
        Some(format!(
            "In case {case}, {source} was read as the answer \"{text}\".{}",
            habit.unwrap_or_default()
        ))
    }
}
