//! The worst case that a program's comments state, and whether it is true.

mod check;
mod choose;
mod find;
mod formulas;
mod mention;
mod sense;
mod shape;
#[cfg(test)]
mod tests;

use gridlab_engine::robot::Family;

use self::check::check;
use self::choose::{Choice, Stated};
pub(crate) use self::shape::claim_in_shape;
use crate::{Claim, Cost};

/// The most readings that a student is shown.
const MAX_READINGS: usize = 4;

/// The claim in a program's `header` and its other comments, if they make one, checked against `cost`.
pub(crate) fn claim(
    header: &str,
    body: &str,
    family: Family,
    cost: Option<&Cost>,
) -> Option<Claim> {
    decide(&choose::choose(header, body), |stated| check(stated, family, cost))
}

fn decide(choice: &Choice, check: impl Fn(&Stated) -> Claim) -> Option<Claim> {
    let likeliest: Vec<Claim> = choice.likeliest.iter().map(&check).collect();
    let others = choice.others.iter().map(&check);
    let (true_ones, mut rest): (Vec<Claim>, Vec<Claim>) =
        likeliest.into_iter().partition(|claim| claim.holds == Some(true));
    rest.sort_by_key(|claim| !claim.readable);
    if !rest.iter().any(|claim| claim.holds == Some(false)) {
        // An exact formula says more than a loose bound.
        let exact = true_ones.into_iter().min_by_key(|claim| claim.message.is_some());
        return exact.or(rest.into_iter().next());
    }
    let is_exact = |claim: &Claim| claim.holds == Some(true) && claim.message.is_none();
    match true_ones.into_iter().chain(others.filter(is_exact)).next() {
        Some(true_one) => Some(unclear(rest, true_one)),
        None => rest.into_iter().next(),
    }
}

/// A claim that is true in one reading and false in another is for the teacher to decide.
fn unclear(mut claims: Vec<Claim>, true_one: Claim) -> Claim {
    claims.retain(|claim| claim.holds == Some(false));
    claims.truncate(MAX_READINGS - 1);
    claims.push(true_one);
    let readings: Vec<String> = claims.into_iter().map(|claim| claim.text).collect();
    Claim {
        text: readings.join(" or "),
        holds: None,
        readable: false,
        message: Some("the comments can be read in each of these ways. Mark the one that you mean, as in `moves: 4(h - 1)`".into()),
        fails_at: None,
        readings,
    }
}
