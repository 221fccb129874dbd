//! Finds the one move that an output gives: by name, by numbers, or on a drawn board.

use gridlab_engine::board::Square;
use gridlab_engine::tictactoe::{Game, Position};

use super::lines::{after_label, lines, numbers};
use super::vocabulary::TICTACTOE;
use super::{Answer, Found, Numbering, Way, single};

/// Three rows, with a rule between each two.
const MAX_BOARD_LINES: usize = 5;
const MAX_LINES: usize = 60;

pub(in crate::referee::stdio) fn find(output: &str, position: Position) -> Found {
    if output.trim().len() == 2 && output.trim().starts_with(char::is_alphabetic) {
        return Found::Nothing;
    }
    match single::find(output, "", &TICTACTOE) {
        Found::Nothing => {}
        named => return named,
    }
    let lines = lines(output);
    match &drawn_moves(&lines, position)[..] {
        [] => by_numbers(&lines),
        [only] => Found::plain(Way::Board, only.to_string()),
        [one, other, ..] => Found::several(&one.to_string(), &other.to_string()),
    }
}

/// The moves that lead to a board that is drawn.
fn drawn_moves(lines: &[String], position: Position) -> Vec<Square> {
    let rows: Vec<&str> = lines.iter().take(MAX_LINES).map(|line| after_label(line)).collect();
    let mut moves = Vec::new();
    let mut rest = &rows[..];
    while rest.len() >= 3 {
        let read = |height: usize| {
            let text = rest.get(..height)?.join("\n");
            Some((height, Position::parse(&text, Some(Game::CLASSIC.size()), 3).ok()?))
        };
        let Some((height, board)) = read(3).or_else(|| read(MAX_BOARD_LINES)) else {
            rest = &rest[1..];
            continue;
        };
        let leads_there = |square: &Square| {
            position.play(*square).is_ok_and(|after| after.to_string() == board.to_string())
        };
        moves.extend(position.moves().filter(leads_there));
        rest = &rest[height..];
    }
    moves.dedup();
    moves
}

/// The square of a line that has one letter and one number, such as `column c, row 1` or `1c`.
fn named_apart(line: &str) -> Option<String> {
    let [row @ 1..=3] = numbers(line)[..] else { return None };
    let either_way = pattern!(concat!(
        r"(?i)\b([a-c])\W+(?:(?:and |y )?(?:row|fila)\W+)?\d\b",
        r"|\b\d\W*(?:(?:and |y )?col\w*\W+)?([a-c])\W*$",
    ));
    let found = either_way.captures(line)?;
    let letters = pattern!(r"(?i)(?:\b|\d)[a-c]\b").find_iter(line).count();
    let column = found.get(1).or(found.get(2))?.as_str().to_lowercase();
    (letters == 1).then(|| format!("{column}{row}"))
}

/// A row and a column, or the number of a square, on the only line that has numbers.
fn by_numbers(lines: &[String]) -> Found {
    let mut numbered = lines.iter().filter(|line| !numbers(line).is_empty());
    let (Some(line), None) = (numbered.next(), numbered.next()) else { return Found::Nothing };
    if let Some(square) = named_apart(line) {
        return Found::plain(Way::Text, square);
    }
    // A letter names a column, so the number is not a square's.
    if pattern!(r"(?i)\b[a-c]\W*\d").is_match(line) {
        return Found::Nothing;
    }
    let is_column_first = pattern!(r"(?i)\bcol.*\b(?:row|fila)").is_match(line);
    let readings = match numbers(line)[..] {
        [cell @ 0..=9] => [
            (Numbering::CellFromZero, [cell / 3, cell % 3]),
            (Numbering::CellFromOne, [(cell - 1).div_euclid(3), (cell - 1).rem_euclid(3)]),
        ],
        [first @ 0..=3, second @ 0..=3] => {
            let [row, column] = if is_column_first { [second, first] } else { [first, second] };
            [
                (Numbering::PairFromZero, [row, column]),
                (Numbering::PairFromOne, [row - 1, column - 1]),
            ]
        }
        _ => return Found::Nothing,
    };
    let answer = |(numbering, [row, column]): (Numbering, [i64; 2])| {
        let is_on_board = (0..3).contains(&row) && (0..3).contains(&column);
        let square = is_on_board.then(|| Square::new(column as u32, 2 - row as u32))?;
        Some(Answer { text: square.to_string(), numbering: Some(numbering) })
    };
    Found::One(Way::Squares, readings.into_iter().filter_map(answer).collect())
}
