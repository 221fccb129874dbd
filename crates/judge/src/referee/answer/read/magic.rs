//! Squares of numbers: as tables, with or without labels and sums, or in columns that run together.

use std::ops::Range;

use gridlab_engine::magic::{self, Grid};

use super::{are_labels, at_either_end, cut, one_cell, spaced};
use crate::referee::answer::text::{Commas, Number, has_letters, numbers, span_of};
use crate::referee::answer::{Mention, Reading, Sort, Standing, Way};

/// No square that is a case has longer numbers.
const MAX_DIGITS: usize = 6;
/// So many lines with many digits may follow a square whose columns run together.
const MAX_LATER_LINES: usize = 3;

#[derive(Clone)]
struct Cell {
    span: Range<usize>,
    value: i64,
}

pub(crate) fn magic_square(output: &str, order: u32) -> Reading {
    at_either_end(output, order as usize, |text| read(text, order))
}

fn read(text: &str, order: u32) -> Reading {
    let n = order as usize;
    if n == 1 {
        return one_cell(text, "1", |cell| cell.parse() == Ok(1.0));
    }
    let cell = |number: Number| Some(Cell { value: number.whole()?, span: number.span });
    let cells: Vec<Cell> = numbers(text, Commas::Part).into_iter().filter_map(cell).collect();
    let has_right = |mentions: &Vec<Mention>| mentions.iter().any(Mention::is_right);
    let mut mentions = squares(text, &in_rows(text, &cells, n), n, n);
    if !has_right(&mentions) {
        let unbroken = Some(squares(text, &cells, n, 1)).filter(has_right);
        mentions = unbroken.or_else(|| Some(vec![run_together(text, n)?])).unwrap_or(mentions);
    }
    if mentions.is_empty() {
        mentions.extend(misfit(text, &cells));
    }
    Reading::new(text, Sort::Boards, mentions, order.into())
}

fn values(cells: &[Cell]) -> Vec<i64> {
    cells.iter().map(|cell| cell.value).collect()
}

fn line_sum(n: usize) -> i64 {
    let n = n as i64;
    n * (n * n + 1) / 2
}

fn sum(cells: &[Cell]) -> i128 {
    cells.iter().map(|cell| i128::from(cell.value)).sum()
}

fn is_magic(values: Vec<i64>) -> bool {
    Grid::new(values).is_some_and(|grid| magic::check(&grid).is_magic())
}

/// The runs of numbers that no word, colon or line's end comes between.
fn runs<'a>(text: &'a str, cells: &'a [Cell]) -> impl Iterator<Item = &'a [Cell]> {
    cells.chunk_by(|one, next| {
        let gap = &text[one.span.end..next.span.start];
        !has_letters(gap) && !gap.contains(['\n', ':', '=', '+'])
    })
}

/// The cells of the runs that are rows of n, without their labels and sums.
fn in_rows(text: &str, cells: &[Cell], n: usize) -> Vec<Cell> {
    let mut rows: Vec<&[Cell]> = Vec::new();
    let mut last_label = None;
    for mut run in runs(text, cells).filter(|run| run.len() >= n) {
        if !run.len().is_multiple_of(n)
            && sum(&run[run.len() - 1..]) == sum(&run[run.len() - 1 - n..run.len() - 1])
        {
            run = &run[..run.len() - 1];
        }
        // The numbers of a prompt come once, and a label differs from the one above it.
        let (lead, row) = run.split_at(run.len() % n);
        let label = lead.last().map(|cell| cell.value);
        if lead.is_empty()
            || label != last_label
                && (rows.is_empty() || lead.len() == 1 && lead[0].value <= n as i64)
        {
            rows.extend(row.chunks(n));
        }
        last_label = label;
    }
    rows.retain(|row| row.iter().any(|cell| cell.value != line_sum(n)));
    if !rows.len().is_multiple_of(n) {
        rows.retain(|row| !are_labels(&values(row)));
    }
    rows.concat()
}

