//! A plan as the teacher reads it.

use gridlab_classroom::Student;
use gridlab_messages::{Message, message};
use serde::Serialize;

use super::decide::{Change, Decision};

/// Where a student stands in a [`Plan`](crate::Plan).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is something to send.
    Send,
    /// Moodle has just taken it.
    Sent,
    /// Moodle has it already.
    Unchanged,
    /// They handed in nothing, and have no grade.
    Absent,
    /// It is not sent, for a reason.
    Held,
    /// It was sent, and Moodle did not take it.
    Failed,
}

/// One student in a [`Plan`](crate::Plan).
#[derive(Serialize)]
pub struct Row {
    /// As in `grades.json`.
    pub id: String,
    /// The same.
    pub name: String,
    /// What becomes of them.
    pub status: Status,
    /// Why they are held, for scripts.
    pub reason: Option<&'static str>,
    /// What changes, or why nothing does.
    pub message: Option<Message>,
    /// The grade that is sent, out of Moodle's maximum.
    pub grade: Option<f64>,
    /// The grade that it replaces.
    pub previous: Option<f64>,
    /// Whether the teacher can have them sent anyway.
    pub can_send_anyway: bool,
    #[serde(skip)]
    pub(super) change: Option<Box<Change>>,
}

impl Row {
    pub(super) fn of(student: &Student, decision: Decision) -> Self {
        let row = Self {
            id: student.id.clone(),
            name: student.name.clone(),
            status: Status::Unchanged,
            reason: None,
            message: None,
            grade: None,
            previous: None,
            can_send_anyway: false,
            change: None,
        };
        match decision {
            Decision::Unchanged => row,
            Decision::Absent => Self { status: Status::Absent, ..row },
            Decision::Hold(hold) => Self {
                status: Status::Held,
                reason: Some(hold.code()),
                message: Some(hold.message()),
                can_send_anyway: hold.can_be_waived(),
                ..row
            },
            Decision::Send(change) => Self {
                status: Status::Send,
                message: Some(change.message()),
                grade: change.parcel.offer.grade,
                previous: change.previous,
                change: Some(change),
                ..row
            },
        }
    }
}

/// The students of one status, under a heading that counts them.
#[derive(Serialize)]
pub struct Section<'a> {
    /// Theirs.
    pub status: Status,
    /// A whole sentence.
    pub heading: Message,
    /// Empty where the count says enough.
    pub rows: Vec<&'a Row>,
}

impl<'a> Section<'a> {
    /// The `rows` by status, with what needs the teacher first.
    pub fn of(rows: impl IntoIterator<Item = &'a Row> + Clone) -> Vec<Self> {
        use Status::{Absent, Failed, Held, Send, Sent, Unchanged};
        let section = |status| {
            let mut rows: Vec<&Row> =
                rows.clone().into_iter().filter(|row| row.status == status).collect();
            let count = rows.len();
            let heading = match status {
                Send => message!("moodle-plan-send", count),
                Sent => message!("moodle-plan-sent", count),
                Unchanged => message!("moodle-plan-unchanged", count),
                Absent => message!("moodle-plan-absent", count),
                Held => message!("moodle-plan-held", count),
                Failed => message!("moodle-plan-failed", count),
            };
            rows.retain(|_| matches!(status, Send | Held | Failed));
            (count > 0).then_some(Self { status, heading, rows })
        };
        [Sent, Failed, Send, Held, Unchanged, Absent].into_iter().filter_map(section).collect()
    }
}
