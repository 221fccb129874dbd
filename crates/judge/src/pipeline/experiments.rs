//! Further builds and runs, which ask a program that has failed what it did.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use gridlab_engine::Watch;

use super::{prepare, schedule};
use crate::exercise::Limits;
use crate::host::{Build, Feed, Host, Program};
use crate::language::{Edit, Suspect};
use crate::referee::{Case, Conditions, Plan};
use crate::{Exercise, LineChange, Repair, Source};

/// A change that needs more than this on a small case has made a loop without end.
const SCREENING_CPU: Duration = Duration::from_millis(300);
/// About how many cases a change must pass before it is worth checking in full.
const SCREENING_CASES: usize = 24;
/// The most changes that are checked in full.
const MAX_FULL_RUNS: usize = 3;
/// Of more cases than this, a repair is checked on an even spread.
const MAX_CHECKED_CASES: usize = 500;
const INSPECTOR_CPU: Duration = Duration::from_secs(20);

/// An experiment that cannot be made finds nothing. It is never an error.
pub(super) struct Experiments<'a> {
    pub host: &'a dyn Host,
    pub source: &'a Source,
    pub exercise: Option<&'a Exercise>,
    pub plan: &'a Plan,
    pub threads: usize,
    pub watch: &'a dyn Watch,
}

impl Experiments<'_> {
    fn build(&self, source: &Source) -> Option<Box<dyn Program>> {
        prepare::build(self.host, source, self.exercise, self.watch).ok()?.ok()
    }

    /// What the language's inspector finds in the program's syntax tree.
    pub fn inspect(&self) -> Option<String> {
        let text = self.source.language.description().knowledge.inspector?;
        let inspector = self.host.build(&self.source.with_text(text), self.watch);
        let Build::Program(inspector) = inspector.ok()? else { return None };
        let mut runner = inspector.runner(Limits::default()).ok()?;
        let cancelled = &|| self.watch.cancelled();
        Some(runner.run(Feed::Input(self.source.text()), INSPECTOR_CPU, cancelled).ok()?.stdout)
    }

    /// What the program reports in each of `cases`, once it is changed to tell what it holds.
    pub fn probe(&self, cases: &[&Case]) -> Option<Vec<String>> {
        let text = (self.source.language.description().knowledge.probe)(self.source)?;
        let program = self.build(&self.source.with_text(text))?;
        let mut runner = program.runner(self.plan.limits).ok()?;
        let cancelled = &|| self.watch.cancelled();
        let conditions = Conditions { cpu: SCREENING_CPU, ..self.plan.conditions(0, cancelled) };
        let report = |case: &&Case| Some(case.rule(&mut *runner, &conditions).ok()?.run.stderr);
        cases.iter().map(report).collect()
    }

    /// The first of `suspects` whose edit makes the program right, where `failed` is a case that it
    /// fails. Hidden cases are left out, so that a repair tells nothing of them.
    pub fn repair<'s>(
        &self,
        suspects: &[&'s Suspect],
        failed: &Case,
    ) -> Option<(&'s Suspect, Repair)> {
        let mut plan = Plan { until_failure: true, ..self.plan.clone() };
        plan.cases.retain(|case| !case.hidden && !self.plan.groups[case.group].bonus);
        let stride = plan.cases.len().div_ceil(MAX_CHECKED_CASES).max(1);
        plan.cases = plan.cases.into_iter().step_by(stride).collect();
        let first_group: Vec<&Case> = plan.cases.iter().filter(|case| case.group == 0).collect();
        let spread = first_group.iter().step_by(first_group.len() / SCREENING_CASES + 1);
        let screening: Vec<&Case> = [failed].into_iter().chain(spread.copied()).collect();

        let mut untried = suspects;
        for _ in 0..MAX_FULL_RUNS {
            let index = self.first_to_pass(untried, &screening)?;
            let suspect = untried[index];
            let program = self.build(&self.source.with_lines(&suspect.edit))?;
            let (attempts, _) =
                schedule::run(self.host, &*program, &plan, self.threads, self.watch).ok()?;
            if attempts.iter().all(|attempt| attempt.trial.failure.is_none()) {
                let changes = self.changes(&suspect.edit);
                return Some((suspect, Repair { changes, cases: plan.cases.len() }));
            }
            untried = &untried[index + 1..];
        }
        None
    }

    /// The index of the first suspect whose edit passes `cases`, however many are tried at once.
    fn first_to_pass(&self, suspects: &[&Suspect], cases: &[&Case]) -> Option<usize> {
        let next = AtomicUsize::new(0);
        let first = AtomicUsize::new(suspects.len());
        self.host.in_parallel(self.threads.min(suspects.len()), &|| {
            loop {
                let index = next.fetch_add(1, SeqCst);
                let is_needless = || index >= first.load(SeqCst) || self.watch.cancelled();
                if is_needless() {
                    return;
                }
                if self.passes(&suspects[index].edit, cases, &is_needless) {
                    first.fetch_min(index, SeqCst);
                }
            }
        });
        Some(first.into_inner()).filter(|&first| first < suspects.len())
    }

    fn passes(&self, edit: &Edit, cases: &[&Case], cancelled: &dyn Fn() -> bool) -> bool {
        let Some(program) = self.build(&self.source.with_lines(edit)) else { return false };
        let Ok(mut runner) = program.runner(self.plan.limits) else { return false };
        let conditions = Conditions { cpu: SCREENING_CPU, ..self.plan.conditions(0, cancelled) };
        cases.iter().all(|case| {
            case.rule(&mut *runner, &conditions).is_ok_and(|ruling| ruling.failure.is_none())
        })
    }

    fn changes(&self, edit: &Edit) -> Vec<LineChange> {
        let change = |(&line, new): (&u32, &Vec<String>)| {
            Some(LineChange { line, old: self.source.main().line(line)?.into(), new: new.clone() })
        };
        edit.iter().filter_map(change).collect()
    }
}
