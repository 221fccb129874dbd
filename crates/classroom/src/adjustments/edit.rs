//! Changes to the file that the teacher makes on a page.

use gridlab_judge::{Error, fingerprint};
use serde::Deserialize;

use super::apply::bare_id;
use super::{Adjustment, Adjustments, COLUMNS, Entry, position, table};
use crate::error::{request, writing};
use crate::table::{BYTE_ORDER_MARK, as_text};
use crate::text::words;

/// Rows to add and to remove.
#[derive(Debug, Deserialize)]
pub struct Edit {
    /// The [`Adjustments::version`] that the teacher was looking at.
    version: String,
    #[serde(default)]
    add: Vec<NewRow>,
    /// The lines of the rows to remove.
    #[serde(default)]
    remove: Vec<usize>,
}

/// The cells of a row, as typed.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
struct NewRow {
    id: String,
    name: String,
    exercise: String,
    add: String,
    set: String,
    comment: String,
}

impl NewRow {
    fn cells(&self) -> [String; COLUMNS.len()] {
        // A spreadsheet must take `-5` for a number.
        let points = |cell: &str| {
            Adjustment::points(cell).map_or_else(|| as_text(cell), |_| cell.trim().into())
        };
        [
            as_text(&self.id),
            as_text(&self.name),
            as_text(&self.exercise),
            points(&self.add),
            points(&self.set),
            as_text(&self.comment),
        ]
    }

    /// Whether it sets a score that `earlier` set for the same student.
    fn overrides(&self, earlier: &Entry) -> bool {
        let is_same_student = match earlier.id.is_empty() {
            true => words(&earlier.name) == words(&self.name),
            false => bare_id(&earlier.id) == bare_id(&self.id),
        };
        let both_set = !self.set.trim().is_empty() && earlier.adjustment.set.is_some();
        both_set && is_same_student && words(&earlier.adjustment.exercise) == words(&self.exercise)
    }
}

impl Adjustments {
    /// A name that changes whenever the file does.
    pub fn version(&self) -> String {
        fingerprint([self.text.as_bytes()])
    }

    /// These after `edit`, not yet saved. Titles above the table and other columns stay.
    pub fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        if edit.version != self.version() {
            let cause = format!("{} has changed since this page was loaded", Self::FILE);
            return Err(request(cause, "load the page again"));
        }
        let (header, old_rows) = table(&self.text).map_err(|error| self.error(error))?;
        let mut titles = header.cells;
        let places = COLUMNS.map(|name| {
            position(&titles, name).unwrap_or_else(|| {
                titles.push(name.into());
                titles.len() - 1
            })
        });
        let [.., set_place, _] = places;

        let mut rows = Vec::new();
        for (mut row, entry) in old_rows.into_iter().zip(&self.entries) {
            row.cells.resize(titles.len(), String::new());
            let is_overridden = edit.add.iter().any(|new| new.overrides(entry));
            if is_overridden {
                row.cells[set_place].clear();
            }
            let only_set = entry.adjustment.add.is_none() && entry.adjustment.comment.is_empty();
            let is_noted = |(at, cell): (usize, &String)| !places.contains(&at) && !cell.is_empty();
            let is_spent = is_overridden && only_set && !row.cells.iter().enumerate().any(is_noted);
            if !is_spent && !edit.remove.contains(&row.line) {
                rows.push(row.cells);
            }
        }
        for new in &edit.add {
            let mut cells = vec![String::new(); titles.len()];
            places.iter().zip(new.cells()).for_each(|(&place, cell)| cells[place] = cell);
            rows.push(cells);
        }

        let mut lines = self.text.split_inclusive('\n');
        let above: String = lines.by_ref().take(header.line - 1).collect();
        let delimiter =
            lines.next().and_then(|line| line.bytes().find(|byte| b",;\t|".contains(byte)));
        let mut builder = csv::WriterBuilder::new();
        let mut writer =
            builder.delimiter(delimiter.unwrap_or(b',')).from_writer(above.into_bytes());
        for row in [&titles].into_iter().chain(&rows) {
            writer.write_record(row).expect("the rows are equally long");
        }
        let bytes = writer.into_inner().expect("memory can be written");
        Self::parse(self.path.clone(), String::from_utf8_lossy(&bytes).into_owned())
    }

    /// Writes the file, whole or not at all.
    pub fn save(&self) -> Result<(), Error> {
        gridlab_text::save(&self.path, format!("{BYTE_ORDER_MARK}{}", self.text))
            .map_err(writing(&self.path))
    }
}
