//! Magic squares as terminal text.

use std::fmt::Write;

use gridlab_engine::magic::{Grid, Reading, Verdict};
use gridlab_messages::message;

use crate::terminal::style::{BAD, FAINT, GOOD, paint};
use crate::terminal::{draw, grouped, indent};

/// A larger grid would not fit on the screen above its flaws.
const MAX_SHOWN_ORDER: usize = 16;

/// The rows in aligned columns, a line at a time and without styles.
pub fn rows(grid: &Grid) -> impl Iterator<Item = String> {
    let width = (grid.order() * grid.order()).to_string().len();
    grid.rows().map(move |row| {
        let mut line = String::new();
        for number in row {
            let _ = write!(line, "{number:width$} ");
        }
        line.pop();
        line + "\n"
    })
}

/// The line that goes under the rows of a magic square.
pub fn sum(grid: &Grid) -> String {
    let sum = message!("magic-sum", sum = grid.magic_sum());
    format!("\n{}\n", paint(FAINT, sum))
}

/// Whether the grid that was read is magic, and each flaw if it is not.
pub fn verdict(reading: &Reading, verdict: &Verdict) -> String {
    let (grid, order) = (&reading.grid, reading.grid.order());
    let last = grouped(order * order);
    let skipped =
        reading.skipped.iter().map(|what| paint(FAINT, message!("magic-left-out", what)) + "\n");
    let mut text: String = skipped.collect();
    if verdict.is_magic() {
        let label = paint(GOOD, message!("magic-is-magic"));
        let why = message!("magic-why-magic", order, last, sum = grouped(grid.magic_sum()));
        return format!("{text}{label} {why}\n");
    }
    if let Some(picture) = (order <= MAX_SHOWN_ORDER).then(|| verdict.picture(grid)).flatten() {
        text += &format!("{}\n", indent(&draw(&picture)));
    }
    text += &format!("{}\n", paint(BAD, message!("magic-not-magic")));
    text.extend(verdict.flaws.iter().map(|flaw| format!("  {flaw}\n")));
    if verdict.flaw_count > verdict.flaws.len() {
        text += &format!(
            "  {}\n",
            message!("magic-more-flaws", flaws = verdict.flaw_count - verdict.flaws.len())
        );
    }
    if let Some(sum) = verdict.common_sum {
        text += &format!("{}\n", message!("magic-common-sum", sum, order, last));
    }
    if let Some(repair) = verdict.repair {
        text +=
            &format!("{}\n", message!("magic-repair", number = repair.number, cell = repair.at));
    }
    text
}
