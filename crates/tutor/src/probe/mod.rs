//! Runs a program again, changed to report what it holds.

mod edit;
mod read;

use gridlab_judge::tutoring::Lab;
use gridlab_judge::{Location, Trial, Variable};

pub(crate) use self::read::values_at_crash;
use crate::dialect::Subject;

/// How many cases, beyond the one that is shown first, have their variables in a replay.
const MAX_REPLAYS: usize = 40;

pub(crate) struct Probed {
    /// What the program reported in the case that is shown.
    pub report: String,
    /// The walks' variables, by their trials' indexes.
    pub variables: Vec<(usize, Vec<Vec<Variable>>)>,
}

/// Probes the `shown` case, and for a replay the longest walk in each of the smaller worlds too.
pub(crate) fn run(lab: &Lab, shown: Option<&Trial>, crash: Option<Location>) -> Probed {
    let size = |trial: &Trial| trial.walk().map(|walk| walk.world.size());
    let replayed = if lab.wants_variables() { lab.trials } else { &[] };
    let longest = replayed.chunk_by(|one, other| size(one) == size(other)).filter_map(|starts| {
        let length =
            |trial: &&Trial| (trial.failure.is_some(), trial.walk().map(|walk| walk.moves));
        starts.iter().rev().max_by_key(length).filter(|trial| trial.walk().is_some())
    });
    let wanted: Vec<&Trial> = shown.into_iter().chain(longest.take(MAX_REPLAYS)).collect();
    let is_possible = lab.spare_builds() > 0 && !wanted.is_empty();
    let program = is_possible.then(|| edit::probed(&Subject::new(lab.source), crash)).flatten();
    let reports =
        program.and_then(|program| lab.standard_errors(&program, &wanted)).unwrap_or_default();
    let variables = wanted.iter().zip(&reports).filter_map(|(trial, report)| {
        Some((lab.index_of(trial)?, read::variables(report, &trial.walk()?.steps)))
    });
    Probed { variables: variables.collect(), report: reports.first().cloned().unwrap_or_default() }
}
