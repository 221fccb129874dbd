use serde::{Deserialize, Serialize};

/// What one row of `adjustments.csv` asks for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Adjustment {
    /// Its line in the file, from 1.
    pub line: usize,
    /// What it changes, as the file names it. Empty for the total.
    pub exercise: String,
    /// Points to add, or to take if negative.
    pub add: Option<f64>,
    /// The score to give instead.
    pub set: Option<f64>,
    /// For the student.
    pub comment: String,
    /// What kind of thing [`Adjustment::exercise`] names.
    #[serde(skip)]
    pub target: Target,
    /// A name for the row that stays the same wherever it stands in the file.
    #[serde(skip)]
    pub key: String,
}

impl Adjustment {
    /// The name of [`Target::DaysLate`].
    pub const DAYS_LATE: &str = "days-late";

    /// Whether it is more than a comment.
    pub fn has_points(&self) -> bool {
        self.add.is_some() || self.set.is_some()
    }
}

/// What an adjustment can change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// The final score.
    #[default]
    Total,
    /// The judge's score for an exercise.
    Exercise,
    /// A part that a person marks: `EXERCISE/PART`.
    Part,
    /// The points for a claim that gridlab could not read: `EXERCISE/claim`.
    Claim,
    /// The days of lateness.
    DaysLate,
}
