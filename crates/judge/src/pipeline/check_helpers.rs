//! What `exercise check` and `exercise pack` say of a checker, a generator and drivers.

use gridlab_engine::Watch;

use super::{Finding, Pipeline, generate};
use crate::host::Host;
use crate::referee::{self, Setup};
use crate::{Error, Exercise, Language};

/// What beginners' programs print. A checker must survive each, and should accept neither.
const JUNK: [&str; 2] = ["", "Enter a number: oops\n"];

impl<H: Host> Pipeline<H> {
    /// Tries the checker and the generator of an exercise that is equipped for `seed`.
    pub(super) fn check_helpers(
        &self,
        exercise: &Exercise,
        seed: u64,
        watch: &dyn Watch,
    ) -> Result<Vec<Finding>, Error> {
        let mut findings = Vec::new();
        if let Some(checker) = exercise.checker()? {
            let (ok, message) = try_junk(exercise, seed, watch)?;
            findings.push(Finding::new(&checker.name, ok, message));
        }
        if let Some(generator) = exercise.generator()? {
            let again = generate::cases(&self.host, exercise, &generator, seed, watch)?;
            let mut pairs = again.iter().zip(exercise.generated.iter());
            let is_steady = pairs.all(|(one, other)| one.input == other.input);
            let message = if is_steady {
                format!("makes {}", gridlab_text::counted(again.len(), "case"))
            } else {
                "makes other cases each time: it must use only the seed that it reads".into()
            };
            findings.push(Finding::new(&generator.name, Some(is_steady), message));
        }
        for driver in exercise.drivers()? {
            if exercise.solutions().all(|solution| solution.language != driver.language) {
                let message = format!("no solution in {} proves it", driver.language);
                findings.push(Finding::new(&driver.name, None, message));
            }
        }
        Ok(findings)
    }
}

fn try_junk(
    exercise: &Exercise,
    seed: u64,
    watch: &dyn Watch,
) -> Result<(Option<bool>, String), Error> {
    let cases = referee::cases(exercise, seed)?;
    if let Some(Setup::Stdio(puzzle)) = cases.last().map(|case| &case.setup) {
        for junk in JUNK {
            let message = match puzzle.consult(junk, &|| watch.cancelled()) {
                Ok(Some(_)) => continue,
                Ok(None) => format!("accepts the output {junk:?} in case {}", puzzle.id()),
                Err(Error::System { cause, .. }) => {
                    format!("a student who prints {junk:?} would get no grade, because {cause}")
                }
                Err(error) => return Err(error),
            };
            return Ok((None, message));
        }
    }
    Ok((Some(true), "rejects an empty output, and one that makes no sense".into()))
}

/// What became of these programs in the students' `copy` of `exercise`.
pub(super) fn packing_notes(
    exercise: &Exercise,
    copy: &Exercise,
    seed: u64,
) -> Result<Vec<String>, Error> {
    let mut notes = Vec::new();
    if let Some(checker) = exercise.checker()? {
        let name = &checker.name;
        if copy.lacks_checker() {
            notes.push(format!(
                "The checker, {name}, is left out. The copy accepts only your own answers, and says so."
            ));
        } else {
            notes.push(format!(
                "It holds the checker, {name}, which students can read. If that gives away a solution, write secret_checker = true."
            ));
            if checker.language != Language::Python {
                notes.push(format!(
                    "The site runs only checkers in Python. Students need gridlab and {} on their computer.",
                    checker.language
                ));
            }
        }
    }
    if exercise.spec.generator.is_some() {
        let cases = gridlab_text::counted(copy.generated.len(), "case");
        notes.push(format!(
            "In place of the generator, it holds {cases} of seed {seed}, with the answers."
        ));
    }
    if !exercise.spec.drivers.is_empty() {
        notes.push("It holds the drivers, which students can read.".into());
    }
    Ok(notes)
}
