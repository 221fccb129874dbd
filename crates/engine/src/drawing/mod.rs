//! One reader for boards drawn in text. It finds the cells, the borders and the labels, and a
//! [`Legend`] says which marks a cell may hold.
//!
//! ```text
//! .Q.      2  . Q .      ┌───┬───┬───┐      ,Q,      [['-' 'Q' '-']      |   | a | b | c |
//! ...      1  . . .      │   │ Q │   │      ,,        ['-' '-' '-']      |---|---|---|---|
//! ...      0  . . .      ├───┼───┼───┤      ,,        ['-' '-' '-']]     | 3 |   | Q |   |
//!             0 1 2      ⋮                                               ⋮
//! ```
//!
//! The top row comes first, unless labels say otherwise. Lines above and below the board are
//! skipped, unless one looks like a row with a mistake in it. A text holds one board.
//!
//! ```
//! use gridlab_engine::drawing::{self, Legend};
//! use gridlab_engine::{ParseError, board::Square};
//!
//! struct Mines;
//!
//! impl Legend for Mines {
//!     fn knows(&self, mark: &str) -> bool {
//!         mark == "M"
//!     }
//!
//!     fn refuse(&self, mark: &str) -> ParseError {
//!         ParseError::new(format!("`{mark}` is not a mine"))
//!     }
//! }
//!
//! // The labels say that the bottom row is drawn first.
//! let drawing = drawing::read("My field\n1 | M |   |\n2 |   |   |", &Mines)?;
//! assert_eq!(drawing.size()?.to_string(), "2x2");
//! assert!(drawing.full_cells().eq([(Square::new(0, 0), "M")]));
//! # Ok::<(), ParseError>(())
//! ```

mod block;
mod labels;
mod legend;
mod lines;
mod rules;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use labels::{Alphabet, Labels};
pub use legend::{Legend, Marks, Shape, is_dark, is_empty};
pub use lines::MAX_LINES;

use gridlab_messages::message;

use self::block::Block;
use self::lines::{Kind, Line};
use self::table::{Surroundings, Table};
use self::words::Reader;
use crate::board::{Size, Square};
use crate::{ParseError, Place};

/// A board that was found in a text. Its marks are slices of that text, so [`Place::of`] can point
/// at one. A blank cell's mark is `""`.
pub struct Drawing<'a> {
    reader: Reader<'a>,
    table: Table<'a>,
    widths: Vec<usize>,
    /// The labels beside the rows.
    pub row_labels: Option<Labels<'a>>,
    /// The labels above or below the columns.
    pub column_labels: Option<Labels<'a>>,
    /// A line above the board that only gives the number of its rows.
    pub size_line: Option<&'a str>,
}

/// Finds the board in `text`. Every mark in it is one that `legend` knows, or [is empty](is_empty).
///
/// The rows may differ in length: [`Drawing::size`] refuses that.
pub fn read<'a>(text: &'a str, legend: &'a dyn Legend) -> Result<Drawing<'a>, ParseError> {
    let reader = Reader::new(text, legend);
    let lines = lines::all(&reader)?;
    let block = Block::find(&reader, &lines)?;
    let mut rows = rules::rows(&reader, &block);
    let columns = block.column_labels(&reader)?;
    let row_labels = labels::take_from_rows(&reader, &mut rows, columns)?;
    let around = Surroundings {
        width: columns.map(|labels| labels.count).filter(|&count| count > 1),
        has_row_labels: row_labels.is_some(),
        has_title: block.has_title(),
    };
    let table = Table::new(&reader, rows, &around)?;

    let mut widths = Vec::new();
    for row in &table.rows {
        let marks = table.marks(&reader, row.text);
        if let Some(mark) = marks.iter().find(|mark| !mark.is_empty() && !reader.knows(mark)) {
            return Err(reader.refuse(mark));
        }
        widths.push(marks.len());
    }
    let width = commonest(&widths);
    block.check_neighbours(&reader, width, widths.len())?;
    let column_labels = labels::match_width(&reader, columns, width, row_labels.is_some())?;
    Ok(Drawing { reader, table, widths, row_labels, column_labels, size_line: block.size_line })
}

