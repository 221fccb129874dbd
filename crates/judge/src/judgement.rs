use gridlab_engine::board::Picture;

use crate::{Exchange, Failure, Report, Source, Verdict, Walk};

/// A report, with all that is needed to show the cases behind it.
///
/// It is safe to show to the student: of a hidden case it holds only the group and the verdict,
/// unless [`Request::reveal`](crate::Request::reveal) was set.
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
    /// What `--case` takes. Empty for a hidden case that is not revealed.
    pub id: String,
    /// An index into [`Report::groups`].
    pub group: usize,
    /// Whether the exercise hides this case from students.
    pub hidden: bool,
    /// What went wrong, if anything.
    pub failure: Option<Failure>,
    /// The end of what the program printed, an [`Exchange::output`] aside.
    /// Kept for a failure, or where this is the only case.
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
    /// It read standard input, and printed.
    Text(Exchange),
    /// That is not told, because the case is hidden.
    Hidden,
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
            _ => None,
        }
    }

    /// The input and the output, if it is a text case.
    pub fn exchange(&self) -> Option<&Exchange> {
        match &self.record {
            Record::Text(exchange) => Some(exchange),
            _ => None,
        }
    }

    /// The case as it ended.
    pub fn picture(&self) -> Option<Picture> {
        self.walk().map(Walk::picture).or_else(|| self.exchange()?.pictures().into_iter().next())
    }
}

impl Judgement {
    /// The case with this id, if it was run.
    pub fn trial(&self, id: &str) -> Option<&Trial> {
        self.shown().find(|trial| trial.id == id)
    }

    /// Why the program may have failed only because gridlab is not the lab that it was written for.
    pub fn excuse(&self) -> Option<&'static str> {
        if crate::build::lacks_qt(self.report.failure.as_ref()?) {
            return Some("uses a part of Qt that gridlab lacks, or misspells one");
        }
        crate::robot::has_second_window(&self.trials)
            .then_some("makes several windows, and gridlab gives a program one world")
    }

    fn shown(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| !matches!(trial.record, Record::Hidden))
    }

    /// The case to show first: the one that failed, the only one, or else a worst start.
    pub fn featured(&self) -> Option<&Trial> {
        if let Some(failure) = &self.report.failure {
            return self.shown().find(|trial| trial.failure.as_ref() == Some(failure));
        }
        let Some(cost) = &self.report.cost else {
            // Only a bonus can have failed, and that is what is left to do.
            let failed = self.shown().find(|trial| trial.failure.is_some());
            return failed.or_else(|| self.shown().next());
        };
        // Large enough to show a habit, small enough to take in, and wasteful if any is.
        let telling = |size: &&crate::SizeCost| {
            (size.worst <= size.best, size.h.min(size.w) < 3, size.rooms.abs_diff(16))
        };
        self.trial(&cost.sizes.iter().min_by_key(telling)?.case)
    }
}
