//! Spreads a plan's cases over runners, with the same result however many there are.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use gridlab_engine::{Cancelled, Watch};

use crate::build::Program;
use crate::plan::{Conditions, Plan, Played};
use crate::runner::Runner;
use crate::{Error, Failure, Isolation, Trial, Verdict, os};

/// Fewer cases than this are not worth starting another runner for.
const CASES_PER_RUNNER: usize = 100;
/// A group's cases may sleep for this fraction of the processor time that they may take.
const SLEEP_SHARE: u32 = 6;

/// A case that was run, and where a native program was when it failed.
pub(crate) struct Finished {
    pub trial: Trial,
    pub frames: Vec<u64>,
}

struct Schedule<'a> {
    plan: &'a Plan,
    watch: &'a dyn Watch,
    next: AtomicUsize,
    /// For each group, the first case that was too costly to go on from.
    stops: Vec<AtomicUsize>,
    /// For each group, the time on a core and asleep.
    spent: Mutex<Vec<[Duration; 2]>>,
    broken: AtomicBool,
}

/// Runs the plan's cases, up to where a limit ends their group.
pub(crate) fn run(
    plan: &Plan,
    program: &Program,
    isolation: Isolation,
    threads: usize,
    watch: &dyn Watch,
) -> Result<Vec<Finished>, Error> {
    let schedule = Schedule {
        plan,
        watch,
        next: AtomicUsize::new(0),
        stops: plan.groups.iter().map(|_| AtomicUsize::new(usize::MAX)).collect(),
        spent: Mutex::new(vec![[Duration::ZERO; 2]; plan.groups.len()]),
        broken: AtomicBool::new(false),
    };
    let work = || {
        let _core = os::stay_on_one_core();
        let done = Runner::new(program, plan.limits, isolation).and_then(|it| schedule.work(it));
        schedule.broken.fetch_or(done.is_err(), SeqCst);
        done
    };
    let runners = threads.min(plan.cases.len().div_ceil(CASES_PER_RUNNER));
    let shares = std::thread::scope(|scope| {
        let others: Vec<_> = (1..runners).map(|_| scope.spawn(work)).collect();
        let own = work();
        let others =
            others.into_iter().map(|it| it.join().unwrap_or_else(|p| std::panic::resume_unwind(p)));
        others.chain([own]).collect::<Result<Vec<_>, _>>()
    })?;
    if watch.cancelled() {
        return Err(Cancelled.into());
    }
    let mut all: Vec<_> =
        shares.into_iter().flatten().filter(|it| schedule.is_wanted(it.0)).collect();
    all.sort_by_key(|(index, _)| *index);
    Ok(all.into_iter().map(|(_, finished)| finished).collect())
}

impl Schedule<'_> {
    /// A stop ends its own group. In the first group it ends all, since no points come without
    /// that one; in a bonus group it ends the later, harder bonuses.
    fn is_wanted(&self, index: usize) -> bool {
        let (own, groups) = (self.plan.cases[index].group, &self.plan.groups);
        let binds =
            |group: usize| group == own || group == 0 || (groups[group].bonus && groups[own].bonus);
        (0..=own).all(|group| !binds(group) || index <= self.stops[group].load(SeqCst))
    }

    fn work(&self, mut runner: Runner) -> Result<Vec<(usize, Finished)>, Error> {
        let mut finished = Vec::new();
        let mut any_failed = false;
        loop {
            let index = self.next.fetch_add(1, SeqCst);
            let Some(case) = self.plan.cases.get(index) else { break };
            let cancelled =
                || !self.is_wanted(index) || self.broken.load(SeqCst) || self.watch.cancelled();
            if cancelled() {
                continue;
            }
            let conditions = Conditions {
                limits: self.plan.limits,
                cpu: self.plan.groups[case.group].cpu,
                alone: !self.plan.scored,
                cancelled: &cancelled,
            };
            match case.task.play(&mut runner, &conditions) {
                Ok(played) => {
                    if played.failure.is_some() && !std::mem::replace(&mut any_failed, true) {
                        runner.check_room()?;
                    }
                    finished.push((index, self.finish(index, played)));
                }
                Err(Error::Cancelled(_)) => {}
                Err(error) => return Err(error),
            }
            self.watch.progress(index as u64 + 1, self.plan.cases.len() as u64);
        }
        Ok(finished)
    }

    fn finish(&self, index: usize, played: Played) -> Finished {
        let Played { ran, failure, record } = played;
        let case = &self.plan.cases[index];
        let overspent = self.spend(case.group, [ran.cpu, ran.asleep]);
        let stops = overspent.is_some()
            || ran.killed
            || failure.as_ref().is_some_and(|it| it.verdict.is_limit() || self.plan.until_failure);
        if stops {
            self.stops[case.group].fetch_min(index, SeqCst);
        }
        let failure = failure.map(|it| match it.verdict {
            Verdict::TimeLimit if self.plan.groups[case.group].bonus => {
                it.help("This only loses the bonus. A quicker method would earn it.")
            }
            _ => it,
        });
        let failure = failure.or(overspent).map(|it| Failure { case: Some(case.id.clone()), ..it });
        let kept = match (self.plan.scored, &failure) {
            (false, _) => 1 << 16,
            (true, Some(_)) => 1000,
            (true, None) => 0,
        };
        let printed = tail(&(ran.stdout + &ran.stderr), kept);
        let (id, group, hidden) = (case.id.clone(), case.group, case.hidden);
        let trial = Trial { id, group, hidden, failure, printed, record };
        Finished { trial, frames: ran.frames }
    }

    /// Adds a case's time to its group's, and returns the failure if that is now too much.
    fn spend(&self, group: usize, [cpu, asleep]: [Duration; 2]) -> Option<Failure> {
        let mut spent = self.spent.lock().unwrap_or_else(PoisonError::into_inner);
        spent[group] = [spent[group][0] + cpu, spent[group][1] + asleep];
        let most = self.plan.limits.group_seconds.seconds();
        let (what, limit, help) = match spent[group] {
            [cpu, _] if cpu > most => (
                "ran",
                most,
                "Each case is within its limit, but there are many. Find a quicker method.",
            ),
            [_, asleep] if asleep > most / SLEEP_SHARE => (
                "slept",
                most / SLEEP_SHARE,
                "Remove its pauses. To watch it slowly, use the replay: --open.",
            ),
            _ => return None,
        };
        let message = format!(
            "Over all the cases so far, the program {what} for more than {:.0} s.",
            limit.as_secs_f64()
        );
        Some(Failure::new(Verdict::TimeLimit, message).help(help))
    }
}

/// About the last `bytes` of `text`.
pub(crate) fn tail(text: &str, bytes: usize) -> String {
    match (text.len().saturating_sub(bytes)..text.len()).find(|&at| text.is_char_boundary(at)) {
        Some(0) => text.to_owned(),
        Some(start) => format!("…{}", &text[start..]),
        None => String::new(),
    }
}
