//! Positions as people write them, top row first.
//!
//! ```text
//! X.O/.X./...      3  X . O       X |   | O      X,,O
//!                  2  . X .      ---+---+---     ,X,
//!                  1  . . .        | X |         ,,
//!                     a b c      ---+---+---
//!                                  |   |
//! ```

use std::str::FromStr;

use super::bits::bit;
use super::{Game, Player, Position};
use crate::board::Size;
use crate::{ParseError, Place};

const EXAMPLE: &str = "write X, O or . for each square, top row first, such as X.O/.../...";

type Row = Vec<Option<Player>>;

impl Position {
    /// Reads a position of `k` in a row. Its rows give the board's size, which must be `size` if
    /// that is given.
    ///
    /// Rows end at `/`, `,`, `;` or a line's end. Case, spaces and `|` do not matter, and `-` and
    /// `_` are empty squares too. A board of a line a row may have a title, axes and rules, or
    /// blank cells between bars or commas. A position that no game reaches is refused with the reason.
    ///
    /// ```
    /// use gridlab_engine::tictactoe::Position;
    ///
    /// assert_eq!(Position::parse("x . .\n. o .", None, 3)?.to_string(), "X../.O.");
    /// let error = Position::parse("XXX/OOO/...", None, 3).unwrap_err();
    /// assert!(error.cause.ends_with("both X and O have 3 in a row"));
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    pub fn parse(text: &str, size: Option<Size>, k: u32) -> Result<Self, ParseError> {
        let rows = read_rows(text, size.unwrap_or(Game::CLASSIC.size()))?;
        let width = rows.first().map_or(0, Vec::len);
        let Some(found) = Size::new(width as u32, rows.len() as u32) else {
            return Err(ParseError::new("the position has no squares").help(EXAMPLE));
        };
        if let Some(size) = size.filter(|&size| size != found) {
            return Err(ParseError::new(format!("the position is {found}, not {size}"))
                .help("a size is the width, then the height; leave it out to use the position's"));
        }
        let game = Game::new(found, k)?;
        // Spaces typed for empty squares would else shrink the board without a word.
        let is_full = rows.iter().flatten().all(Option::is_some);
        let longest = text.split(['/', '\n']).map(|row| row.trim_end_matches('\r').len()).max();
        let has_gaps = is_full && width < rows.len() && longest == Some(rows.len());
        if size.is_none() && (has_gaps || game.lines().next().is_none()) {
            let why = if has_gaps {
                "as spaces are not squares".into()
            } else {
                format!("too small for {k} in a row")
            };
            return Err(ParseError::new(format!("the position is {found}, {why}"))
                .help("write . for each empty square, or give the size if it is meant"));
        }
        let mut marks = [0; 2];
        for (square, mark) in found.squares().zip(rows.iter().rev().flatten()) {
            if let Some(player) = mark {
                marks[*player as usize] |= bit(square);
            }
        }
        Self::new(game, marks)
    }
}

