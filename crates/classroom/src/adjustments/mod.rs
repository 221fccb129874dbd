//! `adjustments.csv`, the teacher's last word on the grades.

mod apply;
mod edit;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridlab_engine::{ParseError, Place};
use gridlab_judge::Error;

pub use self::edit::Edit;
use crate::Adjustment;
use crate::error::request;
use crate::text::squashed;
use crate::worksheet::cells::{self, Row};

const COLUMNS: [&str; 6] = ["id", "name", "exercise", "add", "set", "comment"];
const MAX_BYTES: u64 = 32 << 20;
/// More points than any exercise has.
const MAX_POINTS: f64 = 1e9;

/// A row, with whom it names.
struct Entry {
    id: String,
    name: String,
    adjustment: Adjustment,
}

/// An output folder's adjustments, as a spreadsheet may have saved them.
pub struct Adjustments {
    path: PathBuf,
    text: String,
    entries: Vec<Entry>,
}

impl Adjustments {
    /// The file's name in an output folder.
    pub const FILE: &str = "adjustments.csv";

    /// Reads those of the output `folder`. Without the file there are none.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(Self::FILE);
        let unreadable = |cause: String| {
            request(format!("cannot read {}: {cause}", path.display()), "save it again, as CSV")
        };
        let mut bytes = Vec::new();
        match File::open(&path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(unreadable(error.to_string()));
            }
            _ if bytes.len() as u64 > MAX_BYTES => {
                return Err(unreadable(format!("it is larger than {} MB", MAX_BYTES >> 20)));
            }
            _ => {}
        }
        let mut text = gridlab_text::decode(&bytes);
        if text.trim().is_empty() {
            text = Self::blank();
        }
        Self::parse(path, text)
    }

    /// The file with no rows.
    pub(crate) fn blank() -> String {
        COLUMNS.join(",") + "\n"
    }

    fn parse(path: PathBuf, text: String) -> Result<Self, Error> {
        let file = Self { path, text, entries: Vec::new() };
        let entries = table(&file.text)
            .and_then(|(header, rows)| rows.iter().map(|row| entry(&header, row)).collect());
        Ok(Self { entries: entries.map_err(|error| file.error(error))?, ..file })
    }

    fn error(&self, error: ParseError) -> Error {
        let file = self.path.display().to_string();
        Error::File { file, text: self.text.clone(), error: Box::new(error) }
    }
}

fn position(header: &[String], column: &str) -> Option<usize> {
    let is_called = |title: &String| squashed(title).trim_end_matches('s') == column;
    header.iter().position(is_called)
}

fn table(text: &str) -> Result<(Row, Vec<Row>), ParseError> {
    let is_header = |cells: &[String]| {
        let has_any = |columns: &[&str]| columns.iter().any(|name| position(cells, name).is_some());
        has_any(&["id", "name"]) && has_any(&["add", "set", "comment"])
    };
    let help = format!("begin the file with the line {}", COLUMNS.join(","));
    let (header, rows) = cells::read(text, is_header)?.ok_or_else(|| {
        ParseError::new("no row has the titles of the columns").at(Place::line(1)).help(&help)
    })?;
    // A column of the teacher's own is fine, but a misspelt one would be passed over in silence.
    let missing = COLUMNS.into_iter().find(|name| position(&header.cells, name).is_none());
    let known = COLUMNS.iter().filter(|name| position(&header.cells, name).is_some()).count();
    if let Some(name) = missing.filter(|_| header.cells.len() > known) {
        let error = ParseError::new(format!("there is no column `{name}`"));
        return Err(error.at(Place::line(header.line)).help(help));
    }
    Ok((header, rows))
}

fn entry(header: &Row, row: &Row) -> Result<Entry, ParseError> {
    let cell = |column: &str| {
        let cell = position(&header.cells, column).map_or("", |at| row.cells[at].trim());
        // The mark that keeps a spreadsheet from seeing a formula.
        pattern!(r#"(^|;)'([\s"]*[=+@-])"#).replace_all(cell, "$1$2").into_owned()
    };
    let points = |column: &str| {
        let cell = cell(column);
        let number = Adjustment::points(&cell).filter(|&number| column == "add" || number >= 0.0);
        if number.is_some() || cell.is_empty() {
            return Ok(number);
        }
        let error = ParseError::new(format!("cannot take `{cell}` as the points to {column}"));
        let help =
            "write a number such as 5 or 2.5, with up to two decimals; only `add` may be below 0";
        Err(error.at(Place::line(row.line)).help(help))
    };
    let adjustment = Adjustment {
        line: row.line,
        exercise: cell("exercise"),
        add: points("add")?,
        set: points("set")?,
        comment: cell("comment"),
    };
    Ok(Entry { id: cell("id"), name: cell("name"), adjustment })
}

impl Adjustment {
    /// The points in a cell, written with a decimal point or comma.
    pub fn points(cell: &str) -> Option<f64> {
        let cell = cell.trim().replace(['\u{2212}', '\u{2013}'], "-");
        let is_number = pattern!(r"^[+-]? ?(\d+[.,]?\d*|[.,]\d+)$").is_match(&cell);
        cells::number(&cell).filter(|number| is_number && number.abs() <= MAX_POINTS)
    }
}
