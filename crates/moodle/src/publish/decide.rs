//! The rules by which one student is sent, left as they are, or held back.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_classroom::{Student, comment_with, points, scaled};
use gridlab_judge::{Error, fingerprint};
use gridlab_messages::{Message, message};

use super::graded::Graded;
use super::hold::Hold;
use crate::Moodle;
use crate::assignment::Assignment;
use crate::failure::{Failure, unless_fatal};
use crate::ledger::{Entry, Offer, Parcel};
use crate::marks::{Feedback, Mark, Marks, Standing};
use crate::reading::Seat;

/// The states of a marking workflow in which a marker may still change a grade.
const MARKING: [&str; 3] = ["notmarked", "inmarking", "readyforreview"];

pub(super) enum Decision {
    Send(Box<Change>),
    Unchanged,
    /// They handed in nothing.
    Absent,
    Hold(Hold),
}

/// One call that saves a student's grade and feedback.
#[derive(Clone)]
pub(super) struct Change {
    pub user: i64,
    pub entry: Entry,
    pub parcel: Parcel,
    /// The grade that Moodle has now.
    pub previous: Option<f64>,
    /// The next state in the marking workflow, or empty.
    pub state: String,
    pub needs_report: bool,
}

pub(super) struct Publisher<'a> {
    pub assignment: Assignment<'a>,
    pub class: &'a Graded<'a>,
    anyway: &'a BTreeSet<String>,
    /// By what gridlab knows each student by.
    users: BTreeMap<String, i64>,
    /// Whether a grade is known to be taken as it is sent.
    pub takes_points: bool,
}

impl<'a> Publisher<'a> {
    pub async fn open(
        moodle: &'a Moodle,
        class: &'a Graded<'a>,
        anyway: &'a BTreeSet<String>,
    ) -> Result<Self, Error> {
        let assignment = Assignment::open(moodle).await?;
        // A grade that comes without a filled rubric erases the one that is there.
        if assignment.has_rubric == Some(true) {
            let cause = message!("moodle-rubric", title = &assignment.settings.name);
            return Err(Error::request(cause, message!("moodle-rubric-help")));
        }
        let participants = assignment.participants().await?;
        let users = participants.iter().map(|one| (one.key(), one.id)).collect();
        let was_taken = |(id, seat): (&String, &Seat)| {
            Entry::read(class.folder, id, seat.attempt)
                .sent
                .is_some_and(|sent| sent.grade.is_some())
        };
        let takes_points =
            assignment.has_rubric.is_some() || class.reading.seats.iter().any(was_taken);
        Ok(Self { assignment, class, anyway, users, takes_points })
    }

