//! Cuts a failing case down for as long as it fails in the same way.

use std::collections::HashSet;
use std::time::Duration;

use gridlab_engine::Watch;

use crate::build::Program;
use crate::plan::{Conditions, Plan};
use crate::runner::Runner;
use crate::schedule::{Finished, tail};
use crate::{Error, Failure, Isolation, Record};

const MAX_TRIES: usize = 2000;
const MAX_TIME: Duration = Duration::from_secs(5);

/// Replaces a failed text case with the smallest that is found to get the same verdict.
pub(crate) fn shrink(
    failed: &mut Finished,
    plan: &Plan,
    program: &Program,
    isolation: Isolation,
    watch: &dyn Watch,
) -> Result<(), Error> {
    let (verdict, origin) = (failed.trial.verdict(), failed.trial.id.clone());
    // Each try at a limit would take as long as the limit.
    let Some(exchange) = failed.trial.exchange().filter(|_| !verdict.is_limit()) else {
        return Ok(());
    };
    let conditions = Conditions {
        limits: plan.limits,
        cpu: plan.groups[failed.trial.group].cpu,
        alone: false,
        cancelled: &|| watch.cancelled(),
    };
    let mut runner = Runner::new(program, plan.limits, isolation)?;
    let mut candidates = exchange.question.smaller().into_iter();
    let (mut tried, mut spent) = (HashSet::new(), Duration::ZERO);
    while let Some(question) = candidates.find(|it| tried.insert(it.id())) {
        let played = super::play(&question, &mut runner, &conditions)?;
        spent += played.ran.cpu + played.ran.asleep;
        match (played.failure, played.record) {
            (Some(failure), Record::Text(mut exchange)) if failure.verdict == verdict => {
                exchange.shrunk_from = Some(origin.clone());
                let trial = &mut failed.trial;
                (trial.id, trial.record) = (question.id(), Record::Text(exchange));
                trial.failure = Some(Failure { case: Some(question.id()), ..failure });
                trial.printed = tail(&played.ran.stderr, 1000);
                failed.frames = played.ran.frames;
                candidates = question.smaller().into_iter();
            }
            (Some(failure), _) if failure.verdict.is_limit() => break,
            _ => {}
        }
        if tried.len() == MAX_TRIES || spent > MAX_TIME {
            break;
        }
    }
    Ok(())
}
