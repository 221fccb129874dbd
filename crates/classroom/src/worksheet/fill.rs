//! The files to upload: the rows that gridlab changes, and what goes into their cells.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use gridlab_judge::{Error, fingerprint};
use gridlab_messages::{Message, message};

use super::feedback_cell::{self, FeedbackCell};
use super::history::{History, Values};
use super::{Column, Worksheet, cells, columns};
use crate::download::Site;
use crate::table::{BYTE_ORDER_MARK, to_csv};
use crate::text::{listed, squashed};
use crate::{Folder, Grades, Student};

const HISTORY: &str = "uploads";
/// The last second that a date can be written for, in the year 9999.
const LAST_TIME: u64 = 253_402_300_799;

/// What to upload to the course site. A row that would change nothing there is left out.
pub struct Upload {
    /// Every row that differs from the site's worksheet.
    pub first: Vec<u8>,
    /// The rows that gridlab has changed since it first wrote them, if there are any.
    pub later: Option<Vec<u8>>,
}

/// What the teacher is told of a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Remark {
    GradeReplaced,
    GradeOverruled,
    FeedbackKept,
    Locked,
    Scale,
    /// Such as Canvas's `EX`, for a student who is excused.
    Word,
}

impl Remark {
    fn note(self, names: Message) -> Message {
        match self {
            Self::GradeReplaced => message!("worksheet-grade-replaced", names),
            Self::GradeOverruled => message!("worksheet-grade-overruled", names),
            Self::FeedbackKept => message!("worksheet-feedback-kept", names),
            Self::Locked => message!("worksheet-locked", names),
            Self::Scale => message!("worksheet-scale", names),
            Self::Word => message!("worksheet-word", names),
        }
    }
}

/// One pass over the students.
struct Filling<'a> {
    sheet: &'a Worksheet,
    grades: &'a Grades,
    history: History,
    is_new_sheet: bool,
    now: u64,
    remarks: BTreeMap<Remark, Vec<&'a str>>,
}

/// A row to upload.
struct Filled {
    cells: Vec<String>,
    is_revised: bool,
}

impl Worksheet {
    /// Fills in the grades and each student's line of `feedback`, and adds its notes to `grades`.
    ///
    /// `folder` remembers what was offered. `now` is the time, in seconds since 1970.
    pub fn fill(
        &self,
        grades: &mut Grades,
        feedback: impl Fn(&Student, &Grades) -> String,
        folder: &Folder,
        now: u64,
    ) -> Result<Upload, Error> {
        let (history, is_new_sheet) = self.history(folder);
        let remarks = BTreeMap::new();
        let mut filling = Filling { sheet: self, grades, history, is_new_sheet, now, remarks };
        let mut rows = BTreeMap::new();
        for student in &grades.students {
            let Some(row) = student.row else { continue };
            let filled = filling.row(student, row, &feedback(student, grades));
            rows.extend(filled.map(|filled| (row, filled)));
        }
        let Filling { history, remarks, .. } = filling;
        let notes = remarks.into_iter().map(|(remark, names)| remark.note(listed(names)));
        let notes: Vec<Message> = notes.collect();
        grades.notes.extend(notes);
        folder.save_sealed(HISTORY, &history)?;

        let first = self.to_bytes(&rows);
        rows.retain(|_, filled| filled.is_revised || history.has_arrived);
        Ok(Upload { first, later: (!rows.is_empty()).then(|| self.to_bytes(&rows)) })
    }

    /// This assignment's history, and whether this worksheet is new to it.
    fn history(&self, folder: &Folder) -> (History, bool) {
        let assignment = &self.header.cells[self.columns[&Column::Grade]];
        let history: Option<History> = folder.read_sealed(HISTORY);
        let is_ours =
            |history: &History| self.site == Site::Moodle || history.assignment == *assignment;
        let history = history.filter(is_ours).unwrap_or_default();
        let sheet = fingerprint(self.rows.iter().flat_map(|row| &row.cells).map(String::as_bytes));
        if history.sheet == sheet {
            return (history, false);
        }
        let downloaded = self.downloaded;
        (History { assignment: assignment.clone(), sheet, downloaded, ..history }, true)
    }

    /// Rows that are no student's stay only for Canvas, which reads them.
    fn to_bytes(&self, filled: &BTreeMap<usize, Filled>) -> Vec<u8> {
        let rows = (0..self.rows.len()).filter_map(|row| match self.id(row) {
            Some(_) => filled.get(&row).map(|filled| &filled.cells),
            None => (self.site == Site::Canvas).then_some(&self.rows[row].cells),
        });
        let rows = [&self.header.cells].into_iter().chain(rows);
        if self.site == Site::Moodle {
            let rows = rows.map(|row| row.iter().map(|cell| unescaping(cell)).collect());
            return (BYTE_ORDER_MARK.to_owned() + &to_csv(rows, b',')).into_bytes();
        }
        // Canvas writes back every assignment that a file has, which would undo later grading.
        let mut kept = columns::of_student(&self.header.cells);
        kept.push(self.columns[&Column::Grade]);
        to_csv(rows.map(|row| kept.iter().map(|&at| row[at].clone()).collect()), b',').into_bytes()
    }

