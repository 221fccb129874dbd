//! Programs that would pass without solving anything: a constant, and a table of answers.

use std::collections::HashSet;

use gridlab_engine::Watch;
use gridlab_judge::contents::ListedCase;
use gridlab_judge::host::SPEC_FILE;
use gridlab_judge::{Error, Exercise};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use crate::Observation;

/// With more cases than this, nobody writes the answers down.
const MAX_TABLE: usize = 200;
/// How many different answers are tried as the constant. Only with a checker can several be right.
const MAX_CONSTANTS: usize = 5;

/// `exercise` is ready for `seed`.
pub(super) fn check(
    exercise: &Exercise,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let messages = match exercise.family() {
        Some(_) => Vec::from_iter(of_shape(exercise)?),
        None => of_inputs(exercise, seed, watch)?,
    };
    Ok(messages.into_iter().map(|message| Observation::new(SPEC_FILE, None, message)).collect())
}

fn of_shape(exercise: &Exercise) -> Result<Option<Message>, Error> {
    let Some(shape) = exercise.shape() else { return Ok(None) };
    let survey = exercise.survey(shape)?;
    let answers: HashSet<i64> = survey.sizes().iter().map(|member| member.answer).collect();
    let only = answers.iter().next().filter(|_| answers.len() == 1);
    Ok(only.map(|answer| message!("authoring-constant-in-shape", answer)))
}

fn required(exercise: &Exercise, seed: u64) -> Result<Vec<ListedCase>, Error> {
    Ok(exercise.list_cases(seed)?.into_iter().filter(|case| !case.bonus).collect())
}

fn of_inputs(exercise: &Exercise, seed: u64, watch: &dyn Watch) -> Result<Vec<Message>, Error> {
    let cases = required(exercise, seed)?;
    if let Some(answer) = constant(&cases.iter().collect::<Vec<_>>(), watch)? {
        return Ok(vec![message!("authoring-constant-passes", answer)]);
    }
    let visible: Vec<&ListedCase> = cases.iter().filter(|case| !case.hidden).collect();
    let on_copy =
        constant(&visible, watch)?.map(|answer| message!("authoring-constant-passes-copy", answer));
    Ok(on_copy.into_iter().chain(table(exercise, &visible, seed, watch)?).collect())
}

fn table(
    exercise: &Exercise,
    visible: &[&ListedCase],
    seed: u64,
    watch: &dyn Watch,
) -> Result<Option<Message>, Error> {
    let shown: HashSet<_> = visible.iter().map(|case| &case.input).collect();
    let count = shown.len();
    if count > MAX_TABLE || exercise.generator()?.is_some() {
        return Ok(None);
    }
    let at_another_seed = required(exercise, seed.wrapping_add(1))?;
    let unseen: Vec<&ListedCase> =
        at_another_seed.iter().filter(|case| !shown.contains(&case.input)).collect();
    if unseen.is_empty() {
        return Ok(Some(message!("authoring-table-passes", count)));
    }
    Ok(constant(&unseen, watch)?
        .map(|answer| message!("authoring-table-and-constant-pass", count, answer)))
}

/// An output that is right in all of `cases`.
fn constant(cases: &[&ListedCase], watch: &dyn Watch) -> Result<Option<String>, Error> {
    let mut seen = HashSet::new();
    let answers = cases.iter().filter_map(|case| case.answer.as_deref());
    'answers: for answer in answers.filter(|answer| seen.insert(*answer)).take(MAX_CONSTANTS) {
        for case in cases {
            match case.accepts(answer, watch) {
                Ok(true) => {}
                // A checker that fails on another case's answer is told of elsewhere.
                Ok(false) | Err(Error::System { .. }) => continue 'answers,
                Err(error) => return Err(error),
            }
        }
        return Ok(Some(shorten(&answer.split_whitespace().collect::<Vec<_>>().join(" "), 60)));
    }
    Ok(None)
}
