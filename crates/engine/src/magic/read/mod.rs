//! Finds the grid in text as people type or export it.

mod number;
mod totals;

use std::str::FromStr;

use gridlab_messages::{Message, message};

use self::number::{Unfit, number};
use self::totals::{Row, is_square};
use super::Grid;
use crate::drawing::{self, Alphabet, Labels, Legend, Marks, Shape};
use crate::wording::quote;
use crate::{ParseError, Place};

/// A grid, and what had to be left out to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The grid.
    pub grid: Grid,
    /// Numbers that were taken for something else, in words, such as "the column of totals".
    pub skipped: Vec<Message>,
}

fn shape() -> Message {
    message!("magic-shape")
}

/// The cells of a grid are whole numbers.
struct Numbers(Marks);

impl Legend for Numbers {
    fn knows(&self, mark: &str) -> bool {
        number(mark).is_ok()
    }

    fn refuse(&self, mark: &str) -> ParseError {
        let text = quote(mark);
        let (cause, help) = match number(mark) {
            Err(Unfit::Fraction) => {
                (message!("magic-fraction", text), message!("magic-fraction-help"))
            }
            Err(Unfit::TooLarge) => {
                (message!("magic-large-number", text), message!("magic-large-number-help"))
            }
            _ => (message!("magic-not-a-number", text), message!("magic-not-a-number-help")),
        };
        ParseError::new(cause).help(help)
    }

    fn nothing_found(&self) -> ParseError {
        ParseError::new(message!("magic-no-rows")).help(shape())
    }

    fn marks(&self) -> Marks {
        self.0
    }

    fn shape(&self) -> Shape {
        Shape::Square
    }

    fn max_side(&self) -> usize {
        Grid::MAX_ORDER
    }
}

/// Reads a square grid of whole numbers: typed, CSV, a Markdown or LaTeX table, JSON, or an array
/// as a program prints it. Titles, headings, labels and totals are skipped. The grid is kept as
/// it is [drawn](drawing), whichever way its labels count.
///
/// ```
/// use gridlab_engine::magic::read;
///
/// let exported = read(",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2")?;
/// assert_eq!(exported.grid, read("[[8, 1, 6], [3, 5, 7], [4, 9, 2]]")?.grid);
/// assert_eq!(exported.skipped, ["the row and column numbers"]);
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
pub fn read(text: &str) -> Result<Reading, ParseError> {
    // Rows with labels or notes look like titles at first. That second try must not make a grid
    // of the one number in a sentence.
    find(text, Marks::Words).or_else(|error| {
        find(text, Marks::WordsWithNotes).ok().filter(|found| found.grid.order() > 1).ok_or(error)
    })
}

fn find(text: &str, marks: Marks) -> Result<Reading, ParseError> {
    let legend = Numbers(marks);
    let drawing = drawing::read(text, &legend)?;
    let numbers = |marks: Vec<&str>| marks.into_iter().flat_map(number).collect();
    let mut rows: Vec<Row> =
        drawing.rows().map(|(text, marks)| Row { text, numbers: numbers(marks) }).collect();

    let are_numbers = |labels: &Labels| labels.alphabet == Alphabet::Numbers;
    let row_numbers = drawing.row_labels.filter(are_numbers);
    let mut column_numbers = drawing.column_labels.filter(are_numbers);
    // `1 2 3` over numbers that no square of that order has is a row like the others.
    let highest = rows.len().pow(2) as i64;
    let is_too_high = |row: &Row| row.numbers.iter().any(|&number| number > highest);
    if drawing.row_labels.is_none()
        && rows.iter().any(is_too_high)
        && let Some(labels) = column_numbers.take_if(|labels| is_first_row(labels, &rows))
    {
        let numbers = (labels.lowest as i64..).take(labels.count).collect();
        rows.insert(0, Row { text: labels.text, numbers });
    }

    let labels = match (row_numbers, column_numbers) {
        (Some(_), Some(_)) => Some(message!("magic-both-labels")),
        (Some(_), None) => Some(message!("magic-row-labels")),
        (None, Some(_)) => Some(message!("magic-column-labels")),
        (None, None) => None,
    };
    let order = drawing.size_line.map(|_| message!("magic-order-line"));
    let totals = totals::remove(&mut rows).then(|| message!("magic-totals"));
    let skipped = [order, labels, totals].into_iter().flatten().collect();

    let count: usize = rows.iter().map(|row| row.numbers.len()).sum();
    let is_list = rows.len() == 1 && count >= 9 && count.isqrt().pow(2) == count;
    if !is_square(&rows) && !is_list {
        return Err(misshapen(text, &rows));
    }
    let grid = Grid::new(rows.into_iter().flat_map(|row| row.numbers).collect());
    Ok(Reading { grid: grid.ok_or_else(too_large)?, skipped })
}

/// Whether `labels` stand above `rows` and could be a row themselves.
fn is_first_row(labels: &Labels, rows: &[Row]) -> bool {
    labels.rising
        && labels.text.starts_with(|first: char| first.is_ascii_digit())
        && labels.text.as_ptr() < rows[0].text.as_ptr()
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text).map(|reading| reading.grid)
    }
}

fn too_large() -> ParseError {
    ParseError::new(message!("board-too-large"))
        .help(message!("magic-too-large-help", max = Grid::MAX_ORDER))
}

/// Why `rows`, of which there is at least one, are not a square.
fn misshapen(text: &str, rows: &[Row]) -> ParseError {
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.numbers.len()).collect();
    lengths.sort_unstable();
    let usual = if lengths.contains(&rows.len()) { rows.len() } else { lengths[rows.len() / 2] };
    let (cause, row) = match rows.iter().zip(1..).find(|row| row.0.numbers.len() != usual) {
        Some((row, place)) => {
            (message!("magic-uneven", place, found = row.numbers.len(), usual), row)
        }
        None => (
            message!("magic-not-square", height = rows.len(), width = usual),
            &rows[usual.min(rows.len() - 1)],
        ),
    };
    let spaced = row.numbers.len() > rows.len()
        && row.text.contains([',', ';', '\t'])
        && row.text.contains([' ', '\u{a0}', '\u{202f}']);
    let about_spaces = spaced.then(|| message!("magic-spaces-help"));
    let help = Message::joined([shape()].into_iter().chain(about_spaces), "; ");
    ParseError::new(cause).at(Place::of(row.text.trim(), text)).help(help)
}
