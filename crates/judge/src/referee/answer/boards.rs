//! Settles what a program gives where the answer is a board.
//!
//! A right board is its own proof, wherever it stands. What is left to tell is whether the others
//! are only work, and what the program says where a board is trivial or impossible.

use std::collections::HashMap;

use super::reading::{Choice, Mention, Reading, Sort, Standing};
use super::text::{Commas, has_letters, last_clause, numbers, words};
use super::vocabulary::{self, Meaning, hedges, meaning};
use super::way::Way;

/// The first right board, or else the last full one, or else the last.
pub(super) fn likeliest(reading: &Reading) -> Choice {
    if reading.sort == Sort::NoBoard && reading.is_exact {
        return Choice::Denial;
    }
    let right = reading.mentions.iter().position(Mention::is_right);
    let wrong = || reading.last(Standing::Near).or(reading.last(Standing::Far));
    right.or_else(wrong).map_or(Choice::Nothing, Choice::At)
}

pub(super) fn settle(readings: &[&Reading]) -> Vec<Choice> {
    let ordinary = || readings.iter().copied().filter(|reading| reading.sort == Sort::Boards);
    let full = |reading: &Reading| -> Vec<bool> {
        let full = reading.mentions.iter().filter(|mention| mention.standing != Standing::Far);
        full.map(Mention::is_right).collect()
    };
    let has_place = ordinary().all(|reading| full(reading).first() == Some(&true))
        || ordinary().all(|reading| full(reading).last() == Some(&true));
    let solved = ordinary().find(|reading| reading.has(Standing::Right));
    let is_denial = |reading: &Reading| reading.sort == Sort::NoBoard && denies(reading, solved);
    let denial = readings.iter().find(|reading| is_denial(reading) && has_letters(&reading.text));

    let choose = |reading: &&Reading| match (reading.sort, likeliest(reading)) {
        (_, choice) if reading.is_exact => choice,
        (Sort::OneCell, _) => lone_cell(reading, solved).map_or(Choice::Nothing, Choice::At),
        _ if is_denial(reading) => Choice::Denial,
        (_, Choice::Nothing)
            if denial.is_some_and(|denial| words(&denial.text).eq(words(&reading.text))) =>
        {
            Choice::Denial
        }
        (_, Choice::At(right)) if reading.mentions[right].is_right() => match rival(reading, right)
        {
            Some(rival) if has_place => Choice::Rival { right, rival },
            Some(wrong) => Choice::At(wrong),
            None => Choice::At(right),
        },
        (_, choice) => choice,
    };
    readings.iter().map(choose).collect()
}

/// A full, wrong board that is not just where the work began: it follows the first `right` one,
/// has the same heading, or is called an answer.
fn rival(reading: &Reading, right: usize) -> Option<usize> {
    let mut headings = Vec::new();
    let mut end = 0;
    for mention in &reading.mentions[..=right] {
        let gap = reading.text.get(end..mention.span().start).unwrap_or_default();
        let inherited = headings.last().copied().filter(|_| !has_letters(gap));
        headings.push(inherited.unwrap_or(last_clause(gap)));
        end = mention.span().end;
    }
    let is_offered = |heading: &str| {
        words(heading).eq(words(headings[right]))
            || hedges(heading)
            || hedges(headings[right])
            || words(heading).any(|word| meaning(word) == Some(Meaning::Answer))
    };
    (0..reading.mentions.len()).find(|&index| {
        reading.mentions[index].standing == Standing::Near
            && (index > right || is_offered(headings[index]))
    })
}

/// Whether `reading` has a word more often than the output of a case that was `solved`.
fn has_new_word(reading: &Reading, solved: Option<&Reading>) -> bool {
    let mut left: HashMap<&str, isize> = HashMap::new();
    for word in words(solved.map_or("", |solved| &solved.text)) {
        *left.entry(word).or_default() += 1;
    }
    words(&reading.text).any(|word| {
        let count = left.entry(word).or_default();
        *count -= 1;
        *count < 0
    })
}

/// Whether it gives no full board, and says something that it does not say when it has one.
fn denies(reading: &Reading, solved: Option<&Reading>) -> bool {
    if solved.is_none() {
        return vocabulary::denies(last_clause(&reading.text));
    }
    let numbers = numbers(&reading.text, Commas::Part);
    let first_naught = numbers.iter().position(|number| number.value <= 0.0);
    let is_nothing =
        first_naught.is_some_and(|at| at + 1 == numbers.len()) || reading.text.contains("[]");
    let is_silent = has_letters(&reading.text)
        && solved.is_some_and(|solved| solved.text.starts_with(reading.text.trim_end()));
    !reading.has(Standing::Near) && !is_silent && (is_nothing || has_new_word(reading, solved))
}

/// The cell of a board of one square. The digits of a prompt or of a refusal are not it.
fn lone_cell(reading: &Reading, solved: Option<&Reading>) -> Option<usize> {
    let board = solved.and_then(|solved| solved.mentions.first());
    let lead = solved.zip(board).map_or("", |(solved, board)| &solved.text[..board.span().start]);
    let shared = lead.chars().zip(reading.text.chars()).take_while(|(one, other)| one == other);
    let prompt: usize = shared.map(|(sign, _)| sign.len_utf8()).sum();
    let is_drawn = board.is_some_and(|board| board.way == Way::Drawn);
    let is_reworded = has_new_word(reading, solved);
    let may_be = |cell: &Mention| {
        let written = &reading.text[cell.span()];
        let line =
            reading.text[prompt.min(cell.span().start)..cell.span().start].rsplit('\n').next();
        let is_in_sentence =
            line.is_some_and(|line| has_letters(line) && !line.contains([':', '=']));
        cell.span().start >= prompt
            && !(is_drawn && written == "0")
            && !(is_reworded && is_in_sentence)
    };
    let cells = || (0..reading.mentions.len()).filter(|&index| may_be(&reading.mentions[index]));
    cells().rfind(|&index| reading.mentions[index].is_right()).or(cells().next_back())
}
