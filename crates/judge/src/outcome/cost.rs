//! A robot program's moves, and what its writer says of them.

use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

use super::{Parameters, Piece};

/// A program's moves, from its worst start in each world that was tried from every start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cost {
    /// Whether it is proved that no program does better.
    pub optimal: bool,
    /// What gives `worst` from size 3 on, in `h` and `w` or a shape's parameters, if a polynomial does.
    pub formula: Option<String>,
    /// The same for `best`, where that is proved.
    pub best_formula: Option<String>,
    /// In a shape, the formulas that fit `worst`, also where they differ by parity or settle later.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Piece>,
    /// The same for `best`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best_pieces: Vec<Piece>,
    /// Whether the exercise keeps the formulas back, for students to find.
    pub withheld: bool,
    /// What `best` is.
    pub yardstick: Yardstick,
    /// The sum of `best` over the sum of `worst`, at most 1.
    pub efficiency: f64,
    /// Smallest first.
    pub sizes: Vec<SizeCost>,
}

/// What a program's moves are set against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Yardstick {
    /// The least that any right program takes, by proof.
    LeastPossible,
    /// Depth-first search, which takes 2(rooms - 1).
    DepthFirstSearch,
    /// The solution in the exercise's folder.
    TeachersSolution,
    /// In a shape whose bounds are not attained: the best strategy found, or the teacher's solution.
    BestKnown,
}

/// The moves in one world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SizeCost {
    /// Which world of a shape it is.
    #[serde(default, skip_serializing_if = "Parameters::is_empty")]
    pub parameters: Parameters,
    /// Its rows.
    pub h: u32,
    /// Its columns.
    pub w: u32,
    /// Its rooms.
    pub rooms: u64,
    /// The program's moves from its worst start.
    pub worst: u64,
    /// The yardstick's.
    pub best: u64,
    /// The case with that start.
    pub case: String,
}

/// What a file's comments say that its worst case is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Claim {
    /// As written.
    pub text: String,
    /// Whether it is the worst case from size 3 on, or a bound with the same leading term. None if
    /// it is unreadable or unchecked.
    pub holds: Option<bool>,
    /// Whether gridlab could tell what it says. If not, the teacher decides.
    pub readable: bool,
    /// Why it is false, unreadable or unchecked; or, of a bound, how far it is from the moves.
    pub message: Option<Message>,
    /// The smallest size at which it is false. A bound that is only too loose has none.
    pub fails_at: Option<Counterexample>,
    /// The formulas that it may mean, where one is true and another false. It is then unreadable.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<String>,
}

/// A size at which a claim is false.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// Which world of a shape it is. One that is too large to make has 0 rows and columns.
    #[serde(default, skip_serializing_if = "Parameters::is_empty")]
    pub parameters: Parameters,
    /// The rows.
    pub h: u32,
    /// The columns.
    pub w: u32,
    /// The moves that the claim comes to, if it comes to a number.
    pub claimed: Option<f64>,
    /// The moves taken.
    pub worst: u64,
}
