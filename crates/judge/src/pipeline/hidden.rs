//! Takes out of a judgement all that could tell a student what a hidden case is.

use gridlab_messages::message;

use crate::{Failure, Record, Trial, Verdict};

/// Leaves of each hidden case only its group and its verdict.
pub(super) fn conceal(trials: Vec<Trial>) -> Vec<Trial> {
    let concealed = |trial: Trial| Trial {
        id: String::new(),
        group: trial.group,
        hidden: true,
        failure: trial
            .failure
            .map(|failure| Failure { doubt: failure.doubt, ..veil(failure.verdict) }),
        printed: String::new(),
        record: Record::Hidden,
        found: None,
        time_share: trial.time_share,
    };
    trials.into_iter().map(|trial| if trial.hidden { concealed(trial) } else { trial }).collect()
}

fn veil(verdict: Verdict) -> Failure {
    Failure::new(verdict, message!("pipeline-hidden")).help(message!("pipeline-hidden-help"))
}
