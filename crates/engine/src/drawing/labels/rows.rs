//! The labels at the two ends of each row.

use gridlab_messages::message;

use super::{Alphabet, Axis, End, Label, Labels, out_of_turn};
use crate::ParseError;
use crate::drawing::Shape;
use crate::drawing::lines::has_separators;
use crate::drawing::rules::Row;
use crate::drawing::words::{Reader, is_bar};

/// The label at one `end` of a row, and the rest of the row.
fn split<'a>(reader: &Reader, row: &'a str, end: End) -> Option<(Label<'a>, &'a str)> {
    let is_margin = |sign: char| reader.is_gap(sign) || is_bar(sign) || sign == ',';
    let is_digit = |sign: char| sign.is_ascii_digit();
    let (label, rest) = match end {
        End::First => {
            let row = row.trim_start_matches(is_margin);
            let named = ["Row ", "row ", "ROW "].iter().find_map(|name| row.strip_prefix(name));
            let row = named.filter(|_| reader.is_packed).unwrap_or(row);
            let length = match row.starts_with(is_digit) && reader.is_packed {
                true => row.find(|sign| !is_digit(sign))?,
                false => row.find(|sign| is_margin(sign) || sign == ':')?,
            };
            let (label, rest) = row.split_at(length);
            (label.strip_suffix('.').filter(|_| !reader.is_packed).unwrap_or(label), rest)
        }
        End::Last => {
            let row = row.trim_end_matches(is_margin);
            let rest = match row.ends_with(is_digit) && reader.is_packed {
                true => row.trim_end_matches(is_digit),
                false => row.trim_end_matches(|sign| !is_margin(sign)),
            };
            (&row[rest.len()..], rest)
        }
    };
    // R prints `[1,]`. In a numbered list a label ends with a dot, unless it is NumPy's `1.`.
    let is_listed = |_: &&str| label.starts_with(is_digit) && !reader.knows("1.");
    let after_colon = (rest.strip_prefix(':').or(rest.strip_prefix(",]")))
        .or_else(|| rest.strip_prefix(". ").filter(is_listed))
        .filter(|_| end == End::First);
    let rest = after_colon.unwrap_or(rest);
    let is_short = label.len() == 1 || label.starts_with(is_digit);
    let has_cells = reader.words(rest).next().is_some() || has_separators(rest);
    let label = Label::new(label).filter(|_| is_short && has_cells)?;
    Some((Label { has_colon: after_colon.is_some(), ..label }, rest))
}

/// `row` without what may be a label at either end, unless that is a mark.
pub fn without_labels<'a>(reader: &Reader, row: &'a str) -> &'a str {
    [End::First, End::Last].into_iter().fold(row, |row, end| {
        let label = split(reader, row, end).filter(|(label, _)| !label.could_be_marks(reader));
        label.map_or(row, |(_, rest)| rest)
    })
}

/// Whether two rows have, at the same end, numbers that follow each other.
pub fn are_in_turn(reader: &Reader, one: &str, other: &str) -> bool {
    let number = |row, end| {
        let (label, _) = split(reader, row, end)?;
        (label.alphabet == Alphabet::Numbers).then_some(label.value)
    };
    let differ_by_one = |end| Some(number(one, end)?.abs_diff(number(other, end)?) == 1);
    differ_by_one(End::First).or_else(|| differ_by_one(End::Last)) == Some(true)
}

/// Whether `other` has a label of the same kind where `one` has a label that is no mark.
pub fn are_alike(reader: &Reader, one: &str, other: &str) -> bool {
    [End::First, End::Last].into_iter().any(|end| {
        let own = split(reader, one, end).filter(|(label, _)| !label.could_be_marks(reader));
        let both = own.zip(split(reader, other, end));
        both.is_some_and(|((own, _), (theirs, _))| own.alphabet == theirs.alphabet)
    })
}

