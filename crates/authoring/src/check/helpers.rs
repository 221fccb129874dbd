//! What `exercise check` says of a checker, a generator and drivers.

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Pipeline};
use gridlab_messages::{Message, message};

use crate::Observation;
use crate::template::is_own_driver;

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
        let again = pipeline.generate(exercise, seed, watch)?;
        let mut pairs = again.iter().zip(exercise.generated_cases());
        let is_steady = pairs.all(|(one, other)| one.input == other.input);
        let message = if is_steady {
            message!("authoring-generator-makes", count = again.len())
        } else {
            message!("authoring-generator-unsteady")
        };
        observations.push(Observation::new(generator.name(), Some(is_steady), message));
    }
    for driver in exercise.drivers()?.into_iter().filter(|driver| !is_own_driver(driver)) {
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
    let cases = exercise.list_cases(seed)?;
    if let Some(case) = cases.last() {
        for junk in JUNK {
            let output = format!("{junk:?}");
            let message = match case.accepts(junk, watch) {
                Ok(false) => continue,
                Ok(true) => message!("authoring-checker-accepts", output, case = &case.id),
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
