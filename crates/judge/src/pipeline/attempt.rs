//! One case, run and ruled on.

use std::time::Duration;

use gridlab_messages::message;

use super::crash;
use crate::protocol::{Ending, Excess, Run, Runner};
use crate::referee::answer::{Choice, Reading};
use crate::referee::{Allowed, Case, Conditions, Plan, Ruling};
use crate::{Error, Failure, Location, Trial, Verdict};

/// A trial, with what only the pipeline needs to know of its run.
pub(super) struct Attempt {
    pub case: Case,
    pub trial: Trial,
    /// Where a compiled program was when it failed.
    pub frames: Vec<u64>,
    pub cpu: Duration,
    pub asleep: Duration,
    pub was_killed: bool,
    pub busy_lines: Vec<Location>,
    /// What it said and what that is taken to give, if that is all that the ruling rests on.
    pub reading: Option<(Reading, Choice)>,
    pub allowed: Option<Allowed>,
    /// Whether it failed as a program does that waits for a key.
    pub may_wait: bool,
    /// Whether it was right only when it ran again, in a fresh runner.
    pub was_cleared: bool,
}

pub(super) fn attempt(
    case: &Case,
    plan: &Plan,
    runner: &mut dyn Runner,
    cancelled: &dyn Fn() -> bool,
) -> Result<Attempt, Error> {
    attempt_under(&plan.conditions(case.group, cancelled), case, plan, runner)
}

pub(super) fn attempt_under(
    conditions: &Conditions,
    case: &Case,
    plan: &Plan,
    runner: &mut dyn Runner,
) -> Result<Attempt, Error> {
    let Ruling { run, failure, record, reading, allowed } = case.rule(runner, conditions)?;

    let may_wait = match run.ending {
        Ending::Over(Excess::Input | Excess::Sleep) => case.placement().is_some(),
        // At the end of the input, a wait raises an exception or goes on for ever.
        Ending::Raised(_) | Ending::Output | Ending::Over(Excess::Cpu) => {
            case.placement().is_none()
        }
        _ => false,
    };
    let is_bonus = plan.groups[case.group].bonus && !plan.groups[case.group].edge;
    let failure = failure
        .map(|failure| Failure { case: Some(case.id.clone()), ..advised(failure, &run, is_bonus) });
    // Thousands of trials are kept at once.
    let kept_bytes = if conditions.alone { 1 << 16 } else { 1000 };
    let Run { stdout, stderr, frames, busy_lines, cpu, asleep, was_killed, .. } = run;
    let trial = Trial {
        id: case.id.clone(),
        group: case.group,
        hidden: case.hidden,
        time_share: cpu.div_duration_f64(conditions.cpu),
        failure,
        printed: tail(&(stdout + &stderr), kept_bytes),
        record,
        found: None,
    };
    Ok(Attempt {
        case: case.clone(),
        trial,
        frames,
        cpu,
        asleep,
        was_killed,
        busy_lines,
        reading,
        allowed,
        may_wait,
        was_cleared: false,
    })
}

fn advised(failure: Failure, run: &Run, is_bonus: bool) -> Failure {
    if is_bonus && failure.verdict == Verdict::TimeLimit {
        return failure.help(message!("pipeline-slow-bonus"));
    }
    crash::described(failure, run)
}

/// About the last `bytes` of `text`.
fn tail(text: &str, bytes: usize) -> String {
    match (text.len().saturating_sub(bytes)..text.len()).find(|&at| text.is_char_boundary(at)) {
        Some(0) => text.to_owned(),
        Some(start) => format!("…{}", &text[start..]),
        None => String::new(),
    }
}
