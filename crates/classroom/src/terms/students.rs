//! `students.csv`: each student's section, extension, and time of handing in.

use gridlab_course::{Course, Part, Time};
use gridlab_engine::{ParseError, Place};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::text::squashed;
use crate::worksheet::cells::{self, Row};

const COLUMNS: [&str; 6] = ["id", "name", "section", "part", "extension", "handed_in"];
const MAX_DAYS: f64 = 366.0;

/// What holds for one student. Several may be for the same student.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudentTerms {
    /// The course site's id, or a mail address or login in its worksheet. It may be empty.
    pub id: String,
    /// It may be empty if there is an id.
    pub name: String,
    /// Who reviews the student's work.
    pub section: Option<String>,
    /// More time for the work that is graded.
    pub extension: Option<Extension>,
    /// When that work was handed in, whatever a worksheet says.
    pub handed_in: Option<Time>,
}

/// More time for one student.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Extension {
    /// A later date.
    Until(Time),
    /// So many days after the date.
    Days(f64),
}

impl StudentTerms {
    /// Those in the course's own file, for the part with this `title` or else for the whole course.
    pub fn of(course: &Course, title: Option<&str>) -> Result<Vec<Self>, Error> {
        let bytes = course.file(Course::STUDENTS_FILE).unwrap_or_default();
        let file = course.path().join(Course::STUDENTS_FILE);
        Self::read(&file.display().to_string(), bytes, course, title)
    }

    /// The same from any table, which errors call `file`.
    pub fn read(
        file: &str,
        bytes: &[u8],
        course: &Course,
        title: Option<&str>,
    ) -> Result<Vec<Self>, Error> {
        let graded = title.map(|title| course.part(title)).transpose()?;
        let text = gridlab_text::decode(bytes);
        rows(&text, course, graded).map_err(|error| Error::file(file, &text, error))
    }
}

fn position(header: &[String], column: &str) -> Option<usize> {
    header.iter().position(|title| squashed(title) == squashed(column))
}

fn rows(
    text: &str,
    course: &Course,
    graded: Option<&Part>,
) -> Result<Vec<StudentTerms>, ParseError> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let is_header = |cells: &[String]| {
        let has_any = |columns: &[&str]| columns.iter().any(|name| position(cells, name).is_some());
        has_any(&COLUMNS[..2]) && has_any(&COLUMNS[2..])
    };
    let table = cells::read(text, is_header)?.ok_or_else(|| {
        let help = message!("adjustments-header-help", header = COLUMNS.join(","));
        ParseError::new(message!("terms-no-header")).at(Place::line(1)).help(help)
    })?;
    check_spelling(&table.header)?;
    let read = |row: &Row| {
        let cell = |column: &str| {
            let cell = position(&table.header.cells, column).map(|at| row.cells[at].trim());
            cell.filter(|cell| !cell.is_empty())
        };
        terms(cell, course, graded).map_err(|error| error.at(Place::line(row.line)))
    };
    table.rows.iter().map(read).collect()
}

/// A column of the teacher's own is fine, but a misspelt one would be passed over in silence.
fn check_spelling(header: &Row) -> Result<(), ParseError> {
    let missing =
        || COLUMNS[2..].iter().copied().filter(|name| position(&header.cells, name).is_none());
    let is_known = |title: &&String| COLUMNS.iter().any(|name| squashed(name) == squashed(title));
    for title in header.cells.iter().filter(|title| !is_known(title)) {
        if let Some(near) = gridlab_text::suggest(title, missing()) {
            let error = ParseError::new(message!("terms-unknown-column", title));
            let help = message!("exercise-did-you-mean", near);
            return Err(error.at(Place::line(header.line)).help(help));
        }
    }
    Ok(())
}

fn terms<'a>(
    cell: impl Fn(&str) -> Option<&'a str>,
    course: &Course,
    graded: Option<&Part>,
) -> Result<StudentTerms, ParseError> {
    if cell("id").or(cell("name")).is_none() {
        return Err(ParseError::new(message!("adjustments-nobody")));
    }
    let part = cell("part").map(|title| course.part(title)).transpose();
    let part = part.map_err(|error| match error {
        Error::Request { cause, help } => ParseError::new(cause).help(help),
        other => ParseError::new(other.cause()),
    })?;
    let extension = cell("extension").map(extension).transpose()?;
    let handed_in = cell("handed_in").map(|cell| time(cell, message!("course-time-help")));
    let handed_in = handed_in.transpose()?;

    let dated: Vec<Time> = course.spec().parts.iter().filter_map(|part| part.due).collect();
    let has_date = handed_in.is_some() || matches!(extension, Some(Extension::Until(_)));
    if has_date && part.is_none() && dated.len() > 1 {
        return Err(
            ParseError::new(message!("terms-which-part")).help(message!("terms-which-part-help"))
        );
    }
    // The whole course is due when its last part is.
    let last = dated.into_iter().reduce(Time::max);
    let applies = part.is_none_or(|part| graded.map_or(part.due == last, |graded| part == graded));
    Ok(StudentTerms {
        id: cell("id").unwrap_or_default().into(),
        name: cell("name").unwrap_or_default().into(),
        section: cell("section").map(String::from),
        extension: extension.filter(|_| applies),
        handed_in: handed_in.filter(|_| applies),
    })
}

fn extension(cell: &str) -> Result<Extension, ParseError> {
    let is_number = pattern!(r"^\d+([.,]\d+)?$").is_match(cell);
    match cells::number(cell).filter(|&days| is_number && days <= MAX_DAYS) {
        Some(days) => Ok(Extension::Days(days)),
        None => time(cell, message!("terms-extension-help")).map(Extension::Until),
    }
}

fn time(cell: &str, help: Message) -> Result<Time, ParseError> {
    let refuse =
        |cause: Message| ParseError::new(message!("terms-bad-time", cell, cause)).help(help);
    cell.parse().map_err(refuse)
}
