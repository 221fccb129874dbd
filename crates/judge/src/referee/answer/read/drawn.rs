//! Boards of queens, drawn with any signs.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use gridlab_messages::message;

use super::{cut, spaced};
use crate::referee::answer::text::{span_of, words};
use crate::referee::answer::{Mention, Standing, Way};

/// So many signs of a prompt may stand between its last word and a board's first row.
const MAX_PROMPT_TOKENS: usize = 3;

struct Row<'a> {
    span: Range<usize>,
    cells: Vec<&'a str>,
}

/// What follows the last word of a line. `xxQx` and `True` are cells, not words.
pub(super) fn after_words(line: &str) -> &str {
    let is_word = |word: &&str| {
        let is_cell = ["true", "false", "none"].iter().any(|cell| word.eq_ignore_ascii_case(cell));
        let different = word.chars().collect::<BTreeSet<_>>().len();
        let is_short_word = different == 2
            && word.chars().count() == 2
            && word.contains(|sign| !"XOQxoq".contains(sign));
        !is_cell && (different > 2 || is_short_word)
    };
    words(line).rfind(is_word).map_or(line, |word| &line[span_of(word, line).end..])
}

/// The parts of a line between its spaces, borders and brackets.
pub(super) fn tokens(line: &str) -> Vec<&str> {
    let is_gap = |sign: char| {
        sign.is_whitespace()
            || "|,;:：?=[](){}'\"\u{fe0f}".contains(sign)
            || ('─'..='╿').contains(&sign)
    };
    line.split(is_gap).filter(|token| !token.is_empty()).collect()
}

fn signs<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    tokens.iter().flat_map(|token| token.split_inclusive(|_| true)).collect()
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|sign: char| sign.is_ascii_digit())
}

/// The cells of a line that is a row of `n`, or that has whole boards.
fn cells(line: &str, n: usize) -> Option<Vec<&str>> {
    let body = after_words(line);
    let tokens = tokens(body);
    let is_label = |token: &str| {
        has_digit(token) || token.len() == 1 && token != "Q" && words(token).count() == 1
    };
    let most_skipped = match tokens.first() {
        _ if body.len() < line.len() => MAX_PROMPT_TOKENS,
        Some(first) if is_label(first) => 1,
        _ => 0,
    };
    let fits = |cells: &Vec<&str>| {
        cells.len() == n || !cells.is_empty() && cells.len().is_multiple_of(n * n)
    };
    let after = |skipped: usize| {
        let rest = tokens.get(skipped..)?;
        let is_labelled_twice = skipped == 1 && rest.len() == n + 1 && rest[n] == tokens[0];
        let rest = if is_labelled_twice { &rest[..n] } else { rest };
        let packed = || Some(signs(rest)).filter(|signs| fits(signs) && rest.len() < signs.len());
        Some(rest.to_vec())
            .filter(fits)
            .or_else(|| packed().filter(|_| rest.len() == 1 || rest.len() * n == signs(rest).len()))
    };
    // An empty cell may be a space between two borders.
    let boxed = |border: &[char]| {
        let boxes: Vec<&str> =
            body.split(border).map(|cell| cell.rsplit('[').next().unwrap_or(cell).trim()).collect();
        let inner =
            if border == [']'] || boxes.len() <= n + 1 { boxes.get(..n) } else { boxes.get(1..=n) };
        inner.filter(|_| boxes.len() <= n + 2).map(<[&str]>::to_vec)
    };
    let cells = (0..=most_skipped)
        .find_map(after)
        .or_else(|| boxed(&['|', '│', '║', '┃']))
        .or_else(|| boxed(&[']']))
        .or_else(|| boxed(&[',']))?;
    // A row of many different numbers is a list, or the labels of the columns.
    let is_list =
        |row: &[&str]| row.iter().filter(|cell| is_label(cell)).collect::<BTreeSet<_>>().len() > 2;
    (!cells.chunks(n).any(is_list)).then_some(cells)
}

