//! The ways in which programs write queens: a drawn board, a list of rows, or a square for each.

use std::collections::BTreeMap;

use gridlab_engine::ParseError;
use gridlab_engine::board::{Size, Square};
use gridlab_engine::drawing::{self, Legend, Shape};

use super::lines::{after_label, are_labels, has_letters, lists, numbers};
use super::{Way, spaced};

/// Queens as a program wrote them.
pub(super) struct Written {
    pub way: Way,
    /// The row of each column's queen, or why the drawing has none such.
    pub rows: Result<Vec<i64>, String>,
}

/// Programs draw with any two signs.
#[derive(Clone, Copy, PartialEq)]
enum Signs {
    /// Digits are then labels.
    WithoutDigits,
    WithDigits,
}

const LEGENDS: [Signs; 2] = [Signs::WithoutDigits, Signs::WithDigits];

impl Legend for Signs {
    fn knows(&self, mark: &str) -> bool {
        let is_sign = |sign: char| match sign {
            '0' | '1' => *self == Self::WithDigits,
            // Shapes, chess pieces and emoji.
            '■'..='➿' | '🌀'..='🫿' => true,
            _ => "QqXxOoRD*#@×".contains(sign),
        };
        mark.parse().is_ok_and(is_sign) || ["True", "true", "False", "false"].contains(&mark)
    }

    fn refuse(&self, _mark: &str) -> ParseError {
        ParseError::new("this is not a square")
    }

    fn shape(&self) -> Shape {
        Shape::Square
    }
}

pub(super) fn is_queen(mark: &str) -> bool {
    ["Q", "q", "♕", "♛", "👑", "R", "D"].contains(&mark)
}

/// Whether `line` is a row with a queen in it.
fn is_row(line: &str, n: usize) -> bool {
    let Some(marks) = LEGENDS.iter().find_map(|signs| drawing::row(line, signs)) else {
        return false;
    };
    let is_mixed = marks.iter().any(|mark| *mark != marks[0]);
    let is_boxed = line.contains(['|', '│']) && marks.len() == 1;
    marks.iter().any(|mark| is_queen(mark)) || marks.len() == n && is_mixed || is_boxed
}

/// Takes each drawn board out of `lines`.
pub(super) fn take_boards(lines: &mut [String], n: usize) -> Vec<Written> {
    let mut boards = Vec::new();
    unnumber(lines, n);
    // A nested list has a whole board on one line.
    for line in lines.iter_mut().filter(|line| line.contains(['[', '{']) && line.len() > n * n) {
        if let Some(board) = read_board(after_label(line), n) {
            boards.push(board);
            line.clear();
        }
    }
    let rows: Vec<usize> =
        (0..lines.len()).filter(|&at| is_row(after_label(&lines[at]), n)).collect();
    for chunk in rows.chunks(n) {
        let block = &mut lines[chunk[0]..=chunk[chunk.len() - 1]];
        let drawn: Vec<&str> = block.iter().map(|line| after_label(line)).collect();
        if let Some(board) = read_board(&drawn.join("\n"), n) {
            boards.push(board);
            block.fill(String::new());
        }
    }
    boards
}

/// Redraws in ones and zeros each board whose queens are numbers, which would pass for labels.
fn unnumber(lines: &mut [String], n: usize) {
    let row = |line: &String| {
        let cell = |word: &str| match word {
            "0" | "-" | "." | "_" => Some(0),
            _ => word.parse::<u32>().ok().map(|_| 1),
        };
        let cells: Vec<i64> =
            after_label(line).split_whitespace().map(cell).collect::<Option<_>>()?;
        (cells.len() == n && cells.iter().sum::<i64>() == 1).then(|| spaced(&cells))
    };
    let rows: Vec<Option<String>> = lines.iter().map(row).collect();
    if rows.iter().flatten().count().is_multiple_of(n) {
        for (line, row) in lines.iter_mut().zip(rows) {
            if let Some(row) = row {
                *line = row;
            }
        }
    }
}

fn read_board(text: &str, n: usize) -> Option<Written> {
    let fits = |size: Size| [size.width(), size.height()] == [n as u32; 2];
    let mut drawings = LEGENDS.iter().filter_map(|signs| drawing::read(text, signs).ok());
    let drawing = drawings.find(|drawing| drawing.size().is_ok_and(fits))?;
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (_, mark) in drawing.full_cells() {
        *counts.entry(mark).or_default() += 1;
    }
    let says_so = |mark: &&str| is_queen(mark);
    let is_true = |mark: &&str| *mark == "1" || mark.eq_ignore_ascii_case("true");
    let marks = || counts.keys().copied();
    let rarest = || marks().min_by_key(|mark| counts[mark]);
    let queen = marks().find(says_so).or_else(|| marks().find(is_true)).or_else(rarest)?;
    let mut queens: Vec<Square> =
        drawing.full_cells().filter(|(_, mark)| *mark == queen).map(|(square, _)| square).collect();
    queens.sort_by_key(|square| square.x);

    let in_column = |x: u32| queens.iter().filter(|square| square.x == x).count();
    let rows = match (0..n as u32).find(|&x| in_column(x) != 1) {
        None => Ok(queens.iter().map(|square| square.y.into()).collect()),
        Some(x) => Err(format!(
            "On the board that the program drew, column {} from the left has {} queens, not 1.",
            x + 1,
            in_column(x)
        )),
    };
    Some(Written { way: Way::Board, rows })
}

