//! Worlds as text: the lab's maze, or a picture as gridlab prints it.

mod walls;

use gridlab_messages::message;

use super::World;
use crate::board::{Size, Square};
use crate::{ParseError, Place};

/// A world as drawn, before it is checked, and where each of its squares stands in the text.
struct Drawing {
    world: World,
    start: Option<Square>,
    place: Box<dyn Fn(Square) -> Place>,
}

impl World {
    /// Reads a world and the robot's start, from either form:
    ///
    /// ```text
    /// xxx      +---+---+---+
    /// x x      | S         |
    ///          +   +---+   +
    ///          |   |###|   |
    ///          +---+   +---+
    /// ```
    ///
    /// Without an `S` or `@`, the robot starts in the first room of the top row.
    pub fn read(text: &str) -> Result<(Self, Square), ParseError> {
        let drawing = if walls::is_picture(text) { walls::picture(text)? } else { maze(text)? };
        let Drawing { world, start, place } = drawing;
        let start = start.or(world.rooms().next()).ok_or_else(no_rooms)?;
        let reached = world.reachable(start);
        if let Some(cut_off) = world.rooms().find(|&room| !reached[world.size().index(room)]) {
            return Err(ParseError::new(message!("robot-cut-off"))
                .at(place(cut_off))
                .help(message!("robot-cut-off-help")));
        }
        Ok((world, start))
    }
}

fn no_rooms() -> ParseError {
    ParseError::new(message!("robot-no-rooms")).help(message!("robot-no-rooms-help"))
}

fn size(columns: usize, rows: usize) -> Result<Size, ParseError> {
    if columns == 0 || rows == 0 {
        return Err(no_rooms());
    }
    let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    Size::new(side(columns), side(rows)).filter(|&size| World::fits(size)).ok_or_else(|| {
        ParseError::new(message!("robot-too-large", columns, rows)).help(message!(
            "robot-too-large-help",
            side = World::MAX_SIDE,
            area = World::MAX_AREA
        ))
    })
}

fn maze(text: &str) -> Result<Drawing, ParseError> {
    let is_room = |c: char| matches!(c, 'x' | 'X');
    let is_gap = |c: char| matches!(c, ' ' | '.' | '\u{a0}');
    let is_row = |line: &str| line.trim_end().chars().all(|c| is_room(c) || is_gap(c));
    // A title has a word that is no slip for a run of rooms.
    let is_title =
        |line: &str| line.chars().filter(|&c| c.is_alphabetic() && !is_room(c)).count() > 2;
    let lines = text.lines().enumerate();
    let mut rows: Vec<(usize, &str)> = lines
        .skip_while(|(_, line)| is_title(line) || (is_row(line) && !line.contains(is_room)))
        .collect();
    rows.truncate(rows.iter().rposition(|row| !row.1.trim().is_empty()).map_or(0, |last| last + 1));

    if let Some((_, line)) = rows.iter().find(|row| !is_row(row.1)) {
        let stray = line.matches(|c| !is_room(c) && !is_gap(c)).next().unwrap_or(line);
        let cause = if stray == "\t" {
            message!("robot-stray-tab")
        } else {
            message!("robot-stray", stray)
        };
        return Err(ParseError::new(cause)
            .at(Place::of(stray, text))
            .help(message!("robot-stray-help")));
    }
    let column = |line: &str, byte: usize| line[..byte].chars().count();
    let left = rows.iter().filter_map(|row| Some(column(row.1, row.1.find(is_room)?))).min();
    let right = rows.iter().filter_map(|row| Some(column(row.1, row.1.rfind(is_room)?) + 1)).max();
    let left = left.unwrap_or(0);
    let size = size(right.unwrap_or(0) - left, rows.len())?;

    let grid: Vec<Vec<bool>> =
        rows.iter().rev().map(|row| row.1.chars().skip(left).map(is_room).collect()).collect();
    let world = World::open(size, |at| grid[at.y as usize].get(at.x as usize) == Some(&true));
    let last_line = rows[0].0 + rows.len();
    let place = move |at: Square| Place {
        line: last_line - at.y as usize,
        column: left + at.x as usize + 1,
        length: 1,
    };
    Ok(Drawing { world, start: None, place: Box::new(place) })
}
