//! A reader for each sort of answer. It lists what could be the answer, and chooses nothing.

mod drawn;
mod magic;
mod moves;
mod number;
mod plain;
mod queens;
mod square;

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use self::magic::magic_square;
pub(crate) use self::moves::moves;
pub(crate) use self::number::{Quantity, number};
pub(crate) use self::plain::like;
pub(crate) use self::queens::queens;
pub(crate) use self::square::square;
use super::reading::{Mention, Reading, Sort, Standing};
use super::text::{boundary, span_of};
use super::way::Way;

/// The two ends of a long output whose answer is short. Its middle is the trace of a loop.
pub(crate) fn ends(output: &str) -> Cow<'_, str> {
    const HEAD_BYTES: usize = 2 << 10;
    const TAIL_BYTES: usize = 6 << 10;
    if output.len() <= HEAD_BYTES + TAIL_BYTES {
        return output.into();
    }
    let is_in_word = |sign: char| !sign.is_whitespace();
    let head = output[..boundary(output, HEAD_BYTES)].trim_end_matches(is_in_word);
    let tail = output[boundary(output, output.len() - TAIL_BYTES)..].trim_start_matches(is_in_word);
    format!("{head}\n…\n{tail}").into()
}

/// Reads an output that may have more boards of side `n` than are worth reading: at its beginning,
/// where a list of solutions has one, or else at its end, where a trace does.
fn at_either_end(output: &str, n: usize, read: impl Fn(&str) -> Reading) -> Reading {
    let most = n.saturating_mul(n).saturating_mul(32).max(1 << 18);
    if output.len() <= most {
        return read(output);
    }
    let head = &output[..boundary(output, most)];
    let tail = &output[boundary(output, output.len() - most)..];
    let first = read(head.rsplit_once('\n').map_or(head, |(lines, _)| lines));
    if first.has(Standing::Right) {
        first
    } else {
        read(tail.split_once('\n').map_or(tail, |(_, lines)| lines))
    }
}

/// Cuts `length` rows into boards of `height`. Right boards are taken wherever they begin, and
/// what lies between them is cut evenly. Returns each board's rows, and whether it is right.
fn cut(
    length: usize,
    height: usize,
    is_right: impl Fn(Range<usize>) -> bool,
) -> Vec<(Range<usize>, bool)> {
    let wrong = |rest: Range<usize>| {
        let starts = rest.clone().step_by(height).filter(move |start| start + height <= rest.end);
        starts.map(|start| (start..start + height, false))
    };
    let mut boards = Vec::new();
    let mut uncut = 0;
    let mut at = 0;
    while at + height <= length {
        if is_right(at..at + height) {
            boards.extend(wrong(uncut..at).chain([(at..at + height, true)]));
            at += height;
            uncut = at;
        } else {
            at += 1;
        }
    }
    boards.extend(wrong(uncut..length));
    boards
}

/// Whether `numbers` count up or down by one from 0 or 1, as the labels of a board's side do.
fn are_labels(numbers: &[i64]) -> bool {
    let step = |step: i64| numbers.windows(2).all(|pair| pair[1] - pair[0] == step);
    (step(1) || step(-1)) && matches!(numbers.iter().min(), Some(0 | 1))
}

fn spaced(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads a board of one square, whose right `answer` is any cell that `is_right`.
fn one_cell(text: &str, answer: &str, is_right: fn(&str) -> bool) -> Reading {
    let is_cell = |cell: &&str| is_right(cell) || cell.parse::<i64>().is_ok();
    let cells = |line| drawn::tokens(drawn::after_words(line)).into_iter().filter(is_cell);
    // The order in a heading is not the board, but a board may follow a prompt.
    let is_heading = |line: &str| {
        let tail = drawn::after_words(line);
        tail.len() < line.len() && !tail.trim_end().trim_end_matches(':').contains([':', '?', '='])
    };
    let has_board = text.lines().any(|line| !is_heading(line) && cells(line).next().is_some());
    let lines = text.lines().filter(|line| !has_board || !is_heading(line));
    let mention = |cell: &str| match is_right(cell) {
        true => Mention::new(text, span_of(cell, text), Way::Table, answer.into(), Standing::Right),
        false => Mention::new(text, span_of(cell, text), Way::Table, cell.into(), Standing::Near),
    };
    Reading::new(text, Sort::OneCell, lines.flat_map(cells).map(mention).collect(), 1)
}
