//! The worst case that a program's comments state, and whether it is true.
//!
//! The runs choose among the comments' formulas. The words can only set one aside, or show that
//! the writer has not settled on it, and then the teacher decides.

mod clause;
mod mention;
mod names;
mod runs;
#[cfg(test)]
mod tests;
mod tokens;
mod weigh;
mod written;

pub(crate) use self::names::Worlds;
use self::runs::Runs;
use self::weigh::Scales;
use crate::{Claim, Cost, SizeCost};

/// The claim in a program's `header` and its other comments, if they make one.
///
/// It is checked against `cost`, and all the worlds that were `run`, from every start or from some.
pub(crate) fn claim(
    header: &str,
    body: &str,
    worlds: Worlds,
    cost: Option<&Cost>,
    run: &[SizeCost],
) -> Option<Claim> {
    let runs = cost.and_then(|cost| Runs::new(worlds, cost, run));
    let scales = Scales { worlds, runs: runs.as_ref() };
    let reader = mention::Reader { worlds, fits: &|written| scales.is_exact(written) };
    let mut mentions = reader.mentions(header, true);
    mentions.extend(reader.mentions(body, false));
    scales.decide(&mentions)
}
