use gridlab_engine::board::Picture;

use crate::{Failure, Report, Source, Verdict, Walk};

/// A report, with all that is needed to show the cases behind it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The result.
    pub report: Report,
    /// The program.
    pub source: Source,
    /// The exercise's title, if there is an exercise.
    pub title: Option<String>,
    /// The cases that were run, in order.
    pub trials: Vec<Trial>,
}

/// One case that was run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// What `--case` takes.
    pub id: String,
    /// An index into [`Report::groups`].
    pub group: usize,
    /// What went wrong, if anything.
    pub failure: Option<Failure>,
    /// The end of what the program printed. Kept for a failure, or where this is the only case.
    pub printed: String,
    /// What the program did.
    pub record: Record,
}

/// What a program did in one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Record {
    /// It drove the robot.
    Robot(Walk),
}

impl Trial {
    /// That of its failure, or accepted.
    pub fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict)
    }

    /// The robot's walk, if it is a robot's case.
    pub fn walk(&self) -> Option<&Walk> {
        match &self.record {
            Record::Robot(walk) => Some(walk),
        }
    }

    /// The case as it ended.
    pub fn picture(&self) -> Option<Picture> {
        self.walk().map(Walk::picture)
    }
}

impl Judgement {
    /// The case with this id, if it was run.
    pub fn trial(&self, id: &str) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.id == id)
    }

    /// The case to show first: the one that failed, the only one, or else a worst start.
    pub fn featured(&self) -> Option<&Trial> {
        if let Some(failure) = &self.report.failure {
            return self.trial(failure.case.as_ref()?);
        }
        let Some(cost) = &self.report.cost else { return self.trials.first() };
        // Large enough to show a habit, small enough to take in, and wasteful if any is.
        let telling = |size: &&crate::SizeCost| {
            (size.worst <= size.best, size.h.min(size.w) < 3, size.rooms.abs_diff(16))
        };
        self.trial(&cost.sizes.iter().min_by_key(telling)?.case)
    }
}
