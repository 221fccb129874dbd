use gridlab_engine::board::Picture;

use super::{Exchange, Failure, FoundAnswer, Verdict, Walk};

/// One case that was run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// What `--case` takes. Empty for a hidden case that is not revealed.
    pub id: String,
    /// An index into [`Report::groups`](super::Report::groups).
    pub group: usize,
    /// Whether the exercise hides this case from students.
    pub hidden: bool,
    /// What went wrong, if anything.
    pub failure: Option<Failure>,
    /// The end of what the program printed, an [`Exchange::output`] aside.
    pub printed: String,
    /// What the program did.
    pub record: Record,
    /// Where its answer was found, unless the program said nothing else.
    pub found: Option<FoundAnswer>,
    /// The processor time that it took, as a share of its limit.
    pub time_share: f64,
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

    /// Leaves of what the program did only its failure.
    pub(crate) fn conceal(&mut self) {
        self.id.clear();
        self.hidden = true;
        self.printed.clear();
        self.record = Record::Hidden;
        self.found = None;
    }

    /// The robot's walk, if it is a robot's case.
    pub fn walk(&self) -> Option<&Walk> {
        match &self.record {
            Record::Robot(walk) => Some(walk),
            _ => None,
        }
    }

    /// The input and the output, if the case has no robot.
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
