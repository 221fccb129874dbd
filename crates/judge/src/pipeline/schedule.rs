//! Spreads a plan's cases over runners, with the same result however many there are.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use gridlab_engine::{Cancelled, Watch};

use super::attempt::{Attempt, attempt_under};
use super::budget::Queue;
use super::confirm::{self, SecondLook};
use super::form;
use crate::host::{Host, Program, Runner};
use crate::referee::{Allowances, Allowed, Conditions, Keys, Leak, Plan};
use crate::{Error, Verdict};

/// Fewer cases than this are not worth starting another runner for.
const CASES_PER_RUNNER: usize = 100;
/// A program that fails by chance might pass one more try. So the first few failures that are
/// blamed on a warm runner must each be cleared this many times.
const CLEARINGS: usize = 3;

struct Schedule<'a> {
    program: &'a dyn Program,
    plan: &'a Plan,
    watch: &'a dyn Watch,
    queue: Mutex<Queue>,
    taken: AtomicUsize,
    /// For each group, the first case that was too costly to go on from.
    stops: Vec<AtomicUsize>,
    /// For each group, the first case that is known to fail by the program's own fault.
    confirmed: Vec<AtomicUsize>,
    /// How many failures did not come again in a fresh runner.
    cleared: AtomicUsize,
    /// What is typed in every case, once the program is found to wait for it.
    keys: OnceLock<Keys>,
    spot_checks: Vec<usize>,
    /// Set once cases are found to affect each other, which stops every runner.
    leak: OnceLock<Leak>,
    /// Each case that has been run, with its index.
    done: Mutex<Vec<(usize, Attempt)>>,
    /// The first error, which stops every runner.
    error: OnceLock<Error>,
}

/// One thread's runner.
struct Worker<'a> {
    runner: Box<dyn Runner + 'a>,
    /// Whether it has run a case.
    is_warm: bool,
}

