//! What the [`Pipeline`](crate::Pipeline) asks of whoever explains a failure, and what it offers them.

use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_messages::Message;

pub use super::experiments::{LabCase, Tried};
use super::request::Purpose;
use super::{Request, prepare};
pub use crate::adapter::python_driver;
pub use crate::compiler::{Warning, compile_error, warnings};
pub use crate::exercise::Kind;
use crate::host::{Host, Program};
pub use crate::language::{Checks, Unset};
use crate::referee::{Case, Conditions, Plan, Ruling};
use crate::{Cause, Diagnosis, Exercise, Failure, Help, Source, Trial, Verdict};

/// A changed program that needs more than this on a small case has a loop without end.
const SAMPLE_CPU: Duration = Duration::from_millis(300);
/// About how many cases a change must pass before it is worth checking in full.
const SAMPLE_CASES: usize = 24;
/// Of more cases than this, a repair is checked on an even spread.
const MAX_CHECKED_CASES: usize = 500;

/// Finds out why a program failed. It changes no verdict and no score.
pub trait Tutor: Send + Sync {
    /// For a program that failed before its first case.
    fn explain(&self, source: &Source, failure: &Failure) -> Examination;

    /// The id of the failing case that [`Tutor::examine`] will be about, if any. It runs nothing.
    fn telling_case(&self, lab: &Lab) -> Option<String>;

    /// For one that ran, rightly or not.
    fn examine(&self, lab: &Lab) -> Examination;
}

/// What a tutor adds to a report.
#[derive(Default)]
pub struct Examination {
    /// Of the first required failure.
    pub diagnosis: Option<Diagnosis>,
    /// What to try after some failures, by their trials' indexes. One before any case has the index 0.
    pub help: Vec<(usize, Message)>,
    /// What is odd in the source, but is no cause of a failure.
    pub remarks: Vec<Cause>,
}

impl Examination {
    /// One that has only chosen its case.
    pub(super) fn of_case(case: String) -> Self {
        let diagnosis =
            Diagnosis { case: Some(case), observations: Vec::new(), causes: Vec::new() };
        Self { diagnosis: Some(diagnosis), ..Self::default() }
    }
}

/// A program with its trials, and the means to try changed copies of it.
///
/// An experiment that cannot be made finds nothing. It is never an error.
pub struct Lab<'a> {
    /// The program.
    pub source: &'a Source,
    /// All its cases that were run.
    pub trials: &'a [Trial],
    pub(super) program: &'a dyn Program,
    pub(super) host: &'a dyn Host,
    pub(super) exercise: Option<&'a Exercise>,
    pub(super) plan: &'a Plan,
    pub(super) request: Request<'a>,
    pub(super) watch: &'a dyn Watch,
}

/// A few cases on which to try a change: one that fails, and a spread of the first group.
pub struct Sample(Vec<Case>);

impl Sample {
    /// How many cases it has.
    pub fn size(&self) -> usize {
        self.0.len()
    }
}

impl<'a> Lab<'a> {
    /// What the exercise is about.
    pub fn kind(&self) -> Kind {
        self.exercise.map_or(Kind::Robot, |exercise| *exercise.spec.kind.get_ref())
    }

    /// Whether the exercise's own code calls the student's.
    pub fn has_driver(&self) -> bool {
        self.exercise.is_some_and(|exercise| !exercise.spec.drivers.is_empty())
    }

    /// What the compiler warned of.
    pub fn warnings(&self) -> Vec<Warning> {
        warnings(&self.program.log(), self.source)
    }

