//! The least moves of a robot's exercise.

use std::collections::BTreeMap;

use gridlab_engine::robot::shape::Outcome;
use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

/// The value of each of a shape's parameters, by name. A world of no shape has none.
pub type Parameters = BTreeMap<String, u32>;

/// Such as `a = 3, b = 4`.
pub fn label(parameters: &Parameters) -> String {
    let each = parameters.iter().map(|(name, value)| format!("{name} = {value}"));
    each.collect::<Vec<_>>().join(", ")
}

/// A formula for moves in a shape, and the sizes that it is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// In the parameters' names.
    pub formula: String,
    /// Such as `for odd n` or `from n = 4 on`. It is empty if the formula fits every size.
    pub when: Message,
}

/// What `exercise least --json` prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeastMoves {
    /// Each size that counts for cost.
    pub sizes: Vec<LeastSize>,
    /// Whether one strategy meets every bound.
    pub attained: bool,
    /// The same, or why not.
    pub outcome: Outcome,
    /// What gives the bounds from size 3 on, if one polynomial does.
    pub formula: Option<String>,
    /// The formulas that fit the bounds, also where they differ by parity or settle later.
    pub pieces: Vec<Piece>,
}

/// The least moves in one world.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeastSize {
    /// Which world.
    pub parameters: Parameters,
    /// Its rows.
    pub h: u32,
    /// Its columns.
    pub w: u32,
    /// No right program takes fewer moves from its worst start.
    pub bound: u64,
    /// Whether a strategy that cares only for this size is known to meet the bound.
    pub exact: bool,
    /// The moves of the best strategy that was found for all sizes together.
    pub best: u64,
}