/// Takes the labels off both ends of the `rows`, if they have any.
pub fn take_from_rows<'a>(
    reader: &Reader,
    rows: &mut Vec<Row<'a>>,
    columns: Option<Labels>,
) -> Result<Option<Labels<'a>>, ParseError> {
    let left = take_from_end(reader, rows, End::First, columns, None)?;
    let right = take_from_end(reader, rows, End::Last, columns, left)?;
    if let Some((left, right)) = left.zip(right).filter(|(left, right)| !left.agrees_with(right)) {
        let cause = message!("board-row-labels-differ", left = &left.text, right = &right.text);
        return Err(reader.error(right.text, cause).help(message!("board-row-labels-differ-help")));
    }
    Ok(left.or(right))
}

/// `other` has been taken from the other end.
fn take_from_end<'a>(
    reader: &Reader,
    rows: &mut Vec<Row<'a>>,
    end: End,
    columns: Option<Labels>,
    other: Option<Labels>,
) -> Result<Option<Labels<'a>>, ParseError> {
    let marked = rows.iter().filter(|row| row.count > 0);
    let parts: Option<Vec<_>> = marked.map(|row| split(reader, row.text, end)).collect();
    let Some(parts) = parts.filter(|parts| !parts.is_empty()) else { return Ok(None) };
    let (labels, rests): (Vec<Label>, Vec<&str>) = parts.into_iter().unzip();
    let in_turn = Labels::new(labels[0].text, &labels);

    let candidates = Candidates {
        labels: &labels,
        are_in_turn: in_turn.is_ok(),
        are_only_numbers: !rests
            .iter()
            .any(|rest| rest.contains(|sign: char| sign.is_ascii_digit())),
        longest_row: rows.iter().map(|row| row.count).max().unwrap_or(0),
    };
    if !candidates.are_labels(reader, columns, other) {
        return Ok(None);
    }
    let found = in_turn.map_err(|odd| out_of_turn(reader, odd, Axis::Rows))?;
    rows.retain(|row| row.count > 0);
    for (row, rest) in rows.iter_mut().zip(rests) {
        row.text = rest;
        row.count = (row.count - 1).max(1);
    }
    Ok(Some(found))
}

/// What stands at one end of every row, and may be labels or the board's own marks.
struct Candidates<'a, 'b> {
    labels: &'b [Label<'a>],
    are_in_turn: bool,
    /// Whether the rows have no other numbers.
    are_only_numbers: bool,
    /// The most marks and labels in a row.
    longest_row: usize,
}

impl Candidates<'_, '_> {
    /// `other` has been taken from the other end of the rows.
    fn are_labels(&self, reader: &Reader, columns: Option<Labels>, other: Option<Labels>) -> bool {
        let first = self.labels[0];
        let height = self.labels.len();
        let could_be_marks = |label: &Label| label.could_be_marks(reader);
        // `Z` above `R` is a mistake in a row of pieces, not in its labels.
        let is_piece = |label: &Label| label.alphabet == Alphabet::Letters && could_be_marks(label);
        if !self.are_in_turn && self.labels.iter().any(is_piece) {
            return false;
        }
        if !self.labels.iter().all(could_be_marks) {
            return true;
        }

        let suit_other = other.is_none_or(|other| self.are_in_turn && other.text == first.text);
        let stand_out = self.are_in_turn && self.are_only_numbers;
        let width = match reader.shape {
            Shape::Square => Some(height),
            shape => columns.map(|labels| labels.count).or(shape.width(height)),
        };
        let are_extra_column = match width {
            Some(width) if height == 1 => self.longest_row == width + 1,
            Some(width) => self.longest_row > width,
            None => suit_other || stand_out,
        };
        if !self.are_in_turn {
            let differ = self.labels.iter().any(|label| label.value != first.value);
            are_extra_column && self.are_only_numbers && differ
        } else if reader.is_packed {
            // Blank cells are not counted, so the rows may be longer than they seem.
            are_extra_column || height > 1 && stand_out && suit_other
        } else {
            are_extra_column && height > 2
        }
    }
}