/// The squares in `cells`, which may begin at every `step`th of them.
fn squares(text: &str, cells: &[Cell], n: usize, step: usize) -> Vec<Mention> {
    let square = |range: Range<usize>| &cells[range.start * step..range.end * step];
    let is_right = |range| {
        let square = square(range);
        sum(&square[..n]) == line_sum(n).into() && is_magic(values(square))
    };
    let mention = |(range, is_right)| {
        let square = square(range);
        // Cells that are not filled yet are 0 or less.
        let is_full =
            square.iter().all(|cell| cell.value > 0) && square[0].value != square[1].value;
        let standing = match is_full {
            _ if is_right => Standing::Right,
            true => Standing::Near,
            false => Standing::Far,
        };
        let span = square[0].span.start..square[square.len() - 1].span.end;
        Mention::new(text, span, Way::Table, spaced(&values(square)), standing)
    };
    cut(cells.len() / step, n * n / step, is_right).into_iter().map(mention).collect()
}

/// All the numbers from the first row to the last, so that the report can say how many they are.
fn misfit(text: &str, cells: &[Cell]) -> Option<Mention> {
    let rows: Vec<&[Cell]> = runs(text, cells).filter(|run| run.len() > 1).collect();
    let cells = rows.concat();
    let span = cells.first()?.span.start..cells.last()?.span.end;
    Some(Mention::new(text, span, Way::Table, spaced(&values(&cells)), Standing::Far))
}

/// A magic square in columns that are too narrow for its numbers. Those of order 3 need no width.
fn run_together(text: &str, n: usize) -> Option<Mention> {
    let is_in_row = |sign: char| sign.is_ascii_digit() || sign == ' ';
    let tails = text.lines().map(|line| &line[line.trim_end_matches(is_in_row).len()..]);
    let rows: Vec<&str> =
        tails.filter(|row| n > 3 && row.bytes().filter(u8::is_ascii_digit).count() >= n).collect();
    rows.windows(n).rev().take(MAX_LATER_LINES + 1).find_map(|rows| {
        let values =
            by_width(rows).filter(|values| is_magic(values.clone())).or_else(|| by_steps(rows))?;
        let span = span_of(rows[0], text).start..span_of(rows[n - 1], text).end;
        let standing = if is_magic(values.clone()) { Standing::Right } else { Standing::Near };
        Some(Mention::new(text, span, Way::RunTogether, spaced(&values), standing))
    })
}

fn by_width(rows: &[&str]) -> Option<Vec<i64>> {
    let n = rows.len();
    let width = rows[n - 1].len() / n;
    let cell = |row: &str, column: usize| {
        let start = row.len().checked_sub(n * width)? + column * width;
        row[start..start + width].trim().parse().ok()
    };
    rows.iter().flat_map(|row| (0..n).map(move |column| cell(row, column))).collect()
}

/// Numbers that overflow their columns leave no width to go by. But in the squares of the usual
/// methods, each of a number's two digits in base n changes by a fixed step along a row, and by
/// another down a column. So three numbers give all the others, which the text must then match.
fn by_steps(rows: &[&str]) -> Option<Vec<i64>> {
    let n = rows.len() as i64;
    let digits: Vec<String> = rows.iter().map(|row| row.replace(' ', "")).collect();
    let leading = |digits: &str| -> Vec<(usize, i64)> {
        let number = |length: usize| Some((length, digits.get(..length)?.parse::<i64>().ok()? - 1));
        (1..=MAX_DIGITS).filter_map(number).collect()
    };
    for (length, corner) in leading(&digits[0]) {
        for (_, right) in leading(&digits[0][length..]) {
            for (_, below) in leading(&digits[1]) {
                let cell = |row: i64, column: i64| {
                    let digit = |of: &dyn Fn(i64) -> i64| {
                        (of(corner)
                            + column * (of(right) - of(corner))
                            + row * (of(below) - of(corner)))
                        .rem_euclid(n)
                    };
                    n * digit(&|number| number / n) + digit(&|number| number % n) + 1
                };
                let row = |row: i64| (0..n).map(move |column| cell(row, column));
                let matches = |(index, digits): (i64, &String)| {
                    row(index).map(|cell| cell.to_string()).collect::<String>() == *digits
                };
                if (0..).zip(&digits).all(matches) {
                    return Some((0..n).flat_map(row).collect());
                }
            }
        }
    }
    None
}
