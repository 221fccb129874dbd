//! From the judge's grades to the final ones.

mod conditions;
mod directory;
mod lateness;
mod options;
mod pairs;
mod reopen;
mod roster;

use std::collections::BTreeMap;

use gridlab_judge::{Error, fingerprint};
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};

pub use self::options::Options;
use crate::{
    Adjustment, Adjustments, Edit, Folder, Grades, Outcome, Student, Worksheet, final_score,
};

/// A graded class, with what the teacher said of it.
pub struct Class {
    /// As [`Grader::grade`](crate::Grader::grade) gave them.
    pub grades: Grades,
    /// The course site's table.
    pub worksheet: Option<Worksheet>,
    /// How it is graded.
    pub options: Options,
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
    /// The final grades: with the worksheet's students, pairs, the course's terms, the late penalty and the `adjustments`.
    pub fn finish(&self, adjustments: &Adjustments, folder: &Folder) -> Result<Grades, Error> {
        let mut grades = self.grades.clone();
        let terms = &self.options.terms;
        let penalty = self.options.penalty();
        grades.notes.extend(terms.notes.iter().cloned());
        conditions::add_marks(&mut grades, terms);
        conditions::doubt_languages(&mut grades, terms);
        if penalty.is_some() || terms.due.is_some() {
            lateness::doubt_punctuality(&mut grades);
        }
        match &terms.roster {
            Some(roster) => roster::enrol(&mut grades, roster),
            None => pairs::name_senders(&mut grades),
        }
        if let Some(worksheet) = &self.worksheet {
            worksheet.enrol(&mut grades);
        }
        pairs::join(&mut grades, self.worksheet.is_some() || terms.roster.is_some());
        conditions::hand_out(&mut grades, terms);
        lateness::count_days(&mut grades, terms);
        if let Some(roster) = &terms.roster {
            roster::doubt_dates(&mut grades, roster);
        }
        grades.notes.extend(self.note_on_times(&grades));
        adjustments.hand_out(&mut grades)?;
        note_changed_files(&mut grades, folder)?;
        final_score::settle(&mut grades, penalty);
        Ok(grades)
    }

    /// Makes a marker's `edit` in the adjustments of `folder`, unless it must be refused.
    pub fn edit(&self, edit: &Edit, folder: &Folder) -> Result<Outcome, Error> {
        let finish = |adjustments: &Adjustments| self.finish(adjustments, folder);
        Adjustments::read(folder)?.edit(edit, finish, folder)
    }

    /// Tells if there is a date or a penalty, and nothing to judge lateness by.
    fn note_on_times(&self, grades: &Grades) -> Option<Message> {
        let is_untimed = |student: &Student| student.days_late.is_none() && !student.late;
        let has_status = self.worksheet.as_ref().is_some_and(Worksheet::tells_lateness);
        if has_status
            || self.options.terms.roster.is_some()
            || !grades.students.iter().any(is_untimed)
        {
            return None;
        }
        match self.options.penalty() {
            Some(_) => Some(message!("score-no-status")),
            None => self.options.terms.due.map(|_| message!("terms-no-times")),
        }
    }
}

/// Tells of each adjustment that was made for other files than the student has now.
fn note_changed_files(grades: &mut Grades, folder: &Folder) -> Result<(), Error> {
    const SEEN: &str = "seen";
    let before: Seen = folder.read_sealed(SEEN).unwrap_or_default();
    let mut now = Seen::default();
    for student in &mut grades.students {
        let digest = &student.internal.digest;
        for adjustment in &student.adjustments {
            let key = key(student, adjustment);
            let then = before.adjusted.get(&key).or(before.last.get(&student.id)).unwrap_or(digest);
            if then != digest {
                student.internal.has_stale_adjustment = true;
                student.notes.push(message!(
                    "adjustments-files-changed",
                    line = adjustment.line,
                    file = Folder::ADJUSTMENTS
                ));
            }
            now.adjusted.insert(key, then.clone());
        }
        now.last.insert(student.id.clone(), digest.clone());
    }
    folder.save_sealed(SEEN, &now)
}

/// The same wherever the row stands in the file.
fn key(student: &Student, adjustment: &Adjustment) -> String {
    let points = format!("{:?} {:?}", adjustment.add, adjustment.set);
    let parts = [&student.id, &adjustment.exercise, &points, &adjustment.comment];
    fingerprint(parts.map(String::as_bytes))
}
