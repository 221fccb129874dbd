//! Runs a plan's cases, and works on the failures that will be reported.

use gridlab_engine::Watch;

use super::{Request, budget, form, schedule, shrink};
use crate::host::{Host, Program};
use crate::referee::Plan;
use crate::{Error, Failure, Source, Trial, adapter};

/// Returns the trials and the notes on them, and leaves in `plan` the allowances that were made.
pub(super) fn run(
    host: &dyn Host,
    program: &dyn Program,
    plan: &mut Plan,
    source: &Source,
    request: Request,
    watch: &dyn Watch,
) -> Result<(Vec<Trial>, Vec<String>), Error> {
    let (scheduled, manner) = schedule::run(host, program, plan, request.threads, watch)?;
    plan.manner = manner;
    let mut attempts = Vec::new();
    let mut has_failed = vec![false; plan.groups.len()];
    for mut attempt in scheduled {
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
        let failure = attempt.trial.failure.take();
        attempt.trial.failure = failure.map(|failure| tidy(failure.at(line.unwrap_or(0)), source));
        attempts.push(attempt);
    }
    let mut notes = form::notes(&attempts, manner, request.reveal);
    notes.extend(budget::note(plan, &attempts, source));
    Ok((attempts.into_iter().map(|attempt| attempt.trial).collect(), notes))
}

/// Makes a traceback call the file what the student calls it, and tell of no other code.
fn tidy(failure: Failure, source: &Source) -> Failure {
    let failure = adapter::tidy(failure, source);
    let ours = source.language.program_file();
    let detail = failure.detail.map(|detail| detail.replace(&ours, &source.name));
    Failure { detail, ..failure }
}