/// Rows of equal length. One row that would fill a board of the `likely` size is cut to fit it.
fn read_rows(text: &str, likely: Size) -> Result<Vec<Row>, ParseError> {
    let mut rows: Vec<Row> = Vec::new();
    let mut squares = 0;
    for (part, marks) in written_rows(text, likely) {
        let mut row = Row::new();
        for mark in marks {
            let refuse = |cause: String| ParseError::new(cause).at(Place::of(mark, text));
            row.push(match mark {
                "" | "." | "+" | "-" | "_" | "·" => None,
                _ => Some(mark.parse().map_err(|_| {
                    refuse(format!("`{mark}` is not X, O or an empty square")).help(EXAMPLE)
                })?),
            });
            squares += 1;
            if squares > Game::MAX_SIDE.pow(2) {
                return Err(refuse("the position has too many squares".into())
                    .help(format!("the largest board is {0}x{0}", Game::MAX_SIDE)));
            }
        }
        match rows.first() {
            _ if row.is_empty() => {}
            Some(first) if first.len() != row.len() => {
                let (number, found, wanted) = (rows.len() + 1, row.len(), first.len());
                let cause = format!("this row is {found} wide, but the top row is {wanted} wide");
                let help =
                    format!("check row {number} from the top, and write . for an empty square");
                return Err(ParseError::new(cause).at(Place::of(part, text)).help(help));
            }
            _ => rows.push(row),
        }
    }
    Ok(match &rows[..] {
        [all] if all.len() == likely.area() => {
            all.chunks(likely.width() as usize).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    })
}

/// Each row's text and its squares. A square too many ends a row, and a row too many the text.
fn written_rows(text: &str, likely: Size) -> Vec<(&str, Vec<&str>)> {
    const ENOUGH: usize = Game::MAX_SIDE.pow(2) as usize + 1;
    let lines = board_lines(text, ENOUGH);
    if let Some(table) = table(&lines, likely, ENOUGH) {
        return lines.into_iter().zip(table).collect();
    }
    let parts = lines.into_iter().flat_map(|line| line.split(['/', ',', ';'])).map(str::trim);
    let is_mark = |c: char| !c.is_whitespace() && !"|│\"".contains(c);
    let rows = parts.map(|part| (part, Vec::from_iter(part.matches(is_mark).take(ENOUGH))));
    rows.filter(|row| !row.1.is_empty()).take(ENOUGH).collect()
}

/// The first lines that hold squares, without their row numbers.
fn board_lines(text: &str, most: usize) -> Vec<&str> {
    // A spreadsheet's empty row is only tabs.
    let tabs = |line: &str| line.matches('\t').count();
    let width = text.lines().find(|line| line.trim().contains('\t') || tabs(line) > 1).map(tabs);
    let all = || text.lines().filter(|line| !line.trim().is_empty() || Some(tabs(line)) == width);
    if all().nth(1).is_none() {
        return all().collect();
    }
    // A row with slips in it must not pass for a title, which would shrink the board.
    let is_prose = |line: &str| {
        let is_axis =
            line.split_whitespace().zip('a'..).all(|(word, name)| word.parse() == Ok(name));
        is_axis && line.contains('a')
            || line.chars().filter(|&c| c.is_alphabetic() && !"XOxo".contains(c)).count() > 3
    };
    // A row of `-` or `+` is empty squares, unless it is longer than the rows between bars.
    let signs = |line: &str| line.matches(['-', '+']).count();
    let is_drawing =
        |line: &str| line.chars().all(|c| "-+=|: ".contains(c) || ('─'..='╿').contains(&c));
    let squares = |line: &str| {
        let bars = line.matches(['|', '│']).count();
        (bars + 1).max(line.chars().filter(|c| !c.is_whitespace()).count() - bars)
    };
    let rows =
        all().filter(|line| line.contains(['|', '│']) && (signs(line) == 0 || !is_drawing(line)));
    let narrowest = rows.map(squares).min().unwrap_or(usize::MAX);
    let is_rule =
        |line: &str| is_drawing(line) && (line.contains(['=', '─']) || signs(line) > narrowest);
    let lines = all().filter(|line| !is_rule(line)).skip_while(|line| is_prose(line));
    let mut lines: Vec<&str> = lines.take(most).collect();
    while lines.pop_if(|line| is_prose(line)).is_some() {}
    if lines.is_empty() {
        return all().take(1).collect();
    }
    let unnumbered = |(line, y): (&'_ str, usize)| {
        Some(
            line.len()
                - line.trim_start().strip_prefix(&y.to_string())?.trim_start_matches(':').len(),
        )
    };
    let margins = lines.iter().copied().zip((1..=lines.len()).rev()).map(unnumbered);
    match margins.collect::<Option<Vec<_>>>() {
        Some(margins) => lines.iter().zip(margins).map(|(line, margin)| &line[margin..]).collect(),
        None => lines,
    }
}

/// The cells of `lines`, if they are a table with a mark or nothing in each.
fn table<'a>(lines: &[&'a str], likely: Size, most: usize) -> Option<Vec<Vec<&'a str>>> {
    let separator = ['|', '│', ',', ';', '\t']
        .into_iter()
        .find(|&it| lines.iter().all(|line| line.contains(it)))?;
    let cell = |cell: &'a str| cell.trim().trim_matches('"');
    let cells = |line: &&'a str| line.split(separator).take(most).map(cell).collect();
    let mut rows: Vec<Vec<&str>> = lines.iter().map(cells).collect();
    if rows.len() < 2 || rows.iter().flatten().any(|cell| cell.chars().count() > 1) {
        return None;
    }
    // Where empty squares have a sign, a blank is only the margin of a frame.
    if rows.iter().flatten().any(|cell| matches!(*cell, "." | "-" | "_" | "·")) {
        rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
        return Some(rows);
    }
    let is_spare =
        |row: &mut Vec<&str>| row.len() == likely.width() as usize && row.concat().is_empty();
    while rows.len() > likely.height() as usize && rows.pop_if(is_spare).is_some() {}
    let width =
        if rows.len() == likely.height() as usize { likely.width() as usize } else { rows.len() };
    let is_framed = |row: &Vec<&str>| row[0].is_empty() && row[row.len() - 1].is_empty();
    if rows[0].len() != width && rows.iter().all(is_framed) {
        rows.iter_mut().for_each(|row| *row = row[1..row.len() - 1].to_vec());
    } else if rows.iter().all(|row| row.len() == width + 1 && row[width].is_empty()) {
        rows.iter_mut().for_each(|row| row.truncate(width));
    }
    Some(rows)
}

impl FromStr for Position {
    type Err = ParseError;

    /// Reads a position of three in a row.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, None, Game::CLASSIC.k())
    }
}
