//! Spreads a plan's cases over runners, with the same result however many there are.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use gridlab_engine::{Cancelled, Watch};

use super::attempt::{Attempt, attempt};
use crate::host::{Host, Program};
use crate::referee::Plan;
use crate::{Error, Failure, Verdict};

/// Fewer cases than this are not worth starting another runner for.
const CASES_PER_RUNNER: usize = 100;
/// A group's cases may sleep for this fraction of the processor time that they may take.
const SLEEP_SHARE: u32 = 6;

struct Schedule<'a> {
    plan: &'a Plan,
    watch: &'a dyn Watch,
    /// The index of the next case that no runner has taken.
    next: AtomicUsize,
    /// For each group, the first case that was too costly to go on from.
    stops: Vec<AtomicUsize>,
    /// For each group, the time that its cases have taken.
    spent: Mutex<Vec<Spent>>,
    /// Each case that has been run, with its index.
    done: Mutex<Vec<(usize, Attempt)>>,
    /// The first error, which stops every runner.
    error: OnceLock<Error>,
}

#[derive(Clone, Copy, Default)]
struct Spent {
    cpu: Duration,
    asleep: Duration,
}

/// Runs the plan's cases, up to where a limit ends their group, and returns them in order.
pub(super) fn run(
    host: &dyn Host,
    program: &dyn Program,
    plan: &Plan,
    threads: usize,
    watch: &dyn Watch,
) -> Result<Vec<Attempt>, Error> {
    let mut schedule = Schedule {
        plan,
        watch,
        next: AtomicUsize::new(0),
        stops: plan.groups.iter().map(|_| AtomicUsize::new(usize::MAX)).collect(),
        spent: Mutex::new(vec![Spent::default(); plan.groups.len()]),
        done: Mutex::default(),
        error: OnceLock::new(),
    };
    let runners = threads.min(plan.cases.len().div_ceil(CASES_PER_RUNNER)).max(1);
    host.in_parallel(runners, &|| {
        if let Err(error) = schedule.work(program) {
            schedule.error.get_or_init(|| error);
        }
    });
    if let Some(error) = schedule.error.take() {
        return Err(error);
    }
    if watch.cancelled() {
        return Err(Cancelled.into());
    }
    let mut done = std::mem::take(schedule.done.get_mut().unwrap_or_else(PoisonError::into_inner));
    done.retain(|(index, _)| schedule.is_wanted(*index));
    done.sort_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, attempt)| attempt).collect())
}

impl Schedule<'_> {
    /// A stop ends its own group. In the first group it ends all, since no points come without
    /// that one; in a bonus group it ends the later, harder bonuses.
    fn is_wanted(&self, index: usize) -> bool {
        let groups = &self.plan.groups;
        let own = self.plan.cases[index].group;
        let binds =
            |group: usize| group == own || group == 0 || (groups[group].bonus && groups[own].bonus);
        (0..=own).all(|group| !binds(group) || index <= self.stops[group].load(SeqCst))
    }

    /// Takes case after case, until none is left.
    fn work(&self, program: &dyn Program) -> Result<(), Error> {
        let mut runner = program.runner(self.plan.limits)?;
        let mut has_failed = false;
        loop {
            let index = self.next.fetch_add(1, SeqCst);
            let Some(case) = self.plan.cases.get(index) else { return Ok(()) };
            let cancelled =
                || !self.is_wanted(index) || self.error.get().is_some() || self.watch.cancelled();
            if cancelled() {
                continue;
            }
            match attempt(case, self.plan, &mut *runner, &cancelled) {
                Ok(attempt) => {
                    if attempt.trial.failure.is_some() && !has_failed {
                        has_failed = true;
                        runner.check_health()?;
                    }
                    self.keep(index, attempt);
                }
                Err(Error::Cancelled(_)) => {}
                Err(error) => return Err(error),
            }
            self.watch.progress(index as u64 + 1, self.plan.cases.len() as u64);
        }
    }

    fn keep(&self, index: usize, mut attempt: Attempt) {
        let overspent = self.spend(&attempt);
        let trial = &mut attempt.trial;
        let stops = overspent.is_some()
            || attempt.was_killed
            || trial.verdict().is_limit()
            || (trial.failure.is_some() && self.plan.until_failure);
        if stops {
            self.stops[trial.group].fetch_min(index, SeqCst);
        }
        trial.failure = trial.failure.take().or(overspent);
        self.done.lock().unwrap_or_else(PoisonError::into_inner).push((index, attempt));
    }

    /// Adds a case's time to its group's, and returns the failure if that is now too much.
    fn spend(&self, attempt: &Attempt) -> Option<Failure> {
        let mut groups = self.spent.lock().unwrap_or_else(PoisonError::into_inner);
        let spent = &mut groups[attempt.case.group];
        spent.cpu += attempt.cpu;
        spent.asleep += attempt.asleep;

        let most = self.plan.limits.group_seconds.seconds();
        let (verb, limit, help) = if spent.cpu > most {
            let help = "Each case is within its limit, but there are many. Find a quicker method.";
            ("ran", most, help)
        } else if spent.asleep > most / SLEEP_SHARE {
            let help = "Remove its pauses. To watch it slowly, use the replay: --open.";
            ("slept", most / SLEEP_SHARE, help)
        } else {
            return None;
        };
        let seconds = limit.as_secs_f64();
        let message =
            format!("Over all the cases so far, the program {verb} for more than {seconds:.0} s.");
        let failure = Failure::new(Verdict::TimeLimit, message).help(help);
        Some(Failure { case: Some(attempt.case.id.clone()), ..failure })
    }
}
