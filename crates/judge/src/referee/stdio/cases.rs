//! The cases of one group of an exercise without a robot.

use std::collections::HashSet;
use std::sync::Arc;

use gridlab_messages::{Message, message};
use oorandom::Rand32;

use super::checked::ForChecker;
use super::plain::Plain;
use super::{Puzzle, Topic, shared, topic};
use crate::exercise::CaseFile;
use crate::exercise::spec::Draw;
use crate::referee::{Case, MAX_CASES, Setup};
use crate::{Error, Exercise};

/// The cases of the exercise's group number `index`, smallest first and hidden ones last.
pub(crate) fn cases(exercise: &Exercise, index: usize, seed: u64) -> Result<Vec<Case>, Error> {
    let group = &exercise.spec.groups[index];
    let topic = topic(*exercise.spec.kind.get_ref());
    let mut puzzles = Vec::new();
    for file in exercise.case_files(group)? {
        let puzzle = match topic {
            Some(topic) => {
                (topic.read)(&file.text).map_err(|error| exercise.error_in(&file, error))?
            }
            None => from_file(exercise, &file)?,
        };
        puzzles.push((puzzle, file.hidden));
    }
    for case in exercise.generated.iter().filter(|case| case.group == *group.name.get_ref()) {
        let puzzle = own(exercise, &case.id, case.input.clone(), case.answer.clone(), group.hidden);
        puzzles.push((puzzle, group.hidden));
    }
    if let Some(topic) = topic {
        let listed = listed(exercise, topic, index, seed)?;
        puzzles.extend(listed.into_iter().map(|puzzle| (puzzle, group.hidden)));
    }
    if puzzles.len() > MAX_CASES {
        let help = message!("cases-too-many-help", cases = MAX_CASES);
        return Err(exercise.error_at(group.name.span(), message!("cases-too-many"), help));
    }
    puzzles.sort_by_cached_key(|(puzzle, hidden)| (*hidden, puzzle.size()));
    let case = |(puzzle, hidden): (Arc<dyn Puzzle>, bool)| Case {
        id: puzzle.id(),
        group: index,
        hidden,
        setup: Setup::Stdio(puzzle),
    };
    let mut seen = HashSet::new();
    Ok(puzzles.into_iter().map(case).filter(|case| seen.insert(case.id.clone())).collect())
}

/// The puzzles of the group's `inputs` and `sets`.
fn listed(
    exercise: &Exercise,
    topic: &Topic,
    index: usize,
    seed: u64,
) -> Result<Vec<Arc<dyn Puzzle>>, Error> {
    let group = &exercise.spec.groups[index];
    let mut puzzles = Vec::new();
    for input in &group.inputs {
        puzzles.push((topic.read)(&input.get_ref().0).map_err(|error| {
            let help = error.help.unwrap_or_else(|| message!("cases-input-help"));
            exercise.error_at(input.span(), error.cause, help)
        })?);
    }
    let mut random = Rand32::new_inc(seed, index as u64);
    for range in &group.draws {
        let Draw { n: [low, high], step } = *range.get_ref();
        let Some(length) = high.checked_sub(low) else {
            return Err(exercise.error_at(
                range.span(),
                message!("cases-empty-range"),
                message!("cases-empty-range-help"),
            ));
        };
        let read = |n: u32| {
            (topic.read)(&n.to_string()).map_err(|error| {
                exercise.error_at(range.span(), error.cause, message!("cases-draw-help"))
            })
        };
        // Whatever the seed, a range with an end that is no case is refused.
        read(low)?;
        read(high)?;
        puzzles.push(read(low + step.get() * random.rand_range(0..length / step + 1))?);
    }
    for wanted in &group.sets {
        let Some((_, make)) = topic.sets.iter().find(|(name, _)| name == wanted.get_ref()) else {
            let cause = message!("cases-no-such-set", kind = exercise.kind());
            return Err(exercise.error_at(wanted.span(), cause, sets_of(topic)));
        };
        puzzles.extend(make(&mut random));
        if puzzles.len() > MAX_CASES {
            break;
        }
    }
    Ok(puzzles)
}

fn sets_of(topic: &Topic) -> Message {
    let names: Vec<_> = topic.sets.iter().map(|(name, _)| *name).collect();
    if names.is_empty() {
        return message!("cases-no-sets-help");
    }
    message!("cases-sets-help", sets = names.join(", "))
}

/// Without a topic, each input has its expected output in a file beside it. A checker may need none,
/// and a pipeline adds those that the solution gives.
fn from_file(exercise: &Exercise, file: &CaseFile) -> Result<Arc<dyn Puzzle>, Error> {
    let answer = match exercise.expected(file) {
        Err(_)
            if exercise.spec.checker.is_some() || exercise.is_answered_by_solution(&file.name) =>
        {
            String::new()
        }
        expected => expected?,
    };
    Ok(own(exercise, &file.id, exercise.compare().ended(&file.text), answer, file.hidden))
}

pub(crate) fn own(
    exercise: &Exercise,
    id: &str,
    input: String,
    answer: String,
    hidden: bool,
) -> Arc<dyn Puzzle> {
    let id = id.to_owned();
    if let Some(checker) = exercise.built_checker.clone() {
        return shared(ForChecker { id, input, answer, hidden, checker });
    }
    let tolerance = exercise.spec.tolerance.as_ref().map(|tolerance| tolerance.get_ref().0);
    let lacks_checker = exercise.lacks_checker();
    let compare = exercise.compare();
    shared(Plain { id, input, expected: answer, compare, tolerance, lacks_checker })
}
