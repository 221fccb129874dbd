//! What the marks of a drawn queens board mean.

use std::collections::BTreeMap;
use std::str::FromStr;

use gridlab_messages::{Message, message};

use crate::drawing::{self, Drawing, Legend, MAX_LINES, Shape};
use crate::queens::board::{Board, Cell};
use crate::wording::quote;
use crate::{ParseError, Place};

fn help() -> Message {
    message!("queens-drawing-help")
}

/// The marks that a board is drawn with.
#[derive(Clone, Copy)]
enum Style {
    /// `Q`, `#`, and the usual marks of an empty square.
    Plain,
    /// Also marks whose meaning depends on the others: `X` is the queen in `X . .`, and a free
    /// square in `Q X X`.
    Textbook,
}

fn plain_cell(mark: &str) -> Option<Cell> {
    match mark {
        "Q" | "q" | "♕" | "♛" | "👑" | "👸" => Some(Cell::Queen),
        "#" => Some(Cell::Blocked),
        _ => drawing::is_empty(mark).then_some(Cell::Free),
    }
}

fn matrix_cell(mark: &str) -> Option<Cell> {
    match mark {
        "1" | "1." | "1.0" | "True" | "true" | "TRUE" => Some(Cell::Queen),
        "0" | "0." | "0.0" | "False" | "false" | "FALSE" => Some(Cell::Free),
        _ => None,
    }
}

impl Legend for Style {
    fn knows(&self, mark: &str) -> bool {
        let is_textbook = || {
            let signs = ["X", "x", "O", "o", "*", "×", "●", "○", "@"];
            matrix_cell(mark).is_some() || drawing::is_dark(mark) || signs.contains(&mark)
        };
        plain_cell(mark).is_some() || matches!(self, Self::Textbook) && is_textbook()
    }

    fn refuse(&self, mark: &str) -> ParseError {
        ParseError::new(message!("board-unknown-square", text = quote(mark))).help(help())
    }

    fn nothing_found(&self) -> ParseError {
        ParseError::new(message!("board-not-found")).help(help())
    }

    fn shape(&self) -> Shape {
        Shape::Square
    }
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads a [drawn board](drawing). Beside `Q`, `.` and `#`, it takes a matrix of 0 and 1, and
    /// the pairs of marks that textbooks use, such as `Q` and `*`, or `X` and `-`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        read(text).map(|(board, _)| board)
    }
}

/// The board, and the text above it.
pub(super) fn read(text: &str) -> Result<(Board, &str), ParseError> {
    read_as(text, &Style::Plain).or_else(|plain_error| {
        let keep_plain = |error| if has_queen(text) { plain_error } else { error };
        read_as(text, &Style::Textbook).map_err(keep_plain)
    })
}

/// Whether a line of `text` is a row with a queen in it. Dots and hashes alone may be a rule or a
/// comment above a list of rows.
pub(super) fn has_queen(text: &str) -> bool {
    let parts = text.lines().flat_map(|line| line.split('/')).take(MAX_LINES);
    let mut marks = parts.filter_map(|line| drawing::row(line, &Style::Plain)).flatten();
    marks.any(|mark| plain_cell(mark) == Some(Cell::Queen))
}

fn read_as<'a>(text: &'a str, style: &'a Style) -> Result<(Board, &'a str), ParseError> {
    let drawing = drawing::read(text, style)?;
    let size = drawing.size()?;
    let (n, height) = (size.width(), size.height());
    if height != n {
        let cause = match height < n {
            true => message!("queens-too-few-rows", n, height),
            false => message!("queens-too-many-rows", n),
        };
        return Err(ParseError::new(cause)
            .at(drawing.place_of_row(n as usize))
            .help(message!("queens-not-square-help")));
    }
    let meanings = match style {
        Style::Plain => BTreeMap::new(),
        Style::Textbook => textbook_meanings(&drawing, n as usize),
    };
    let mut board = Board::empty(n).expect("a size is in range");
    for (square, mark) in drawing.full_cells() {
        let cell = plain_cell(mark).or_else(|| meanings.get(mark).copied());
        board.set(square, cell.ok_or_else(|| style.refuse(mark).at(Place::of(mark, text)))?);
    }
    Ok((board, drawing.text_above()))
}

/// What the marks that are not plain mean, where the rest of the board leaves no doubt.
fn textbook_meanings<'a>(drawing: &Drawing<'a>, n: usize) -> BTreeMap<&'a str, Cell> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    drawing.cells().for_each(|(_, mark)| *counts.entry(mark).or_default() += 1);
    let has = |cell| counts.keys().any(|mark| plain_cell(mark) == Some(cell));
    let mut lacking: Vec<Cell> =
        [Cell::Queen, Cell::Free].into_iter().filter(|&cell| !has(cell)).collect();
    let mut others: Vec<&str> =
        counts.keys().copied().filter(|mark| plain_cell(mark).is_none()).collect();
    // Numbers say what they are, so they choose first. Then the rarer mark is the queen.
    others.sort_by_key(|mark| (matrix_cell(mark).is_none(), counts[mark]));

    let mut meanings = BTreeMap::new();
    for mark in others {
        // With fewer than n of them, an `X` among dots could as well be a blocked square.
        let may_be = |cell: &Cell| match (matrix_cell(mark), cell) {
            (Some(meaning), _) => meaning == *cell,
            (None, Cell::Queen) => counts[mark] == n,
            (None, _) => counts[mark] >= n,
        };
        if let Some(index) = lacking.iter().position(may_be) {
            meanings.insert(mark, lacking.remove(index));
        } else if drawing::is_dark(mark) && (has(Cell::Queen) || counts[mark] > n) {
            meanings.insert(mark, Cell::Free);
        }
    }
    meanings
}
