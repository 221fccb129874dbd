//! A board from a spreadsheet, whose free squares are blank cells.

use super::diagram::cells;
use crate::board::{Size, Square};
use crate::queens::board::{Board, Cell};
use crate::{ParseError, Place};

/// `None` unless `text` has such rows, and no others.
pub(super) fn read(text: &str) -> Option<Result<Board, ParseError>> {
    const MOST: usize = Size::MAX_SIDE as usize;
    let is_placed =
        |line: &str| cells(line).all(|it| matches!(it, Ok(Cell::Queen | Cell::Blocked)));
    let first = text.lines().find(|line| is_placed(line) && cells(line).next().is_some())?;
    let separator = [',', ';', '\t'].into_iter().find(|&it| first.contains(it))?;
    let is_row = |line: &&str| line.contains(separator) && is_placed(line);
    let rows: Vec<&str> = text.lines().filter(is_row).take(MOST + 1).collect();
    let counts = || rows.iter().flat_map(|row| row.split(separator)).map(|it| cells(it).count());
    let has_dots = |line: &str| cells(line).all(|it| it.is_ok()) && !is_placed(line);
    if text.lines().any(has_dots)
        || counts().any(|it| it > 1)
        || rows.iter().all(|row| cells(row).count() == rows.len())
    {
        return None;
    }
    let odd = rows.iter().find(|row| row.split(separator).count() != rows.len());
    let (None, Ok(mut board)) = (odd, Board::empty(rows.len() as u32)) else {
        let error =
            ParseError::new("this row has blank cells, and with them the board is not square");
        let error = error.at(Place::line(Place::of(odd.unwrap_or(&first), text).line));
        return Some(Err(error.help("write . in each free square")));
    };
    for (y, row) in (0..).zip(rows.iter().rev()) {
        for (x, field) in (0..).zip(row.split(separator)) {
            cells(field).flatten().for_each(|cell| board.set(Square::new(x, y), cell));
        }
    }
    Some(Ok(board))
}
