//! What `exercise check` finds out about a shape, beyond what opening it does.

use gridlab_engine::robot::shape::{Outcome, Shape};
use gridlab_judge::contents::values_within;
use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Exercise};
use gridlab_messages::message;

use crate::{Observation, obvious_cost};

/// Sizes that make no world are looked for up to here.
const MAX_GAP: u32 = 12;

pub(super) fn check(exercise: &Exercise) -> Result<Vec<Observation>, Error> {
    let Some(shape) = exercise.shape() else { return Ok(Vec::new()) };
    exercise.check_samples(shape)?;
    let cost = obvious_cost(exercise)?.map(|cost| {
        Observation::new(SPEC_FILE, cost.rewards_thought().then_some(true), cost.summary())
    });
    Ok(gap(exercise, shape)?.into_iter().chain([of_least(exercise)]).chain(cost).collect())
}

/// The first size, up to one past those that count for cost, that makes no world.
fn gap(exercise: &Exercise, shape: &Shape) -> Result<Option<Observation>, Error> {
    let survey = exercise.survey(shape)?;
    let highest = survey.sizes().iter().flat_map(|member| &member.values).copied().max();
    let beyond = highest.unwrap_or(0).min(MAX_GAP) + 1;
    let limit = [1, beyond.min(shape.description().largest.unwrap_or(beyond))];
    let mut all = values_within(&vec![limit; shape.parameters().len()]);
    Ok(all.find_map(|values| shape.member(&values).err()).map(|error| {
        let message = message!("authoring-shape-gap", cause = error.cause);
        Observation::new(SPEC_FILE, None, message)
    }))
}

fn of_least(exercise: &Exercise) -> Observation {
    let has_file = exercise.files().any(|(path, _)| path == Exercise::LEAST_FILE);
    let stored = exercise.has_stored_least().then(|| exercise.least_moves().ok()).flatten();
    let (ok, message) = match stored.map(|found| found.outcome) {
        Some(Outcome::Attained) => (Some(true), message!("authoring-least-attained")),
        Some(Outcome::Unattainable) => (Some(true), message!("authoring-least-unattainable")),
        Some(Outcome::OutOfBudget) => (None, message!("authoring-least-out-of-budget")),
        None if has_file => (None, message!("authoring-least-stale")),
        None => (None, message!("authoring-least-missing")),
    };
    Observation::new(Exercise::LEAST_FILE, ok, message)
}
