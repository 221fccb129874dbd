//! What the checks of an exercise found, and what a pack holds, as HTML.

use gridlab_authoring::variants::Variants;
use gridlab_authoring::{Observation, obvious_cost};
use gridlab_engine::robot::shape::Outcome;
use gridlab_judge::{Error, Exercise, Failure};
use gridlab_messages::Message;
use minijinja::{Value, context};

use super::fault::{self, drawn};
use crate::html;

/// Why something could not be done.
pub fn problem(error: Error) -> String {
    html::fill("author/problem.html", context! { problem => fault::problem(error) })
}

/// A solution's compile error.
pub fn unbuilt(failure: &Failure) -> String {
    let problem = context! { text => failure.summary(), detail => failure.detail };
    html::fill("author/problem.html", context! { problem })
}

/// The faults first, then the notes, then what is well.
pub fn findings(observations: &[Observation]) -> String {
    let with =
        |ok| observations.iter().filter(|observation| observation.ok == ok).collect::<Vec<_>>();
    let data =
        context! { faults => with(Some(false)), notes => with(None), proved => with(Some(true)) };
    html::fill("author/findings.html", data)
}

/// Each variant that passes, with a button that adds its case to the exercise `name`.
pub fn variants(name: &str, variants: &Variants) -> String {
    html::fill("author/variants.html", context! { name, variants, missed => variants.missed() })
}

/// A shape's first worlds, and its least moves beside the obvious strategy's.
pub fn shape(exercise: &Exercise) -> Result<String, Error> {
    let cost = obvious_cost(exercise)?;
    let least = cost.is_some().then(|| exercise.least_moves()).transpose()?;
    let data = context! {
        pictures => drawn(&exercise.shape_pictures()),
        cost,
        summary => least.as_ref().map(crate::shape::summary),
        is_unsettled => least.is_some_and(|least| least.outcome == Outcome::OutOfBudget),
    };
    Ok(html::fill("author/shape.html", data))
}

/// What a teacher should know of the students' zip: the `notes` on the course, and each exercise's `faults` by its title.
pub fn packed(notes: &[Message], faults: &[(String, Observation)]) -> String {
    html::fill("author/packed.html", context! { notes, faults => Value::from_serialize(faults) })
}
