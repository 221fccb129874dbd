//! Finds the lines of the board among the titles, labels and notes around it.

use std::ops::Range;

use gridlab_messages::message;

use super::Shape;
use super::labels::{self, End, Labels};
use super::lines::{Kind, Line, has_separators, is_prose};
use super::words::Reader;
use crate::ParseError;

pub struct Block<'a, 'b> {
    /// The rows, and the rules between and around them.
    pub lines: &'b [Line<'a>],
    pub above: Option<Line<'a>>,
    pub below: Option<Line<'a>>,
    pub size_line: Option<&'a str>,
}

impl<'a, 'b> Block<'a, 'b> {
    pub fn find(reader: &Reader<'a>, lines: &'b [Line<'a>]) -> Result<Self, ParseError> {
        let all = 0..lines.len();
        let is_empty_row = |line: &Line| matches!(line.kind, Kind::Dashes | Kind::Separators);
        let (mut range, size_line) = match span(lines, all.clone(), |line| line.has_marks()) {
            Some(range) => without_headings(reader, lines, range),
            None => {
                // A row with a mistake in it is likelier than a board with no mark on it.
                let empty_board = span(lines, all, is_empty_row).filter(|_| reader.is_packed);
                let range = empty_board.filter(|_| first_mistake(reader, lines).is_none());
                (range.ok_or_else(|| no_board(reader, lines))?, None)
            }
        };
        if let Some(line) = lines[range.clone()].iter().find(|line| line.kind == Kind::Other) {
            return Err(interruption(reader, line.text));
        }
        let is_drawn = |line: &&Line| line.kind != Kind::Other && !line.has_marks();
        range.start -= lines[..range.start].iter().rev().take_while(is_drawn).count();
        range.end += lines[range.end..].iter().take_while(is_drawn).count();
        let above = lines[..range.start].last().copied();
        let below = lines.get(range.end).copied();
        Ok(Self { lines: &lines[range], above, below, size_line })
    }

    pub fn has_title(&self) -> bool {
        self.above.is_some()
    }

    /// The labels above the board or below it, which must agree if it has both.
    pub fn column_labels(&self, reader: &Reader<'a>) -> Result<Option<Labels<'a>>, ParseError> {
        let labels_in = |line: Option<Line<'a>>| {
            let line = line.filter(|line| Some(line.text) != self.size_line);
            line.and_then(|line| labels::of_columns(reader, line.text)).transpose()
        };
        match (labels_in(self.above)?, labels_in(self.below)?) {
            (Some(above), Some(below)) if above.count.min(below.count) == 1 => {
                Ok(Some(if above.count == 1 { below } else { above }))
            }
            (Some(above), Some(below)) if !above.agrees_with(&below) => Err(reader
                .error(below.text, message!("board-column-labels-differ"))
                .help(message!("board-column-labels-differ-help"))),
            (above, below) => Ok(above.or(below)),
        }
    }

    /// Refuses a first or last row that has a mistake in it. To skip it would shrink the board.
    pub fn check_neighbours(
        &self,
        reader: &Reader<'a>,
        width: usize,
        height: usize,
    ) -> Result<(), ParseError> {
        if reader.shape == Shape::Square && height >= width {
            return Ok(());
        }
        let neighbours = [self.above, self.below].into_iter().flatten().map(|line| line.text);
        let mut lines = neighbours.filter(|&line| {
            Some(line) != self.size_line && labels::of_columns(reader, line).is_none()
        });
        lines.find_map(|line| mistake(reader, line, Some(width))).map_or(Ok(()), Err)
    }
}

/// From the first line in `range` that is `wanted` to the last.
fn span(
    lines: &[Line<'_>],
    range: Range<usize>,
    wanted: impl Fn(&Line) -> bool,
) -> Option<Range<usize>> {
    let mut found = range.filter(|&index| wanted(&lines[index]));
    let first = found.next()?;
    Some(first..found.next_back().unwrap_or(first) + 1)
}

/// Leaves out the lines at either end of `range` that only look like rows, and gives the size line.
fn without_headings<'a>(
    reader: &Reader<'a>,
    lines: &[Line<'a>],
    mut range: Range<usize>,
) -> (Range<usize>, Option<&'a str>) {
    let rows = |range: &Range<usize>| -> Vec<Line> {
        lines[range.clone()].iter().copied().filter(Line::has_marks).collect()
    };
    let without = |range: &Range<usize>, end: End| match end {
        End::First => span(lines, range.start + 1..range.end, |line| line.has_marks()),
        End::Last => span(lines, range.start..range.end - 1, |line| line.has_marks()),
    };
    let mut size_line = None;
    for end in [End::Last, End::First] {
        while let Some(rest) = without(&range, end) {
            let line = lines[if end == End::First { range.start } else { range.end - 1 }];
            let others = Others { rows: rows(&rest), end, all: lines };
            if end == End::First && size_line.is_none() && is_size(reader, line, &others) {
                size_line = Some(line.text);
            } else if is_axis(reader, line, &others) {
                range = rest;
                break;
            } else if !is_title(reader, line, &others.rows) {
                break;
            }
            range = rest;
        }
    }
    (range, size_line)
}

/// The rest of a board, as seen from a line at one `end` of it.
struct Others<'a, 'b> {
    /// The rows that have marks. There is at least one.
    rows: Vec<Line<'a>>,
    end: End,
    all: &'b [Line<'a>],
}

impl Others<'_, '_> {
    fn nearest(&self) -> Line<'_> {
        if self.end == End::First { self.rows[0] } else { self.rows[self.rows.len() - 1] }
    }