/// Runs the plan's cases, up to where a limit ends their group. Returns them in order, with the
/// allowances that the program turned out to need.
pub(super) fn run(
    host: &dyn Host,
    program: &dyn Program,
    plan: &Plan,
    threads: usize,
    watch: &dyn Watch,
) -> Result<(Vec<Attempt>, Allowances), Error> {
    let none_yet = || plan.groups.iter().map(|_| AtomicUsize::new(usize::MAX)).collect();
    let mut schedule = Schedule {
        program,
        plan,
        watch,
        queue: Mutex::new(Queue::new(plan)),
        taken: AtomicUsize::new(0),
        stops: none_yet(),
        confirmed: none_yet(),
        cleared: AtomicUsize::new(0),
        keys: OnceLock::new(),
        spot_checks: confirm::spot_checks(plan),
        leak: OnceLock::new(),
        done: Mutex::default(),
        error: OnceLock::new(),
    };
    let runners = threads.min(plan.cases.len().div_ceil(CASES_PER_RUNNER)).max(1);
    host.in_parallel(runners, &|| {
        if let Err(error) = schedule.work() {
            schedule.error.get_or_init(|| error);
        }
    });
    if let Some(error) = schedule.error.take() {
        return Err(error);
    }
    if watch.cancelled() {
        return Err(Cancelled.into());
    }
    if let Some(leak) = schedule.leak.take() {
        // No case that shared a process can be trusted now.
        let allowances = Allowances { leak: Some(leak), ..schedule.allowances() };
        return run(host, program, &Plan { allowances, ..plan.clone() }, threads, watch);
    }
    let mut done = std::mem::take(&mut *lock(&schedule.done));
    done.retain(|(index, _)| schedule.is_wanted(*index));
    done.sort_by_key(|(index, _)| *index);
    let mut attempts: Vec<Attempt> = done.into_iter().map(|(_, attempt)| attempt).collect();
    form::settle(&mut attempts);
    Ok((attempts, schedule.allowances()))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Schedule<'a> {
    /// A stop ends its own group. In the first group it ends all, since no points come without
    /// that one; in a bonus group it ends the later, harder bonuses.
    fn is_wanted(&self, index: usize) -> bool {
        let groups = &self.plan.groups;
        let own = self.plan.cases[index].group;
        let binds = |group: usize| {
            group == own
                || group == 0
                || (groups[group].bonus && !groups[group].edge && groups[own].bonus)
        };
        (0..=own).all(|group| !binds(group) || index <= self.stops[group].load(SeqCst))
    }

    fn allowances(&self) -> Allowances {
        Allowances {
            keys: self.keys.get().copied().or(self.plan.allowances.keys),
            ..self.plan.allowances
        }
    }

    fn is_stopped(&self) -> bool {
        self.error.get().is_some() || self.leak.get().is_some() || self.watch.cancelled()
    }

    /// Takes case after case, until none is left.
    fn work(&self) -> Result<(), Error> {
        let runner =
            self.program.runner_sharing(self.plan.limits, self.plan.allowances.sharing())?;
        let mut worker = Worker { runner, is_warm: false };
        loop {
            let Some(index) = lock(&self.queue).take() else { return Ok(()) };
            let taken = self.taken.fetch_add(1, SeqCst) + 1;
            let cancelled = || !self.is_wanted(index) || self.is_stopped();
            if cancelled() {
                continue;
            }
            match self.judge(index, &mut worker, &cancelled) {
                Ok(attempt) => self.keep(index, attempt),
                Err(Error::Cancelled(_)) => {}
                Err(error) => return Err(error),
            }
            self.watch.progress(taken as u64, self.plan.cases.len() as u64);
        }
    }

    /// Runs one case, and takes a second look at a failure that may be the one to report.
    fn judge(
        &self,
        index: usize,
        worker: &mut Worker<'a>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Attempt, Error> {
        let Self { program, plan, .. } = *self;
        let case = &plan.cases[index];
        let allowances = self.allowances();
        let conditions = Conditions { allowances, ..plan.conditions(case.group, cancelled) };
        let was_warm = std::mem::replace(&mut worker.is_warm, true);
        let mut attempt = attempt_under(&conditions, case, plan, &mut *worker.runner)?;
        let was_shared = worker.runner.was_shared() && allowances.leak.is_none();
        let look = SecondLook { program, plan, allowances, cancelled };
        let is_spot_check = was_shared && self.spot_checks.contains(&index);
        if attempt.trial.failure.is_none() && is_spot_check && look.differs_alone(&attempt)? {
            self.leak.get_or_init(|| Leak::ChangesPass);
        }
        // A right program that waits for Enter at the end would take all of its time in every case.
        let has_spun = attempt.trial.failure.is_none()
            && attempt.was_killed
            && attempt.allowed == Some(Allowed::AskedAgain);
        if has_spun && self.allowances().keys != allowances.keys {
            return self.judge(index, worker, cancelled);
        }
        if has_spun
            && let Some((with_keys, keys)) = look.with_keys(&attempt)?
            && with_keys.trial.failure.is_none()
            && !with_keys.was_killed
        {
            self.keys.get_or_init(|| keys);
            return Ok(with_keys);
        }
        // Most right programs run out of time in some bonus, and would wait for that twice.
        let group = &plan.groups[case.group];
        let is_only_slow =
            group.bonus && !group.edge && attempt.trial.verdict() == Verdict::TimeLimit;
        if attempt.trial.failure.is_none() || is_only_slow {
            return Ok(attempt);
        }
        let is_first = index < self.confirmed[case.group].load(SeqCst);
        if self.allowances().keys != allowances.keys {
            return self.judge(index, worker, cancelled);
        }
        if !is_first {
            return Ok(attempt);
        }
        worker.runner.check_health()?;

        // Nothing that a runner does to share its process takes a case's whole time.
        let is_in_doubt = was_warm || was_shared && attempt.trial.verdict() != Verdict::TimeLimit;
        if let Some((with_keys, keys)) = look.with_keys(&attempt)? {
            self.keys.get_or_init(|| keys);
            attempt = with_keys;
        } else if is_in_doubt {
            let times = if self.cleared.load(SeqCst) < CLEARINGS { CLEARINGS } else { 1 };
            let was_slow = attempt.trial.verdict() == Verdict::TimeLimit;
            let runner;
            (attempt, runner) = look.alone(&attempt, times)?;
            if attempt.trial.failure.is_none() && was_shared && !was_slow {
                self.leak.get_or_init(|| Leak::CausesFailure);
            } else if attempt.trial.failure.is_none() {
                attempt.was_cleared = true;
                self.cleared.fetch_add(1, SeqCst);
                worker.runner = runner;
            }
        }
        if attempt.trial.failure.is_some() {
            self.confirmed[case.group].fetch_min(index, SeqCst);
        }
        Ok(attempt)
    }

    fn keep(&self, index: usize, attempt: Attempt) {
        lock(&self.queue).spend(&attempt);
        let trial = &attempt.trial;
        let ends_group =
            attempt.was_killed || trial.verdict().is_limit() || self.plan.until_failure;
        if trial.failure.is_some() && ends_group {
            self.stops[trial.group].fetch_min(index, SeqCst);
        }
        lock(&self.done).push((index, attempt));
    }
}
