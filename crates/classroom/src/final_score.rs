//! A final score: each exercise with its adjustments, then lateness, then the total's adjustments.

use gridlab_messages::message;

use crate::grades::rounded;
use crate::text::listed;
use crate::{Adjustment, Folder, Graded, Grades, ManualPart, Student, Target, Task};

const TOTAL: &str = "";

/// Gives every student a final score, or leaves them without one.
pub(crate) fn settle(grades: &mut Grades, late_penalty: Option<f64>) {
    for student in &mut grades.students {
        student.settle(&grades.exercises, &grades.manual, late_penalty);
        if student.score.is_some_and(|score| score > grades.max_score) {
            student.notes.push(message!("score-above-maximum"));
        }
    }
    let mut waiting: Vec<(String, Vec<&str>)> = Vec::new();
    for student in &grades.students {
        for (part, _) in student.unmarked(grades) {
            match waiting.iter_mut().find(|(other, _)| *other == part) {
                Some((_, names)) => names.push(&student.name),
                None => waiting.push((part, vec![&student.name])),
            }
        }
    }
    let note = |(part, names): (String, Vec<&str>)| {
        message!("score-not-marked", part, names = listed(names), adjustments = Folder::ADJUSTMENTS)
    };
    let notes: Vec<_> = waiting.into_iter().map(note).collect();
    grades.notes.extend(notes);
}

impl Student {
    /// The points that the teacher gave for a part, named `EXERCISE/PART`.
    pub fn given(&self, part: &str) -> Option<f64> {
        let is_given = self.rows_for(part).any(Adjustment::has_points);
        self.adjusted(part, is_given.then_some(0.0))
    }

    /// The name and the points of each part whose mark would still change the score.
    pub fn unmarked(&self, grades: &Grades) -> Vec<(String, f64)> {
        let of_tasks = grades.exercises.iter().flat_map(|task| {
            let has_work = self.result(&task.name).is_some() || self.set_for(&task.name).is_some();
            task.manual.iter().map(move |part| (task.name_of(part), part.points, has_work))
        });
        let has_files = self.folder.is_some();
        let others = grades.manual.iter().map(|part| (part.name.clone(), part.points, has_files));
        let waiting = of_tasks.chain(others).filter(|(name, _, has_work)| {
            let has_work = *has_work || self.answer(name).is_some();
            has_work && !self.has_set_total() && self.given(name).is_none()
        });
        waiting.map(|(name, points, _)| (name, points)).collect()
    }

    /// Whether the teacher has set the total, which nothing else then changes.
    pub fn has_set_total(&self) -> bool {
        self.set_for(TOTAL).is_some()
    }

    /// The score for one exercise, with its adjustments and before any late penalty.
    pub fn score_for(&self, task: &Task) -> Option<f64> {
        let undecided = &self.internal.undecided;
        let is_decided = self.automatic_score.is_some()
            || (!undecided.is_empty() && !undecided.contains(&task.name));
        let graded = self.result(&task.name);
        let judged = graded.and_then(|graded| graded.report.score);
        let automatic = is_decided.then_some(judged.unwrap_or(0.0));
        let manual = task.manual.iter().filter_map(|part| self.given(&task.name_of(part)));
        let claim = graded.and_then(|graded| self.given_for_claim(graded));
        let given: f64 = manual.chain(claim).sum();
        self.adjusted(&task.name, automatic).map(|score| rounded(score + given))
    }

    /// The points that the teacher gave for the claim in `graded`, which gridlab could not read.
    pub fn given_for_claim(&self, graded: &Graded) -> Option<f64> {
        let most = graded.points_for_unread_claim()?;
        let name = Task::name_of_claim(graded.report.exercise.as_ref()?);
        let is_for_claim = self.rows_for(&name).any(|row| row.target == Target::Claim);
        self.given(&name).filter(|_| is_for_claim).map(|points| points.min(most))
    }

    /// Whether `graded` has a claim that gridlab could not read, and the teacher has yet to.
    pub fn has_open_claim(&self, graded: &Graded) -> bool {
        let exercise = graded.report.exercise.as_deref().unwrap_or_default();
        let added: f64 = self.rows_for(exercise).filter_map(|row| row.add).sum();
        let is_made_up_for = graded.points_for_unread_claim().is_some_and(|most| added >= most);
        graded.unreadable_claim().is_some()
            && self.given_for_claim(graded).is_none()
            && !is_made_up_for
    }

