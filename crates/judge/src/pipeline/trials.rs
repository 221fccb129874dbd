//! Runs a plan's cases, and works on the failures that will be reported.

use gridlab_engine::Watch;
use gridlab_messages::Message;

use super::attempt::Attempt;
use super::{Request, budget, form, schedule, shrink};
use crate::host::{Host, Program};
use crate::referee::answer::Form;
use crate::referee::{Allowances, Plan};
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
    let (mut scheduled, allowances) = schedule::run(host, program, plan, request.threads, watch)?;
    plan.allowances = allowances;
    let own_cases = scheduled.len();
    let needs_others = |attempt: &Attempt| {
        attempt.reading.as_ref().is_some_and(|(reading, _)| reading.needs_others())
    };
    if !plan.companions.is_empty() && scheduled.iter().any(needs_others) {
        let companions = Plan { cases: plan.companions.clone(), ..plan.clone() };
        scheduled.extend(schedule::run(host, program, &companions, request.threads, watch)?.0);
    }
    // The companions settle a single case, and a smaller case is read where the others were.
    let needs_place =
        !plan.scored || scheduled.iter().any(|attempt| attempt.trial.failure.is_some());
    let form = needs_place
        .then(|| form::settle(&mut scheduled))
        .flatten()
        .map_or(allowances.form, Form::At);
    scheduled.truncate(own_cases);
    form::add_doubt(&mut scheduled, plan);
    let mut attempts = Vec::new();
    let mut has_failed = vec![false; plan.groups.len()];
    for mut attempt in scheduled {
        // Only each group's first failure is reported, so only that one is worth more runs.
        let mut location = None;
        if attempt.trial.failure.is_some() && !has_failed[attempt.trial.group] {
            has_failed[attempt.trial.group] = true;
            let is_shown = request.reveal || !attempt.trial.hidden;
            let is_sure =
                attempt.trial.failure.as_ref().is_some_and(|failure| failure.doubt.is_none());
            if is_shown && is_sure && plan.scored && !plan.until_failure {
                let settled =
                    Plan { allowances: Allowances { form, ..allowances }, ..plan.clone() };
                attempt = shrink::shrink(attempt, program, &settled, watch)?;
            }
            location = program.locate(&attempt.frames);
        }
        let failure = attempt.trial.failure.take();
        attempt.trial.failure = failure.map(|failure| in_own_names(failure.at(location), source));
        attempts.push(attempt);
    }
    form::mark(&mut attempts, plan);
    let mut notes = form::notes(&attempts, allowances, request.reveal);
    notes.extend(budget::note(plan, &attempts, source));
    Ok((attempts.into_iter().map(|attempt| attempt.trial).collect(), notes))
}

/// Makes a failure call the files what the student calls them, and tell of no other code.
pub(super) fn in_own_names(failure: Failure, source: &Source) -> Failure {
    let failure = adapter::tidy(failure, source).naming_file(source);
    let detail = failure.detail.map(|detail| source.with_own_names(&detail));
    Failure { detail, ..failure }
}
