//! Queens in a spreadsheet's table: a line each, with her column and her row.

use gridlab_messages::message;

use super::is_separator;
use super::rows::{number, pairs};
use crate::queens::{MAX_FIND, Placement};
use crate::wording::quote;
use crate::{ParseError, Place};

const COLUMN_NAMES: [&str; 4] = ["column", "col", "x", "columns"];
const ROW_NAMES: [&str; 3] = ["row", "y", "rows"];

/// How far down the table's start is looked for, and how many of its lines show its form.
const SAMPLE_LINES: usize = 100;
const MAX_LINE_BYTES: usize = 1 << 12;

/// How a table is written.
#[derive(Clone, Copy)]
struct Form {
    /// `None` for spaces.
    separator: Option<char>,
    /// `None` if the queens come in the order of their columns.
    column: Option<usize>,
    row: usize,
}

/// `None` unless `text` has such a table: under a header, or with two columns of numbers.
pub(super) fn read(text: &str) -> Option<Result<Placement, ParseError>> {
    let sample = sample(text);
    let (first, form) = under_header(&sample)
        .or_else(|| without_header(&sample))
        .or_else(|| under_row_heading(&sample))?;
    let body = &text[first.as_ptr() as usize - text.as_ptr() as usize..];
    Some(form.read(body, text))
}

/// Whether `text` has a header that names the column and the row.
pub(super) fn has_header(text: &str) -> bool {
    under_header(&sample(text)).is_some()
}

fn sample(text: &str) -> Vec<&str> {
    let lines = text.lines().take(SAMPLE_LINES).take_while(|line| line.len() <= MAX_LINE_BYTES);
    lines.filter(|line| !is_skipped(line)).collect()
}

/// A blank line, a comment or a rule.
fn is_skipped(line: &str) -> bool {
    line.trim_start().starts_with("# ") || !line.contains(char::is_alphanumeric)
}

/// A separator inside double quotes is part of its field.
fn fields(line: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |character: char| {
        is_quoted ^= character == '"';
        !is_quoted && separator.map_or(character.is_whitespace(), |sign| sign == character)
    };
    let fields = line.split(ends_field).map(|field| field.trim_matches(is_separator));
    fields.filter(move |field| separator.is_some() || !field.is_empty())
}

/// The line after a header that names the column and the row.
fn under_header<'a>(lines: &[&'a str]) -> Option<(&'a str, Form)> {
    let form_of = |line: &str, separator| {
        let find = |names: &[&str]| {
            let is_name = |field: &str| names.iter().any(|name| field.eq_ignore_ascii_case(name));
            fields(line, separator).position(is_name)
        };
        Some(Form { separator, column: Some(find(&COLUMN_NAMES)?), row: find(&ROW_NAMES)? })
    };
    lines.windows(2).find_map(|pair| {
        let mut separators = [Some(','), Some(';'), Some('\t'), Some('|'), None].into_iter();
        let form = separators.find_map(|separator| form_of(pair[0], separator))?;
        // A title may name both too, but has more words than the line under it has fields.
        let [header, first] = [pair[0], pair[1]].map(|line| fields(line, form.separator).count());
        let has_number = fields(pair[1], form.separator).any(|field| number(field).is_some());
        let is_table = header == first || form.separator.is_some() && first > 1 && first < header;
        (is_table && has_number).then_some((pair[1], form))
    })
}

/// The first line of a table that has numbers in two columns, and a gap in them or notes beside.
fn without_header<'a>(lines: &[&'a str]) -> Option<(&'a str, Form)> {
    [',', ';', '\t'].into_iter().find_map(|sign| {
        let numbered = |line: &'a str| {
            let fields = fields(line, Some(sign)).enumerate();
            fields.filter(|(_, field)| number(field).is_some()).map(|(index, _)| index)
        };
        let body = &lines[lines.iter().position(|line| numbered(line).next().is_some())?..];
        let mut columns: Vec<usize> = body.iter().flat_map(|line| numbered(line)).collect();
        columns.sort_unstable();
        columns.dedup();
        let [column, row] = columns[..] else { return None };
        let has_gap = body.iter().any(|line| numbered(line).count() < 2);
        let has_notes = body.iter().any(|line| line.contains(char::is_alphabetic));
        let is_table = body.len() > 2 && body.iter().all(|line| line.contains(sign));
        (is_table && (has_gap || has_notes))
            .then_some((body[0], Form { separator: Some(sign), column: Some(column), row }))
    })
}

/// The line after a header that names only the row, if no other column has numbers.
fn under_row_heading<'a>(lines: &[&'a str]) -> Option<(&'a str, Form)> {
    [',', ';', '\t'].into_iter().map(Some).find_map(|separator| {
        let is_name = |field: &str| field.eq_ignore_ascii_case("row");
        let row_of = |line| fields(line, separator).position(is_name);
        let (start, row) =
            lines.iter().enumerate().find_map(|(index, line)| Some((index + 1, row_of(line)?)))?;
        let width = fields(lines[start - 1], separator).count();
        let fits = |line: &&str| {
            fields(line, separator).enumerate().all(|(index, field)| match index == row {
                true => !field.contains(is_separator) || number(field).is_some(),
                false => field.is_empty() || index < width && number(field).is_none(),
            })
        };
        let first = lines.get(start).filter(|_| lines[start..].iter().all(fits))?;
        Some((*first, Form { separator, column: None, row }))
    })
}

impl Form {
    fn read(self, body: &str, text: &str) -> Result<Placement, ParseError> {
        let mut numbers = Vec::new();
        for line in body.lines() {
            if numbers.len() > 2 * MAX_FIND as usize {
                let error = ParseError::new(message!("queens-too-many", max = MAX_FIND));
                return Err(error.at(Place::of(line, text)));
            }
            if is_skipped(line) {
                continue;
            }
            let cell = |index, noun| {
                let field = fields(line, self.separator).nth(index).unwrap_or_default();
                number(field).ok_or_else(|| bad_field(field, noun, line, text))
            };
            let next_column = numbers.len() as u32 / 2;
            numbers.push(self.column.map_or(Ok(next_column), |index| cell(index, "column"))?);
            numbers.push(cell(self.row, "row")?);
        }
        pairs(&numbers).map_err(|error| error.at(Place::line(Place::of(body, text).line)))
    }
}

fn bad_field(field: &str, noun: &str, line: &str, text: &str) -> ParseError {
    let error = match field {
        "" => ParseError::new(message!("queens-no-field", field = noun)).at(Place::of(line, text)),
        _ => ParseError::new(message!("queens-bad-field", text = quote(field), field = noun))
            .at(Place::of(field, text)),
    };
    error.help(message!("queens-bad-field-help"))
}
