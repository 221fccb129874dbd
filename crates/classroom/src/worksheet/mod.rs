//! Moodle's grading worksheet and Canvas's gradebook.

pub(crate) mod cells;
mod columns;
mod fill;
mod roster;
mod status;

use std::collections::BTreeMap;

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Exercise;
use serde::{Deserialize, Serialize};

use self::cells::Row;
pub use self::columns::{Column, Layout};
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
    notes: Vec<String>,
}

impl Worksheet {
    /// The largest file that is read.
    pub const MAX_BYTES: u64 = 32 << 20;

    /// Reads a worksheet or gradebook. The `exercises` help to find Canvas's assignment.
    pub fn read(text: &str, layout: &Layout, exercises: &[Exercise]) -> Result<Self, ParseError> {
        let is_header =
            |cells: &[String]| cells.len() > 1 && layout.find(Column::Id, cells).is_some();
        let (header, rows) = cells::read(text, is_header)?.ok_or_else(|| {
            let title = layout.title(Column::Id).unwrap_or("Identifier");
            ParseError::new(format!("no row has the column `{title}`, so this is not a worksheet that gridlab knows")).help(
                "give Moodle's grading worksheet or Canvas's gradebook, as CSV; in another language \
                 than English, Spanish or German, name its columns: --column id=TITLE \
                 --column grade=TITLE --column maximum=TITLE --column feedback=TITLE",
            )
        })?;
        let site = if columns::is_canvas(&header.cells) { Site::Canvas } else { Site::Moodle };
        let (columns, maxima, notes) = Default::default();
        let mut sheet = Self { site, header, rows, columns, maxima, notes };
        for column in Column::ALL {
            sheet.locate(column, layout, exercises)?;
        }
        sheet.maxima = sheet.maxima(layout)?;
        if site == Site::Moodle {
            sheet.check_moodle(layout);
        }
        if (0..sheet.rows.len()).all(|row| sheet.id(row).is_none()) {
            return Err(sheet.in_header("no row under this header has a student's id"));
        }
        Ok(sheet)
    }

    fn in_header(&self, cause: impl Into<String>) -> ParseError {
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
                Column::Group | Column::Maximum | Column::Feedback | Column::Status,
                None,
            ) => None,
            _ => layout.find(column, header),
        };
        // In every language, Moodle puts the name after the identifier.
        let is_foreign = columns::position(header, Column::Grade.titles()).is_none();
        let next = self.columns.get(&Column::Id).map(|id| id + 1).filter(|&at| at < header.len());
        let next =
            next.filter(|&at| Column::ALL.iter().all(|&it| layout.find(it, header) != Some(at)));
        let found =
            found.or(next.filter(|_| column == Column::Name && is_foreign && named.is_none()));
        let is_needed = column == Column::Grade
            || (column == Column::Maximum
                && self.site == Site::Moodle
                && layout.maximum.is_none()
                && !self.has_scale());
        if found.is_none() && (named.is_some() || is_needed) {
            let or = if column == Column::Maximum { ", or give --max-grade N" } else { "" };
            let cause = format!("there is no column `{}`", named.unwrap_or(column.titles()[0]));
            return Err(self
                .in_header(cause)
                .help(format!("name it with --column {column}=TITLE{or}")));
        }
        self.columns.extend(found.map(|at| (column, at)));
        Ok(())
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
                    || exercises.iter().any(|it| bare(*at).contains(&squashed(it.name())))
            }
        };
        if let [only] = all.iter().copied().filter(fits).collect::<Vec<_>>()[..] {
            return Ok(only);
        }
        let cause = match named {
            Some(title) => format!("no single assignment is called `{title}`"),
            None => "cannot tell which assignment the grades are for".into(),
        };
        Err(self.in_header(cause).help(match all.is_empty() {
            true => "make the assignment in Canvas, and export the gradebook again".into(),
            false => format!(
                "name it with --column grade=TITLE; there are {}",
                listed(all.iter().map(|&at| &*header[at]))
            ),
        }))
    }

    fn maxima(&mut self, layout: &Layout) -> Result<Vec<Option<f64>>, ParseError> {
        let read = |row: usize, column| {
            let cell = self.cell(row, column);
            cells::number(cell).filter(|&maximum| maximum > 0.0).map(Some).ok_or_else(|| {
                ParseError::new(format!("cannot take `{cell}` as the highest grade"))
                    .at(Place::line(self.rows[row].line))
                    .help("give it with --max-grade N")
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
        if maximum.is_none() {
            self.notes.push("The gradebook has no row Points Possible, so its grades are not scaled; --max-grade N scales them.".into());
        }
        Ok(vec![maximum; self.rows.len()])
    }

    /// Gives Moodle's titles their exact spelling again, which it needs.
    fn check_moodle(&mut self, layout: &Layout) {
        let needed = [Column::Id, Column::Grade, Column::Feedback].into_iter();
        let known = needed.filter(|&it| layout.title(it).is_none()).flat_map(Column::titles);
        for title in known.chain(columns::MODIFIED) {
            let header = &mut self.header.cells;
            if let Some(at) = columns::position(header, &[title]) {
                header[at] = title.to_string();
            }
        }
        if layout.columns.is_empty()
            && columns::position(&self.header.cells, columns::MODIFIED).is_none()
        {
            self.notes.push("The worksheet seems to lack the column of the grade's date, without which Moodle refuses it.".into());
        }
    }

    /// Empty where there is no such column.
    fn cell(&self, row: usize, column: Column) -> &str {
        self.columns.get(&column).map_or("", |&at| self.rows[row].cells[at].trim())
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
