//! What judging gives: plain data.

mod cost;
mod diagnosis;
mod exchange;
mod failure;
mod found;
mod help;
mod judgement;
mod least;
mod report;
mod title;
mod trial;
mod verdict;
mod walk;

pub use cost::{Claim, Cost, Counterexample, SizeCost, Yardstick};
pub use diagnosis::{Cause, Diagnosis, Evidence, LineChange, Repair};
pub use exchange::Exchange;
pub(crate) use exchange::{RightOutput, Shown};
pub use failure::{Complaint, Failure};
pub use found::{FoundAnswer, Marked, Segment};
pub use help::Help;
pub use judgement::Judgement;
pub(crate) use judgement::featured;
pub use least::{LeastMoves, LeastSize, Parameters, Piece, label};
pub use report::{GroupResult, Points, Report, Tally};
pub use title::Title;
pub use trial::{Record, Trial};
pub use verdict::Verdict;
pub use walk::{Act, Step, Walk};
