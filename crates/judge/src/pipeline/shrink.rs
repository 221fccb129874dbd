//! Cuts a failing case down for as long as it fails in the same way.

use std::collections::HashSet;
use std::time::Duration;

use gridlab_engine::Watch;

use super::attempt::{Attempt, attempt};
use crate::host::{Program, Sharing};
use crate::referee::Plan;
use crate::{Error, Record};

const MAX_TRIES: usize = 2000;
const MAX_TIME: Duration = Duration::from_secs(5);

/// The smallest case that is found to get the same verdict as `failed`.
pub(super) fn shrink(
    failed: Attempt,
    program: &dyn Program,
    plan: &Plan,
    watch: &dyn Watch,
) -> Result<Attempt, Error> {
    let verdict = failed.trial.verdict();
    let mut candidates = failed.case.smaller().into_iter();
    // Each try at a limit would take as long as the limit.
    if verdict.is_limit() || candidates.len() == 0 {
        return Ok(failed);
    }
    let origin = failed.case.id.clone();
    let mut smallest = None;
    let mut runner = program.runner_sharing(plan.limits, plan.allowances.sharing())?;
    let mut tried = HashSet::new();
    let mut spent = Duration::ZERO;
    while let Some(case) = candidates.find(|case| tried.insert(case.id.clone())) {
        let mut smaller = attempt(&case, plan, &mut *runner, &|| watch.cancelled())?;
        spent += smaller.cpu + smaller.asleep;
        if smaller.trial.verdict() == verdict {
            if let Record::Text(exchange) = &mut smaller.trial.record {
                exchange.shrunk_from = Some(origin.clone());
            }
            candidates = case.smaller().into_iter();
            smallest = Some(smaller);
        } else if smaller.trial.verdict().is_limit() {
            break;
        }
        if tried.len() == MAX_TRIES || spent > MAX_TIME {
            break;
        }
    }
    // That runner was warm, and only a failure in a fresh one is reported.
    let Some(smallest) = smallest else { return Ok(failed) };
    let mut fresh = program.runner_sharing(plan.limits, Sharing::Nothing)?;
    let again = attempt(&smallest.case, plan, &mut *fresh, &|| watch.cancelled())?;
    Ok(if again.trial.verdict() == verdict { smallest } else { failed })
}
