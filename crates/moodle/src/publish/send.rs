//! Sends a plan, a student at a time, so that it can be stopped anywhere.

use gridlab_classroom::Student;
use gridlab_judge::Error;
use gridlab_messages::message;

use super::decide::{Change, Decision, Publisher};
use super::graded::Graded;
use super::hold::Hold;
use super::rows::{Row, Status};
use crate::failure::Failure;
use crate::ledger::Entry;
use crate::marks::{Marks, REPORT};
use crate::replies::Text;
use crate::{Moodle, Plan};

impl Plan {
    /// Sends what the plan showed and nothing else. The rows say how far it got, even if it fails.
    pub async fn send(&mut self, moodle: &Moodle, class: &Graded<'_>) -> Result<(), Error> {
        let total = self.count(Status::Send);
        if total == 0 {
            return Ok(());
        }
        let mut publisher = Publisher::open(moodle, class, &self.anyway).await?;
        let due = self.students.iter_mut().filter(|row| row.status == Status::Send);
        for (index, row) in due.enumerate() {
            moodle.line.tell_progress(index, total);
            let student = class.grades.students.iter().find(|student| student.id == row.id);
            let Some((student, planned)) = student.zip(row.change.clone()) else { continue };
            match publisher.deliver(student, &planned).await {
                Ok(None) => {
                    row.status = Status::Sent;
                    publisher.takes_points |= planned.parcel.offer.grade.is_some();
                }
                Ok(Some(other)) => *row = Row::of(student, other),
                Err(Failure::Refused(cause)) => {
                    row.status = Status::Failed;
                    row.message = Some(message!("moodle-failed", cause));
                }
                Err(Failure::Fatal(error)) => return Err(error),
            }
        }
        Ok(())
    }
}

impl Publisher<'_> {
    /// Sends the `planned` change, or gives what has been decided in its place.
    async fn deliver(
        &self,
        student: &Student,
        planned: &Change,
    ) -> Result<Option<Decision>, Failure> {
        let draft = self.upload_files(student, planned).await?;
        // Moodle has no save that fails on a newer grade, so the last look comes just before it.
        let change = match self.decide(student, &mut Marks::new(&self.assignment)).await? {
            Decision::Send(change) if change.is_same_as(planned) => *change,
            Decision::Send(_) => return Ok(Some(Decision::Hold(Hold::Overtaken))),
            other => return Ok(Some(other)),
        };
        let folder = self.class.folder;
        let mut entry = Entry { sending: Some(change.parcel.clone()), ..change.entry.clone() };
        entry.save(folder, &student.id)?;
        self.save(&change, draft).await?;

        let now = Marks::new(&self.assignment).standing(change.user, entry.attempt).await?.mark;
        if entry.settle(&now, self.assignment.teacher, true) {
            entry.save(folder, &student.id)?;
            return Ok(None);
        }
        // The comment may have been taken without the rest. If so, it is gridlab's own.
        if now.has_grade(change.previous)
            && now.comment() == Some(change.parcel.feedback.comment.trim())
        {
            Entry { mark: now.clone(), sending: None, ..entry }.save(folder, &student.id)?;
        }
        if !self.takes_points && now.grade.is_none() && change.parcel.grade.is_some() {
            let cause = message!("moodle-maybe-rubric", name = &student.name);
            return Err(Error::request(cause, message!("moodle-rubric-help")).into());
        }
        Err(Failure::Refused(match now.has_grade(change.parcel.grade) {
            true => message!("moodle-feedback-not-taken"),
            false => message!("moodle-grade-not-taken"),
        }))
    }

    /// A save replaces all of a student's files of feedback, so the others go up with the report.
    async fn upload_files(
        &self,
        student: &Student,
        change: &Change,
    ) -> Result<Option<u64>, Failure> {
        let moodle = self.assignment.moodle;
        let Some(page) = self.class.report(student)?.filter(|_| change.needs_report) else {
            return Ok(None);
        };
        let draft = moodle.upload(0, "/", REPORT, &page).await?;
        for file in &change.parcel.feedback.other_files {
            let contents = moodle.download(file).await?;
            moodle.upload(draft, &file.filepath, &file.filename, &contents).await?;
        }
        Ok(Some(draft))
    }

    async fn save(&self, change: &Change, draft: Option<u64>) -> Result<(), Failure> {
        let mut fields = vec![
            ("assignmentid", self.assignment.settings.id.to_string()),
            ("userid", change.user.to_string()),
            ("grade", change.parcel.grade.unwrap_or(-1.0).to_string()),
            ("attemptnumber", change.entry.attempt.to_string()),
            ("addattempt", "0".into()),
            ("workflowstate", change.state.clone()),
            // Each of a team has their own lateness, adjustments and comment.
            ("applytoall", "0".into()),
        ];
        if self.assignment.takes("comments") {
            let comment = change.parcel.feedback.comment.clone();
            fields.push(("plugindata[assignfeedbackcomments_editor][text]", comment));
            fields.push((
                "plugindata[assignfeedbackcomments_editor][format]",
                Text::HTML.to_string(),
            ));
        }
        fields.extend(draft.map(|draft| ("plugindata[files_filemanager]", draft.to_string())));
        self.assignment.moodle.order("mod_assign_save_grade", &fields).await
    }
}
