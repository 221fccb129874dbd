//! Diagrams, top row first: gridlab's own, rows of letters and dots, and grids ruled with bars.
//!
//! ```text
//! 1  * . k        ..k        | . |   | k | 2
//! 0  R * *        R..        | R |   |   | 1
//!    0 1 2                     a   b   c
//! ```

use super::words::bare;
use super::{Source, names};
use crate::ParseError;
use crate::board::{Size, Square};
use crate::control::{Board, DEFAULT_SIZE};

const DOTS: &str = "write a dot for each empty square";
const BARS: [char; 3] = ['|', '│', '║'];

/// Dots, and the marks and lines that gridlab draws on empty squares.
fn is_empty(cell: char) -> bool {
    matches!(cell, '.' | '*' | '·' | '-' | '_' | '?' | '!' | '+' | '/' | '\\' | '|')
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\u{feff}' | '\u{200b}')
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_gap).filter(|cell| !cell.is_empty())
}

/// Whether any line can only be part of a diagram.
pub fn recognise(text: &str) -> bool {
    let is_row = |line: &str| {
        let row = label(line).map_or(line, |labelled| labelled.1);
        let (mut pieces, mut dots) = (0, 0);
        for cell in row.chars().filter(|&c| !is_gap(c)) {
            match names::letter(cell) {
                Some(_) => pieces += usize::from(cell != '#'),
                None if is_empty(cell) || BARS.contains(&cell) => dots += 1,
                None => return false,
            }
        }
        pieces > 1 || pieces > 0 && dots > 0
    };
    // With no piece on it, a row of dots could be the rule under a list's title.
    let only_cells =
        || text.chars().all(|c| is_gap(c) || is_empty(c) || names::letter(c).is_some());
    // A heat map may have no dots, and then only its axis tells it from a list.
    let ends_on_axis = |(row, axis): (&str, &str)| {
        let fits = |(y, row)| y <= 1 && cells(row).count() == cells(axis).count();
        indent(axis) > indent(row) && is_axis(axis) && label(row).is_some_and(fits)
    };
    let is_listed_piece = |line: &str| {
        let listed = || Board::new(DEFAULT_SIZE).with_pieces(line);
        !is_row_like(line) && listed().is_ok_and(|board| !board.occupied().is_empty())
    };
    let mut pairs = text.lines().zip(text.lines().skip(1));
    (text.lines().any(is_row) || pairs.any(ends_on_axis) || only_cells())
        && !text.lines().any(is_listed_piece)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Whether `line` names the columns: `0 1 2`, `1 2 3` or `a b c`.
fn is_axis(line: &str) -> bool {
    let counts = |name: fn(u32) -> String| {
        cells(line).zip(0..).all(|(cell, x)| cell.eq_ignore_ascii_case(&name(x)))
    };
    cells(line).next().is_some()
        && (counts(|x| x.to_string())
            || counts(|x| (x + 1).to_string())
            || counts(|x| Square::new(x, 0).column_name()))
}

/// The number at the start or the end of `line`, or the same at both, and the rest.
fn label(line: &str) -> Option<(u32, &str)> {
    let line = bare(line);
    let after = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit());
    if after.len() < line.len() {
        let number = &line[..line.len() - after.len()];
        // A heat map's row may end with its own number, but not after a bar.
        let ruled = after.strip_suffix(number).filter(|row| row.trim_end().ends_with(BARS));
        Some((number.parse().ok()?, ruled.unwrap_or(after)))
    } else {
        Some((line[before.len()..].parse().ok()?, before))
    }
}

/// Whether `line` is a row, perhaps with a slip in it, and not a title or a legend.
fn is_row_like(line: &str) -> bool {
    let is_cell = |c: char| is_empty(c) || c.is_ascii_digit() || names::letter(c).is_some();
    let strange = |cell: &str| cell.chars().filter(|&c| !is_cell(c) && !BARS.contains(&c)).count();
    let is_prose = |cell: &str| strange(cell) > 1 && strange(cell) * 3 > cell.chars().count();
    cells(line).next().is_some() && !cells(line).any(is_prose)
}

fn is_border(line: &str, dashes_are_squares: bool) -> bool {
    let ruling = |c: char| c.is_whitespace() || "+-=_|:".contains(c) || ('─'..='╿').contains(&c);
    let has_run = ["--", "==", "__", "─", "═"].iter().any(|run| line.contains(run));
    line.chars().all(ruling) && has_run && (!dashes_are_squares || line.contains(['+', '=']))
}

