//! A move at tic-tac-toe: by name, by numbers, or on the board after it.

use std::ops::Range;

use gridlab_engine::board::Square;
use gridlab_engine::tictactoe::{Game, Position};

use super::drawn::after_words;
use crate::referee::answer::text::{Commas, hash, numbers, span_of};
use crate::referee::answer::{Mention, Reading, Sort, Standing, Way};

/// Of more numbers or lines than this, the earlier are a trace.
const MAX_READ: usize = 60;
/// Three rows, alone or with a rule between each two.
const BOARD_HEIGHTS: [usize; 2] = [3, 5];

type Written = (Range<usize>, Way, Square);

pub(crate) fn square(output: &str, position: Position, right: &[Square]) -> Reading {
    let text = super::ends(output);
    let mut written = named(&text);
    if text.trim().len() > 2 || written.is_empty() {
        let others = [numbered(&text, &written), named_apart(&text), drawn(&text, position)];
        written.splice(0..0, others.concat());
    }
    let mention = |(span, way, square): Written| {
        let standing = match position.play(square) {
            _ if right.contains(&square) => Standing::Right,
            Ok(_) => Standing::Near,
            Err(_) => Standing::Far,
        };
        Mention::new(&text, span, way, square.to_string(), standing)
    };
    Reading::new(&text, Sort::Values, written.into_iter().map(mention).collect(), hash(right))
}

fn alphanumerics(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// `b2`, `B2` or `2b`.
fn named(text: &str) -> Vec<Written> {
    let read = |word: &str| {
        let name = match *word.as_bytes() {
            [letter, digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', letter]
                if letter.is_ascii_alphabetic() =>
            {
                String::from_iter([letter.to_ascii_lowercase(), digit].map(char::from))
            }
            _ => return None,
        };
        Some((span_of(word, text), Way::Name, name.parse().ok()?))
    };
    alphanumerics(text).filter_map(read).collect()
}

/// A column's letter, and the row's number that is next to it in its line.
fn named_apart(text: &str) -> Vec<Written> {
    let is_part = |word: &&str| word.len() == 1 && "abcABC123".contains(word);
    let mut written = Vec::new();
    for line in text.lines() {
        let parts: Vec<&str> = alphanumerics(line).filter(is_part).collect();
        for pair in parts.rchunks_exact(2).rev() {
            let names =
                [[pair[0], pair[1]], [pair[1], pair[0]]].map(|parts| parts.concat().to_lowercase());
            let square = names.iter().find_map(|name| name.parse::<Square>().ok());
            let span = span_of(pair[0], text).start..span_of(pair[1], text).end;
            written.extend(square.map(|square| (span, Way::NameApart, square)));
        }
    }
    written
}

/// Each number as a square's, and each two as a row and a column, in every usual numbering.
fn numbered(text: &str, named: &[Written]) -> Vec<Written> {
    let mut all = numbers(text, Commas::Part);
    all.retain(|number| !named.iter().any(|(span, ..)| span.contains(&number.span.start)));
    let all = &all[all.len().saturating_sub(MAX_READ)..];
    let mut written = Vec::new();
    for (from_bottom, first) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
        let square = |row: i64, column: i64| {
            let y = if from_bottom { row } else { 2 - row };
            ((0..3).contains(&row) && (0..3).contains(&column))
                .then(|| Square::new(column as u32, y as u32))
        };
        for column_first in [false, true] {
            written.extend(all.windows(2).filter_map(|pair| {
                let [one, other] = [pair[0].whole()? - first, pair[1].whole()? - first];
                let square = if column_first { square(other, one) } else { square(one, other) }?;
                let way = Way::Pair { first, column_first, from_bottom };
                Some((pair[0].span.start..pair[1].span.end, way, square))
            }));
        }
        written.extend(all.iter().filter_map(|number| {
            let cell = number.whole()? - first;
            let square = square(cell.div_euclid(3), cell.rem_euclid(3))?;
            Some((number.span.clone(), Way::Cell { first, from_bottom }, square))
        }));
    }
    written
}

/// The moves that lead to a board that is drawn.
fn drawn(text: &str, position: Position) -> Vec<Written> {
    let rows = text.lines().map(|line| after_words(line).rsplit([':', '?']).next().unwrap_or(line));
    let rows: Vec<&str> = rows.filter(|row| !row.trim().is_empty()).collect();
    let mut rest = &rows[rows.len().saturating_sub(MAX_READ)..];
    let mut written = Vec::new();
    while !rest.is_empty() {
        let read = |height: usize| {
            let drawing = rest.get(..height)?.join("\n");
            Some((height, Position::parse(&drawing, Some(Game::CLASSIC.size()), 3).ok()?))
        };
        let Some((height, board)) = BOARD_HEIGHTS.into_iter().find_map(read) else {
            rest = &rest[1..];
            continue;
        };
        let board = board.to_string();
        let leads_there =
            |square: &Square| position.play(*square).is_ok_and(|after| after.to_string() == board);
        let span = span_of(rest[0], text).start..span_of(rest[height - 1], text).end;
        written.extend(position.moves().find(leads_there).map(|square| (span, Way::Drawn, square)));
        rest = &rest[height..];
    }
    written
}
