//! The file to upload: what goes into a worksheet's cells, and what must stay there.

use super::{Column, Worksheet, cells, columns};
use crate::download::Site;
use crate::table::{BYTE_ORDER_MARK, as_text};
use crate::text::{listed, squashed};
use crate::{Grades, Student};

/// Ends gridlab's part of a feedback comment, so that a later run can replace just that.
const SIGNATURE: &str = " (gridlab)";

/// Why a grade's cell is left as it is.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Locked,
    Scale,
    /// Such as Canvas's `EX`, for a student who is excused.
    Word,
}

impl Worksheet {
    /// The file to upload, with the grades and `feedback` of those whom [`Worksheet::enrol`] found.
    pub fn fill(&self, grades: &Grades, feedback: impl Fn(&Student) -> String) -> Vec<u8> {
        let mut rows: Vec<Vec<String>> = self.rows.iter().map(|row| row.cells.clone()).collect();
        for student in &grades.students {
            let Some(row) = student.row else { continue };
            if let Some(grade) = self.new_grade(student, grades) {
                rows[row][self.columns[&Column::Grade]] = grade;
            }
            if let Some(&at) =
                self.columns.get(&Column::Feedback).filter(|_| self.gets_feedback(student))
            {
                // Moodle shows feedback as HTML.
                let line = html_escape::encode_text(&feedback(student)).replace('\\', "&#92;");
                let both =
                    format!("{} {}{SIGNATURE}", self.own_feedback(row, grades), as_text(&line));
                rows[row][at] = both.trim_start().into();
            }
        }
        let is_moodle = self.site == Site::Moodle;
        let start = if is_moodle { BYTE_ORDER_MARK } else { "" };
        let kept = self.kept_columns();
        let mut table = csv::Writer::from_writer(start.as_bytes().to_vec());
        for row in [&self.header.cells].into_iter().chain(&rows) {
            let cell = |&at: &usize| if is_moodle { unescaping(&row[at]) } else { row[at].clone() };
            table.write_record(kept.iter().map(cell)).expect("the rows are equally long");
        }
        table.into_inner().expect("memory can be written")
    }

    /// Canvas writes back every assignment that a file has, which would undo later grading.
    fn kept_columns(&self) -> Vec<usize> {
        if self.site == Site::Moodle {
            return (0..self.header.cells.len()).collect();
        }
        let mut kept = columns::of_student(&self.header.cells);
        kept.push(self.columns[&Column::Grade]);
        kept
    }

    fn hold(&self, row: usize) -> Option<Hold> {
        let changeable = columns::position(&self.header.cells, columns::CHANGEABLE);
        let says_no = |at: usize| ["no", "nein"].contains(&&*squashed(&self.rows[row].cells[at]));
        if changeable.is_some_and(says_no) {
            Some(Hold::Locked)
        } else if self.has_scale() {
            Some(Hold::Scale)
        } else {
            self.cell(row, Column::Grade).contains(char::is_alphabetic).then_some(Hold::Word)
        }
    }

    fn new_grade(&self, student: &Student, grades: &Grades) -> Option<String> {
        let row = student.row.filter(|&row| self.hold(row).is_none())?;
        let score = student.score?;
        let out_of = grades.max_score;
        let maximum = self.maxima[row].unwrap_or(out_of);
        let scaled = if out_of > 0.0 { score / out_of * maximum } else { 0.0 };
        // Moodle skips a grade that is over the maximum, if only by rounding.
        let hundredths = (scaled * 100.0).round().min((maximum * 100.0 + 1e-6).floor());
        let grade = format!("{:.2}", hundredths / 100.0);
        let has_comma = pattern!(r",\d+$").is_match(self.cell(row, Column::Maximum));
        Some(if has_comma { grade.replace('.', ",") } else { grade })
    }

    fn gets_feedback(&self, student: &Student) -> bool {
        let is_open = student.row.is_some_and(|row| self.hold(row) != Some(Hold::Locked));
        is_open && (student.score.is_some() || !student.comments.is_empty())
    }

    /// The feedback in a row, without what gridlab wrote there earlier.
    fn own_feedback(&self, row: usize, grades: &Grades) -> String {
        let cell = self.cell(row, Column::Feedback);
        let Some((before, after)) = cell.rsplit_once(SIGNATURE) else { return cell.into() };
        let start = |task: &crate::Task| before.rfind(&format!("{}: ", task.name));
        match grades.exercises.iter().filter_map(start).min() {
            Some(start) => format!("{} {}", before[..start].trim(), after.trim()).trim().into(),
            None => cell.into(),
        }
    }

    /// Tells of the cells that [`Worksheet::fill`] will replace, and of those that it cannot.
    pub(crate) fn note_cells(&self, grades: &mut Grades) {
        let names = |is_named: &dyn Fn(&Student, usize) -> bool| {
            let is_named =
                |student: &&Student| student.row.is_some_and(|row| is_named(student, row));
            listed(grades.students.iter().filter(is_named).map(|student| &*student.name))
        };
        let replaced = names(&|student, row| {
            let old = self.cell(row, Column::Grade);
            let differs = |new: String| cells::number(old) != cells::number(&new);
            !old.is_empty() && self.new_grade(student, grades).is_some_and(differs)
        });
        let commented = names(&|student, row| {
            self.gets_feedback(student) && !self.own_feedback(row, grades).is_empty()
        });
        let held =
            |hold| names(&|student, row| student.score.is_some() && self.hold(row) == Some(hold));
        let notes = [
            ("The worksheet's earlier grade is replaced for", replaced),
            ("The worksheet's earlier feedback is kept, before gridlab's, for", commented),
            (
                "The grade is locked in Moodle, so the worksheet is unchanged for",
                held(Hold::Locked),
            ),
            (
                "The assignment is graded on a scale of words, so you must choose the grade for",
                held(Hold::Scale),
            ),
            (
                "The worksheet's grade is a word, such as EX for excused, and is kept for",
                held(Hold::Word),
            ),
        ];
        for (start, names) in notes.into_iter().filter(|(_, names)| !names.is_empty()) {
            grades.notes.push(format!("{start} {names}."));
        }
    }
}

/// Keeps a backslash away from a quote, which Moodle's reader would take as an escape.
fn unescaping(cell: &str) -> String {
    let is_quoted = cell.contains([',', '"', '\n']);
    cell.replace("\\\"", "\\ \"") + if is_quoted && cell.ends_with('\\') { " " } else { "" }
}
