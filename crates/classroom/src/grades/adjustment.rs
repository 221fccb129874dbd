use serde::{Deserialize, Serialize};

/// What one row of `adjustments.csv` asks for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Adjustment {
    /// Its line in the file, from 1.
    pub line: usize,
    /// An exercise, or `EXERCISE/PART` for a part that a person marks. Empty for the total.
    pub exercise: String,
    /// Points to add, or to take if negative.
    pub add: Option<f64>,
    /// The score to give instead.
    pub set: Option<f64>,
    /// For the student.
    pub comment: String,
}