pub fn read(source: Source, size: Option<Size>) -> Result<Board, ParseError> {
    let lines = row_lines(source)?;
    let (rows, bottom_first) = without_labels(source, &lines)?;
    let labelled = rows.first() != lines.first();
    let ruled = rows.iter().all(|row| bare(row).starts_with(BARS) && bare(row).ends_with(BARS));
    let squares = |row| squares(row, ruled, labelled);

    let widths: Vec<_> = rows.iter().map(|row| (bare(row), squares(row).len())).collect();
    let width = source.common_width(&widths, DOTS)?;
    let mut board = source.board(lines[0], [width, rows.len()], size)?;
    for (from_top, row) in rows.iter().enumerate() {
        let y = if bottom_first { from_top } else { rows.len() - 1 - from_top };
        for (x, cell) in squares(row).into_iter().enumerate() {
            if cell.chars().all(|c| is_empty(c) || labelled && c.is_ascii_digit()) {
                continue;
            }
            let piece = cell.parse().ok().and_then(names::letter);
            let piece = piece.ok_or_else(|| source.unknown_letter(cell))?;
            source.place(&mut board, cell, Square::new(x as u32, y as u32), piece)?;
        }
    }
    Ok(board)
}

/// The lines that are rows, without the titles, borders, axes and legend around them.
fn row_lines(source: Source<'_>) -> Result<Vec<&str>, ParseError> {
    let has_piece = |line: &str| line.contains(|c| names::letter(c).is_some());
    let dashes = |line: &str| line.contains(['-', '_']) && has_piece(line) && is_row_like(line);
    let dashes_are_squares = source.0.lines().any(dashes);
    let (mut rows, mut interruption) = (Vec::new(), None);
    for line in source.0.lines().filter(|line| !is_border(line, dashes_are_squares)) {
        if !is_row_like(line) {
            let is_text = cells(line).next().is_some();
            interruption = interruption.or((is_text && !rows.is_empty()).then_some(line));
        } else if let Some(line) = interruption {
            return Err(source
                .error(line.trim(), "this line is in the middle of the diagram, but is not a row")
                .help("a row has a piece's letter or a dot for each square"));
        } else if rows.len() > Size::MAX_SIDE as usize + 1 {
            return Err(source.error(line, format!("a board has at most {} rows", Size::MAX_SIDE)));
        } else if line.len() > 16 * Size::MAX_SIDE as usize {
            return Err(source.error(line, format!("a row has at most {} squares", Size::MAX_SIDE)));
        } else if line.starts_with([',', ';'])
            || [",,", ";;", "\t\t"].iter().any(|gap| line.trim_start().contains(gap))
        {
            return Err(source
                .error(line, "this row has blank cells, which may or may not be squares")
                .help(DOTS));
        } else {
            rows.push(line);
        }
    }
    rows.pop_if(|line| is_axis(line));
    // A heat map's top row, `1  2 3`, counts up too, but an axis has nothing in the margin.

    if let [first, second, ..] = rows[..]
        && is_axis(first)
        && (indent(first) > indent(second) + 1
            || label(first).is_none()
            || bare(first).starts_with('0'))
    {
        rows.remove(0);
    }
    if rows.is_empty() {
        return Err(ParseError::new("it holds no board").help("this diagram has no rows"));
    }
    Ok(rows)
}

/// The rows without their numbers, and whether those say that the bottom row comes first.
fn without_labels<'a>(
    source: Source,
    lines: &[&'a str],
) -> Result<(Vec<&'a str>, bool), ParseError> {
    let Some(labelled) = lines.iter().map(|line| label(line)).collect::<Option<Vec<_>>>() else {
        return Ok((lines.to_vec(), false));
    };
    let (top, bottom) = (labelled[0].0, labelled[labelled.len() - 1].0);
    let lowest = top.min(bottom);
    for (n, (&(number, _), line)) in labelled.iter().zip(lines).enumerate() {
        let expected = i64::from(top) + n as i64 * if top < bottom { 1 } else { -1 };
        if i64::from(number) != expected || number == lowest && lowest > 1 {
            return Err(source
                .error(line.trim(), format!("a row is missing or repeated beside row {number}"))
                .help("the rows' numbers run in order, and the lowest is 0 or 1"));
        }
    }
    Ok((labelled.into_iter().map(|row| row.1).collect(), top < bottom))
}

/// A row's squares: what lies between its bars, else each character, or each number of a heat map.
fn squares(row: &str, ruled: bool, labelled: bool) -> Vec<&str> {
    let mut row = bare(row);
    if ruled {
        row = row.strip_prefix(BARS).and_then(|row| row.strip_suffix(BARS)).unwrap_or(row);
        if row.contains(BARS) {
            return row.split(BARS).map(str::trim).collect();
        }
    } else if labelled {
        row = row.strip_prefix(':').unwrap_or(row);
    }
    let mut squares = Vec::new();
    for cell in cells(row) {
        if labelled && cell.bytes().all(|byte| byte.is_ascii_digit()) {
            squares.push(cell);
        } else {
            squares.extend(cell.split_inclusive(|_| true));
        }
    }
    squares
}
