//! Moodle's grading worksheet and Canvas's gradebook.

pub(crate) mod cells;
mod columns;
mod dates;
mod feedback_cell;
mod fill;
mod history;
mod roster;
mod status;

use std::collections::BTreeMap;

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Exercise;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use self::cells::{Row, Table};
pub use self::columns::{Column, Layout};
pub use self::feedback_cell::comment_with;
pub use self::fill::{Upload, scaled};
use crate::download::Site;
use crate::text::{listed, squashed};

/// A course site's table of students, to be filled with grades and uploaded again.
///
/// ```
/// use gridlab_classroom::{Layout, Worksheet};
///
/// let text = "ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in7;A;;20,00";
/// assert!(Worksheet::read(text, &Layout::default(), &[]).is_ok());
/// assert!(Worksheet::read("a,b\n1,2", &Layout::default(), &[]).is_err());
/// ```
#[derive(Serialize, Deserialize)]
pub struct Worksheet {
    site: Site,
    header: Row,
    rows: Vec<Row>,
    /// Always with the id and the grade.
    columns: BTreeMap<Column, usize>,
    /// For each row, the highest grade, if there is one to scale to.
    maxima: Vec<Option<f64>>,
    notes: Vec<Message>,
    /// When it was downloaded, in seconds since 1970.
    #[serde(default)]
    downloaded: Option<u64>,
}

impl Worksheet {
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 32 << 20;

    /// Reads a worksheet or gradebook. The `exercises` help to find Canvas's assignment.
    pub fn read(text: &str, layout: &Layout, exercises: &[Exercise]) -> Result<Self, ParseError> {
        let is_header =
            |cells: &[String]| cells.len() > 1 && layout.find(Column::Id, cells).is_some();
        let Table { header, rows, .. } = cells::read(text, is_header)?.ok_or_else(|| {
            let title = layout.title(Column::Id).unwrap_or("Identifier");
            ParseError::new(message!("worksheet-no-header", title))
                .help(message!("worksheet-no-header-help"))
        })?;
        let site = if columns::is_canvas(&header.cells) { Site::Canvas } else { Site::Moodle };
        let (columns, maxima, notes) = Default::default();
        let mut sheet = Self { site, header, rows, columns, maxima, notes, downloaded: None };
        for column in Column::ALL {
            sheet.locate(column, layout, exercises)?;
        }
        sheet.maxima = sheet.maxima(layout)?;
        if site == Site::Moodle {
            sheet.check_moodle(layout);
        }
        if (0..sheet.rows.len()).all(|row| sheet.id(row).is_none()) {
            return Err(sheet.in_header(message!("worksheet-no-ids")));
        }
        Ok(sheet)
    }

    /// The same, known to show the course site as it was at this time, in seconds since 1970.
    pub fn downloaded_at(self, time: u64) -> Self {
        Self { downloaded: Some(time), ..self }
    }

    fn in_header(&self, cause: Message) -> ParseError {
        ParseError::new(cause).at(Place::line(self.header.line))
    }

    fn locate(
        &mut self,
        column: Column,
        layout: &Layout,
        exercises: &[Exercise],
    ) -> Result<(), ParseError> {
        let (header, named) = (&self.header.cells, layout.title(column));
        let found = match (self.site, column, named) {
            (Site::Canvas, Column::Grade, _) => Some(self.assignment(named, exercises)?),
            (Site::Canvas, Column::Name, None) => columns::of_student(header).first().copied(),
            (
                Site::Canvas,
                Column::Group | Column::Maximum | Column::Feedback | Column::Status | Column::Date,
                None,
            ) => None,
            _ => layout.find(column, header),
        };
        let is_foreign = columns::position(header, Column::Grade.titles()).is_none();
        let may_go_by_form = self.site == Site::Moodle && is_foreign && named.is_none();
        let found = found.or_else(|| self.by_form(column, layout).filter(|_| may_go_by_form));
        let is_needed = column == Column::Grade
            || (column == Column::Maximum
                && self.site == Site::Moodle
                && layout.maximum.is_none()
                && !self.has_scale());
        if found.is_none() && (named.is_some() || is_needed) {
            let cause =
                message!("worksheet-no-column", title = named.unwrap_or(column.titles()[0]));
            let help = match column {
                Column::Maximum => message!("worksheet-no-maximum-help"),
                _ => message!("worksheet-no-column-help", column = column.to_string()),
            };
            return Err(self.in_header(cause).help(help));
        }
        self.columns.extend(found.map(|at| (column, at)));
        Ok(())
    }

