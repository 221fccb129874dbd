//! What a run found, as `gridlab run --json` prints it.

use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

use super::{Claim, Cost, Diagnosis, Failure, FoundAnswer, Help, Verdict};
use crate::Language;

/// The result of judging one program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The version of this format: [`Report::FORMAT`].
    pub format: u32,
    /// The exercise's name, unless the program ran in a world of its own or never told.
    pub exercise: Option<String>,
    /// The program's language.
    pub language: Language,
    /// What the seeded cases were made from.
    pub seed: u64,
    /// That of [`Report::failure`], or accepted.
    pub verdict: Verdict,
    /// The points, unless only one case was run.
    pub score: Option<f64>,
    /// The points that a perfect program gets.
    pub max_score: Option<f64>,
    /// All the cases.
    pub cases: Tally,
    /// The smallest failing case of the first failing required group.
    pub failure: Option<Failure>,
    /// What was found out about that failure, unless its case is hidden.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<Diagnosis>,
    /// How much of it is for the student.
    #[serde(default, skip_serializing_if = "Help::is_whole")]
    pub help: Help,
    /// Where the answer was found in one case that is not hidden, if the program says more than that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<FoundAnswer>,
    /// The moves taken, once the first group is passed.
    pub cost: Option<Cost>,
    /// What the file's comments say of its worst case, if anything.
    pub claim: Option<Claim>,
    /// Each group of cases, in the order judged.
    pub groups: Vec<GroupResult>,
    /// The parts of the score.
    pub points: Vec<Points>,
    /// Whether a group that fails earns a share of its points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
    /// What else the student should know.
    pub notes: Vec<Message>,
}

impl Report {
    /// The version that this gridlab writes.
    pub const FORMAT: u32 = 1;
}

/// A count of cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many there are.
    pub total: usize,
    /// How many were run: a limit ends the run early.
    pub run: usize,
    /// How many were right.
    pub passed: usize,
    /// How many were left out, in groups that were passed on a sample because the program is slow.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub skipped: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// How one group of cases came out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroupResult {
    /// Such as `ordinary`.
    pub name: String,
    /// Whether failing it only loses its points.
    pub bonus: bool,
    /// Its cases.
    pub cases: Tally,
    /// Its smallest failing case.
    pub failure: Option<Failure>,
}

impl GroupResult {
    /// Whether every case was right, or every case of a fair sample.
    pub fn passed(&self) -> bool {
        self.cases.passed + self.cases.skipped == self.cases.total
    }
}

/// One part of a score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Points {
    /// A group's name, `efficiency` or `claim`.
    pub name: String,
    /// What the program got.
    pub earned: f64,
    /// What it could have got.
    pub possible: f64,
}
