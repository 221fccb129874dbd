//! Takes out of a judgement all that could tell a student what a hidden case is.

use gridlab_messages::message;

use crate::{Failure, Trial, Verdict};

/// Leaves of each hidden case only its group and its verdict.
pub(super) fn conceal(trials: &mut [Trial]) {
    for trial in trials.iter_mut().filter(|trial| trial.hidden) {
        trial.conceal();
        let veiled = |failure: Failure| Failure { doubt: failure.doubt, ..veil(failure.verdict) };
        trial.failure = trial.failure.take().map(veiled);
    }
}

fn veil(verdict: Verdict) -> Failure {
    Failure::new(verdict, message!("pipeline-hidden")).help(message!("pipeline-hidden-help"))
}
