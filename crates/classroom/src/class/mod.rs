//! From the judge's grades to the final ones.

mod reopen;

use std::collections::BTreeMap;

use gridlab_judge::{Error, fingerprint};
use serde::{Deserialize, Serialize};

use crate::download::STATE;
use crate::{Adjustment, Adjustments, Folder, Grades, Student, Worksheet, final_score};

/// A graded class, with what the teacher said of it on the command line.
#[non_exhaustive]
pub struct Class {
    /// As [`Grader::grade`](crate::Grader::grade) gave them.
    pub grades: Grades,
    /// The course site's table.
    pub worksheet: Option<Worksheet>,
    /// The percentage of a score that each day of lateness takes.
    pub late_penalty: Option<f64>,
}

/// Which work the teacher was looking at, as fingerprints of students' files.
#[derive(Default, Serialize, Deserialize)]
struct Seen {
    /// When the grades were last written, by student.
    last: BTreeMap<String, String>,
    /// When each adjustment was made.
    adjusted: BTreeMap<String, String>,
}

impl Class {
    /// A class with no worksheet and no penalty.
    pub fn new(grades: Grades) -> Self {
        Self { grades, worksheet: None, late_penalty: None }
    }

    /// The final grades: with the worksheet's students, the late penalty and the `adjustments`.
    pub fn finish(&self, adjustments: &Adjustments, folder: &Folder) -> Result<Grades, Error> {
        let mut grades = self.grades.clone();
        if let Some(worksheet) = &self.worksheet {
            worksheet.seat_all(&mut grades);
        }
        adjustments.hand_out(&mut grades)?;
        note_changed_files(&mut grades, folder)?;
        final_score::settle(&mut grades, self.late_penalty);
        if let Some(worksheet) = &self.worksheet {
            worksheet.note_cells(&mut grades);
        }
        let knows_days = self.worksheet.as_ref().is_some_and(Worksheet::tells_lateness);
        if self.late_penalty.is_some() && !knows_days {
            grades.notes.push(
                "No late penalty is taken: the days come from the column Status of Moodle's \
                 worksheet (--worksheet, --column status=TITLE)."
                    .into(),
            );
        }
        Ok(grades)
    }
}

/// Tells of each adjustment that was made for other files than the student has now.
fn note_changed_files(grades: &mut Grades, folder: &Folder) -> Result<(), Error> {
    let file = format!("{STATE}/seen");
    let before: Seen = folder.read_sealed(&file).unwrap_or_default();
    let mut now = Seen::default();
    for student in &mut grades.students {
        let digest = &student.internal.digest;
        for adjustment in &student.adjustments {
            let key = key(student, adjustment);
            let then = before.adjusted.get(&key).or(before.last.get(&student.id)).unwrap_or(digest);
            if then != digest {
                student.notes.push(format!(
                    "The files have changed since line {} of {} was written. It still applies.",
                    adjustment.line,
                    Adjustments::FILE
                ));
            }
            now.adjusted.insert(key, then.clone());
        }
        now.last.insert(student.id.clone(), digest.clone());
    }
    folder.save_sealed(&file, &now)
}

/// The same wherever the row stands in the file.
fn key(student: &Student, adjustment: &Adjustment) -> String {
    let points = format!("{:?} {:?}", adjustment.add, adjustment.set);
    let parts = [&student.id, &adjustment.exercise, &points, &adjustment.comment];
    fingerprint(parts.map(String::as_bytes))
}
