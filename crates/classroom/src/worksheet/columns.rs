//! What a worksheet's columns are called.

use std::fmt;
use std::str::FromStr;

use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::text::squashed;

/// What a column is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Column {
    /// Moodle's identifier, or Canvas's `ID`.
    Id,
    /// The student's name.
    Name,
    /// The student's team.
    Group,
    /// Where the grade goes. In Canvas, the assignment's column.
    Grade,
    /// The highest grade.
    Maximum,
    /// Where the line of feedback goes.
    Feedback,
    /// What tells of lateness and drafts.
    Status,
    /// The grade's date, without which Moodle refuses the file.
    Date,
}

/// The column that says `No` where a grade is locked.
pub(super) const CHANGEABLE: &[&str] = &[
    "Grade can be changed",
    "La calificación puede ser cambiada",
    "Bewertung kann geändert werden",
];
/// The column that stands in place of the maximum where grades are words.
pub(super) const SCALE: &[&str] = &["Scale", "Escala", "Skala", "Bewertungsskala"];
/// The column that says when the work came.
pub(super) const HANDED_IN: &[&str] =
    &["Last modified (submission)", "Última modificación (entrega)", "Zuletzt geändert (Abgabe)"];
/// Canvas has this column, and a teacher may add it to Moodle's worksheet.
pub(super) const SECTION: &[&str] = &["Section", "Sección"];
/// Canvas's columns that say who a student is, in the order that it wants them.
const OF_STUDENT: [&str; 9] = [
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Integration ID",
    "Root Account",
    "Section",
];

impl Column {
    pub(super) const ALL: [Self; 8] = [
        Self::Id,
        Self::Name,
        Self::Group,
        Self::Grade,
        Self::Maximum,
        Self::Feedback,
        Self::Status,
        Self::Date,
    ];

    /// Moodle's titles for it in English, Spanish and German.
    pub(super) fn titles(self) -> &'static [&'static str] {
        match self {
            Self::Id => &["Identifier", "Identificador", "ID"],
            Self::Name => &["Full name", "Nombre completo", "Vollständiger Name"],
            Self::Group => &["Group", "Grupo", "Gruppe"],
            Self::Grade => &["Grade", "Calificación", "Bewertung"],
            Self::Maximum => &["Maximum grade", "Calificación máxima", "Bestwertung"],
            Self::Status => &["Status", "Estado"],
            Self::Date => &[
                "Last modified (grade)",
                "Última modificación (calificación)",
                "Zuletzt geändert (Bewertung)",
            ],
            Self::Feedback => {
                &["Feedback comments", "Comentarios de retroalimentación", "Feedback als Kommentar"]
            }
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Column {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let named =
            Self::ALL.into_iter().find(|column| column.to_string().eq_ignore_ascii_case(name));
        let names = || Self::ALL.map(|column| column.to_string()).join(", ");
        named.ok_or_else(|| message!("worksheet-unknown-column", name, names = names()))
    }
}

/// What the teacher says of a worksheet, where gridlab cannot tell.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layout {
    /// The titles of columns.
    pub columns: Vec<(Column, String)>,
    /// The highest grade, in place of the worksheet's own.
    pub maximum: Option<f64>,
}

impl Layout {
    /// Gives `column` a `title`. With an empty one, gridlab looks for the column itself again.
    pub fn name(&mut self, column: Column, title: &str) {
        self.columns.retain(|named| named.0 != column);
        self.columns.extend((!title.is_empty()).then(|| (column, title.into())));
    }

    pub(super) fn title(&self, column: Column) -> Option<&str> {
        self.columns.iter().find(|named| named.0 == column).map(|named| &*named.1)
    }

    /// Where `column` is in `header`, by the teacher's title or else Moodle's.
    pub(super) fn find(&self, column: Column, header: &[String]) -> Option<usize> {
        self.title(column)
            .map_or_else(|| position(header, column.titles()), |title| position(header, &[title]))
    }
}

/// The first of `titles` that `header` has, preferring its exact spelling.
pub(super) fn position(header: &[String], titles: &[&str]) -> Option<usize> {
    titles.iter().find_map(|title| {
        let exact = header.iter().position(|cell| cell == title);
        exact.or_else(|| header.iter().position(|cell| squashed(cell) == squashed(title)))
    })
}

pub(super) fn is_canvas(header: &[String]) -> bool {
    let has = |title| position(header, &[title]).is_some();
    has("ID")
        && (has("Student") || (has("LastName") && has("FirstName")))
        && position(header, Column::Maximum.titles()).is_none()
}

/// Where those of [`OF_STUDENT`] are that a Canvas gradebook has.
pub(super) fn of_student(header: &[String]) -> Vec<usize> {
    OF_STUDENT.iter().filter_map(|title| position(header, &[title])).collect()
}

/// The columns of a Canvas gradebook that are assignments, such as `Lab 3 (1207)`.
pub(super) fn assignments(header: &[String]) -> Vec<usize> {
    let is_total = |at: &usize| {
        pattern!(r"(?i)(current|final|override) (score|points|grade)").is_match(&header[*at])
    };
    let personal = of_student(header);
    let is_other = |at: &usize| personal.contains(at) || is_total(at) || header[*at] == "Notes";
    let all: Vec<usize> = (0..header.len()).filter(|at| !is_other(at)).collect();
    let has_id = |at: &usize| pattern!(r"\(\d+\)$").is_match(&header[*at]);
    if all.iter().any(has_id) { all.into_iter().filter(has_id).collect() } else { all }
}
