//! Worlds as text: the lab's maze, or a picture as gridlab prints it.

use super::World;
use crate::board::{Direction, Size, Square};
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
        let is_picture = text.lines().any(|line| is_corner_line(line) && line.contains("---"));
        let drawing = if is_picture { picture(text)? } else { maze(text)? };
        let Drawing { world, start, place } = drawing;
        let start = start.or(world.rooms().next()).ok_or_else(no_rooms)?;
        let reached = world.reachable(start);
        if let Some(cut_off) = world.rooms().find(|&room| !reached[world.size().index(room)]) {
            return Err(ParseError::new("the robot cannot reach this room")
                .at(place(cut_off))
                .help("join it to the others, side to side, or remove it"));
        }
        Ok((world, start))
    }
}

fn no_rooms() -> ParseError {
    ParseError::new("this world has no rooms").help("write an x for each room, a line a row")
}

fn size(columns: usize, rows: usize) -> Result<Size, ParseError> {
    if columns == 0 || rows == 0 {
        return Err(no_rooms());
    }
    let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    Size::new(side(columns), side(rows)).filter(|&size| World::fits(size)).ok_or_else(|| {
        ParseError::new(format!("a world of {columns}x{rows} is too large")).help(format!(
            "the limits are {} squares a side and {} in all",
            World::MAX_SIDE,
            World::MAX_AREA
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
        let what = if stray == "\t" { "a tab".into() } else { format!("`{stray}`") };
        return Err(ParseError::new(format!("{what} is neither a room nor a gap"))
            .at(Place::of(stray, text))
            .help("write x for a room and a space for none, a line a row"));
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

fn is_corner_line(line: &str) -> bool {
    line.trim_start().starts_with('+')
}

fn picture(text: &str) -> Result<Drawing, ParseError> {
    let lines: Vec<&str> = text.lines().collect();
    let first = lines.iter().position(|line| is_corner_line(line)).unwrap_or(0);
    let last = lines.iter().rposition(|line| is_corner_line(line)).unwrap_or(0);
    for (beside, edge) in [(first.wrapping_sub(1), "top"), (last + 1, "bottom")] {
        if lines.get(beside).is_some_and(|line| line.trim_start().starts_with('|')) {
            let error = ParseError::new(format!("this row of rooms has no {edge} wall"));
            return Err(error.at(Place::line(beside + 1)).help("add a line such as +---+---+"));
        }
    }
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    // Copying from a terminal often misses the first line's indentation.
    let (top_margin, margin) = (indent(lines[first]), indent(lines[last]));
    let size = size((lines[last].trim().chars().count() - 1) / 4, (last - first).div_ceil(2))?;
    let width = size.width() as usize * 4 + 1;

    let mut grid: Vec<Vec<char>> = Vec::new();
    for (number, line) in lines.iter().enumerate().take(last + 1).skip(first) {
        let margin = if number == first { top_margin } else { margin };
        let mut row: Vec<char> = line.trim_end().chars().skip(margin).take(width + 1).collect();
        row.resize(row.len().max(width), ' ');
        if let Some((column, wanted)) = misfit(&row, (number - first) % 2 == 0, width) {
            let place = Place { line: number + 1, column: margin + column + 1, length: 1 };
            return Err(ParseError::new(format!("the picture should have {wanted} here"))
                .at(place)
                .help("each room is three characters wide, between corners drawn as +"));
        }
        grid.push(row);
    }

    let centre = move |at: Square| ((size.height() - at.y) as usize * 2 - 1, at.x as usize * 4 + 2);
    let place = move |at: Square| {
        let (row, column) = centre(at);
        Place { line: first + row + 1, column: margin + column, length: 3 }
    };
    let holds = |at: Square, marks: &[char]| {
        let (row, column) = centre(at);
        grid[row][column - 1..=column + 1].iter().any(|c| marks.contains(c))
    };
    let mut world = World::walled(size, |at| !holds(at, &['#']));
    for room in size.squares() {
        let (row, column) = centre(room);
        if !grid[row - 1][column - 1..=column + 1].iter().any(|c| matches!(c, '-' | 'X')) {
            world.add_door(room, Direction::North);
        }
        if !matches!(grid[row][column + 2], '|' | 'X') {
            world.add_door(room, Direction::East);
        }
    }
    let marked = |marks: &[char]| world.rooms().filter(|&at| holds(at, marks)).collect::<Vec<_>>();
    let starts = Some(marked(&['S', 's'])).filter(|starts| !starts.is_empty());
    let starts = starts.unwrap_or_else(|| marked(&['@']));
    if let Some(&second) = starts.get(1) {
        let error = ParseError::new("this is a second start").at(place(second));
        return Err(error.help("mark one room with S"));
    }
    Ok(Drawing { start: starts.first().copied(), world, place: Box::new(place) })
}

/// The first character of a picture's line that cannot stand where it does, and what could.
fn misfit(row: &[char], has_corners: bool, width: usize) -> Option<(usize, &'static str)> {
    row.iter().enumerate().find_map(|(column, &c)| {
        let (allowed, wanted) = match (has_corners, column % 4) {
            _ if column >= width => ("", "the end of the line"),
            (true, 0) => ("+", "a corner, +,"),
            (true, _) => ("- ^vV:X", "a wall, ---, or a door of spaces"),
            (false, 0) => ("| <>=X", "a wall, |, or a space for a door"),
            (false, _) => (" #*.Ss@", "a room of spaces, S or ###"),
        };
        let c = if c == '\u{a0}' { ' ' } else { c };
        (!allowed.contains(c)).then_some((column, wanted))
    })
}
