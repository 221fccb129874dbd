//! New inputs, like those that an exercise has.
//!
//! Only the statement says what a valid input is. So these keep to what all the examples have in
//! common, the solution must run well on them, and a teacher looks them over.

mod layout;
#[cfg(test)]
mod tests;
mod text;
mod vary;

use std::collections::HashSet;

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Pipeline, Source};
use gridlab_messages::message;
use oorandom::Rand32;
use serde::Serialize;

use self::layout::Layout;
use self::text::Text;
use self::vary::Varier;

/// The most that [`similar`] makes at once.
pub const MAX_COUNT: usize = 200;
const MAX_EXAMPLES: usize = 50;
const MAX_EXAMPLE_BYTES: usize = 4000;

/// An input that no case has, with the solution's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NewCase {
    /// What the program reads.
    pub input: String,
    /// What the solution prints.
    pub output: String,
    /// Whether its numbers and its lengths lie among those of the examples.
    pub is_usual: bool,
}

/// Up to `count` inputs that lie among the exercise's own. Those with new outputs come first.
pub fn similar(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    count: usize,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Vec<NewCase>, Error> {
    let solution = exercise.answering_solution()?.filter(|_| exercise.kind() == "plain");
    let solution = solution.ok_or_else(|| {
        Error::request(
            message!("authoring-inputs-no-solution"),
            message!("authoring-inputs-no-solution-help"),
        )
    })?;
    let inputs = varied(exercise, &solution, [4 * count.min(MAX_COUNT), 0], seed)?;
    let mut seen = HashSet::new();
    let mut cases = answered(pipeline, exercise, &solution, inputs, watch)?;
    cases.sort_by_cached_key(|case| !seen.insert(case.output.clone()));
    cases.truncate(count.min(MAX_COUNT));
    Ok(cases)
}

/// Up to so many usual inputs and so many others, each with whether it is usual.
pub(crate) fn varied(
    exercise: &Exercise,
    solution: &Source,
    counts: [usize; 2],
    seed: u64,
) -> Result<Vec<(String, bool)>, Error> {
    let known: Vec<String> =
        exercise.list_cases(seed)?.into_iter().filter_map(|case| case.input).collect();
    let numbers = solution.main().tokens().filter_map(|token| token.text().parse().ok());
    Ok(variations(&known, &numbers.collect::<Vec<f64>>(), counts, seed))
}

/// A program's mistakes show near the `numbers` in its code.
fn variations(
    known: &[String],
    numbers: &[f64],
    counts: [usize; 2],
    seed: u64,
) -> Vec<(String, bool)> {
    let small =
        known.iter().filter(|input| input.len() <= MAX_EXAMPLE_BYTES && !input.trim().is_empty());
    let examples: Vec<Text> = small.take(MAX_EXAMPLES).map(|input| Text::read(input)).collect();
    if examples.is_empty() {
        return Vec::new();
    }
    let layout = Layout::of(&examples);
    let mut varier = Varier { layout: &layout, numbers, random: Rand32::new(seed) };
    let mut seen: HashSet<String> =
        known.iter().map(|input| Text::read(input).to_string()).collect();
    let mut inputs = Vec::new();
    for (count, is_usual) in counts.into_iter().zip([true, false]) {
        let made =
            examples.iter().cycle().take(30 * count).map(|example| varier.vary(example, is_usual));
        let fitting =
            made.filter(|text| layout.is_usual(text) == is_usual).map(|text| text.to_string());
        inputs.extend(
            fitting
                .filter(|input| seen.insert(input.clone()))
                .take(count)
                .map(|input| (input, is_usual)),
        );
    }
    inputs
}

/// Those of `inputs` on which `solution` ends well, and prints something.
pub(crate) fn answered(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    solution: &Source,
    inputs: Vec<(String, bool)>,
    watch: &dyn Watch,
) -> Result<Vec<NewCase>, Error> {
    let texts: Vec<&str> = inputs.iter().map(|(input, _)| input.as_str()).collect();
    let outputs =
        pipeline.outputs(solution, Some(exercise), &texts, watch)?.map_err(|failure| {
            let cause = message!(
                "authoring-inputs-unbuilt",
                file = solution.name(),
                failure = failure.summary()
            );
            Error::request(cause, message!("authoring-inputs-unbuilt-help"))
        })?;
    let case = |((input, is_usual), output): (_, Result<String, _>)| {
        let output = output.ok().filter(|output| !output.trim().is_empty())?;
        Some(NewCase { input, output, is_usual })
    };
    Ok(inputs.into_iter().zip(outputs).filter_map(case).collect())
}