    /// The required trials that the report may tell of.
    pub fn evidence(&self) -> Vec<&'a Trial> {
        self.required().filter(|trial| self.request.reveal || !trial.hidden).collect()
    }

    /// The first required trial that failed, unless it is hidden.
    pub fn first_failed(&self) -> Option<&'a Trial> {
        let first = self.required().find(|trial| trial.failure.is_some());
        first.filter(|trial| self.request.reveal || !trial.hidden)
    }

    /// Where `trial` is among [`Lab::trials`].
    pub fn index_of(&self, trial: &Trial) -> Option<usize> {
        self.trials.iter().position(|other| std::ptr::eq(other, trial))
    }

    /// How many changed copies may be built.
    pub fn spare_builds(&self) -> usize {
        let is_wanted = self.request.purpose == Purpose::Judge && !self.request.quick;
        if is_wanted { self.host.spare_builds(self.source.language) } else { 0 }
    }

    /// Whether edits may be tried. One case is too little to tell a repair from a lucky change.
    pub fn may_repair(&self) -> bool {
        self.plan.scored
            && self.spare_builds() > 0
            && self.request.help(self.exercise) >= Help::Cause
            // Without its checker, a copy may be failing a right program.
            && !self.exercise.is_some_and(Exercise::lacks_checker)
    }

    /// Whether the user has given up waiting.
    pub fn is_cancelled(&self) -> bool {
        self.watch.cancelled()
    }

    /// Calls `work` on at most `most` threads at once, and waits for them all.
    pub fn in_parallel(&self, most: usize, work: &(dyn Fn() + Sync)) {
        self.host.in_parallel(self.request.threads.min(most), work);
    }

    /// The sample that begins with the case of `failed`.
    pub fn sample(&self, failed: &Trial) -> Option<Sample> {
        let mut spread = self.checked_cases();
        spread.retain(|case| case.group == 0 && case.id != failed.id);
        let stride = spread.len() / SAMPLE_CASES + 1;
        Some(Sample(
            [self.case(failed)?].into_iter().chain(spread.into_iter().step_by(stride)).collect(),
        ))
    }

    /// The verdicts of `source` on a sample, up to its first limit, or its first failure if it
    /// `must_pass`. None if it does not compile. They are lenient: an answer counts wherever it stands.
    pub fn try_on(
        &self,
        source: &Source,
        sample: &Sample,
        must_pass: bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Vec<Verdict> {
        let is_last = |failure: &Failure| must_pass || failure.verdict.is_limit();
        let rulings = self.run(source, &sample.0, is_last, cancelled).into_iter();
        rulings
            .map(|ruling| ruling.failure.map_or(Verdict::Accepted, |failure| failure.verdict))
            .collect()
    }

    fn required(&self) -> impl Iterator<Item = &'a Trial> {
        self.trials.iter().filter(|trial| !self.plan.groups[trial.group].bonus)
    }

    /// Hidden cases are left out, so that a repair tells nothing of them.
    pub(super) fn checked_cases(&self) -> Vec<Case> {
        let is_open = |case: &&Case| self.plan.is_open(case);
        let open = self.plan.cases.iter().filter(is_open);
        let stride = open.clone().count().div_ceil(MAX_CHECKED_CASES).max(1);
        open.step_by(stride).cloned().collect()
    }

    /// The case of `trial`, which may have been cut down from one of the plan's.
    pub(super) fn case(&self, trial: &Trial) -> Option<Case> {
        let planned = self.plan.cases.iter().find(|case| case.id == trial.id).cloned();
        planned.or_else(|| Case::spelled(self.exercise?, &trial.id, trial.group))
    }

    pub(super) fn build(&self, source: &Source) -> Option<Box<dyn Program>> {
        prepare::build(self.host, source, self.exercise, self.watch).ok()?.ok()
    }

    fn run(
        &self,
        source: &Source,
        cases: &[Case],
        is_last: impl Fn(&Failure) -> bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Vec<Ruling> {
        let is_unchanged = std::ptr::eq(source, self.source);
        let built = if is_unchanged { None } else { self.build(source) };
        let Some(program) = built.as_deref().or(is_unchanged.then_some(self.program)) else {
            return Vec::new();
        };
        let Ok(mut runner) = program.runner(self.plan.limits) else { return Vec::new() };
        let conditions = Conditions { cpu: SAMPLE_CPU, ..self.plan.conditions(0, cancelled) };
        let mut rulings = Vec::new();
        for ruling in cases.iter().map_while(|case| case.rule(&mut *runner, &conditions).ok()) {
            let stops = ruling.failure.as_ref().is_some_and(&is_last);
            rulings.push(ruling);
            if stops {
                break;
            }
        }
        rulings
    }
}