fn rows(text: &str, n: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let Some(cells) = cells(line, n) else { continue };
        let whole = span_of(line.trim_end(), text);
        let is_bare = after_words(line).len() == line.len() && cells.len() == n;
        for cells in cells.chunks(n) {
            let inner = span_of(cells[0], text).start..span_of(cells[n - 1], text).end;
            rows.push(Row {
                span: if is_bare { whole.clone() } else { inner },
                cells: cells.to_vec(),
            });
        }
    }
    // A row of one sign is a rule, unless that is the sign of an empty square.
    let is_mixed = |row: &Row| row.cells.iter().any(|cell| *cell != row.cells[0]);
    let used: BTreeSet<&str> =
        rows.iter().filter(|row| is_mixed(row)).flat_map(|row| row.cells.iter().copied()).collect();
    rows.retain(|row| used.is_empty() || used.contains(row.cells[0]));
    rows
}

/// Queens may each have a number of their own.
fn unnumbered(cell: &str) -> &str {
    if has_digit(cell) && !cell.starts_with('-') && cell.contains(|sign| !"0.".contains(sign)) {
        "1"
    } else {
        cell
    }
}

/// For each column, the rows from the bottom that have a cell which `is_queen`.
fn columns(board: &[Row], is_queen: impl Fn(&str) -> bool) -> Vec<Vec<i64>> {
    let column = |x: usize| {
        (0..)
            .zip(board.iter().rev())
            .filter(|(_, row)| is_queen(row.cells[x]))
            .map(|(y, _)| y)
            .collect()
    };
    (0..board.len()).map(column).collect()
}

/// The solution that `board` shows, with whichever sign stands once in its first row.
fn solution(board: &[Row]) -> Option<Vec<i64>> {
    let first = &board[0].cells;
    let views: [fn(&str) -> &str; 2] = [|cell| cell, unnumbered];
    views.into_iter().find_map(|view| {
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        first.iter().for_each(|cell| *counts.entry(view(cell)).or_default() += 1);
        counts.into_iter().filter(|&(_, count)| count == 1).find_map(|(queen, _)| {
            let columns = columns(board, |cell| view(cell) == queen);
            let rows = columns.iter().all(|column| column.len() == 1).then(|| columns.concat())?;
            super::queens::is_solution(&rows).then_some(rows)
        })
    })
}

/// A board that shows no solution. Its queens are the rarest sign, unless one looks the part.
fn wrong(text: &str, span: Range<usize>, board: &[Row]) -> Mention {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for cell in board.iter().flat_map(|row| &row.cells) {
        *counts.entry(unnumbered(cell)).or_default() += 1;
    }
    let rarest = counts.iter().min_by_key(|(_, count)| **count).filter(|_| counts.len() > 1);
    let queen = ["Q", "1"]
        .into_iter()
        .find(|queen| counts.contains_key(queen))
        .or(rarest.map(|(sign, _)| *sign));
    let columns = columns(board, |cell| Some(unnumbered(cell)) == queen);
    let rows = columns.concat();
    let standing = if rows.len() >= board.len() { Standing::Near } else { Standing::Far };
    let odd = columns.iter().enumerate().find(|(_, column)| column.len() != 1);
    let flaw = odd.map(|(x, column)| {
        message!("puzzle-queens-drawn-column", column = x + 1, count = column.len())
    });
    Mention { flaw, ..Mention::new(text, span, Way::Drawn, spaced(&rows), standing) }
}

pub(super) fn boards(text: &str, n: usize) -> Vec<Mention> {
    let rows = rows(text, n);
    let mention = |(range, is_right): (Range<usize>, bool)| {
        let board = &rows[range];
        let span = board[0].span.start..board[n - 1].span.end;
        match is_right.then(|| solution(board)).flatten() {
            Some(rows) => Mention::new(text, span, Way::Drawn, spaced(&rows), Standing::Right),
            None => wrong(text, span, board),
        }
    };
    cut(rows.len(), n, |range| solution(&rows[range]).is_some()).into_iter().map(mention).collect()
}
