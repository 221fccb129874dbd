//! A change that a marker makes on a page.

use gridlab_judge::{Error, fingerprint};
use gridlab_messages::{Message, message};
use serde::Deserialize;

use super::Adjustments;
use super::apply::target;
use super::entry::{Entry, points};
use super::rewrite::Rewrite;
use crate::text::listed;
use crate::{Adjustment, Folder, Grades, Student, Target};

/// A row to add for a student, or one to remove.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Edit {
    /// The student's id.
    pub id: String,
    /// The student's name.
    pub name: String,
    /// The [`Student::version`] that the marker was looking at.
    pub version: String,
    /// Who gets the row.
    pub audience: Audience,
    /// As in the file.
    pub exercise: String,
    /// As typed.
    pub add: String,
    /// As typed.
    pub set: String,
    /// As typed.
    pub comment: String,
    /// What the comment is about.
    pub spot: Option<Spot>,
    /// The [`Adjustment::key`] of a row to remove instead.
    pub remove: Option<String>,
    /// The only section that the marker may change, apart from its students' partners.
    pub section: Option<String>,
}

/// Whom an [`Edit`] is for.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// The student. The mark for a part goes to the whole team even so, as it is for their work.
    #[default]
    Student,
    /// All who handed in the student's work.
    Team,
    /// All who fail the exercise of this name as the student does.
    Failure(String),
}

/// A line of one of the student's files.
#[derive(Debug, Deserialize)]
pub struct Spot {
    /// Its path within the submission.
    pub file: String,
    /// From 1.
    pub line: usize,
}

/// What became of an [`Edit`].
pub enum Outcome {
    /// It is in the file.
    Saved {
        /// The file as it is now.
        adjustments: Box<Adjustments>,
        /// What the marker should know.
        notice: Option<Message>,
    },
    /// Nothing has changed, for this reason.
    Refused(Message),
}

impl Student {
    /// A name that changes whenever the points that markers gave this student do.
    pub fn version(&self) -> String {
        let rows = self.adjustments.iter().filter(|row| row.has_points());
        let mut keys: Vec<&[u8]> = rows.map(|row| row.key.as_bytes()).collect();
        keys.sort_unstable();
        fingerprint(keys)
    }

    fn shares_work_with(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.team.is_some() && self.folder == other.folder)
    }
}

impl Adjustments {
    /// Makes `edit` in the file of `folder`, unless it is wrong or would undo another marker's.
    /// `finish` gives the final grades with some adjustments.
    pub(crate) fn edit(
        &self,
        edit: &Edit,
        finish: impl Fn(&Self) -> Result<Grades, Error>,
        folder: &Folder,
    ) -> Result<Outcome, Error> {
        let (rewrite, notice) = match edit.plan(&finish(self)?) {
            Ok(planned) => planned,
            Err(reason) => return Ok(Outcome::Refused(reason)),
        };
        let edited = self.rewritten(&rewrite, self.revision() + 1)?;
        if let Err(Error::File { error, .. }) = finish(&edited) {
            return Ok(Outcome::Refused(error.cause));
        }
        folder.withdraw_uploads()?;
        edited.save_after(self, folder)?;
        Ok(Outcome::Saved { adjustments: Box::new(edited), notice })
    }
}

impl Edit {
    fn plan(&self, grades: &Grades) -> Result<(Rewrite, Option<Message>), Message> {
        let student = grades
            .students
            .iter()
            .find(|student| student.id == self.id && student.name == self.name);
        let student = student.ok_or_else(|| message!("adjustments-no-such-id", id = &self.id))?;
        if !self.may_change(student) {
            return Err(message!("terms-other-section"));
        }
        if let Some(key) = &self.remove {
            return Ok((removal(student, key, grades), None));
        }
        let row = self.row(grades)?;
        if row.has_points() && self.version != student.version() {
            return Err(message!("adjustments-conflict"));
        }

        let mut rewrite = Rewrite::default();
        let mut excepted = Vec::new();
        for other in self.recipients(student, row.target, grades) {
            let mut own = Adjustment { comment: self.comment_for(student, other), ..row.clone() };
            let earlier = other.set_for(&row.exercise).filter(|_| row.set.is_some());
            // The marker cannot see what was set for someone else.
            if earlier.is_some() && earlier != student.set_for(&row.exercise) && earlier != row.set
            {
                excepted.push(&*other.name);
                own.set = None;
            }
            if own.set.is_some() {
                let rows =
                    other.adjustments.iter().filter(|earlier| earlier.exercise == row.exercise);
                rewrite.unset.extend(rows.filter(|row| row.set.is_some()).map(|row| row.line));
            }
            if own.has_points() || !own.comment.is_empty() {
                rewrite.add.push(entry(other, own));
            }
        }
        keep_for_the_others(&mut rewrite, &row, grades);
        let notice = (!excepted.is_empty())
            .then(|| message!("adjustments-excepted", names = listed(excepted)));
        Ok((rewrite, notice))
    }

