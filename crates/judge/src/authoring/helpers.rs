//! What `exercise check` and `exercise pack` say of a checker, a generator and drivers.

use gridlab_engine::Watch;

use gridlab_messages::{Message, message};

use super::Observation;
use crate::host::Host;
use crate::pipeline::{Pipeline, generate};
use crate::referee::{self, Setup};
use crate::{Error, Exercise, Language};

/// What beginners' programs print. A checker must survive each, and should accept neither.
const JUNK: [&str; 2] = ["", "Enter a number: oops\n"];

/// Tries the checker and the generator of an exercise that is ready for `seed`.
pub(super) fn check(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let mut observations = Vec::new();
    if let Some(checker) = exercise.checker()? {
        let (ok, message) = try_junk(exercise, seed, watch)?;
        observations.push(Observation::new(checker.name(), ok, message));
    }
    if let Some(generator) = exercise.generator()? {
        let again = generate::cases(pipeline.host(), exercise, &generator, seed, watch)?;
        let mut pairs = again.iter().zip(exercise.generated.iter());
        let is_steady = pairs.all(|(one, other)| one.input == other.input);
        let message = if is_steady {
            message!("authoring-generator-makes", count = again.len())
        } else {
            message!("authoring-generator-unsteady")
        };
        observations.push(Observation::new(generator.name(), Some(is_steady), message));
    }
    for driver in exercise.drivers()? {
        if exercise.solutions().all(|solution| solution.language != driver.language) {
            let message =
                message!("authoring-driver-unproved", language = driver.language.to_string());
            observations.push(Observation::new(driver.name(), None, message));
        }
    }
    Ok(observations)
}

fn try_junk(
    exercise: &Exercise,
    seed: u64,
    watch: &dyn Watch,
) -> Result<(Option<bool>, Message), Error> {
    let cases = referee::cases(exercise, seed)?;
    if let Some(Setup::Stdio(puzzle)) = cases.last().map(|case| &case.setup) {
        for junk in JUNK {
            let output = format!("{junk:?}");
            let message = match puzzle.consult(junk, &|| watch.cancelled()) {
                Ok(Some(_)) => continue,
                Ok(None) => message!("authoring-checker-accepts", output, case = puzzle.id()),
                Err(Error::System { cause, .. }) => {
                    message!("authoring-checker-fails", output, cause)
                }
                Err(error) => return Err(error),
            };
            return Ok((None, message));
        }
    }
    Ok((Some(true), message!("authoring-checker-rejects")))
}

/// What became of these programs in the students' `copy` of `exercise`.
pub(super) fn packing_notes(
    exercise: &Exercise,
    copy: &Exercise,
    seed: u64,
) -> Result<Vec<Message>, Error> {
    let mut notes = Vec::new();
    if let Some(checker) = exercise.checker()? {
        let name = checker.name();
        if copy.lacks_checker() {
            notes.push(message!("authoring-checker-left-out", name));
        } else {
            notes.push(message!("authoring-checker-packed", name));
            if checker.language != Language::Python {
                notes.push(message!(
                    "authoring-checker-not-on-site",
                    language = checker.language.to_string()
                ));
            }
        }
    }
    if exercise.spec.generator.is_some() {
        notes.push(message!("authoring-generator-packed", count = copy.generated.len(), seed));
    }
    if !exercise.spec.drivers.is_empty() {
        notes.push(message!("authoring-drivers-packed"));
    }
    Ok(notes)
}
