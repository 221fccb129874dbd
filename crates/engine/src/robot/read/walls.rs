//! A world drawn with its walls: a full grid with `###` for no room, or only the rooms' outline.

use gridlab_messages::message;

use super::{Drawing, size};
use crate::board::{Direction, Size, Square};
use crate::robot::World;
use crate::{ParseError, Place};

const ROOM_MARKS: [char; 5] = ['.', '*', 'S', 's', '@'];

pub(super) fn is_picture(text: &str) -> bool {
    text.lines().any(|line| is_corner_line(line) && line.contains("---"))
}

fn is_corner_line(line: &str) -> bool {
    line.trim_start().starts_with('+')
}

pub(super) fn picture(text: &str) -> Result<Drawing, ParseError> {
    let sheet = Sheet::read(text)?;
    let world = sheet.world();
    sheet.check_corners(&world)?;

    let marked = |marks| world.rooms().filter(|&at| sheet.holds(at, marks)).collect::<Vec<_>>();
    let starts = Some(marked(&['S', 's'])).filter(|starts| !starts.is_empty());
    let starts = starts.unwrap_or_else(|| marked(&['@']));
    if let Some(&second) = starts.get(1) {
        let error = ParseError::new(message!("robot-second-start")).at(sheet.place(second));
        return Err(error.help(message!("robot-second-start-help")));
    }
    let start = starts.first().copied();
    Ok(Drawing { start, world, place: Box::new(move |at| sheet.place(at)) })
}

/// A picture's characters, as a rectangle.
struct Sheet {
    rows: Vec<Vec<char>>,
    size: Size,
    /// The lines above it, and the characters to its left.
    above: usize,
    margin: usize,
}

impl Sheet {
    fn read(text: &str) -> Result<Self, ParseError> {
        let lines: Vec<&str> = text.lines().collect();
        let first = lines.iter().position(|line| is_corner_line(line)).unwrap_or(0);
        let last = lines.iter().rposition(|line| is_corner_line(line)).unwrap_or(0);
        for (beside, edge) in [(first.wrapping_sub(1), "top"), (last + 1, "bottom")] {
            if lines.get(beside).is_some_and(|line| line.trim_start().starts_with('|')) {
                let error = ParseError::new(message!("robot-no-edge", edge));
                return Err(error.at(Place::line(beside + 1)).help(message!("robot-no-edge-help")));
            }
        }
        let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
        // Copying from a terminal often misses the first line's indentation, so it is not measured.
        let measured = || lines[first + 1..=last].iter().filter(|line| is_corner_line(line));
        let margin = measured().map(|line| indent(line)).min().unwrap_or(0);
        let right = measured().map(|line| line.trim_end().chars().count()).max().unwrap_or(0);
        let size = size(right.saturating_sub(margin + 1).div_ceil(4), (last - first).div_ceil(2))?;
        let width = size.width() as usize * 4 + 1;

        // The top line starts over the first wall of the next, or at the margin if it has no room to.
        let top = lines[first].trim();
        let top_indent = indent(lines[first + 1]).saturating_sub(margin) / 4 * 4;
        let top_indent = top_indent.min(width.saturating_sub(top.chars().count()));
        let mut rows = Vec::new();
        for (number, line) in lines.iter().enumerate().take(last + 1).skip(first) {
            let (blank, skipped) =
                if number == first { (top_indent, indent(line)) } else { (0, margin) };
            let shown = line.trim_end().chars().skip(skipped);
            let shown = shown.map(|c| if c == '\u{a0}' { ' ' } else { c });
            let mut row: Vec<char> =
                std::iter::repeat_n(' ', blank).chain(shown).take(width + 1).collect();
            row.resize(row.len().max(width), ' ');
            if let Some((column, wanted)) = misfit(&row, (number - first) % 2 == 0, width) {
                return Err(wanted_at(wanted, number, (skipped + column).saturating_sub(blank)));
            }
            rows.push(row);
        }
        Ok(Self { rows, size, above: first, margin })
    }

