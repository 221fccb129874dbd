//! What the grades say of the class as a whole.

use std::collections::BTreeMap;

use gridlab_judge::{Cause, Verdict};

use crate::grades::rounded;
use crate::{Graded, Grades, Student};

const BANDS: usize = 10;

/// A tenth of the range of scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Band {
    /// Its lowest score.
    pub from: f64,
    /// Where the next band starts. The last one holds this score too.
    pub to: f64,
    /// How many students are in it.
    pub students: usize,
}

/// The right programs that take the same number of moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Standing<'a> {
    /// One more than the number of students who take fewer.
    pub rank: usize,
    /// See [`Graded::moves`].
    pub moves: u64,
    /// Never empty.
    pub students: Vec<(&'a Student, &'a Graded)>,
}

/// The programs that have the same mistake; or where none is known, one kind of failure in one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SharedFailure<'a> {
    /// The first student's cause, if it is the mistake that they share.
    pub cause: Option<&'a Cause>,
    /// What went wrong for the first student.
    pub verdict: Verdict,
    /// The first student's case; none for the build or a hidden case.
    pub case: Option<&'a str>,
    /// Never empty.
    pub students: Vec<(&'a Student, &'a Graded)>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    Cause(&'a str),
    Failure(Verdict, Option<&'a str>, &'a str),
}

impl<'a> SharedFailure<'a> {
    fn of((likeness, mut students): (Likeness, Vec<(&'a Student, &'a Graded)>)) -> Option<Self> {
        students.retain(|(student, _)| student.score.is_some());
        let (_, first) = *students.first()?;
        let failure = first.report.failure.as_ref()?;
        let cause = first.causes().first().filter(|_| matches!(likeness, Likeness::Cause(_)));
        Some(Self { cause, verdict: failure.verdict, case: failure.case.as_deref(), students })
    }
}

impl Grades {
    /// The scores that there are, lowest first.
    pub fn scores(&self) -> Vec<f64> {
        let mut scores: Vec<f64> =
            self.students.iter().filter_map(|student| student.score).collect();
        scores.sort_by(f64::total_cmp);
        scores
    }

    /// The middle score, if there is any.
    pub fn median(&self) -> Option<f64> {
        let scores = self.scores();
        Some((scores.get(scores.len() / 2)? + scores[(scores.len() - 1) / 2]) / 2.0)
    }

    /// The mean score, if there is any.
    pub fn mean(&self) -> Option<f64> {
        let scores = self.scores();
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
    }

    /// How many scores lie in each tenth of the range, lowest first.
    pub fn distribution(&self) -> Vec<Band> {
        let edge = |index: usize| rounded(self.max_score * index as f64 / BANDS as f64);
        let band = |index| Band { from: edge(index), to: edge(index + 1), students: 0 };
        let mut bands: Vec<Band> = (0..BANDS).map(band).collect();
        for score in self.scores() {
            let index = bands.iter().rposition(|band| band.from <= score).unwrap_or(0);
            bands[index].students += 1;
        }
        bands
    }

    /// The right programs for `exercise`, fewest moves first.
    pub fn ranking(&self, exercise: &str) -> Vec<Standing<'_>> {
        let mut rank = 1;
        let mut standings = Vec::new();
        for (moves, students) in self.grouped(exercise, Graded::moves) {
            let next = rank + students.len();
            standings.push(Standing { rank: std::mem::replace(&mut rank, next), moves, students });
        }
        standings
    }

    /// The failures in `exercise`, commonest first. Those of ungraded students may not be theirs.
    pub fn shared_failures(&self, exercise: &str) -> Vec<SharedFailure<'_>> {
        let groups = self.grouped(exercise, |graded| {
            let failure = graded.report.failure.as_ref()?;
            Some(match &graded.traits.cause_kind {
                Some(cause) => Likeness::Cause(cause),
                None => Likeness::Failure(
                    failure.verdict,
                    failure.case.as_deref(),
                    &graded.traits.failure_kind,
                ),
            })
        });
        let mut failures: Vec<_> = groups.into_iter().filter_map(SharedFailure::of).collect();
        failures.sort_by_key(|failure| std::cmp::Reverse(failure.students.len()));
        failures
    }

    /// The students whose program for `exercise` a change in one place makes right.
    pub fn one_edit_from_right(&self, exercise: &str) -> Vec<(&Student, &Graded)> {
        let near = self.grouped(exercise, |graded| graded.is_one_edit_from_right().then_some(()));
        near.into_values().flatten().collect()
    }

    /// The failure that `student` has in `exercise`, with all who share it.
    pub fn failure_of(&self, student: &Student, exercise: &str) -> Option<SharedFailure<'_>> {
        let is_theirs = |failure: &SharedFailure| {
            failure.students.iter().any(|(other, _)| std::ptr::eq(*other, student))
        };
        self.shared_failures(exercise).into_iter().find(is_theirs)
    }

    fn grouped<'a, K: Ord>(
        &'a self,
        exercise: &str,
        key: impl Fn(&'a Graded) -> Option<K>,
    ) -> BTreeMap<K, Vec<(&'a Student, &'a Graded)>> {
        let mut groups = BTreeMap::<K, Vec<_>>::new();
        for student in &self.students {
            if let Some((key, graded)) =
                student.result(exercise).and_then(|graded| Some((key(graded)?, graded)))
            {
                groups.entry(key).or_default().push((student, graded));
            }
        }
        groups
    }
}
