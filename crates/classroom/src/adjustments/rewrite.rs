//! The file with rows added and removed. Titles above the table and other columns stay.

use gridlab_judge::Error;

use super::Adjustments;
use super::entry::{COLUMNS, Entry, position};
use crate::table::{as_text, to_csv};

/// What to change in the file.
#[derive(Default)]
pub(super) struct Rewrite {
    pub add: Vec<Entry>,
    /// The lines of the rows to remove.
    pub remove: Vec<usize>,
    /// The lines of the rows whose `set` is replaced by a new row.
    pub unset: Vec<usize>,
}

impl Entry {
    fn cells(&self) -> [String; COLUMNS.len()] {
        let row = &self.adjustment;
        let number =
            |points: Option<f64>| points.map(|points| points.to_string()).unwrap_or_default();
        // With a space before it, a number cannot be the decimals of the cell before.
        let apart = |before: Option<f64>, cell: String| match before {
            Some(_) if cell.starts_with(|first: char| first.is_ascii_digit()) => format!(" {cell}"),
            _ => cell,
        };
        [
            as_text(&self.id),
            as_text(&self.name),
            as_text(&row.exercise),
            number(row.add),
            apart(row.add, number(row.set)),
            apart(row.set, as_text(&row.comment)),
        ]
    }
}

/// The number in the title of the column by which the file tells which changes it has seen.
fn revision_in(title: &str) -> Option<u64> {
    title.strip_prefix("review ")?.parse().ok()
}

impl Adjustments {
    /// How many of the changes made in `gridlab review` this copy of the file has seen.
    pub(super) fn revision(&self) -> u64 {
        self.table.header.cells.iter().find_map(|title| revision_in(title)).unwrap_or(0)
    }

    /// These after `rewrite`, as the copy with this `revision`. Nothing is saved.
    pub(super) fn rewritten(&self, rewrite: &Rewrite, revision: u64) -> Result<Self, Error> {
        let mut titles = self.table.header.cells.clone();
        let columns = COLUMNS.map(|name| {
            position(&titles, name).unwrap_or_else(|| {
                titles.push(name.into());
                titles.len() - 1
            })
        });
        let [.., add, set, comment] = columns;
        let title = format!("review {revision}");
        match titles.iter_mut().find(|title| revision_in(title).is_some()) {
            Some(old) => *old = title,
            None => titles.push(title),
        }

        let mut rows = vec![titles.clone()];
        for row in &self.table.rows {
            let mut cells = row.cells.clone();
            cells.resize(titles.len(), String::new());
            let cleared: &[usize] = match rewrite.remove.contains(&row.line) {
                true => &[add, set, comment],
                false if rewrite.unset.contains(&row.line) => &[set],
                false => &[],
            };
            cleared.iter().for_each(|&at| cells[at].clear());
            // A note in a column of the teacher's own outlasts the rest of its row.
            let says_more = |(at, cell): (usize, &String)| {
                !columns[..3].contains(&at) && !cell.trim().is_empty()
            };
            if cleared.is_empty() || cells.iter().enumerate().any(says_more) {
                rows.push(cells);
            }
        }
        for entry in &rewrite.add {
            let mut cells = vec![String::new(); titles.len()];
            columns.iter().zip(entry.cells()).for_each(|(&at, cell)| cells[at] = cell);
            rows.push(cells);
        }
        let above: String =
            self.text.split_inclusive('\n').take(self.table.header.line - 1).collect();
        Self::parse(self.file.clone(), above + &to_csv(rows, self.table.delimiter))
    }
}