/// Takes out of `lines` each list of n rows, and each list of n squares, that is on one line.
pub(super) fn take_lists(lines: &mut [String], n: usize) -> Vec<Written> {
    let mut written = Vec::new();
    for line in lines {
        let without_echo = |list: Vec<i64>| match &list[..] {
            [first, rest @ ..] if rest.len() == n && *first == n as i64 => rest.to_vec(),
            _ => list,
        };
        let whole = lists(line).into_iter().map(without_echo).filter(|list| list.len() == n);
        let mut found: Vec<_> =
            whole.map(|rows| Written { way: Way::Text, rows: Ok(rows) }).collect();
        if found.is_empty() {
            found.extend(squares_in(line).chunks_exact(n).filter_map(from_pairs));
        }
        if !found.is_empty() {
            line.clear();
        }
        written.append(&mut found);
    }
    written
}

/// Such as `(0, 1)`, `0: 1` or `a2`.
fn squares_in(line: &str) -> Vec<[i64; 2]> {
    let square = pattern!(
        r"[(\[]\s*(\d+)\s*[, ]\s*(\d+)\s*[)\]]|(\d+) ?(?::|->) ?(\d+)|\b([A-Za-z])(\d+)\b"
    );
    let read = |found: regex_lite::Captures| {
        let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
        let (first, second) = (parts.next()?, parts.next()?);
        let file = i64::from(first.as_bytes()[0].to_ascii_lowercase());
        Some([first.parse().unwrap_or(file), second.parse().ok()?])
    };
    square.captures_iter(line).filter_map(read).collect()
}

/// One number of each pair tells which queen it is, and the other where that stands.
fn from_pairs(pairs: &[[i64; 2]]) -> Option<Written> {
    let by = |index: usize| {
        let mut pairs = pairs.to_vec();
        pairs.sort_by_key(|pair| pair[index]);
        let indexes: Vec<i64> = pairs.iter().map(|pair| pair[index]).collect();
        are_labels(&indexes).then(|| pairs.iter().map(|pair| pair[1 - index]).collect())
    };
    Some(Written { way: Way::Squares, rows: Ok(by(0).or_else(|| by(1))?) })
}

/// Takes out of `lines` each run of n lines that differ only in their numbers: a queen a line.
pub(super) fn take_columns(lines: &mut [String], n: usize) -> Vec<Written> {
    let wording = |line: &String| {
        let words = line.split(|sign: char| !sign.is_alphabetic()).filter(|word| word.len() > 1);
        words.collect::<String>()
    };
    let is_alike = |one: &String, next: &String| {
        // The first may follow a prompt.
        let is_same = wording(one).ends_with(&wording(next));
        is_same && numbers(one).len() == numbers(next).len()
    };
    let mut written = Vec::new();
    for mut run in lines.chunk_by_mut(is_alike) {
        // The line before may be the echo of n, or a heading with a number.
        if run.len() % n == 1
            && (numbers(&run[0]) == [n as i64]
                || has_letters(&run[0]) && !has_letters(&run[run.len() - 1]))
        {
            run = &mut run[1..];
        }
        if run.len() % n != 0 {
            continue;
        }
        for chunk in run.chunks_mut(n) {
            if let Some(found) = read_column(chunk) {
                written.push(found);
                chunk.fill(String::new());
            }
        }
    }
    written
}

fn read_column(lines: &[String]) -> Option<Written> {
    let each: Vec<Vec<i64>> = lines.iter().map(|line| numbers(line)).collect();
    if each[0].len() == 1 {
        let named: Vec<[i64; 2]> = lines.iter().flat_map(|line| squares_in(line)).collect();
        let by_name = (named.len() == lines.len()).then(|| from_pairs(&named)).flatten();
        return by_name.or(Some(Written { way: Way::Text, rows: Ok(each.concat()) }));
    }
    let pairs: Option<Vec<[i64; 2]>> = each
        .iter()
        .map(|numbers| numbers.last_chunk().copied().filter(|_| numbers.len() <= 3))
        .collect();
    from_pairs(&pairs?)
}
