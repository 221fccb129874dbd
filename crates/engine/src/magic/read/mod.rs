//! Finds the grid in text as people type or export it.

mod cells;
mod trim;

use std::str::FromStr;

use self::cells::Unfit;
use self::trim::{Row, is_square, trim};
use super::Grid;
use crate::wording::{counted, quote};
use crate::{ParseError, Place};

/// A grid, and what had to be left out to find it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The grid.
    pub grid: Grid,
    /// Numbers that were taken for something else, in words, such as "the column of totals".
    pub skipped: Vec<&'static str>,
}

/// Room for a grid with headings and totals.
const MAX_SIDE: usize = Grid::MAX_ORDER + 2;

/// Titles, rules and blank lines included.
const MAX_LINES: usize = 20_000;

/// Reads a square grid of whole numbers: typed, CSV, a Markdown or LaTeX table, JSON, or an array
/// as a program prints it. Titles, headings, labels and totals are passed over.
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
    find(text, false)
        .or_else(|error| find(text, true).ok().filter(|found| found.grid.order() > 1).ok_or(error))
}

fn find(text: &str, labelled: bool) -> Result<Reading, ParseError> {
    let Search { mut rows, neighbours } = Search::through(text, labelled)?;
    let skipped = trim(&mut rows);
    let count: usize = rows.iter().map(|row| row.numbers.len()).sum();
    let is_list = rows.len() == 1 && count >= 9 && count.isqrt().pow(2) == count;
    if !is_square(&rows) && !is_list {
        return Err(misshapen(text, &rows, neighbours));
    }
    let grid = Grid::new(rows.into_iter().flat_map(|row| row.numbers).collect());
    Ok(Reading { grid: grid.ok_or_else(too_large)?, skipped })
}

impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text).map(|reading| reading.grid)
    }
}

/// The rows of numbers in a text, and the rows with words that lie just above and below them.
#[derive(Default)]
struct Search<'a> {
    rows: Vec<Row<'a>>,
    neighbours: [Option<&'a str>; 2],
}

impl<'a> Search<'a> {
    fn through(text: &'a str, labelled: bool) -> Result<Self, ParseError> {
        let (mut search, mut count) = (Self::default(), 0);
        for (seen, row) in cells::rows(text).enumerate() {
            let row = if labelled { without_words(row) } else { row };
            let numbers = cells::cells(row).take(MAX_SIDE * MAX_SIDE + 1).map(cells::number);
            match (numbers.collect::<Result<Vec<_>, _>>(), search.neighbours[1]) {
                (Ok(numbers), _) if numbers.is_empty() => {}
                (Ok(_), Some(words)) => return Err(bad_cell(text, words)),
                (Ok(numbers), _) => {
                    count += numbers.len();
                    search.rows.push(Row { text: row, numbers });
                }
                (Err(_), _) if search.rows.is_empty() => search.neighbours[0] = Some(row),
                (Err(_), below) => search.neighbours[1] = below.or(Some(row)),
            }
            if seen >= MAX_LINES || search.rows.len() > MAX_SIDE || count > MAX_SIDE * MAX_SIDE {
                return Err(too_large().at(Place::of(row, text)));
            }
        }
        Ok(search)
    }
}

/// A row without a label before its numbers (`Row 1:` or one word), or a note after them.
fn without_words(row: &str) -> &str {
    let is_word = |cell: &&str| cell.starts_with(char::is_alphabetic);
    let after_word = || row.split_once(cells::cells(row).next().filter(is_word)?);
    let row = row.split_once(':').or_else(after_word).map_or(row, |parts| parts.1);
    let note = cells::cells(row).find(is_word);
    note.map_or(row, |note| &row[..note.as_ptr() as usize - row.as_ptr() as usize])
}

fn too_large() -> ParseError {
    ParseError::new("the grid is too large").help(format!(
        "the limit is {0} rows of {0} numbers, in {MAX_LINES} lines",
        Grid::MAX_ORDER
    ))
}

fn bad_cell(text: &str, row: &str) -> ParseError {
    let unfit = cells::cells(row).find_map(|cell| Some((cell, cells::number(cell).err()?)));
    let (cell, why) = unfit.unwrap_or((row, Unfit::Word));
    let (cause, help) = match why {
        Unfit::Word => ("is not a number", "put only whole numbers in the grid"),
        Unfit::Fraction => {
            ("is not a whole number", "write whole numbers, with no dot for thousands")
        }
        Unfit::TooLarge => ("is too large", "a number may have up to 15 digits"),
    };
    ParseError::new(format!("{} {cause}", quote(cell))).at(Place::of(cell, text)).help(help)
}

/// Why `rows` are not a square.
fn misshapen(text: &str, rows: &[Row], neighbours: [Option<&str>; 2]) -> ParseError {
    const SHAPE: &str =
        "a square has as many rows as each row has numbers, such as 8 1 6/3 5 7/4 9 2";
    let mut lengths: Vec<usize> = rows.iter().map(|row| row.numbers.len()).collect();
    lengths.sort_unstable();
    let usual = if lengths.contains(&rows.len()) { Some(rows.len()) } else { None };
    let usual = usual.or(lengths.get(rows.len() / 2).copied());
    // A first or last row with a slip in it has been taken for a title.
    let numeric =
        |row: &str| cells::cells(row).filter(|c| cells::number(c) != Err(Unfit::Word)).count();
    let is_slip = |row: &&str| {
        let length = cells::cells(row).count();
        numeric(row) * 2 >= length
            && usual.is_none_or(|usual| rows.len() < usual && length <= usual + 1)
    };
    if let Some(row) =
        neighbours.into_iter().flatten().filter(is_slip).max_by_key(|row| numeric(row))
    {
        return bad_cell(text, row);
    }
    let Some(usual) = usual else {
        return ParseError::new("there is no row of numbers").help(SHAPE);
    };
    let (cause, row) = match rows.iter().zip(1..).find(|row| row.0.numbers.len() != usual) {
        Some((row, place)) => {
            let found = counted(row.numbers.len(), "number");
            (format!("row {place} has {found}, but others have {usual}"), row)
        }
        None => {
            let (height, width) = (counted(rows.len(), "row"), counted(usual, "number"));
            (format!("the grid has {height} of {width}"), &rows[usual.min(rows.len() - 1)])
        }
    };
    let spaced = row.numbers.len() > rows.len()
        && row.text.contains([',', ';', '\t'])
        && row.text.contains([' ', '\u{a0}', '\u{202f}']);
    let help = if spaced {
        format!("{SHAPE}; a space parts numbers, so write 1024, not 1 024")
    } else {
        SHAPE.into()
    };
    ParseError::new(cause).at(Place::of(row.text.trim(), text)).help(help)
}
