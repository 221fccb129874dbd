//! Boards of squares. A square shows its piece, else its label, path or mark, else a dot.
//!
//! ```text
//! 2  * . .
//! 1  * . #
//! 0  R * *
//!    0 1 2
//! ```

use anstyle::Style;
use gridlab_engine::board::{Axes, Mark, Path, Picture, Point, Side, Square};
use gridlab_text::printable;

use super::layout::{Align, pad, width};
use super::style::{self, FAINT, STRONG, paint};

pub(super) fn draw(picture: &Picture) -> String {
    let size = picture.size;
    let cells = cells(picture);
    let (columns, rows): (Vec<String>, Vec<String>) = (
        (0..size.width()).filter_map(|x| crate::axes::column(picture.axes, x)).collect(),
        (0..size.height()).filter_map(|y| crate::axes::row(picture.axes, y)).collect(),
    );
    let texts = cells.iter().map(|cell| &cell.0).chain(&columns);
    let wide = texts.map(|text| width(text)).max().unwrap_or(1);
    let margin = rows.last().map_or(0, String::len);

    let mut text = String::new();
    for (y, row) in cells.chunks(size.width() as usize).enumerate().rev() {
        if let Some(name) = rows.get(y) {
            text += &paint(FAINT, format!("{name:>margin$}  "));
        }
        let cell = |(text, style): &(String, Style)| match text.as_str() {
            "" => " ".repeat(wide),
            _ => pad(&paint(*style, text), wide, Align::Right),
        };
        text += row.iter().map(cell).collect::<Vec<_>>().join(" ").trim_end();
        text.push('\n');
    }
    if picture.axes != Axes::None {
        let names: Vec<_> = columns.iter().map(|name| format!("{name:>wide$}")).collect();
        text += &format!("{:margin$}  {}\n", "", paint(FAINT, names.join(" ")));
    }
    text
}

fn cells(picture: &Picture) -> Vec<(String, Style)> {
    let size = picture.size;
    let mut cells = vec![(".".to_owned(), FAINT); size.area()];
    let mut put = |square: Square, text: String, style: Option<Style>, unmarked: Style| {
        if size.contains(square) {
            let cell = &mut cells[size.index(square)];
            *cell = (text, style.unwrap_or(if cell.1 == FAINT { unmarked } else { cell.1 }));
        }
    };
    for &square in &picture.holes {
        put(square, String::new(), None, FAINT);
    }
    for path in &picture.paths {
        for (square, glyph) in crossed(path) {
            put(square, glyph.into(), Some(style::of_stroke(path.stroke)), FAINT);
        }
    }
    for &(square, mark) in &picture.marks {
        let glyph = match mark {
            Mark::Focus => "?",
            Mark::Good => "+",
            Mark::Bad => "!",
            _ => "*",
        };
        put(square, glyph.into(), Some(style::of_mark(mark)), FAINT);
    }
    for (square, label) in &picture.labels {
        put(*square, printable(label), None, Style::new());
    }
    for &(square, figure) in &picture.pieces {
        let dark = anstyle::AnsiColor::Magenta.on_default().bold();
        let style = if figure.side() == Some(Side::Black) { dark } else { STRONG };
        put(square, figure.letter().into(), None, style);
    }
    cells
}

/// The squares that a path passes through, each with a character that slopes as the path does.
fn crossed(path: &Path) -> impl Iterator<Item = (Square, char)> {
    // A knight's jump passes through no square.
    let is_line = |ends: &&[Point]| {
        let (across, up) = ((ends[1].x - ends[0].x).abs(), (ends[1].y - ends[0].y).abs());
        across == 0.0 || up == 0.0 || across == up
    };
    path.points.windows(2).filter(is_line).flat_map(|ends| {
        let (from, dx, dy) = (ends[0], ends[1].x - ends[0].x, ends[1].y - ends[0].y);
        let glyph = match () {
            _ if dx == 0.0 => '|',
            _ if dy == 0.0 => '-',
            _ if dx * dy > 0.0 => '/',
            _ => '\\',
        };
        let steps = dx.abs().max(dy.abs()).round().max(1.0);
        (0..=steps as u32).map(move |step| {
            let part = f64::from(step) / steps;
            (Square::new((from.x + dx * part) as u32, (from.y + dy * part) as u32), glyph)
        })
    })
}
