//! Rooms and walls, in the form that `robot::World` reads back.
//!
//! `S` is the start, `G` a goal, `@` the robot, an arrow a door it went through, `X` a wall it hit, and
//! `###` no room.
//!
//! ```text
//! +---+---+---+
//! | S > * |###|
//! +   + v +---+
//! |     @ X   |
//! +---+---+---+
//! ```

use anstyle::Style;
use gridlab_engine::board::{Direction, Mark, Picture, Point, Square, Stroke};

use super::style::{self, FAINT, STRONG, paint};

struct Canvas {
    rows: Vec<Vec<(char, Style)>>,
    height: f64,
}

impl Canvas {
    /// Writes `text` centred on `point`.
    fn put(&mut self, point: Point, text: &str, style: Style) {
        let row = ((self.height - point.y) * 2.0).round() as usize;
        let column = ((point.x * 4.0).round() as usize).saturating_sub(text.len() / 2);
        let cells = self.rows.get_mut(row).into_iter().flatten().skip(column);
        cells.zip(text.chars()).for_each(|(cell, glyph)| *cell = (glyph, style));
    }

    fn get(&self, point: Point) -> Option<char> {
        let row = self.rows.get(((self.height - point.y) * 2.0).round() as usize)?;
        row.get((point.x * 4.0).round() as usize).map(|cell| cell.0)
    }
}

fn shifted(square: Square, (dx, dy): (i32, i32)) -> Point {
    let centre = Point::from(square);
    Point { x: centre.x + f64::from(dx) / 2.0, y: centre.y + f64::from(dy) / 2.0 }
}

pub(super) fn draw(picture: &Picture) -> String {
    let size = picture.size;
    let blank = vec![(' ', Style::new()); size.width() as usize * 4 + 1];
    let rows = vec![blank; size.height() as usize * 2 + 1];
    let mut canvas = Canvas { rows, height: size.height().into() };

    let holes: std::collections::HashSet<_> = picture.holes.iter().collect();
    for square in size.squares() {
        if holes.contains(&square) {
            canvas.put(square.into(), "###", FAINT);
        }
        for corner in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            canvas.put(shifted(square, corner), "+", FAINT);
        }
    }
    for &(square, side) in &picture.walls {
        let wall = if matches!(side, Direction::North | Direction::South) { "---" } else { "|" };
        canvas.put(shifted(square, side.offset()), wall, Style::new());
    }
    for path in &picture.paths {
        for ends in path.points.windows(2) {
            step(&mut canvas, ends[0], ends[1], path.stroke);
        }
    }
    for &(square, mark) in &picture.marks {
        let glyph = match mark {
            Mark::Focus => "S",
            Mark::Good => "G",
            _ => "*",
        };
        canvas.put(square.into(), glyph, style::of_mark(mark));
    }
    for &(square, figure) in &picture.pieces {
        let on_start = picture.marks.contains(&(square, Mark::Focus));
        let text = format!("{}{}", if on_start { "S" } else { "" }, figure.letter());
        canvas.put(square.into(), &text, STRONG);
    }
    canvas.rows.iter().map(|row| line(row)).collect()
}

fn step(canvas: &mut Canvas, from: Point, to: Point, stroke: Stroke) {
    let style = style::of_stroke(stroke);
    if stroke == Stroke::Conflict {
        return canvas.put(to, "X", style);
    }
    let (arrow, back, both) = match () {
        _ if to.x > from.x => ('>', '<', '='),
        _ if to.x < from.x => ('<', '>', '='),
        _ if to.y > from.y => ('^', 'v', ':'),
        _ => ('v', '^', ':'),
    };
    let door = Point { x: (from.x + to.x) / 2.0, y: (from.y + to.y) / 2.0 };
    let returned = canvas.get(door).is_some_and(|glyph| glyph == back || glyph == both);
    canvas.put(door, &(if returned { both } else { arrow }).to_string(), style);
    canvas.put(to, "*", style);
}

fn line(row: &[(char, Style)]) -> String {
    let end = row.iter().rposition(|cell| cell.0 != ' ').map_or(0, |last| last + 1);
    let runs = row[..end].chunk_by(|a, b| a.1 == b.1);
    let runs = runs.map(|run| paint(run[0].1, run.iter().map(|cell| cell.0).collect::<String>()));
    runs.chain(["\n".to_owned()]).collect()
}
