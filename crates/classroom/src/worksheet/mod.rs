//! Moodle's grading worksheet and Canvas's gradebook.

mod cells;
mod columns;
mod roster;

use std::collections::BTreeMap;

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Exercise;

use self::cells::Row;
pub use self::columns::{Column, Layout};
use crate::download::Site;
use crate::table::{BYTE_ORDER_MARK, as_text};
use crate::text::{listed, squashed};
use crate::{Grades, Student};

/// A course site's table of students, to be filled with grades and uploaded again.
///
/// ```
/// use gridlab_classroom::{Layout, Worksheet};
///
/// let text = "ID;Vollständiger Name;Bewertung;Bestwertung\nTeilnehmer/in7;A;;20,00";
/// assert!(Worksheet::read(text, &Layout::default(), &[]).is_ok());
/// assert!(Worksheet::read("a,b\n1,2", &Layout::default(), &[]).is_err());
/// ```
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
            (Site::Canvas, Column::Name, None) => Some(0),
            (Site::Canvas, Column::Group | Column::Maximum | Column::Feedback, None) => None,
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
            || (column == Column::Maximum && self.site == Site::Moodle && layout.maximum.is_none());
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
        let mut rows = 0..self.rows.len();
        if layout.maximum.is_none() && self.columns.contains_key(&Column::Maximum) {
            return rows
                .map(|row| self.id(row).map_or(Ok(None), |_| read(row, Column::Maximum)))
                .collect();
        }
        let possible = rows.find(|&row| squashed(&self.rows[row].cells[0]) == "pointspossible");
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

    /// The file to upload, with the grades and `feedback` of those whom [`Worksheet::enrol`] found.
    pub fn fill(&self, grades: &Grades, feedback: impl Fn(&Student) -> String) -> Vec<u8> {
        let mut rows: Vec<Vec<String>> = self.rows.iter().map(|row| row.cells.clone()).collect();
        for student in &grades.students {
            let (Some(row), Some(score)) = (student.row, student.score) else { continue };
            rows[row][self.columns[&Column::Grade]] = self.grade(row, score, grades.max_score);
            if let Some(&at) = self.columns.get(&Column::Feedback) {
                // Moodle shows feedback as HTML.
                let line = html_escape::encode_text(&feedback(student)).replace('\\', "&#92;");
                rows[row][at] = as_text(&line);
            }
        }
        let is_moodle = self.site == Site::Moodle;
        let start = if is_moodle { BYTE_ORDER_MARK } else { "" };
        let mut table = csv::Writer::from_writer(start.as_bytes().to_vec());
        for row in [&self.header.cells].into_iter().chain(&rows) {
            let cells =
                row.iter().map(|cell| if is_moodle { unescaping(cell) } else { cell.clone() });
            table.write_record(cells).expect("the rows are equally long");
        }
        table.into_inner().expect("memory can be written")
    }

    fn grade(&self, row: usize, score: f64, out_of: f64) -> String {
        let maximum = self.maxima[row].unwrap_or(out_of);
        let scaled = if out_of > 0.0 { score / out_of * maximum } else { 0.0 };
        // Moodle skips a grade that rounding has lifted over the maximum.
        let hundredths = (scaled * 100.0).round().min((maximum * 100.0 + 1e-6).floor());
        let grade = format!("{:.2}", hundredths / 100.0);
        let has_comma = pattern!(r",\d+$").is_match(self.cell(row, Column::Maximum));
        if has_comma { grade.replace('.', ",") } else { grade }
    }
}

/// Keeps a backslash away from a quote, which Moodle's reader would take as an escape.
fn unescaping(cell: &str) -> String {
    let is_quoted = cell.contains([',', '"', '\n']);
    cell.replace("\\\"", "\\ \"") + if is_quoted && cell.ends_with('\\') { " " } else { "" }
}
