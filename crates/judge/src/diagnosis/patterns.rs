//! What the cases show together, and which of them shows the most.

use super::{Pattern, robot, stdio};
use crate::exercise::Kind;
use crate::{Source, Trial, Verdict};

pub(crate) fn patterns(
    kind: Kind,
    trials: &[&Trial],
    shown: &Trial,
    source: &Source,
) -> Vec<Pattern> {
    match shown.walk() {
        Some(_) => robot::patterns(trials, shown, source),
        None => stdio::patterns(kind, trials, source),
    }
}

/// The smallest case that fails as `first` does and is large enough to show how, or else `first`.
pub(crate) fn most_telling<'a>(kind: Kind, trials: &[&'a Trial], first: &'a Trial) -> &'a Trial {
    let smallest_order = match kind {
        Kind::Queens => 4,
        Kind::MagicSquare => 3,
        _ => 0,
    };
    let is_telling = |trial: &Trial| match (trial.walk(), trial.exchange()) {
        (Some(walk), _) => walk.world.room_count() > 1,
        (_, Some(exchange)) => {
            exchange.input().trim().parse().map_or(true, |n: u32| n >= smallest_order)
        }
        _ => false,
    };
    if is_telling(first) {
        return first;
    }
    let line = |trial: &Trial| trial.failure.as_ref()?.line;
    let alike = trials.iter().filter(|trial| {
        let is_same_place = line(trial).is_none() || line(trial) == line(first);
        // Where the answer to a trivial case is missing, that to a larger one is often just short.
        let is_short =
            (first.verdict(), trial.verdict()) == (Verdict::NoAnswer, Verdict::WrongAnswer);
        trial.group == first.group
            && (trial.verdict() == first.verdict() || is_short)
            && is_same_place
    });
    alike.copied().find(|trial| is_telling(trial)).unwrap_or(first)
}
