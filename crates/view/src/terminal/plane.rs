//! Free lines, in braille characters: each holds two by four dots, which are about square.

use anstyle::Style;
use gridlab_engine::board::{Picture, Point, Stroke};

use super::style::{self, paint};

const MAX_DOTS_ACROSS: f64 = 88.0;
const MAX_DOTS_UP: f64 = 72.0;

pub(super) fn draw(picture: &Picture) -> String {
    let (width, height) = (f64::from(picture.size.width()), f64::from(picture.size.height()));
    let scale = (MAX_DOTS_ACROSS / width).min(MAX_DOTS_UP / height).min(56.0);
    let (columns, rows) = ((width * scale) as usize / 2 + 1, (height * scale) as usize / 4 + 1);
    let mut cells = vec![vec![(0u8, Style::new()); columns]; rows];
    let dot = |point: Point| {
        (point.x.clamp(0.0, width) * scale, (height - point.y.clamp(0.0, height)) * scale)
    };
    for path in &picture.paths {
        for ends in path.points.windows(2) {
            let ((x0, y0), (x1, y1)) = (dot(ends[0]), dot(ends[1]));
            let steps = (x1 - x0).abs().max((y1 - y0).abs()).ceil().max(1.0);
            let gap = if path.stroke == Stroke::Guide { 3 } else { 1 };
            for step in (0..=steps as usize).step_by(gap) {
                let part = step as f64 / steps;
                let (x, y) = ((x0 + (x1 - x0) * part) as usize, (y0 + (y1 - y0) * part) as usize);
                let cell = &mut cells[(y / 4).min(rows - 1)][(x / 2).min(columns - 1)];
                let bit = [[0, 3], [1, 4], [2, 5], [6, 7]][y % 4][x % 2];
                *cell = (cell.0 | 1 << bit, style::of_stroke(path.stroke));
            }
        }
    }
    let glyph = |&(dots, style): &(u8, Style)| match char::from_u32(0x2800 + u32::from(dots)) {
        Some(glyph) if dots != 0 => paint(style, glyph),
        _ => " ".to_owned(),
    };
    let line = |row: &Vec<_>| format!("{}\n", row.iter().map(glyph).collect::<String>().trim_end());
    cells.iter().map(line).collect()
}
