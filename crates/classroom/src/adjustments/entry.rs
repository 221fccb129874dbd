//! One row of the file.

use gridlab_engine::{ParseError, Place};
use gridlab_judge::fingerprint;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::Adjustment;
use crate::text::{squashed, words};
use crate::worksheet::cells::{self, Row, Table};

pub(super) const COLUMNS: [&str; 6] = ["id", "name", "exercise", "add", "set", "comment"];
/// More points than any exercise has.
const MAX_POINTS: f64 = 1e9;

/// A row, with whom it names.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    pub id: String,
    pub name: String,
    pub adjustment: Adjustment,
}

pub(super) fn position(header: &[String], column: &str) -> Option<usize> {
    header.iter().position(|title| squashed(title).trim_end_matches('s') == column)
}

/// An id as it is after a spreadsheet has made `7` or `7.0` of `007`.
pub(super) fn bare_id(id: &str) -> String {
    let number = pattern!(r"(?i)^(?:participant ?)?0*(\d+)([.,]0+)?$").captures(id);
    number.map_or_else(|| id.to_lowercase().nfc().collect(), |found| found[1].into())
}

/// The points in a `cell` of the column `add` or `set`, written with a decimal point or comma.
pub(super) fn points(cell: &str, column: &str) -> Result<Option<f64>, Message> {
    let plain = cell.trim().replace(['\u{2212}', '\u{2013}'], "-");
    let is_number = pattern!(r"^[+-]? ?(\d+[.,]?\d*|[.,]\d+)$").is_match(&plain);
    let least = if column == "add" { -MAX_POINTS } else { 0.0 };
    let number = cells::number(&plain).filter(|number| (least..=MAX_POINTS).contains(number));
    match number.filter(|_| is_number) {
        None if !plain.is_empty() => Err(message!("adjustments-bad-points", cell, column)),
        number => Ok(number),
    }
}

impl Entry {
    pub fn read(table: &Table, row: &Row) -> Result<Self, ParseError> {
        let cell = |column: &str| {
            let cell = position(&table.header.cells, column).map_or("", |at| row.cells[at].trim());
            // The mark that keeps a spreadsheet from seeing a formula.
            pattern!(r#"(^|;)'([\s"]*[=+@-])"#).replace_all(cell, "$1$2").into_owned()
        };
        let points = |column: &str| {
            let at_line = |cause, help| ParseError::new(cause).at(Place::line(row.line)).help(help);
            if let Some((whole, decimals)) = split_number(table, row, column) {
                let cause = message!("adjustments-split-number", whole, decimals);
                return Err(at_line(
                    cause,
                    message!("adjustments-split-number-help", whole, decimals),
                ));
            }
            points(&cell(column), column)
                .map_err(|cause| at_line(cause, message!("adjustments-bad-points-help")))
        };
        let adjustment = Adjustment {
            line: row.line,
            exercise: cell("exercise"),
            add: points("add")?,
            set: points("set")?,
            comment: cell("comment"),
            ..Adjustment::default()
        };
        Ok(Self { id: cell("id"), name: cell("name"), adjustment })
    }

    /// The same for two rows that say the same, even after a spreadsheet has saved one of them.
    pub fn key(&self) -> String {
        let Adjustment { exercise, add, set, comment, .. } = &self.adjustment;
        let whom = if self.id.is_empty() { squashed(&self.name) } else { bare_id(&self.id) };
        let parts =
            [whom, squashed(exercise), format!("{add:?} {set:?}"), words(comment).join(" ")];
        fingerprint(parts.iter().map(String::as_bytes))
    }
}

/// The cell in `column` and the next, if they may be one number with a comma and no quotes.
fn split_number<'a>(table: &Table, row: &'a Row, column: &str) -> Option<(&'a str, &'a str)> {
    let at = position(&table.header.cells, column).filter(|_| table.delimiter == b',')?;
    let (whole, decimals) = (row.cells[at].trim_start(), row.cells.get(at + 1)?.trim_end());
    // A row of the header's width may well be meant as it stands, unless it reads as people write
    // tenths and quarters.
    let may_be_decimals = match row.width == table.header.width {
        true => pattern!(r"^(\d|25|75)$").is_match(decimals),
        false => pattern!(r"^\d\d?$").is_match(decimals),
    };
    (may_be_decimals && pattern!(r"^[+\-−–]?\d+$").is_match(whole)).then_some((whole, decimals))
}
