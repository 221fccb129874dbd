//! What a robot's program did, over all cases and in the one that is shown.

mod conditions;
mod formula;
mod sample;
mod walk;

use gridlab_judge::Trial;

use self::sample::Sample;
use super::Pattern;
use crate::dialect::Subject;

pub(super) fn patterns(trials: &[&Trial], shown: &Trial, subject: &Subject) -> Vec<Pattern> {
    // These patterns are about counting, and the referee has said all about a missed goal.
    if shown.walk().is_some_and(|walk| walk.goal.is_some()) {
        return Vec::new();
    }
    let samples: Vec<Sample> = trials.iter().filter_map(|trial| Sample::of(trial)).collect();
    // A formula also says in which worlds the answer is right.
    let over_all = formula::of_answers(&samples).or_else(|| conditions::when_right(&samples));
    let in_shown = walk::describe(&samples, shown, subject).map(Pattern::Seen);
    over_all.into_iter().chain(in_shown).collect()
}