    /// What the assignment's settings mean for this class.
    pub fn notes(&self) -> Vec<Message> {
        let assignment = &self.assignment;
        let notes = [
            (assignment.maximum().is_none(), message!("moodle-note-no-points")),
            (!assignment.takes("comments"), message!("moodle-note-no-comments")),
            (!assignment.takes("file"), message!("moodle-note-no-files")),
            (assignment.has_workflow(), message!("moodle-note-workflow")),
            (assignment.is_blind(), message!("moodle-note-blind")),
        ];
        notes.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note).collect()
    }

    pub async fn decide(
        &self,
        student: &Student,
        marks: &mut Marks<'_>,
    ) -> Result<Decision, Error> {
        if student.is_absent() && student.score.is_none() {
            return Ok(Decision::Absent);
        }
        if let Some(hold) = self.doubt(student) {
            return Ok(Decision::Hold(hold));
        }
        let decision = unless_fatal(self.compare(student, marks).await)?;
        Ok(decision.unwrap_or_else(|why| Decision::Hold(Hold::Unavailable(why))))
    }

    fn doubt(&self, student: &Student) -> Option<Hold> {
        let unmarked = student.unmarked(&self.class.grades);
        let unmarked = unmarked.into_iter().map(|(part, _)| message!("moodle-unmarked", part));
        let open: Vec<Message> = student.reason.clone().into_iter().chain(unmarked).collect();
        if student.score.is_none() || !open.is_empty() {
            return Some(Hold::Undecided(Message::joined(open, " ")));
        }
        let remarks = student.unseen_remarks();
        let is_waived = self.anyway.contains(&student.id) || self.was_sent(student);
        (!remarks.is_empty() && !is_waived).then(|| Hold::Look(Message::joined(remarks, " ")))
    }

    fn was_sent(&self, student: &Student) -> bool {
        self.class.reading.seats.get(&student.id).is_some_and(|seat| {
            let Entry { sent, sending, .. } =
                Entry::read(self.class.folder, &student.id, seat.attempt);
            let last = sending.map(|parcel| parcel.offer).or(sent);
            last.is_some() && last == self.offer(student).ok()
        })
    }

    fn offer(&self, student: &Student) -> Result<Offer, Error> {
        let grades = &self.class.grades;
        let grade = student.score.zip(self.assignment.maximum());
        let report = self.class.report(student)?.filter(|_| self.assignment.takes("file"));
        Ok(Offer {
            grade: grade.map(|(score, most)| scaled(score, grades.max_score, most) as f64 / 100.0),
            words: self.assignment.takes("comments").then(|| self.class.words(student)),
            report: report.map(|page| fingerprint([&*page])),
        })
    }

    async fn compare(&self, student: &Student, marks: &mut Marks<'_>) -> Result<Decision, Failure> {
        let found = self.class.reading.seats.get(&student.id).zip(self.users.get(&student.id));
        let (seat, &user) = found.ok_or_else(|| Failure::Refused(message!("moodle-gone")))?;
        let offer = self.offer(student)?;
        let standing = marks.standing(user, seat.attempt).await?;
        let now = &standing.mark;
        let mut entry = Entry::read(self.class.folder, &student.id, seat.attempt);
        entry.settle(now, self.assignment.teacher, false);

        let is_waived = self.anyway.contains(&student.id);
        let known = entry.feedback(now).cloned();
        let parcel = self.parcel(offer, now, known.clone().unwrap_or_default());
        let is_there =
            now.has_grade(parcel.grade) && now.comment() == Some(parcel.feedback.comment.trim());
        let is_changed = entry.is_changed(now) && !is_there;
        let needs_report = !self.has_report(&entry, &parcel.offer, now).await?;
        let is_sent = entry.sent.as_ref() == Some(&parcel.offer) && !is_changed;
        let is_done = is_sent || (is_there && !needs_report);

        let hold = if let Some(hold) = newer_work(seat, &standing, is_done) {
            hold
        } else if is_done {
            return Ok(Decision::Unchanged);
        } else if is_changed && !is_waived {
            Hold::Changed { grade: now.grade, is_grade: !now.has_grade(entry.mark.grade) }
        } else if self.assignment.has_workflow() && !MARKING.contains(&&*standing.state) {
            Hold::Reviewed(standing.state)
        } else if known.is_none() && !is_waived {
            Hold::Hidden
        } else if now.grade.is_some() && !self.takes_points && !is_waived {
            Hold::MaybeRubric
        } else if self.is_locked(user).await? {
            Hold::Locked
        } else {
            let state = match &*standing.state {
                _ if !self.assignment.has_workflow() => "",
                "notmarked" => "readyforreview",
                state => state,
            };
            let previous = now.grade;
            // From here on, what Moodle holds now is what a save replaces.
            entry.mark = Mark { feedback: known, ..now.clone() };
            let change =
                Change { user, entry, parcel, previous, state: state.into(), needs_report };
            return Ok(Decision::Send(change.into()));
        };
        Ok(Decision::Hold(hold))
    }

    /// Moodle erases a comment or a grade that a save leaves out, so those that stay are sent too.
    fn parcel(&self, offer: Offer, now: &Mark, mut feedback: Feedback) -> Parcel {
        if let Some(words) = &offer.words {
            feedback.comment = comment_with(&feedback.comment, words, &self.class.grades.exercises);
        }
        Parcel { grade: offer.grade.or(now.grade), offer, feedback }
    }

    /// Whether the report is in Moodle already, though perhaps from another folder.
    async fn has_report(&self, entry: &Entry, offer: &Offer, now: &Mark) -> Result<bool, Error> {
        let Some(wanted) = &offer.report else { return Ok(true) };
        let shown = now.feedback.as_ref().map(|feedback| feedback.report.as_ref());
        Ok(match (&entry.sent, shown) {
            (_, Some(None)) => false,
            (Some(sent), _) => sent.report == offer.report,
            (None, Some(Some(file))) => {
                let page = unless_fatal(self.assignment.moodle.download(file).await)?;
                page.is_ok_and(|page| fingerprint([&*page]) == *wanted)
            }
            (None, None) => false,
        })
    }

    /// Moodle would take the comment, and pass over the grade without a word.
    async fn is_locked(&self, user: i64) -> Result<bool, Error> {
        let is_locked = self.assignment.is_locked(user).await?;
        if is_locked.is_none() && self.assignment.maximum().is_some() {
            self.assignment.moodle.warn(message!("moodle-note-locks-unseen"));
        }
        Ok(is_locked == Some(true))
    }
}

/// Whether Moodle has other work than was graded. A save may itself open a new, empty attempt.
fn newer_work(seat: &Seat, standing: &Standing, is_done: bool) -> Option<Hold> {
    let submission = standing.submission.as_ref();
    let work = submission.and_then(|submission| submission.stamp());
    if submission.is_some_and(|submission| submission.attemptnumber > seat.attempt) {
        return match work {
            Some(_) => Some(Hold::Resubmitted),
            None => (!is_done).then_some(Hold::NewerAttempt),
        };
    }
    (work != seat.work).then_some(Hold::Resubmitted)
}

impl Change {
    /// Whether it does the same in Moodle as `other`.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.parcel == other.parcel && self.previous == other.previous && self.state == other.state
    }

    pub fn message(&self) -> Message {
        let Offer { grade, words, .. } = &self.parcel.offer;
        let grade = match (self.previous, *grade) {
            (_, None) => None,
            (None, Some(grade)) => Some(message!("moodle-change-grade", grade = points(grade))),
            (Some(old), Some(grade)) if old == grade => None,
            (Some(old), Some(grade)) => {
                Some(message!("moodle-change-regrade", grade = points(grade), old = points(old)))
            }
        };
        let is_new = words.is_some()
            && self.entry.mark.comment() != Some(self.parcel.feedback.comment.trim());
        let feedback = match (is_new, self.needs_report) {
            (true, true) => Some(message!("moodle-change-both")),
            (true, false) => Some(message!("moodle-change-comment")),
            (false, true) => Some(message!("moodle-change-report")),
            (false, false) => None,
        };
        Message::joined(grade.into_iter().chain(feedback), " ")
    }
}
