//! The first field of a FEN, for a board of any size: a run of empty squares may have many digits.

use gridlab_messages::{Message, message};

use super::words::bare;
use super::{Source, content, list, names};
use crate::board::{Size, Square};
use crate::control::{Board, Piece};
use crate::drawing::MAX_LINES;
use crate::{ParseError, Place};

fn about_rows() -> Message {
    message!("control-fen-rows")
}

/// The field that places the pieces, and what follows it.
fn fields(line: &str) -> (&str, &str) {
    let mut line = bare(line);
    for label in ["position ", "[", "fen:", "fen "] {
        if line.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)) {
            line = bare(&line[label.len()..]);
        }
    }
    let ends = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '[');
    line.split_at(line.find(ends).unwrap_or(line.len()))
}

/// Whether `line` begins with a word that has a slash inside it.
pub fn has_rows(line: &str) -> bool {
    if !line.contains('/') {
        return false;
    }
    let first = fields(line).0;
    first.contains('/') && !first.starts_with('/') && !first.contains(':')
}

pub fn is_one_row(line: &str) -> bool {
    let (row, rest) = fields(line);
    // A lone number is likelier the count above a list.
    row.contains(|c: char| !c.is_ascii_digit())
        && read_row(Source(row), row, |_, _| ()).is_ok()
        && check_rest(rest).is_none()
}

/// The FEN of a text that holds one, under titles if any.
pub fn find(source: Source<'_>) -> Result<Option<&str>, ParseError> {
    // A date, or a title such as `and/or`, has a slash too.
    let is_fen = |line: &str| {
        let is_square = |c: char| c.is_ascii_digit() || c == '/' || names::letter(c).is_some();
        let first = fields(line).0;
        has_rows(line) && first.chars().filter(|&c| !is_square(c)).count() * 4 < first.len()
    };
    let lines =
        content(source.0).take(MAX_LINES).take_while(|line| has_rows(line) || list::is_title(line));
    let (mut found, mut read_lines) = (None::<&str>, 0);
    for line in lines {
        read_lines += 1;
        if is_fen(line) {
            if found.is_some_and(|earlier| !is_date(earlier)) {
                return Err(source.second_board(line));
            }
            found = Some(line);
        }
    }
    match (found, content(source.0).nth(read_lines)) {
        (Some(fen), Some(more)) if !is_date(fen) => Err(source.second_board(more)),
        (_, Some(_)) => Ok(None),
        (found, None) => Ok(found),
    }
}

fn is_date(line: &str) -> bool {
    let parts: Vec<&str> = fields(line).0.splitn(4, '/').collect();
    let is_number = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
    parts.len() == 3 && parts.iter().all(is_number) && parts.iter().any(|part| part.len() > 1)
}

pub fn read(source: Source, line: &str, size: Option<Size>) -> Result<Board, ParseError> {
    let (placement, rest) = fields(line);
    if placement.is_empty() {
        return Err(source.error(line, message!("control-no-fen")).help(about_rows()));
    }
    let mut rows = Vec::with_capacity(16);
    for row in placement.split('/') {
        if rows.len() == Size::MAX_SIDE as usize {
            return Err(source.error(row, message!("control-too-many-rows", max = Size::MAX_SIDE)));
        }
        rows.push((row, read_row(source, row, |_, _| ())?));
    }
    if let Some(stray) = check_rest(rest) {
        return Err(source
            .error(stray, message!("control-after-fen"))
            .help(message!("control-after-fen-help")));
    }
    let width = source.common_width(&rows, about_rows)?;
    let mut board = source.board(placement, [width, rows.len()], size)?;
    for (y, (row, _)) in rows.iter().rev().enumerate() {
        read_row(source, row, |x, piece| {
            board.place(Square::new(x as u32, y as u32), piece).expect("the rows were measured");
        })?;
    }
    Ok(board)
}

/// The word after the rows, if it cannot be there. A stray space must not cut a board short.
fn check_rest(rest: &str) -> Option<&str> {
    let word = rest.split([',', ';', '"', '[']).next()?.split_whitespace().next()?;
    (!matches!(word, "w" | "b" | "W" | "B" | "-")).then_some(word)
}

/// Calls `put` with each piece and its column, and returns the row's width.
#[inline]
fn read_row(
    source: Source,
    row: &str,
    mut put: impl FnMut(usize, Piece),
) -> Result<usize, ParseError> {
    let (mut x, mut run) = (0, 0);
    for (offset, character) in row.char_indices() {
        let part = || &row[offset..offset + character.len_utf8()];
        match character {
            '0' if run == 0 => {
                return Err(source.error(part(), message!("control-run-from-zero")));
            }
            '0'..='9' => run = run * 10 + (character as usize - '0' as usize),
            // Crazyhouse marks a promoted piece so.
            '~' => {}
            _ => {
                let piece = names::letter(if character == '*' { '#' } else { character });
                put(x + run, piece.ok_or_else(|| source.unknown_letter(part()))?);
                (x, run) = (x + run + 1, 0);
            }
        }
        if x + run > Size::MAX_SIDE as usize {
            return Err(source.error(row, message!("control-row-too-long", max = Size::MAX_SIDE)));
        }
    }
    Ok(x + run)
}

pub fn write(board: &Board) -> String {
    let row = |y| {
        let squares: Vec<_> =
            (0..board.size().width()).map(|x| board.piece_at(Square::new(x, y))).collect();
        let runs = squares.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].map_or(run.len().to_string(), |piece| piece.figure().letter().into()))
            .collect::<String>()
    };
    (0..board.size().height()).rev().map(row).collect::<Vec<_>>().join("/")
}

impl Source<'_> {
    #[cold]
    pub fn unknown_letter(self, letter: &str) -> ParseError {
        names::unknown_letter(letter).at(Place::of(letter, self.0))
    }
}
