//! What bears on a student's grade. The overview, the table and the terminal all show it.

use gridlab_messages::{Message, message};

use crate::text::{points, written};
use crate::{Graded, Student};

impl Student {
    /// What the teacher should know, beside any reason for having no grade.
    pub fn remarks(&self) -> Vec<Message> {
        let mut remarks = self.notes.clone();
        remarks.extend(self.draft.then(|| message!("score-draft")));
        let extension = self.times.extension.filter(|_| self.late || self.reason.is_some());
        remarks.extend(extension.map(|time| message!("terms-extension", time = written(time))));
        if let Some(days) = self.days_late.filter(|&days| days > 0) {
            remarks.push(match self.late_penalty > 0.0 {
                true => message!("score-late-penalty", days, points = points(self.late_penalty)),
                false => message!("score-late", days),
            });
        }
        remarks.extend(self.remarks_on_programs());
        remarks
    }

    /// The remarks that keep a grade from being published. Lateness is none, since its rule is the
    /// teacher's own. Any adjustment, if only a comment, shows that the teacher has looked.
    pub fn unseen_remarks(&self) -> Vec<Message> {
        if !self.adjustments.is_empty() && !self.internal.has_stale_adjustment {
            return Vec::new();
        }
        let draft = self.draft.then(|| message!("score-draft"));
        self.notes.iter().cloned().chain(draft).chain(self.remarks_on_programs()).collect()
    }

    fn remarks_on_programs(&self) -> impl Iterator<Item = Message> {
        let counted = self.results.iter().filter(|graded| !self.is_passed_over(graded));
        counted.flat_map(|graded| self.remarks_on(graded))
    }

    fn remarks_on(&self, graded: &Graded) -> Vec<Message> {
        let open_claim = graded.report.claim.iter().filter(|_| self.has_open_claim(graded));
        let on_claim = open_claim.map(|claim| match claim.readings.is_empty() {
            true => message!("score-claim-unreadable", claim = &claim.text),
            false => message!(
                "score-claim-unclear",
                claim = Message::one_of(claim.readings.iter().map(Message::verbatim))
            ),
        });
        let notes = graded.traits.notes.iter();
        on_claim
            .chain(notes.map(|note| message!("score-note", file = &graded.file, note)))
            .collect()
    }
}
