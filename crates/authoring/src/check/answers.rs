//! The expected outputs that a solution gives.

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Pipeline};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use crate::Observation;

/// A solution that fails on many inputs has one mistake.
const MAX_FAULTS: usize = 3;

/// If any of these is a fault, the exercise cannot be judged by.
pub(super) fn check(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let unanswered = exercise.unanswered_inputs();
    let solution = exercise.answering_solution()?.filter(|_| !unanswered.is_empty());
    let Some(solution) = solution else { return Ok(Vec::new()) };
    let found = |ok, message| Observation::new(solution.name(), ok, message);
    let inputs: Vec<&str> = unanswered.iter().map(|(_, input)| input.as_str()).collect();
    let outputs = match pipeline.outputs(&solution, Some(exercise), &inputs, watch)? {
        Ok(outputs) => outputs,
        Err(failure) => return Ok(vec![found(Some(false), failure.summary())]),
    };
    let fault =
        |((case, _), output): (&(&str, String), &Result<String, gridlab_judge::Failure>)| {
            Some(found(
                Some(false),
                message!("authoring-no-answer", case, failure = output.as_ref().err()?.summary()),
            ))
        };
    let faults: Vec<_> =
        unanswered.iter().zip(&outputs).filter_map(fault).take(MAX_FAULTS).collect();
    if !faults.is_empty() {
        return Ok(faults);
    }
    let outputs: Vec<String> = outputs.into_iter().flatten().collect();
    let given = found(Some(true), message!("authoring-answers-given", count = outputs.len()));
    Ok([given].into_iter().chain(prompt(&outputs).map(|note| found(None, note))).collect())
}

/// Words with which all of some different outputs begin are a prompt or a label, and no part of the answer.
fn prompt(outputs: &[String]) -> Option<Message> {
    let all: Vec<Vec<&str>> =
        outputs.iter().map(|output| output.split_whitespace().collect()).collect();
    let first = all.first().filter(|first| all.iter().any(|other| other != *first))?;
    let is_shared =
        |(index, word): &(usize, &&str)| all.iter().all(|other| other.get(*index) == Some(word));
    let words: Vec<&str> =
        first.iter().enumerate().take_while(is_shared).map(|(_, word)| *word).collect();
    let words = shorten(&words.join(" "), 60);
    words.contains(char::is_alphabetic).then(|| message!("authoring-answers-have-label", words))
}
