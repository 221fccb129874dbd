//! Finds the grid in text as people type or export it.

use std::str::FromStr;

use super::Grid;
use super::cells::{self, Unfit};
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

struct Row<'a> {
    text: &'a str,
    numbers: Vec<i64>,
}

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
    let mut search = Search::through(text, false)?;
    if search.rows.len() <= 1 && !is_square(&search.rows) {
        // Rows that each start with a label look like titles. They lie under any column numbers.
        let labelled = Search::through(text, true).ok();
        search = labelled.filter(|labelled| labelled.rows.len() > 1).unwrap_or(search);
    }
    let Search { mut rows, neighbours } = search;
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
        for row in cells::rows(text) {
            let row = if labelled { without_label(row) } else { row };
            let numbers = cells::cells(row).take(MAX_SIDE * MAX_SIDE + 1).map(cells::number);
            match (numbers.collect::<Result<Vec<_>, _>>(), search.neighbours[1]) {
                (Ok(numbers), _) if numbers.is_empty() => {}
                // A lone number above a title is a page number or the like.
                (Ok(_), Some(words)) if count > 1 => return Err(bad_cell(text, words)),
                (Ok(numbers), _) => {
                    count += numbers.len();
                    search.rows.push(Row { text: row, numbers });
                    search.neighbours[1] = None;
                }
                (Err(_), _) if search.rows.is_empty() => search.neighbours[0] = Some(row),
                (Err(_), below) => search.neighbours[1] = below.or(Some(row)),
            }
            if search.rows.len() > MAX_SIDE || count > MAX_SIDE * MAX_SIDE {
                return Err(too_large().at(Place::of(row, text)));
            }
        }
        Ok(search)
    }
}

/// A row without its start, where that is `Row 1:` or one word.
fn without_label(row: &str) -> &str {
    let is_word = |cell: &&str| cell.starts_with(char::is_alphabetic);
    let after_word = || row.split_once(cells::cells(row).next().filter(is_word)?);
    row.split_once(':').or_else(after_word).map_or(row, |parts| parts.1)
}

fn is_square(rows: &[Row]) -> bool {
    !rows.is_empty() && rows.iter().all(|row| row.numbers.len() == rows.len())
}

/// Whether these count up from 0 or 1, as headings do.
fn counts(mut numbers: impl Iterator<Item = i64>) -> bool {
    numbers.next().is_some_and(|first| {
        matches!(first, 0 | 1) && numbers.zip(first + 1..).all(|(number, next)| number == next)
    })
}

/// Removes the numbers around a grid that are not part of it, and names them. No rule here can
/// match a part of a magic square.
fn trim(rows: &mut Vec<Row>) -> Vec<&'static str> {
    let mut skipped = Vec::new();
    let Some((first, rest)) = rows.split_first_mut() else { return skipped };
    let (top, below) = (&first.numbers, rest.len());
    let all_have = |rows: &[Row], length| rows.iter().all(|row| row.numbers.len() == length);
    let is_indexed = |rows: &[Row]| {
        rows.len() >= 3
            && all_have(rows, rows.len() + 1)
            && counts(rows.iter().map(|row| row.numbers[0]))
    };
    let is_heading = below >= 3 && top.len() == below && counts(top.iter().copied());
    let in_range = |row: &Row| row.numbers.iter().all(|&number| number <= (below * below) as i64);
    let is_order = top.len() <= 2 && top.iter().all(|&number| number == below as i64);
    let (top_rows, left_columns, what) = if is_heading && is_indexed(rest) {
        (1, 1, "the row and column numbers")
    } else if is_heading && is_square(rest) && rest.iter().all(in_range) {
        (1, 0, "the column numbers")
    } else if is_order && is_square(rest) && top.len() <= below {
        (1, 0, "the order on the first line")
    } else if is_indexed(rows) {
        (0, 1, "the row numbers")
    } else {
        (0, 0, "")
    };
    skipped.extend((top_rows + left_columns > 0).then_some(what));
    rows.drain(..top_rows);
    rows.iter_mut().for_each(|row| drop(row.numbers.drain(..left_columns)));

    // Totals are taken off only if what is left is a square.
    for (right, under) in [(1, 1), (1, 0), (0, 1)] {
        let (body, foot) = rows.split_at(rows.len() - under);
        let order = body.len();
        let across = |row: &Row| row.numbers[..order].iter().sum::<i64>() == row.numbers[order];
        let down = |column: usize| body.iter().map(|row| row.numbers[column]).sum::<i64>();
        let is_foot = |row: &Row| {
            row.numbers.len() <= order + 1
                && row.numbers.iter().copied().take(order).eq((0..order).map(down))
        };
        if order >= 3
            && all_have(body, order + right)
            && (right == 0 || body.iter().all(across))
            && foot.iter().all(is_foot)
        {
            rows.truncate(order);
            rows.iter_mut().for_each(|row| row.numbers.truncate(order));
            skipped.push("the totals");
            break;
        }
    }
    skipped
}

fn too_large() -> ParseError {
    ParseError::new("the grid is too large")
        .help(format!("the limit is {0} rows of {0} numbers", Grid::MAX_ORDER))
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
    let shown: String = cell.chars().take(40).collect();
    ParseError::new(format!("`{shown}` {cause}")).at(Place::of(cell, text)).help(help)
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
    let numbers = |count| format!("{count} number{}", if count == 1 { "" } else { "s" });
    let (cause, row) = match rows.iter().zip(1..).find(|row| row.0.numbers.len() != usual) {
        Some((row, place)) => {
            let found = numbers(row.numbers.len());
            (format!("row {place} has {found}, but others have {usual}"), row)
        }
        None => {
            let (height, plural) = (rows.len(), if rows.len() == 1 { "" } else { "s" });
            let cause = format!("the grid has {height} row{plural} of {}", numbers(usual));
            (cause, &rows[usual.min(height - 1)])
        }
    };
    ParseError::new(cause).at(Place::of(row.text.trim(), text)).help(SHAPE)
}
