//! What the cases show together, and which of them shows the most.

mod pattern;
mod robot;
mod stdio;

use gridlab_judge::Trial;
use gridlab_judge::tutoring::Lab;

pub(crate) use self::pattern::Pattern;
use crate::dialect::Subject;

pub(crate) fn patterns(lab: &Lab, subject: &Subject, shown: &Trial) -> Vec<Pattern> {
    match shown.walk() {
        Some(_) => robot::patterns(&lab.evidence(), shown, subject),
        None => stdio::pattern(lab, subject).into_iter().collect(),
    }
}

/// The smallest case that fails as `first` does and is large enough to show how, or else `first`.
pub(crate) fn most_telling<'a>(lab: &Lab<'a>, first: &'a Trial) -> &'a Trial {
    let is_telling = |trial: &Trial| trial.walk().is_none_or(|walk| walk.world.room_count() > 1);
    if is_telling(first) {
        return first;
    }
    let line = |trial: &Trial| trial.failure.as_ref()?.location();
    let mut alike = lab.evidence().into_iter().filter(|trial| {
        let is_same_place = line(trial).is_none() || line(trial) == line(first);
        trial.group == first.group && trial.verdict() == first.verdict() && is_same_place
    });
    alike.find(|trial| is_telling(trial)).unwrap_or(first)
}