/// The marks of `line` without its labels, if it could be a row of a board.
///
/// This tells a drawing from other ways to write a position, and from the text around it.
pub fn row<'a>(line: &'a str, legend: &'a dyn Legend) -> Option<Vec<&'a str>> {
    let reader = Reader::new(line, legend);
    let marks = match Line::new(&reader, line).ok()?.kind {
        Kind::Row | Kind::Dashes | Kind::Separators => line,
        Kind::Labelled => labels::without_labels(&reader, line),
        Kind::Blank | Kind::Rule | Kind::Other => return None,
    };
    Some(reader.marks(marks).collect())
}

impl<'a> Drawing<'a> {
    /// Each row's text and its marks, in the order in which they are drawn.
    pub fn rows(&self) -> impl Iterator<Item = (&'a str, Vec<&'a str>)> {
        self.table.rows.iter().map(|row| (row.text, self.table.marks(&self.reader, row.text)))
    }

    /// The board's size, or an error at a row that is longer or shorter than the others.
    pub fn size(&self) -> Result<Size, ParseError> {
        let usual = commonest(&self.widths);
        if let Some(odd) = self.widths.iter().position(|&width| width != usual) {
            let cause = message!("board-uneven", width = self.widths[odd], usual);
            let help = message!("board-uneven-help", row = odd + 1);
            return Err(self.reader.error(self.table.rows[odd].text.trim(), cause).help(help));
        }
        let mut sides = [usual as u32, self.widths.len() as u32];
        if self.is_turned() {
            sides.reverse();
        }
        Size::try_from(sides).map_err(|error| error.at(self.place_of_row(0)))
    }

    /// Each cell's square and mark, in the order in which they are drawn.
    ///
    /// The lowest row label is the bottom row, and the lowest column label is the left column.
    /// Where letters label the rows and numbers the columns, the square `b3` is the one so labelled.
    pub fn cells(&self) -> impl Iterator<Item = (Square, &'a str)> {
        let height = self.widths.len();
        let bottom_first = self.row_labels.is_some_and(|labels| labels.rising);
        let right_first = self.column_labels.is_some_and(|labels| !labels.rising);
        let is_turned = self.is_turned();
        self.rows().enumerate().flat_map(move |(from_top, (_, marks))| {
            let width = marks.len();
            let y = if bottom_first { from_top } else { height - 1 - from_top } as u32;
            marks.into_iter().enumerate().map(move |(from_left, mark)| {
                let x = if right_first { width - 1 - from_left } else { from_left } as u32;
                (if is_turned { Square::new(y, x) } else { Square::new(x, y) }, mark)
            })
        })
    }

    /// The [cells](Self::cells) that are not [empty](is_empty).
    pub fn full_cells(&self) -> impl Iterator<Item = (Square, &'a str)> {
        self.cells().filter(|(_, mark)| !is_empty(mark))
    }

    /// The line of a row, counted from 0 in the order of drawing. Past the last row, the last.
    pub fn place_of_row(&self, row: usize) -> Place {
        let row = &self.table.rows[row.min(self.table.rows.len() - 1)];
        Place::line(Place::of(row.text, self.reader.text).line)
    }

    /// The text before the board's first row.
    pub fn text_above(&self) -> &'a str {
        let before = &self.reader.text[..self.reader.offset(self.table.rows[0].text)];
        before.rfind('\n').map_or("", |end| &before[..end])
    }

    fn is_turned(&self) -> bool {
        let alphabet = |labels: Option<Labels>| labels.map(|labels| labels.alphabet);
        alphabet(self.row_labels) == Some(Alphabet::Letters)
            && alphabet(self.column_labels) == Some(Alphabet::Numbers)
    }
}

/// The width that most rows have. In a tie, the first row's.
fn commonest(widths: &[usize]) -> usize {
    let mut sorted = widths.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| (run.len(), run[0] == widths[0])).map_or(0, |run| run[0])
}
