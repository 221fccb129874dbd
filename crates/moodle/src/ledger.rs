//! What gridlab knows to be in Moodle for each student: a file each, in the output folder.

use gridlab_classroom::Folder;
use gridlab_judge::Error;
use serde::{Deserialize, Serialize};

use crate::marks::{Feedback, Mark};

/// What gridlab has for a student, as far as the assignment takes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub grade: Option<f64>,
    /// gridlab's part of the comment, as plain text.
    pub words: Option<String>,
    /// The fingerprint of the report.
    pub report: Option<String>,
}

/// An offer, and what Moodle will hold once it has taken it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Parcel {
    pub offer: Offer,
    pub grade: Option<f64>,
    pub feedback: Feedback,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub attempt: u32,
    /// As gridlab first read it, or last left it. Any difference is someone else's work.
    pub mark: Mark,
    pub sent: Option<Offer>,
    /// Written down before it is sent, in case the answer never comes.
    pub sending: Option<Parcel>,
}

fn name_of(student: &str) -> String {
    format!("moodle/students/{student}")
}

impl Entry {
    pub fn new(attempt: u32, mark: Mark) -> Self {
        Self { attempt, mark, sent: None, sending: None }
    }

    /// Where the file is lost or damaged, all that Moodle holds counts as someone else's.
    pub fn read(folder: &Folder, student: &str, attempt: u32) -> Self {
        Self::kept(folder, student, attempt).unwrap_or_else(|| Self::new(attempt, Mark::blank()))
    }

    pub fn kept(folder: &Folder, student: &str, attempt: u32) -> Option<Self> {
        folder.read_sealed(&name_of(student)).filter(|kept: &Self| kept.attempt == attempt)
    }

    pub fn save(&self, folder: &Folder, student: &str) -> Result<(), Error> {
        folder.save_sealed(&name_of(student), self)
    }

    /// Whether the grade or the comment is seen to be other than gridlab left it.
    pub fn is_changed(&self, now: &Mark) -> bool {
        if now.tells_nothing() {
            return false;
        }
        let comments = self.mark.comment().zip(now.comment());
        !now.has_grade(self.mark.grade) || comments.is_some_and(|(then, now)| then != now)
    }

    /// The feedback in Moodle, if it is shown or nobody has saved any since it was known.
    pub fn feedback<'a>(&'a self, now: &'a Mark) -> Option<&'a Feedback> {
        let is_untouched = now.saved.is_some() && now.saved == self.mark.saved;
        now.feedback.as_ref().or(self.mark.feedback.as_ref().filter(|_| is_untouched))
    }

    /// Takes the parcel that was under way as sent, if Moodle `now` shows it. Says whether it does.
    ///
    /// Feedback that Moodle hides is known only if it `has_answered` the save a moment ago.
    pub fn settle(&mut self, now: &Mark, teacher: i64, has_answered: bool) -> bool {
        let Some(parcel) = &self.sending else { return false };
        let has_arrived = match &now.feedback {
            _ if now.tells_nothing() => has_answered,
            _ if !now.has_grade(parcel.grade) => false,
            Some(shown) => {
                let is_new = has_answered || *now != self.mark;
                is_new
                    && shown.comment.trim() == parcel.feedback.comment.trim()
                    && (parcel.offer.report.is_none() || shown.report.is_some())
            }
            None => {
                now.saved.is_some_and(|saved| saved.by == teacher)
                    && (has_answered || now.saved != self.mark.saved)
            }
        };
        if has_arrived {
            let known = has_answered.then(|| parcel.feedback.clone());
            let grade = parcel.grade;
            self.mark = Mark { grade, saved: now.saved, feedback: now.feedback.clone().or(known) };
            self.sent = self.sending.take().map(|parcel| parcel.offer);
        }
        has_arrived
    }
}
