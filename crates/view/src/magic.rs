//! Magic squares as terminal text.

use std::fmt::Write;

use gridlab_engine::magic::{Grid, Reading, Verdict};

use crate::terminal::style::{BAD, FAINT, GOOD, paint};
use crate::terminal::{counted, draw, grouped, indent};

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
    let sum = format!("Every row, column and diagonal sums to {}.", grouped(grid.magic_sum()));
    format!("\n{}\n", paint(FAINT, sum))
}

/// Whether the grid that was read is magic, and each flaw if it is not.
pub fn verdict(reading: &Reading, verdict: &Verdict) -> String {
    let (grid, order) = (&reading.grid, reading.grid.order());
    let last = grouped(order * order);
    let skipped =
        reading.skipped.iter().map(|what| paint(FAINT, format!("Left out {what}.")) + "\n");
    let mut text: String = skipped.collect();
    if verdict.is_magic() {
        let (magic, sum) = (paint(GOOD, "Magic:"), grouped(grid.magic_sum()));
        return format!(
            "{text}{magic} order {order}, the numbers 1 to {last} once each, and every line sums to {sum}.\n"
        );
    }
    if let Some(picture) = (order <= MAX_SHOWN_ORDER).then(|| verdict.picture(grid)).flatten() {
        text += &format!("{}\n", indent(&draw(&picture)));
    }
    text += &format!("{}\n", paint(BAD, "Not magic:"));
    text.extend(verdict.flaws.iter().map(|flaw| format!("  {flaw}\n")));
    if verdict.flaw_count > verdict.flaws.len() {
        text +=
            &format!("  and {}\n", counted(verdict.flaw_count - verdict.flaws.len(), "more flaw"));
    }
    if let Some(sum) = verdict.common_sum {
        text += &format!(
            "Every line does sum to {sum}, but a magic square of order {order} uses each of 1 to {last} once.\n"
        );
    }
    if let Some(repair) = verdict.repair {
        text += &format!("Put {} in {}, and it is magic.\n", repair.number, repair.at);
    }
    text
}
