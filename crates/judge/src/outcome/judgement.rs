use gridlab_messages::Message;

use super::{Cause, Cost, Diagnosis, Failure, Record, Report, SizeCost, Trial};
use crate::Source;
use crate::protocol::Keys;

/// A report, with all that is needed to show the cases behind it.
///
/// It is safe to show to the student: of a hidden case it holds only the group and the verdict,
/// unless [`Request::reveal`](crate::Request::reveal) or `for_teacher` was set.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The result.
    pub report: Report,
    /// The program.
    pub source: Source,
    /// The exercise's title, if there is an exercise.
    pub title: Option<super::Title>,
    /// The cases that were run, in order.
    pub trials: Vec<Trial>,
    /// The findings behind those of the report's notes that are about a place in the source.
    pub remarks: Vec<Cause>,
    /// The hidden case that gives the verdict, only [for the teacher](crate::Request::for_teacher).
    pub hidden_failure: Option<Trial>,
    pub(crate) excuse: Option<Message>,
    pub(crate) carries_state: bool,
    /// What was typed, if the program waits at the keyboard.
    pub(crate) keys: Option<Keys>,
    pub(crate) awaits_help: bool,
    pub(crate) is_text: bool,
}

impl Judgement {
    /// The case with this id, if it was run.
    pub fn trial(&self, id: &str) -> Option<&Trial> {
        shown(&self.trials).find(|trial| trial.id == id)
    }

    /// Why the program may have failed only because gridlab is not the lab that it was written for.
    pub fn excuse(&self) -> Option<&Message> {
        self.excuse.as_ref()
    }

    /// Whether a case that passed after others went otherwise alone. The trials are then those
    /// of a second run, with a process for each case.
    pub fn carries_state(&self) -> bool {
        self.carries_state
    }

    /// Whether the cases that were run have an input and an output, and no robot.
    pub fn is_text(&self) -> bool {
        self.is_text
    }

    /// Whether it is the verdict that comes before the tutor's work.
    pub fn awaits_help(&self) -> bool {
        self.awaits_help
    }

    /// The case to show first: the one that failed, the only one, or else a worst start.
    pub fn featured(&self) -> Option<&Trial> {
        let Report { diagnosis, failure, cost, .. } = &self.report;
        featured(&self.trials, diagnosis.as_ref(), failure.as_ref(), cost.as_ref())
    }
}

/// What [`Judgement::featured`] gives, from the parts of a report.
pub(crate) fn featured<'a>(
    trials: &'a [Trial],
    diagnosis: Option<&Diagnosis>,
    failure: Option<&Failure>,
    cost: Option<&Cost>,
) -> Option<&'a Trial> {
    if let Some(diagnosis) = diagnosis {
        return shown(trials).find(|trial| Some(&trial.id) == diagnosis.case.as_ref());
    }
    if failure.is_some() {
        return shown(trials).find(|trial| trial.failure.as_ref() == failure);
    }
    let Some(cost) = cost else {
        // Only a bonus can have failed, and that is what is left to do.
        let failed = shown(trials).find(|trial| trial.failure.is_some());
        return failed.or_else(|| shown(trials).next());
    };
    // Large enough to show a habit, small enough to take in, and wasteful if any is.
    let telling = |size: &&SizeCost| {
        (size.worst <= size.best, size.h.min(size.w) < 3, size.rooms.abs_diff(16))
    };
    let size = cost.sizes.iter().min_by_key(telling)?;
    shown(trials).find(|trial| trial.id == size.case)
}

fn shown(trials: &[Trial]) -> impl Iterator<Item = &Trial> {
    trials.iter().filter(|trial| !matches!(trial.record, Record::Hidden))
}
