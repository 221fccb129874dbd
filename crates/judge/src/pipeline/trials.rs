//! Runs a plan's cases, and works on the failures that will be reported.

use gridlab_engine::Watch;
use gridlab_messages::Message;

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
) -> Result<(Vec<Trial>, Vec<Message>), Error> {
    let (scheduled, manner) = schedule::run(host, program, plan, request.threads, watch)?;
    plan.manner = manner;
    let mut attempts = Vec::new();
    let mut has_failed = vec![false; plan.groups.len()];
    for mut attempt in scheduled {
        // Only each group's first failure is reported, so only that one is worth more runs.
        let mut location = None;
        if attempt.trial.failure.is_some() && !has_failed[attempt.trial.group] {
            has_failed[attempt.trial.group] = true;
            let is_shown = request.reveal || !attempt.trial.hidden;
            if is_shown && plan.scored && !plan.until_failure {
                attempt = shrink::shrink(attempt, program, plan, watch)?;
            }
            location = program.locate(&attempt.frames);
        }
        let failure = attempt.trial.failure.take();
        attempt.trial.failure = failure.map(|failure| in_own_names(failure.at(location), source));
        attempts.push(attempt);
    }
    let mut notes: Vec<Message> =
        form::notes(&attempts, manner, request.reveal).into_iter().map(Into::into).collect();
    notes.extend(budget::note(plan, &attempts, source));
    Ok((attempts.into_iter().map(|attempt| attempt.trial).collect(), notes))
}

/// Makes a failure call the files what the student calls them, and tell of no other code.
pub(super) fn in_own_names(failure: Failure, source: &Source) -> Failure {
    let failure = adapter::tidy(failure, source).naming_file(source);
    let detail = failure.detail.map(|detail| source.with_own_names(&detail));
    Failure { detail, ..failure }
}