    /// The row and column of a square's middle character.
    fn centre(&self, at: Square) -> (usize, usize) {
        ((self.size.height() - at.y) as usize * 2 - 1, at.x as usize * 4 + 2)
    }

    fn place(&self, at: Square) -> Place {
        let (row, column) = self.centre(at);
        Place { line: self.above + row + 1, column: self.margin + column, length: 3 }
    }

    fn holds(&self, at: Square, marks: &[char]) -> bool {
        let (row, column) = self.centre(at);
        self.rows[row][column - 1..=column + 1].iter().any(|c| marks.contains(c))
    }

    fn missing_corner(&self, at: Square) -> Option<(usize, usize)> {
        let (row, column) = self.centre(at);
        let (top, bottom, left, right) = (row - 1, row + 1, column - 2, column + 2);
        let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
        corners.into_iter().find(|&(row, column)| self.rows[row][column] != '+')
    }

    fn is_open(&self, at: Square, side: Direction) -> bool {
        let (row, column) = self.centre(at);
        let wall = match side {
            Direction::North => &self.rows[row - 1][column - 1..=column + 1],
            Direction::South => &self.rows[row + 1][column - 1..=column + 1],
            Direction::East => &self.rows[row][column + 2..=column + 2],
            Direction::West => &self.rows[row][column - 2..=column - 2],
        };
        !wall.iter().any(|c| matches!(c, '-' | '|' | 'X'))
    }

    fn world(&self) -> World {
        let world =
            self.world_of(|at| self.missing_corner(at).is_none() && !self.holds(at, &['#']));
        // Where rooms are dotted, a blank space that is walled off from them is a hole.
        let Some(dotted) = world.rooms().find(|&at| self.holds(at, &['.'])) else { return world };
        let reached = world.reachable(dotted);
        self.world_of(|at| {
            world.is_room(at) && (reached[self.size.index(at)] || self.holds(at, &ROOM_MARKS))
        })
    }

    fn world_of(&self, is_room: impl Fn(Square) -> bool) -> World {
        let mut world = World::walled(self.size, is_room);
        for at in self.size.squares() {
            for side in [Direction::North, Direction::East] {
                if self.is_open(at, side) {
                    world.add_door(at, side);
                }
            }
        }
        world
    }

    /// A square that lacks a corner must lie outside the world, or a slip would lose its room.
    fn check_corners(&self, world: &World) -> Result<(), ParseError> {
        for at in self.size.squares() {
            let Some((row, column)) = self.missing_corner(at) else { continue };
            let leads_in = |side: Direction| {
                let beyond = self.size.step(at, side.offset());
                self.is_open(at, side) && beyond.is_some_and(|beyond| world.is_room(beyond))
            };
            if self.holds(at, &ROOM_MARKS) || Direction::ALL.into_iter().any(leads_in) {
                return Err(wanted_at(CORNER, self.above + row, self.margin + column));
            }
        }
        Ok(())
    }
}

/// What the catalogue calls a corner.
const CORNER: &str = "corner";

/// The line and the column count from 0.
fn wanted_at(wanted: &str, line: usize, column: usize) -> ParseError {
    ParseError::new(message!("robot-misfit", wanted))
        .at(Place { line: line + 1, column: column + 1, length: 1 })
        .help(message!("robot-misfit-help"))
}

/// The first character of a picture's line that cannot stand where it does, and what could.
fn misfit(row: &[char], has_corners: bool, width: usize) -> Option<(usize, &'static str)> {
    let ends_a_wall = |column: usize| {
        row.iter().take(column + 2).skip(column.saturating_sub(1)).any(|&c| c == '-')
    };
    row.iter().enumerate().find_map(|(column, &c)| {
        let (allowed, wanted) = match (has_corners, column % 4) {
            _ if column >= width => ("", "end"),
            (true, 0) if ends_a_wall(column) => ("+", CORNER),
            (true, 0) => ("+ ", CORNER),
            (true, _) => ("- ^vV:X", "floor"),
            (false, 0) => ("| <>=X", "side"),
            (false, _) => (" #*.Ss@", "room"),
        };
        (!allowed.contains(c)).then_some((column, wanted))
    })
}