    /// Why a grade's cell is left as it is.
    fn hold(&self, row: usize) -> Option<Remark> {
        let changeable = columns::position(&self.header.cells, columns::CHANGEABLE);
        let says_no = |at: usize| ["no", "nein"].contains(&&*squashed(&self.rows[row].cells[at]));
        if changeable.is_some_and(says_no) {
            Some(Remark::Locked)
        } else if self.has_scale() {
            Some(Remark::Scale)
        } else {
            self.cell(row, Column::Grade).contains(char::is_alphabetic).then_some(Remark::Word)
        }
    }

    fn written(&self, row: usize, hundredths: i64) -> String {
        let has_comma = pattern!(r",\d+$").is_match(self.cell(row, Column::Maximum));
        format!("{}{}{:02}", hundredths / 100, if has_comma { ',' } else { '.' }, hundredths % 100)
    }

    fn wanted(&self, student: &Student, row: usize, out_of: f64, feedback: &str) -> Values {
        let hold = self.hold(row);
        let gets_feedback = self.columns.contains_key(&Column::Feedback)
            && hold != Some(Remark::Locked)
            && (student.score.is_some() || !student.comments.is_empty());
        let score = student.score.filter(|_| hold.is_none());
        Values {
            grade: score.map(|score| scaled(score, out_of, self.maxima[row].unwrap_or(out_of))),
            feedback: gets_feedback.then(|| feedback_cell::line(feedback)),
        }
    }

    fn shown(&self, row: usize) -> Values {
        let grade = cells::number(self.cell(row, Column::Grade));
        Values {
            grade: grade.map(|grade| (grade * 100.0).round() as i64),
            feedback: Some(self.cell(row, Column::Feedback).into()),
        }
    }
}

impl<'a> Filling<'a> {
    /// The student's row, unless gridlab has nothing to change in it.
    fn row(&mut self, student: &'a Student, row: usize, feedback: &str) -> Option<Filled> {
        let sheet = self.sheet;
        let wanted = sheet.wanted(student, row, self.grades.max_score, feedback);
        let shown = sheet.shown(row);
        let own = self.history.rows.entry(student.id.clone()).or_default();
        let text = sheet.cell(row, Column::Feedback);
        let cell =
            FeedbackCell::new(text, wanted.feedback.as_deref(), &own.lines, &self.grades.exercises);
        let is_unseen = self.is_new_sheet || own.is_unseen();
        let revised = own.want(&wanted, self.now);
        if is_unseen {
            self.history.has_arrived |= own.see(shown.clone(), cell.holds, revised);
        }

        let grade = wanted.grade.filter(|_| !own.is_grade_overruled);
        let line = wanted.feedback.filter(|_| !own.is_feedback_overruled);
        let has_new_grade = grade.is_some() && grade != shown.grade;
        let has_new_line = line.is_some() && !cell.has_wanted_line();
        let replaces = has_new_grade && shown.grade.is_some_and(|grade| !own.has_offered(grade));
        let remarks = [
            replaces.then_some(Remark::GradeReplaced),
            own.is_grade_overruled.then_some(Remark::GradeOverruled),
            (has_new_line && cell.has_own_words()).then_some(Remark::FeedbackKept),
            sheet.hold(row).filter(|_| student.score.is_some()),
        ];
        for remark in remarks.into_iter().flatten() {
            self.remarks.entry(remark).or_default().push(&student.name);
        }

        // A value that is back at the worksheet's own must still replace one that was uploaded.
        let is_revised = own.changed.is_some() && (grade.is_some() || line.is_some());
        if !has_new_grade && !has_new_line && !is_revised {
            return None;
        }
        let values = [
            (Column::Grade, grade.map(|grade| sheet.written(row, grade))),
            (Column::Feedback, line.map(|line| cell.with(&line))),
            (Column::Date, self.history.downloaded.max(own.changed).map(date)),
        ];
        let mut cells = sheet.rows[row].cells.clone();
        for (column, value) in values {
            if let Some((&at, value)) = sheet.columns.get(&column).zip(value) {
                cells[at] = value;
            }
        }
        Some(Filled { cells, is_revised })
    }
}

/// A `score` out of `out_of` as a course site's grade out of `maximum`, in hundredths.
pub fn scaled(score: f64, out_of: f64, maximum: f64) -> i64 {
    let scaled = if out_of > 0.0 { score / out_of * maximum } else { 0.0 };
    // Moodle skips a grade that is over the maximum, if only by rounding.
    (scaled * 100.0).round().min((maximum * 100.0 + 1e-6).floor()) as i64
}

/// Moodle takes a row only if nobody has changed its grade after the row's date. Its own cell is
/// `-` where a grading page is opened later, and it reads its own dates only in English.
fn date(time: u64) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(time.min(LAST_TIME)))
        .to_string()
}

/// Keeps a backslash away from a quote, which Moodle's reader would take as an escape.
fn unescaping(cell: &str) -> String {
    let is_quoted = cell.contains([',', '"', '\n']);
    cell.replace("\\\"", "\\ \"") + if is_quoted && cell.ends_with('\\') { " " } else { "" }
}
