//! Tells the rules of a board from its rows. `---` may be either.

use super::block::Block;
use super::lines::{Kind, Line};
use super::words::Reader;
use super::{Shape, commonest, labels};

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a str,
    /// The number of its marks and labels. It is 0 if all its cells are blank.
    pub count: usize,
    /// How many rules lie above it.
    pub band: usize,
}

/// The rows of `block`. There is at least one.
pub fn rows<'a>(reader: &Reader, block: &Block<'a, '_>) -> Vec<Row<'a>> {
    let dashes = rows_of_dashes(reader, block);
    let mut rows = Vec::new();
    let mut band = 0;
    for (index, line) in block.lines.iter().enumerate() {
        if line.has_marks() || line.kind == Kind::Separators || dashes.binary_search(&index).is_ok()
        {
            rows.push(Row { text: line.text, count: line.count, band });
        } else {
            band += 1;
        }
    }
    rows
}

/// Which lines of dashes are rows of empty squares, in order.
fn rows_of_dashes(reader: &Reader, block: &Block) -> Vec<usize> {
    let lines = block.lines;
    let dashes = (0..lines.len()).filter(|&index| lines[index].kind == Kind::Dashes);
    let rows: Vec<&Line> = lines.iter().filter(|line| line.has_marks()).collect();
    let Some(first) = rows.first() else {
        let has_blank_cells =
            lines.iter().any(|line| line.kind == Kind::Separators && line.has_bars());
        return dashes.filter(|_| !has_blank_cells).collect();
    };
    let in_turn = |pair: &[&Line]| labels::are_in_turn(reader, pair[0].text, pair[1].text);
    let are_numbered = rows.len() > 2 && rows.windows(2).all(in_turn);
    if are_numbered || rows.iter().all(|row| row.kind == Kind::Labelled) {
        return Vec::new();
    }

    let width = commonest(&rows.iter().map(|row| row.count).collect::<Vec<_>>());
    let used =
        ['-', '_', '+'].map(|sign| rows.iter().any(|row| row.text.contains(sign)).then_some(sign));
    let is_in_use = |line: &Line| used.into_iter().flatten().any(|sign| line.text.contains(sign));
    let are_in_use = dashes.clone().any(|index| is_in_use(&lines[index]));
    let have_bars = rows.iter().all(|row| row.has_bars());
    let is_spaced = |line: &Line| reader.words(line.text).all(|word| word.chars().count() == 1);
    let is_padded = |line: &Line| line.text.trim().contains(' ');
    let looks_like_row = |line: &Line| {
        // One of the wrong length is kept, to be refused.
        let is_written_alike = is_in_use(line) && is_spaced(line) == is_spaced(first);
        line.has_bars() == have_bars
            && (!have_bars || is_padded(line) == is_padded(first))
            && (line.count == width || is_written_alike)
    };
    let mut dashes: Vec<usize> = dashes.filter(|&index| looks_like_row(&lines[index])).collect();
    let fits_with = |dashes: usize| reader.shape.fits(width, rows.len() + dashes);
    if fits_with(dashes.len()) {
        return dashes;
    }

    // Markdown has a rule, which may be `|-|-|`, under its headings or its first row.
    let has_headings = block.above.is_some_and(|line| line.has_bars());
    let is_markdown = have_bars && dashes.first() == Some(&usize::from(!has_headings));
    if is_markdown && (has_headings || !are_in_use || fits_with(dashes.len() - 1)) {
        dashes.remove(0);
    }
    if fits_with(dashes.len()) {
        return dashes;
    }
    if fits_with(0) && (!are_in_use || reader.shape == Shape::Square) {
        return Vec::new();
    }
    let is_never_rule = matches!(reader.shape, Shape::Likely(_)) && !block.has_title();
    dashes.retain(|&index| is_in_use(&lines[index]) || is_never_rule || is_spaced(&lines[index]));
    dashes
}