    /// Where Moodle puts `column` in every language.
    fn by_form(&self, column: Column, layout: &Layout) -> Option<usize> {
        let header = &self.header.cells;
        let id = *self.columns.get(&Column::Id)?;
        let grade = layout.find(Column::Grade, header)?;
        let is_taken = |at: &usize| {
            self.columns.values().any(|other| other == at)
                || Column::ALL.iter().any(|&other| layout.find(other, header) == Some(*at))
        };
        let free = |columns: std::ops::Range<usize>| columns.filter(|at| !is_taken(at));
        let has_status = |at: &usize| {
            let mut cells = self.rows.iter().map(|row| &row.cells[*at]);
            cells.any(|cell| status::has_parts(cell))
        };
        match column {
            Column::Name => free(id + 1..grade).next().filter(|&at| at == id + 1),
            Column::Status => free(id + 1..grade).find(has_status),
            // The submission's date, which comes before it, is in brackets too.
            Column::Date => {
                free(grade + 1..header.len()).rfind(|&at| header[at].ends_with([')', '）']))
            }
            _ => None,
        }
    }

    /// Canvas's column: the one `named`, with or without its id; the only one; or the exercise's.
    fn assignment(&self, named: Option<&str>, exercises: &[Exercise]) -> Result<usize, ParseError> {
        let header = &self.header.cells;
        let all = columns::assignments(header);
        let bare = |at: usize| squashed(&pattern!(r"\(\d+\)$").replace(&header[at], ""));
        let fits = |at: &usize| match named {
            Some(title) => header[*at] == title || bare(*at) == squashed(title),
            None => {
                all.len() == 1
                    || exercises
                        .iter()
                        .any(|exercise| bare(*at).contains(&squashed(exercise.name())))
            }
        };
        if let [only] = all.iter().copied().filter(fits).collect::<Vec<_>>()[..] {
            return Ok(only);
        }
        let cause = match named {
            Some(title) => message!("worksheet-no-such-assignment", title),
            None => message!("worksheet-which-assignment"),
        };
        Err(self.in_header(cause).help(match all.is_empty() {
            true => message!("worksheet-no-assignment-help"),
            false => message!(
                "worksheet-which-assignment-help",
                titles = listed(all.iter().map(|&at| &*header[at]))
            ),
        }))
    }

    fn maxima(&mut self, layout: &Layout) -> Result<Vec<Option<f64>>, ParseError> {
        let read = |row: usize, column| {
            let cell = self.cell(row, column);
            cells::number(cell).filter(|&maximum| maximum > 0.0).map(Some).ok_or_else(|| {
                ParseError::new(message!("worksheet-bad-maximum", cell))
                    .at(Place::line(self.rows[row].line))
                    .help(message!("worksheet-bad-maximum-help"))
            })
        };
        if self.has_scale() {
            return Ok(vec![None; self.rows.len()]);
        }
        let mut rows = 0..self.rows.len();
        if layout.maximum.is_none() && self.columns.contains_key(&Column::Maximum) {
            return rows
                .map(|row| self.id(row).map_or(Ok(None), |_| read(row, Column::Maximum)))
                .collect();
        }
        let possible = rows.find(|&row| {
            self.rows[row].cells.iter().any(|cell| squashed(cell) == "pointspossible")
        });
        let maximum = match (layout.maximum, possible) {
            (None, Some(row)) => read(row, Column::Grade)?,
            (given, _) => given,
        };
        // With a number there it would pass for a student's row, and a grade would replace the maximum.
        if let (Site::Canvas, Some(row), Some(&id)) =
            (self.site, possible, self.columns.get(&Column::Id))
        {
            self.rows[row].cells[id].retain(|sign| !sign.is_numeric());
        }
        if maximum.is_none() {
            self.notes.push(message!("worksheet-not-scaled"));
        }
        Ok(vec![maximum; self.rows.len()])
    }

    /// Gives Moodle's titles their exact spelling again, which it needs.
    fn check_moodle(&mut self, layout: &Layout) {
        let needed = [Column::Id, Column::Grade, Column::Feedback, Column::Date].into_iter();
        let known =
            needed.filter(|&column| layout.title(column).is_none()).flat_map(Column::titles);
        for title in known {
            let header = &mut self.header.cells;
            if let Some(at) = columns::position(header, &[title]) {
                header[at] = title.to_string();
            }
        }
        if !self.columns.contains_key(&Column::Date) {
            self.notes.push(message!("worksheet-no-date"));
        }
    }

    /// Empty where there is no such column.
    fn cell(&self, row: usize, column: Column) -> &str {
        self.columns.get(&column).map_or("", |&at| self.rows[row].cells[at].trim())
    }

    /// The cell under the first of `titles` that the header has, unless it is empty.
    fn cell_under(&self, row: usize, titles: &[&str]) -> Option<&str> {
        let cell = self.rows[row].cells[columns::position(&self.header.cells, titles)?].trim();
        (!cell.is_empty()).then_some(cell)
    }

    /// The number in a student's identifier, which a spreadsheet may have saved as `7.0`.
    fn id(&self, row: usize) -> Option<&str> {
        Some(pattern!(r"(\d+)([.,]0+)?\D*$").captures(self.cell(row, Column::Id))?.get(1)?.as_str())
    }

    /// Whether its grades are words, such as `Competent`.
    fn has_scale(&self) -> bool {
        self.site == Site::Moodle && columns::position(&self.header.cells, columns::SCALE).is_some()
    }

    pub(crate) fn tells_lateness(&self) -> bool {
        self.columns.contains_key(&Column::Status)
    }
}
