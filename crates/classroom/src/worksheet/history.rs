//! What gridlab has offered for each row, and what the course site has shown there.
//!
//! gridlab never learns of an upload, except from a newer worksheet. That shows which of its
//! values have arrived, and which the teacher has changed on the site since.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct History {
    /// The title of the grades' column. Another assignment has another history.
    pub assignment: String,
    /// The fingerprint of the last worksheet.
    pub sheet: String,
    /// When that was downloaded, in seconds since 1970.
    pub downloaded: Option<u64>,
    /// Whether a worksheet has shown an upload of gridlab's.
    pub has_arrived: bool,
    /// By the students' ids.
    pub rows: BTreeMap<String, RowHistory>,
}

/// A row's grade and feedback.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Values {
    /// In hundredths.
    pub grade: Option<i64>,
    pub feedback: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct RowHistory {
    /// What the last worksheet held.
    shown: Option<Values>,
    /// What gridlab last wanted there.
    wanted: Values,
    /// Its grades that may yet arrive, the oldest first.
    grades: Vec<i64>,
    /// Every line of feedback that it has offered.
    pub lines: Vec<String>,
    /// Whether the teacher has replaced the wanted grade on the site.
    pub is_grade_overruled: bool,
    /// Whether the teacher has edited or removed the wanted feedback there.
    pub is_feedback_overruled: bool,
    /// When gridlab last changed its mind, unless the site is known to have that.
    pub changed: Option<u64>,
}

/// What a cell of feedback holds of gridlab's lines.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holds {
    Wanted,
    Earlier,
    None,
}

impl RowHistory {
    /// Whether no worksheet has shown the row yet.
    pub fn is_unseen(&self) -> bool {
        self.shown.is_none()
    }

    pub fn has_offered(&self, grade: i64) -> bool {
        self.grades.contains(&grade)
    }

    /// Records what gridlab wants `now`. That is the teacher's newest word, so it is offered again.
    pub fn want(&mut self, wanted: &Values, now: u64) -> Revised {
        let is_known = self.shown.is_some();
        let revised = Revised { feedback: !is_known || wanted.feedback != self.wanted.feedback };
        if is_known && *wanted != self.wanted {
            self.changed = Some(now);
        }
        self.is_grade_overruled &= wanted.grade == self.wanted.grade;
        self.is_feedback_overruled &= !revised.feedback;
        self.grades.extend(wanted.grade.filter(|grade| self.grades.last() != Some(grade)));
        let new_line = wanted.feedback.as_ref().filter(|line| !self.lines.contains(line));
        self.lines.extend(new_line.cloned());
        self.wanted = wanted.clone();
        revised
    }

    /// Records what a new worksheet shows. Returns whether that tells of an upload.
    pub fn see(&mut self, shown: Values, holds: Holds, revised: Revised) -> bool {
        let earlier = self.shown.replace(shown.clone());
        let has_new_grade = earlier.as_ref().is_some_and(|earlier| earlier.grade != shown.grade);
        let has_new_feedback = earlier.is_some_and(|earlier| earlier.feedback != shown.feedback);
        let offered = self.grades.iter().rposition(|&grade| Some(grade) == shown.grade);
        match offered {
            Some(index) => {
                self.grades.drain(..index);
                self.is_grade_overruled = false;
            }
            None if self.wanted.grade.is_some() => {
                self.is_grade_overruled |= has_new_grade || holds == Holds::Wanted;
            }
            None => {}
        }
        let has_wanted_grade = shown.grade == self.wanted.grade;
        if holds == Holds::None && !revised.feedback {
            self.is_feedback_overruled |=
                self.is_grade_overruled || (has_wanted_grade && has_new_feedback);
        }
        let has_wanted_line = holds == Holds::Wanted || self.wanted.feedback.is_none();
        if has_wanted_grade && has_wanted_line {
            self.changed = None;
        }
        holds != Holds::None || (has_new_grade && offered.is_some())
    }
}

/// What gridlab has changed since it last wrote the row.
#[derive(Clone, Copy)]
pub(super) struct Revised {
    feedback: bool,
}
