//! Takes out of a judgement all that could tell a student what a hidden case is.

use crate::{Failure, Record, Report, Trial, Verdict};

/// Leaves of each hidden case only its group and its verdict.
pub(crate) fn conceal(report: &mut Report, trials: &mut [Trial]) {
    for trial in trials.iter_mut().filter(|trial| trial.hidden) {
        let veiled = trial.failure.as_ref().map(|failure| veil(failure.verdict));
        for shown in [&mut report.groups[trial.group].failure, &mut report.failure] {
            if trial.failure.is_some() && *shown == trial.failure {
                shown.clone_from(&veiled);
            }
        }
        let (id, printed) = Default::default();
        *trial = Trial { id, printed, failure: veiled, record: Record::Hidden, ..*trial };
    }
}

fn veil(verdict: Verdict) -> Failure {
    Failure::new(verdict, "The program fails a hidden case.").help(
        "Read the statement again, and look for a case that it allows and you have not tried.",
    )
}
