//! Runs a plan's cases, and works on the failures that will be reported.

use gridlab_engine::Watch;

use super::attempt::Attempt;
use super::{Request, schedule, shrink};
use crate::host::{Host, Program};
use crate::referee::Plan;
use crate::{Error, Failure, Source, Trial, adapter};

pub(super) fn run(
    host: &dyn Host,
    program: &dyn Program,
    plan: &Plan,
    source: &Source,
    request: Request,
    watch: &dyn Watch,
) -> Result<Vec<Trial>, Error> {
    let mut trials = Vec::new();
    let mut has_failed = vec![false; plan.groups.len()];
    for mut attempt in schedule::run(host, program, plan, request.threads, watch)? {
        // Only each group's first failure is reported, so only that one is worth more runs.
        let mut line = None;
        if attempt.trial.failure.is_some() && !has_failed[attempt.trial.group] {
            has_failed[attempt.trial.group] = true;
            let is_shown = request.reveal || !attempt.trial.hidden;
            if is_shown && plan.scored && !plan.until_failure {
                attempt = shrink::shrink(attempt, program, plan, watch)?;
            }
            line = program.locate(&attempt.frames);
        }
        let Attempt { trial, .. } = attempt;
        let failure = trial.failure.map(|failure| tidy(failure.at(line.unwrap_or(0)), source));
        trials.push(Trial { failure, ..trial });
    }
    Ok(trials)
}

/// Makes a traceback call the file what the student calls it, and tell of no other code.
fn tidy(failure: Failure, source: &Source) -> Failure {
    let failure = adapter::tidy(failure, source);
    let ours = source.language.program_file();
    let detail = failure.detail.map(|detail| detail.replace(&ours, &source.name));
    Failure { detail, ..failure }
}