    fn row(&self, grades: &Grades) -> Result<Adjustment, Message> {
        // What is said of a failure is about its exercise, not about the total.
        let exercise = match &self.audience {
            Audience::Failure(exercise) if self.exercise.is_empty() => exercise,
            _ => &self.exercise,
        };
        let found = target(exercise, grades);
        let found = found.ok_or_else(|| message!("adjustments-no-such-exercise", exercise))?;
        Ok(Adjustment {
            exercise: found.name,
            target: found.kind,
            add: points(&self.add, "add")?,
            set: points(&self.set, "set")?,
            ..Adjustment::default()
        })
    }

    fn recipients<'a>(
        &self,
        student: &'a Student,
        target: Target,
        grades: &'a Grades,
    ) -> Vec<&'a Student> {
        let failure = match &self.audience {
            Audience::Failure(exercise) => grades.failure_of(student, exercise),
            Audience::Student if !is_for_the_work(target) => return vec![student],
            Audience::Student | Audience::Team => None,
        };
        match failure {
            Some(failure) => {
                let sharing = failure.students.iter().map(|(other, _)| *other);
                sharing
                    .filter(|other| self.may_change(other) || student.shares_work_with(other))
                    .collect()
            }
            None => {
                grades.students.iter().filter(|other| student.shares_work_with(other)).collect()
            }
        }
    }

    fn may_change(&self, student: &Student) -> bool {
        self.section.as_ref().is_none_or(|section| student.is_in(section))
    }

    /// Another submission has other files and lines.
    fn comment_for(&self, student: &Student, reader: &Student) -> String {
        let comment = self.comment.trim();
        match self.spot.as_ref().filter(|_| !comment.is_empty() && student.shares_work_with(reader))
        {
            Some(Spot { file, line }) => {
                message!("adjustments-on-line", file, line, comment).to_string()
            }
            None => comment.into(),
        }
    }
}

fn is_for_the_work(target: Target) -> bool {
    matches!(target, Target::Part | Target::Claim)
}

fn entry(student: &Student, adjustment: Adjustment) -> Entry {
    Entry { id: student.id.clone(), name: student.name.clone(), adjustment }
}

/// A row for a whole team may lose its `set` to one member's new row. The others keep theirs.
fn keep_for_the_others(rewrite: &mut Rewrite, row: &Adjustment, grades: &Grades) {
    for student in &grades.students {
        let loses = student.adjustments.iter().any(|own| rewrite.unset.contains(&own.line));
        let gains = |new: &Entry| {
            new.id == student.id && new.name == student.name && new.adjustment.set.is_some()
        };
        if loses && !rewrite.add.iter().any(gains) {
            let set = student.set_for(&row.exercise);
            rewrite.add.push(entry(student, Adjustment { set, add: None, ..row.clone() }));
        }
    }
}

/// Removes the student's row with this `key`, and the team's like it if it is about their work.
fn removal(student: &Student, key: &str, grades: &Grades) -> Rewrite {
    let Some(row) = student.adjustments.iter().find(|row| row.key == key) else {
        return Rewrite::default();
    };
    let is_choice = row.target == Target::Exercise
        && student.results.iter().any(|graded| student.is_passed_over(graded));
    let is_shared = is_for_the_work(row.target) || (is_choice && row.set.is_some());
    let is_alike = |other: &&Adjustment| {
        (&other.exercise, other.add, other.set) == (&row.exercise, row.add, row.set)
            && other.comment == row.comment
    };
    let team = grades.students.iter().filter(|other| is_shared && student.shares_work_with(other));
    let alike = team.filter_map(|member| member.adjustments.iter().find(is_alike));
    Rewrite { remove: alike.chain([row]).map(|row| row.line).collect(), ..Rewrite::default() }
}
