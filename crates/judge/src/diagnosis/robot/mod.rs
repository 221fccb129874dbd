//! What a robot's program did, over all cases and in the one that is shown.

mod conditions;
mod formula;
mod walk;

use super::Pattern;
use crate::{Source, Trial, Walk};

/// A case, and how the program did in it.
struct Sample<'a> {
    walk: &'a Walk,
    passed: bool,
    /// The number that it displayed.
    answer: Option<i64>,
    h: i64,
    w: i64,
}

pub(super) fn patterns(trials: &[&Trial], shown: &Trial, source: &Source) -> Vec<Pattern> {
    let samples: Vec<Sample> = trials.iter().filter_map(|trial| sample(trial)).collect();
    // A formula also says in which worlds the answer is right.
    let over_all = formula::of_answers(&samples).or_else(|| conditions::when_right(&samples));
    over_all.into_iter().chain(walk::describe(&samples, shown, source).map(Pattern::Seen)).collect()
}

fn sample(trial: &Trial) -> Option<Sample<'_>> {
    let walk = trial.walk()?;
    let answer = match &trial.failure {
        Some(failure) => failure.got.as_i64(),
        None => Some(walk.expected()),
    };
    let size = walk.world.size();
    let passed = trial.failure.is_none();
    Some(Sample { walk, passed, answer, h: size.height().into(), w: size.width().into() })
}
