//! From the trials to the cost, the claim and the points.

pub(crate) mod claim;
mod cost;
mod formula;
mod least;
mod partial;
mod points;
mod tally;
mod trend;

pub(crate) use cost::{Moves, moves};
pub(crate) use least::is_yardstick;
pub(crate) use points::{Evidence, Score, score};
pub(crate) use tally::{earns_points, first_required_failure, groups, total};
