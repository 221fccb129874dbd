//! A final score: each exercise with its adjustments, then lateness, then the total's adjustments.

use crate::grades::rounded;
use crate::text::listed;
use crate::{Adjustments, Grades, Student, Task};

/// Gives every student a final score, or leaves them without one.
pub(crate) fn settle(grades: &mut Grades, late_penalty: Option<f64>) {
    for student in &mut grades.students {
        student.settle(&grades.exercises, late_penalty);
        if student.score.is_some_and(|score| score > grades.max_score) {
            student
                .notes
                .push("The score is above the maximum, at which a worksheet stops.".into());
        }
    }
    for task in &grades.exercises {
        for name in task.manual.iter().map(|part| task.name_of(part)) {
            let is_waiting = |student: &&Student| {
                let is_open = student.set_for(&task.name).or(student.set_for("")).is_none();
                is_open && student.result(&task.name).is_some() && student.given(&name).is_none()
            };
            let waiting = grades.students.iter().filter(is_waiting);
            let names = listed(waiting.map(|student| &*student.name));
            if !names.is_empty() {
                grades.notes.push(format!(
                    "You have not yet marked {name} for {names}. It counts as 0 until you do, \
                     with gridlab review or in {}.",
                    Adjustments::FILE
                ));
            }
        }
    }
}

impl Student {
    /// The points that the teacher gave for a part that a person marks, named `EXERCISE/PART`.
    pub fn given(&self, part: &str) -> Option<f64> {
        let mut rows = self.adjustments.iter().filter(|row| row.exercise == part);
        let is_given = rows.any(|row| row.add.is_some() || row.set.is_some());
        self.adjusted(part, is_given.then_some(0.0))
    }

    /// The score for one exercise, with its adjustments and before any late penalty.
    pub fn score_for(&self, task: &Task) -> Option<f64> {
        let undecided = &self.internal.undecided;
        let is_decided = self.automatic_score.is_some()
            || (!undecided.is_empty() && !undecided.contains(&task.name));
        let judged = self.result(&task.name).and_then(|graded| graded.report.score);
        let automatic = is_decided.then_some(judged.unwrap_or(0.0));
        let manual = task.manual.iter().filter_map(|part| self.given(&task.name_of(part)));
        let manual: f64 = manual.sum();
        self.adjusted(&task.name, automatic).map(|score| rounded(score + manual))
    }

    fn set_for(&self, exercise: &str) -> Option<f64> {
        self.adjustments.iter().filter(|row| row.exercise == exercise).find_map(|row| row.set)
    }

    fn adjusted(&self, exercise: &str, score: Option<f64>) -> Option<f64> {
        let rows = self.adjustments.iter().filter(|row| row.exercise == exercise);
        let added: f64 = rows.filter_map(|row| row.add).sum();
        self.set_for(exercise).or(score).map(|score| rounded((score + added).max(0.0)))
    }

    fn settle(&mut self, tasks: &[Task], late_penalty: Option<f64>) {
        self.put_chosen_programs_first();
        let earned: Option<f64> = tasks.iter().map(|task| self.score_for(task)).sum();
        let days = f64::from(self.days_late.unwrap_or(0));
        let share = (late_penalty.unwrap_or(0.0) * days / 100.0).min(1.0);
        if self.set_for("").is_none() {
            self.late_penalty = rounded(earned.unwrap_or(0.0) * share);
        }
        self.score = self.adjusted("", earned.map(|earned| earned - self.late_penalty));

        if self.score.is_some() {
            self.reason = None;
            self.fault = false;
        } else if self.adjustments.iter().any(|row| row.add.is_some()) {
            self.notes.push("There is no score to add points to; `set` gives one.".into());
        }
        if self.days_late.is_none() && late_penalty.is_some() {
            self.notes
                .push("Late, but it is not known by how much, so no points are taken.".into());
        }
        let comments = self.adjustments.iter().map(|row| row.comment.clone());
        self.comments = comments.filter(|comment| !comment.is_empty()).collect();
    }

    /// Of several programs for one exercise, the teacher chooses one by setting its score.
    fn put_chosen_programs_first(&mut self) {
        let mut results = std::mem::take(&mut self.results);
        for same in results.chunk_by_mut(|one, next| one.report.exercise == next.report.exercise) {
            let set = same[0].report.exercise.as_deref().and_then(|name| self.set_for(name));
            same.sort_by_key(|graded| graded.report.score != set);
        }
        self.results = results;
    }
}
