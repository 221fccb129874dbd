use gridlab_engine::Place;
use gridlab_text::printable;

use super::layout::width;
use super::style::{ACCENT, BAD, paint};

/// How much of a long line is shown on each side of the place.
const CONTEXT: usize = 50;

/// One `line` of the file `name`, with `place` underlined.
///
/// ```text
///  --> pieces.txt:2:5
///   |
/// 2 | 1 1 Bishp
///   |     ^^^^^
/// ```
pub fn excerpt(name: &str, line: &str, place: Place) -> String {
    let start = place.column.saturating_sub(1);
    let skipped = start.saturating_sub(CONTEXT);
    let mut rest = line.trim_end().chars().skip(skipped);
    let mut take = |count| printable(&rest.by_ref().take(count).collect::<String>());
    let (before, marked) = (take(start - skipped), take(place.length.min(CONTEXT)));
    let after = take(if place.length == 0 { 2 * CONTEXT } else { CONTEXT });
    let cut = |is_cut| if is_cut { "…" } else { "" };
    let before = format!("{}{before}", cut(skipped > 0)).replace('\t', "    ");
    let [marked, after] = [marked, after].map(|part| part.replace('\t', "    "));

    let margin = " ".repeat(place.line.to_string().len());
    let bar = paint(ACCENT, "|");
    let column = if place.length == 0 { String::new() } else { format!(":{}", place.column) };
    let mut text = format!(
        "{margin}{} {}:{}{column}\n{margin} {bar}\n{} {bar} {before}{marked}{after}{}\n",
        paint(ACCENT, "-->"),
        printable(name),
        place.line,
        paint(ACCENT, place.line),
        cut(rest.next().is_some()),
    );
    if place.length > 0 {
        let carets = paint(BAD, "^".repeat(width(&marked).max(1)));
        text += &format!("{margin} {bar} {}{carets}\n", " ".repeat(width(&before)));
    }
    text
}