    /// Whether `graded` is one of several programs for an exercise, and the teacher chose another.
    pub fn is_passed_over(&self, graded: &Graded) -> bool {
        let exercise = graded.report.exercise.as_deref().unwrap_or_default();
        let first = self.result(exercise).and_then(|first| first.report.score);
        self.set_for(exercise).is_some_and(|set| first == Some(set) && graded.report.score != first)
    }

    fn rows_for(&self, target: &str) -> impl Iterator<Item = &Adjustment> {
        self.adjustments.iter().filter(move |row| row.exercise == target)
    }

    pub(crate) fn set_for(&self, target: &str) -> Option<f64> {
        self.rows_for(target).find_map(|row| row.set)
    }

    fn adjusted(&self, target: &str, score: Option<f64>) -> Option<f64> {
        let added: f64 = self.rows_for(target).filter_map(|row| row.add).sum();
        self.set_for(target).or(score).map(|score| rounded((score + added).max(0.0)))
    }

    fn settle(&mut self, tasks: &[Task], manual: &[ManualPart], late_penalty: Option<f64>) {
        self.put_chosen_programs_first();
        let comments = self.adjustments.iter().map(|row| row.comment.clone());
        self.comments = comments.filter(|comment| !comment.is_empty()).collect();
        if let Some(days) = self.set_for(Adjustment::DAYS_LATE) {
            self.days_late = Some(days.ceil() as u32);
            self.late = days > 0.0;
        }

        let earned: Option<f64> = tasks.iter().map(|task| self.score_for(task)).sum();
        let marks: f64 = manual.iter().filter_map(|part| self.given(&part.name)).sum();
        let has_work = !tasks.is_empty() || self.automatic_score.is_some();
        let earned = earned.filter(|_| has_work).map(|earned| earned + marks);
        let adds = self.adjustments.iter().any(|row| row.add.is_some());
        self.score = match (self.set_for(TOTAL), earned) {
            (Some(total), _) => {
                self.notes.extend(adds.then(|| message!("score-total-is-final")));
                Some(total)
            }
            (None, Some(earned)) => {
                let left = self.take_late_penalty(earned, late_penalty);
                self.adjusted(TOTAL, left)
            }
            (None, None) => {
                self.notes.extend(adds.then(|| message!("score-nothing-to-add-to")));
                None
            }
        };
        if self.score.is_some() {
            self.reason = None;
            self.fault = false;
        }
    }

    /// What is left of `earned`, unless that depends on a lateness that is not known.
    fn take_late_penalty(&mut self, earned: f64, percent_a_day: Option<f64>) -> Option<f64> {
        let Some(percent_a_day) = percent_a_day.filter(|_| earned > 0.0) else {
            return Some(earned);
        };
        let Some(days) = self.days_late else {
            let target = Adjustment::DAYS_LATE;
            self.reason = Some(message!("score-lateness-unknown", is_late = self.late, target));
            return None;
        };
        self.late_penalty = rounded(earned * (percent_a_day * f64::from(days) / 100.0).min(1.0));
        Some(earned - self.late_penalty)
    }

    /// Of several programs for one exercise, the teacher chooses one by setting its score.
    fn put_chosen_programs_first(&mut self) {
        let mut results: Vec<_> = self.results.drain(..).enumerate().collect();
        for same in
            results.chunk_by_mut(|one, next| one.1.report.exercise == next.1.report.exercise)
        {
            let set = same[0].1.report.exercise.as_deref().and_then(|name| self.set_for(name));
            same.sort_by_key(|(_, graded)| graded.report.score != set);
        }
        let indexes: Vec<usize>;
        (indexes, self.results) = results.into_iter().unzip();
        let results = indexes.into_iter().zip(&self.results);
        let passed_over = results.filter(|(_, graded)| self.is_passed_over(graded));
        self.internal.not_chosen = passed_over.map(|(index, _)| index).collect();
    }
}
