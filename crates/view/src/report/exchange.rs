//! A text case: what the program read and printed, and its pictures.

use gridlab_engine::board::{Ground, Picture};
use gridlab_judge::{Exchange, FoundAnswer};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};
use minijinja::{Value, context};

use super::found;
use crate::terminal::style::{FAINT, STRONG, paint};
use crate::terminal::{self, beside, indent};
use crate::{html, svg};

const COLUMNS: usize = 100;
/// The most lines of input or output that are shown, unless the case was run alone.
const LINES: usize = 12;
/// The longest side of a board that is drawn in a terminal, and on a page.
const MAX_SIDES: [u32; 2] = [30, 100];

pub(super) fn text(exchange: &Exchange, found: Option<&FoundAnswer>, alone: bool) -> String {
    let most = if alone { 200 } else { LINES };
    let block = |heading: Message, text: String| format!("{}\n{text}", paint(STRONG, heading));
    let output = found.map_or_else(
        || excerpt(&exchange.output, most),
        |found| found::marked(found, most + LINES),
    );
    let streams = [
        block(message!("report-input"), excerpt(&exchange.input(), most)),
        block(message!("report-output"), output),
    ];
    let pictures = exchange.pictures();
    let fits =
        |picture: &&Picture| picture.ground == Ground::Plane || side(picture) <= MAX_SIDES[0];
    let drawn = |picture: &Picture| {
        format!(
            "{}\n{}",
            paint(FAINT, printable(&picture.title.to_string())),
            terminal::draw(picture)
        )
    };
    let drawings: Vec<_> = pictures.iter().filter(fits).map(drawn).collect();
    let mut text = rows(&streams) + &found.map(found::how).unwrap_or_default() + &rows(&drawings);
    if drawings.len() < pictures.len() {
        text += &format!("{}\n", paint(FAINT, message!("report-too-large-to-draw")));
    }
    text
}

/// Its pictures as HTML.
pub(super) fn figures(exchange: &Exchange) -> String {
    let pictures = exchange.pictures().into_iter().filter(|picture| side(picture) <= MAX_SIDES[1]);
    let figure = |picture: Picture| {
        context! {
            svg => Value::from_safe_string(svg::element(&picture)),
            small => picture.ground != Ground::Plane && side(&picture) <= 3,
            caption => picture.title,
        }
    };
    html::fill("figures.html", context! { figures => pictures.map(figure).collect::<Vec<_>>() })
}

fn side(picture: &Picture) -> u32 {
    picture.size.width().max(picture.size.height())
}

fn excerpt(text: &str, most: usize) -> String {
    if text.trim().is_empty() {
        return paint(FAINT, message!("report-empty-stream")) + "\n";
    }
    let line = |line: &str| shorten(&printable(&line.replace('\t', " ")), COLUMNS) + "\n";
    let mut shown: String = text.lines().take(most).map(line).collect();
    if let Some(more @ 1..) = text.lines().count().checked_sub(most) {
        shown += &(paint(FAINT, message!("report-more-lines", more)) + "\n");
    }
    shown
}

/// Blocks side by side, on as many rows as they need.
fn rows(blocks: &[String]) -> String {
    let width = |row: &[String]| beside(row).lines().map(terminal::width).max().unwrap_or(0);
    let (mut text, mut rest) = (String::new(), blocks);
    while !rest.is_empty() {
        let count = (2..=rest.len()).take_while(|&count| width(&rest[..count]) <= COLUMNS).last();
        let (row, later) = rest.split_at(count.unwrap_or(1));
        text += &format!("\n{}", indent(&beside(row)));
        rest = later;
    }
    text
}
