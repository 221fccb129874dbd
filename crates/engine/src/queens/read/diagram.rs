use std::str::FromStr;

use super::is_separator;
use crate::board::{Size, Square};
use crate::queens::board::{Board, Cell};
use crate::{ParseError, Place};

const LEGEND: &str = "write a line a row, top row first, with Q for a queen, . for a free square and # for a blocked one";

impl FromStr for Board {
    type Err = ParseError;

    /// Skips separators, row numbers, and any titles or labels above and below the board.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(board) = super::sheet::read(text) {
            return board;
        }
        let rows: Vec<&str> = lines(text).filter(|line| is_row(line)).take(MOST + 1).collect();
        let (Some(&top), Some(&bottom)) = (rows.first(), rows.last()) else {
            let stray =
                lines(text).find(|line| looks_like_row(line)).and_then(|l| stranger(l, text));
            return Err(stray.unwrap_or_else(|| ParseError::new("it holds no board").help(LEGEND)));
        };
        let n = cells(top).count();
        let mut board = Self::empty(n.try_into().unwrap_or(u32::MAX)).map_err(|_| {
            ParseError::new(format!("this row has {n} squares"))
                .at(line_of(top, text))
                .help(format!("a board has at most {MOST} rows and columns"))
        })?;

        // A line that is not a row is a title, unless it is where a row should be.
        let inside = |line: &str| (top.as_ptr()..bottom.as_ptr()).contains(&line.as_ptr());
        let lacking =
            |line: &str| rows.len() < n && looks_like_row(line) && cells(line).count() == n;
        let mut spoilt = lines(text).filter(|line| inside(line) || lacking(line));
        if let Some(error) = spoilt.find_map(|line| stranger(line, text)) {
            return Err(error);
        }
        let square = "a board is square, with as many rows as each row has squares";
        if let Some(row) = rows.iter().find(|row| cells(row).count() != n) {
            let cause = format!("this row is {} wide, but the first is {n}", cells(row).count());
            return Err(ParseError::new(cause).at(line_of(row, text)).help(square));
        }
        if rows.len() != n {
            let cause = match rows.len() < n {
                true => {
                    format!("the board is {n} wide, but ends here, at a height of {}", rows.len())
                }
                false => format!("the board is {n} wide, so this row is one too many"),
            };
            let row = rows.get(n).unwrap_or(&bottom);
            return Err(ParseError::new(cause).at(line_of(row, text)).help(square));
        }
        for (y, row) in (0..).zip(rows.iter().rev()) {
            for (x, cell) in (0..).zip(cells(row).flatten()) {
                board.set(Square::new(x, y), cell);
            }
        }
        Ok(board)
    }
}

const MOST: usize = Size::MAX_SIDE as usize;

/// Where the diagram in `text` begins, if it has one.
pub(super) fn start(text: &str) -> Option<usize> {
    // Dots and hashes alone may be a rule or a comment above a list of rows.
    let has_queen = |line: &str| cells(line).any(|cell| cell == Ok(Cell::Queen));
    let drawn = lines(text).any(|line| is_row(line) && has_queen(line))
        || !text.contains(|c: char| c.is_ascii_digit()) && lines(text).any(looks_like_row);
    let first = lines(text).find(|line| is_row(line)).unwrap_or(text);
    drawn.then(|| first.as_ptr() as usize - text.as_ptr() as usize)
}

/// The lines that have content, without their row numbers. As in FEN, `/` also ends a row.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_rule = |line: &str| line.chars().all(|c| "+-=:".contains(c) || is_separator(c));
    let parts = text.split('\n').flat_map(|line| {
        let joined = line.contains('/') && line.split('/').all(is_row);
        line.splitn(if joined { usize::MAX } else { 1 }, '/')
    });
    parts.map(unnumbered).filter(move |line| !is_rule(line))
}

/// A digit that touches a square is no row number, but a slip.
fn unnumbered(line: &str) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    let line = line.trim_matches(is_separator);
    let rest = line.trim_start_matches(is_digit).trim_start_matches(':');
    let line = if rest.starts_with(is_separator) { rest } else { line };
    let rest = line.trim_end_matches(is_digit);
    if rest.ends_with(is_separator) { rest } else { line }
}

/// Each square of a line, or else the place of a character that is none.
pub(super) fn cells(line: &str) -> impl Iterator<Item = Result<Cell, usize>> {
    line.char_indices().flat_map(|(at, c)| {
        let (cell, times) = match c {
            '.' | '·' => (Ok(Cell::Free), 1),
            'Q' | 'q' | '♕' | '♛' => (Ok(Cell::Queen), 1),
            '#' => (Ok(Cell::Blocked), 1),
            // Word processors make this of three dots.
            '…' => (Ok(Cell::Free), 3),
            _ => (Err(at), usize::from(!is_separator(c))),
        };
        std::iter::repeat_n(cell, times)
    })
}

fn is_row(line: &str) -> bool {
    cells(line).all(|cell| cell.is_ok())
}

fn looks_like_row(line: &str) -> bool {
    2 * cells(line).flatten().count() >= cells(line).count()
}

/// The error for the first character of `line` that is no square.
fn stranger(line: &str, text: &str) -> Option<ParseError> {
    let at = cells(line).find_map(Result::err)?;
    let part = &line[at..at + line[at..].chars().next()?.len_utf8()];
    Some(
        ParseError::new(format!("`{part}` is not a square")).at(Place::of(part, text)).help(LEGEND),
    )
}

fn line_of(part: &str, text: &str) -> Place {
    Place::line(Place::of(part, text).line)
}
