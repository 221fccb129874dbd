//! What Moodle holds for a student, as far as it will say.

use gridlab_messages::message;
use serde::{Deserialize, Serialize};

use crate::assignment::Assignment;
use crate::failure::Failure;
use crate::replies::{File, Flags, Grade, Grades, Plugin, Submission, UserFlags};

/// What gridlab's report is called among a student's files of feedback.
pub(crate) const REPORT: &str = "gridlab-report.html";

/// The grade and the feedback for one attempt. The default tells nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub grade: Option<f64>,
    /// None if nobody has saved it, or Moodle does not say.
    pub saved: Option<Saved>,
    /// None while a marking workflow hides it, which it does from teachers' tokens too.
    pub feedback: Option<Feedback>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub time: i64,
    pub by: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Feedback {
    /// HTML.
    pub comment: String,
    pub report: Option<File>,
    pub other_files: Vec<File>,
}

impl Feedback {
    fn of(plugins: &[Plugin]) -> Self {
        let comment = Plugin::of("comments", plugins).and_then(Plugin::text);
        let files = Plugin::of("file", plugins).into_iter().flat_map(Plugin::files).cloned();
        let (mut reports, other_files): (Vec<_>, _) = files.partition(|file| file.path() == REPORT);
        let comment = comment.map(|comment| comment.text.clone()).unwrap_or_default();
        Self { comment, report: reports.pop(), other_files }
    }
}

impl Mark {
    pub fn blank() -> Self {
        Self { feedback: Some(Feedback::default()), ..Self::default() }
    }

    pub fn of(grade: Option<&Grade>, feedback: Option<Feedback>) -> Self {
        let Some(grade) = grade else { return Self::blank() };
        let points = grade.grade.as_ref().and_then(|text| text.parse().ok());
        let points = points.filter(|points: &f64| points.is_finite() && *points >= 0.0);
        let by = grade.grader.unwrap_or(-1);
        // Merely opening a student's grading page makes an empty record.
        if points.is_none() && by <= 0 && grade.timemodified <= grade.timecreated {
            return Self { feedback: feedback.or(Self::blank().feedback), ..Self::default() };
        }
        Self { grade: points, saved: Some(Saved { time: grade.timemodified, by }), feedback }
    }

    pub fn tells_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it shows this `grade`, to the five decimals that Moodle keeps.
    pub fn has_grade(&self, grade: Option<f64>) -> bool {
        let fixed = |grade: Option<f64>| grade.map(|points| (points * 1e5).round());
        fixed(self.grade) == fixed(grade)
    }

    pub fn comment(&self) -> Option<&str> {
        self.feedback.as_ref().map(|feedback| feedback.comment.trim())
    }
}

/// One student in Moodle.
pub(crate) struct Standing {
    /// The latest attempt.
    pub submission: Option<Submission>,
    /// Where there is a marking workflow, the state in it.
    pub state: String,
    pub mark: Mark,
}

/// Reads students' standings. What it must ask of the whole class, it asks once.
pub(crate) struct Marks<'a> {
    assignment: &'a Assignment<'a>,
    grades: Option<Vec<Grade>>,
    flags: Option<Vec<Flags>>,
}

impl<'a> Marks<'a> {
    pub fn new(assignment: &'a Assignment<'a>) -> Self {
        Self { assignment, grades: None, flags: None }
    }

    /// The grade of a latest attempt. A team's member is listed only once they have handed in.
    pub async fn listed(&mut self, user: i64, attempt: u32) -> Result<Option<&Grade>, Failure> {
        if self.grades.is_none() {
            let table: Option<Grades> = self.assignment.table("mod_assign_get_grades").await?;
            self.grades = Some(table.map_or(Vec::new(), |table| table.grades));
        }
        let mut grades = self.grades.iter().flatten();
        Ok(grades.find(|grade| grade.userid == user && grade.attemptnumber == attempt))
    }

    pub async fn flags(&mut self) -> Result<&[Flags], Failure> {
        if self.flags.is_none() {
            let table: Option<UserFlags> =
                self.assignment.table("mod_assign_get_user_flags").await?;
            self.flags = Some(table.map_or(Vec::new(), |table| table.userflags));
        }
        Ok(self.flags.as_deref().unwrap_or_default())
    }

    /// How `user` stands now, with the mark of this `attempt`.
    pub async fn standing(&mut self, user: i64, attempt: u32) -> Result<Standing, Failure> {
        let assignment = self.assignment;
        let status = assignment.status(user).await?;
        let last = status.lastattempt.ok_or_else(|| Failure::Refused(message!("moodle-gone")))?;
        let is_unlisted = assignment.has_teams()
            && last.submission.as_ref().is_none_or(|own| own.attemptnumber != attempt);
        let is_hidden = assignment.has_workflow() && last.gradingstatus != "released";
        let earlier = status.previousattempts.iter().find(|own| own.attemptnumber == attempt);
        let shown = status.feedback.filter(|feedback| feedback.grade.is_some());

        let mark = if let Some(earlier) = earlier {
            Mark::of(earlier.grade.as_ref(), Some(Feedback::of(&earlier.feedbackplugins)))
        } else if let Some(shown) = shown {
            Mark::of(shown.grade.as_ref(), Some(Feedback::of(&shown.plugins)))
        } else if !is_unlisted {
            Mark::of(self.listed(user, attempt).await?, (!is_hidden).then(Feedback::default))
        } else if last.gradingstatus == "graded" || (is_hidden && self.is_flagged(user).await?) {
            Mark::default()
        } else {
            Mark::blank()
        };
        let submission = if assignment.has_teams() { last.teamsubmission } else { last.submission };
        Ok(Standing { submission, state: last.gradingstatus, mark })
    }

    /// Whoever saves a grade gives the student flags.
    async fn is_flagged(&mut self, user: i64) -> Result<bool, Failure> {
        Ok(self.flags().await?.iter().any(|flags| flags.userid == user))
    }
}