    /// The number of rows, if every line that could be an empty row is one.
    fn greatest_height(&self) -> usize {
        let is_empty_row = |line: &&Line| match line.kind {
            Kind::Dashes => line.count == self.rows[0].count,
            kind => kind == Kind::Separators,
        };
        self.rows.len() + self.all.iter().filter(is_empty_row).count()
    }
}

/// Whether `line` only gives the number of rows, once or twice.
fn is_size(reader: &Reader, line: Line, others: &Others) -> bool {
    let words: Vec<&str> = reader.words(line.text).take(3).collect();
    let heights = [others.rows.len(), others.greatest_height()];
    let height = words.first().and_then(|word| word.parse().ok());
    let Some(height) = height.filter(|height| heights.contains(height)) else { return false };
    let is_wider = |row: &Line| row.count > words.len() || row.count == height;
    let is_row_label =
        reader.is_packed && labels::are_in_turn(reader, line.text, others.nearest().text);
    words.len() <= height.min(2)
        && words.iter().all(|&word| word == words[0])
        && others.rows.iter().any(is_wider)
        && !is_row_label
}

/// Whether `line` labels the columns of the `others`. `1 2 3` may be a row too.
fn is_axis(reader: &Reader, line: Line, others: &Others) -> bool {
    let Some(Ok(labels)) = labels::of_columns(reader, line.text) else { return false };
    let height = if reader.is_packed { others.greatest_height() } else { others.rows.len() };
    let fits_as_row = line.kind == Kind::Row
        && others.rows.iter().all(|row| row.count == line.count)
        && reader.shape.fits(line.count, height + 1);
    // A row's label may be followed by blank cells, or by the numbers of a heat map.
    let next = others.nearest();
    let is_heat_map = next.count == line.count && !has_separators(next.text);
    let has_row_label = reader.is_packed
        && (labels.count == 1 || is_heat_map)
        && labels::are_in_turn(reader, line.text, next.text);
    !fits_as_row && !has_row_label
}

/// Whether `line` has a label though most `others` have none like it, as `n = 3` does.
fn is_title(reader: &Reader, line: Line, others: &[Line]) -> bool {
    let has_same_label = |row: &&Line| labels::are_alike(reader, line.text, row.text);
    line.kind == Kind::Labelled && others.iter().filter(has_same_label).count() * 2 <= others.len()
}

/// The error at the first unknown mark of `line`, if it looks like a row, of `width` if known.
fn mistake(reader: &Reader, line: &str, width: Option<usize>) -> Option<ParseError> {
    let inner = labels::without_labels(reader, line);
    let inner = if reader.marks(inner).all(|mark| reader.knows(mark)) { line } else { inner };
    let marks: Vec<&str> = reader.marks(inner).take(reader.legend.max_side() + 2).collect();
    let known = marks.iter().filter(|mark| reader.knows(mark)).count();
    let is_mostly_known = known * 2 >= marks.len();
    let is_row = match reader.is_packed {
        true => !is_prose(reader, line) && (is_mostly_known || width == Some(marks.len())),
        false => is_mostly_known && width.is_none_or(|width| marks.len().abs_diff(width) <= 1),
    };
    let unknown = marks.into_iter().find(|mark| !reader.knows(mark))?;
    (is_row && known > 0).then(|| reader.refuse(unknown))
}

fn first_mistake(reader: &Reader, lines: &[Line]) -> Option<ParseError> {
    let mut others = lines.iter().filter(|line| line.kind == Kind::Other);
    others.find_map(|line| mistake(reader, line.text, None))
}

fn interruption(reader: &Reader, line: &str) -> ParseError {
    let unknown = reader.marks(line).find(|mark| !reader.knows(mark));
    mistake(reader, line, None).unwrap_or_else(|| match unknown {
        Some(mark) if !is_prose(reader, line) => reader.refuse(mark),
        _ => reader
            .error(line.trim(), message!("board-interrupted"))
            .help(message!("board-interrupted-help")),
    })
}

fn no_board(reader: &Reader, lines: &[Line]) -> ParseError {
    let only_line = match lines {
        [line] if reader.is_packed => reader.marks(line.text).find(|mark| !reader.knows(mark)),
        _ => None,
    };
    let error = first_mistake(reader, lines).or_else(|| only_line.map(|mark| reader.refuse(mark)));
    error.unwrap_or_else(|| reader.legend.nothing_found())
}
