//! What the marks of a drawn chessboard mean, and how a drawing is told from a list of pieces.

use super::{Source, names};
use crate::board::Size;
use crate::control::{Board, DEFAULT_SIZE, Piece};
use crate::drawing::{self, Drawing, Labels, Legend, MAX_LINES, Shape};
use crate::{ParseError, Place};

/// The pieces' letters, and the marks and lines that gridlab draws on empty squares.
struct Marks {
    size: Option<Size>,
    /// Whether the numbers of a heat map are marks too.
    has_heat: bool,
}

const PLAIN: Marks = Marks { size: None, has_heat: false };
const HEAT: Marks = Marks { size: None, has_heat: true };

fn piece(mark: &str) -> Option<Piece> {
    names::letter(mark.parse().ok()?)
}

fn is_number(mark: &str) -> bool {
    mark.len() <= 4 && mark.bytes().all(|byte| byte.is_ascii_digit())
}

impl Legend for Marks {
    fn knows(&self, mark: &str) -> bool {
        piece(mark).is_some()
            || matches!(mark, "*" | "?" | "!" | "/" | "\\" | "|")
            || drawing::is_dark(mark)
            || self.has_heat && is_number(mark)
    }

    fn refuse(&self, mark: &str) -> ParseError {
        names::unknown_letter(mark)
    }

    fn shape(&self) -> Shape {
        self.size.map_or(Shape::Any, Shape::Likely)
    }
}

/// `None` unless the text is meant as a diagram.
pub fn read(source: Source, size: Option<Size>) -> Option<Result<Board, ParseError>> {
    let lines = || source.0.lines().take(MAX_LINES);
    if lines().any(is_listed_piece) {
        return None;
    }
    let legend = Marks { size, has_heat: true };
    let drawn = drawing::read(source.0, &legend);
    // With no piece on it, a row of dots could be the rule under a list's title.
    let is_diagram = lines().any(is_row_with_piece)
        || drawn.as_ref().is_ok_and(|drawing| is_not_a_list(source, drawing))
        || lines().all(|line| line.trim().is_empty() || is_unlabelled_row(line));
    is_diagram.then(|| place_pieces(source, &drawn?, size))
}

/// `0 0 R` may be a row of a heat map, but `Rb1` is a rook on b1.
fn is_listed_piece(line: &str) -> bool {
    let has_square = || {
        let mut pairs = line.as_bytes().windows(2);
        pairs.any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
    };
    let listed = Board::new(DEFAULT_SIZE).with_pieces(line);
    listed.is_ok_and(|board| !board.occupied().is_empty())
        && (has_square() || drawing::row(line, &HEAT).is_none())
}

fn is_row_with_piece(line: &str) -> bool {
    let Some(marks) = drawing::row(line, &PLAIN) else { return false };
    let has_piece = marks.iter().any(|&mark| mark != "#" && piece(mark).is_some());
    let has_cells = line.contains([',', ';', '\t', '|', '│']);
    has_piece && (has_cells || marks.iter().filter(|&&mark| mark != "#").count() > 1)
}

fn is_unlabelled_row(line: &str) -> bool {
    !line.contains(char::is_numeric) && drawing::row(line, &PLAIN).is_some()
}

/// A heat map may have no dots, and then only its labels tell it from a list.
fn is_not_a_list(source: Source, drawing: &Drawing) -> bool {
    let is_indented = |labels: Labels| Place::of(labels.text, source.0).column > 1;
    let has_labels = drawing.row_labels.is_some() && drawing.column_labels.is_some_and(is_indented);
    // `0,0` is a square that lacks its piece, not a blank cell between two labels.
    let has_bars = drawing.row_labels.is_none() && source.0.contains(['|', '│', '║', '┃']);
    let is_empty = |mark: &str| drawing::is_empty(mark) && (has_bars || !mark.is_empty());
    let has_empty_square = || drawing.cells().any(|(_, mark)| is_empty(mark));
    let has_numbers = || drawing.full_cells().any(|(_, mark)| is_number(mark));
    has_labels || drawing.rows().nth(1).is_some() && has_empty_square() && !has_numbers()
}

fn place_pieces(
    source: Source,
    drawing: &Drawing,
    size: Option<Size>,
) -> Result<Board, ParseError> {
    let found = drawing.size()?;
    let top_row = drawing.rows().next().map_or(source.0, |(text, _)| text);
    let mut board =
        source.board(top_row, [found.width(), found.height()].map(|side| side as usize), size)?;
    for (square, mark) in drawing.full_cells() {
        match piece(mark) {
            Some(piece) => source.place(&mut board, mark, square, piece)?,
            // Without labels, `R2` could be a row of a FEN. `0` is how a matrix shows no piece.
            None if is_number(mark) && mark != "0" && drawing.row_labels.is_none() => {
                return Err(source.unknown_letter(mark));
            }
            None => {}
        }
    }
    Ok(board)
}
