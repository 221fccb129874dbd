use unicode_width::UnicodeWidthStr;

use super::style::{FAINT, paint};

/// Which side of its column a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// The stretches of styled `text` between its changes of style.
fn stretches(text: &str) -> impl Iterator<Item = &str> {
    let mut parts = text.split('\x1b');
    let first = parts.next();
    first.into_iter().chain(parts.filter_map(|part| Some(part.split_once('m')?.1)))
}

/// Styled `text` without its styles.
pub fn plain(text: &str) -> String {
    stretches(text).collect()
}

/// The columns that styled `text` takes on the screen.
pub(crate) fn width(text: &str) -> usize {
    stretches(text).map(UnicodeWidthStr::width).sum()
}

pub(super) fn pad(text: &str, columns: usize, align: Align) -> String {
    let space = " ".repeat(columns.saturating_sub(width(text)));
    match align {
        Align::Left => format!("{text}{space}"),
        Align::Right => format!("{space}{text}"),
    }
}

/// Rows in aligned columns, under their headings.
pub fn table(columns: &[(impl std::fmt::Display, Align)], rows: &[Vec<String>]) -> String {
    let headings: Vec<String> = columns.iter().map(|column| paint(FAINT, &column.0)).collect();
    let all = || std::iter::once(&headings).chain(rows);
    let widest = |column| all().filter_map(|row| row.get(column)).map(|c: &String| width(c)).max();
    let widths: Vec<usize> = (0..columns.len()).map(|column| widest(column).unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(columns);
        let cells: Vec<_> =
            cells.map(|((cell, &wide), column)| pad(cell, wide, column.1)).collect();
        format!("{}\n", cells.join("  ").trim_end())
    };
    all().map(line).collect()
}

/// Blocks of lines set side by side, level at the top.
pub fn beside(blocks: &[String]) -> String {
    let blocks: Vec<Vec<&str>> = blocks.iter().map(|block| block.lines().collect()).collect();
    let widths: Vec<usize> = blocks
        .iter()
        .map(|lines| lines.iter().map(|line| width(line)).max().unwrap_or(0))
        .collect();
    let line = |row: usize| {
        let parts = blocks.iter().zip(&widths);
        let parts: Vec<_> = parts
            .map(|(lines, &wide)| pad(lines.get(row).unwrap_or(&""), wide, Align::Left))
            .collect();
        format!("{}\n", parts.join("    ").trim_end())
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// Every line of `block` moved two columns to the right.
pub fn indent(block: &str) -> String {
    block.lines().map(|line| format!("{}\n", format!("  {line}").trim_end())).collect()
}
