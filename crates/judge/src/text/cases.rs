//! The cases of a text exercise's group.

use std::collections::HashSet;

use oorandom::Rand32;

use super::plain::Plain;
use super::{Question, Topic, ask};
use crate::exercise::CaseFile;
use crate::plan::{Case, MAX_CASES, Task};
use crate::{Error, Exercise};

/// The cases of the exercise's group number `index`, smallest first and hidden ones last.
/// Without a `topic`, each input has its expected output in a file beside it.
pub(crate) fn cases(
    exercise: &Exercise,
    topic: Option<&Topic>,
    index: usize,
    seed: u64,
) -> Result<Vec<Case>, Error> {
    let group = &exercise.spec.groups[index];
    let mut questions: Vec<(Question, bool)> = Vec::new();
    for file in exercise.case_files(group)? {
        let question = match topic {
            Some(topic) => (topic.read)(&file.text).map_err(|it| exercise.error_in(&file, it))?,
            None => ask(plain(exercise, &file)?),
        };
        questions.push((question, file.hidden));
    }
    if let Some(topic) = topic {
        for input in &group.inputs {
            let question = (topic.read)(&input.get_ref().0).map_err(|error| {
                let help = error.help.as_deref().unwrap_or("write it as the program will read it");
                exercise.error_at(input.span(), &error.cause, help)
            })?;
            questions.push((question, group.hidden));
        }
        let mut random = Rand32::new_inc(seed, index as u64);
        for name in &group.sets {
            let set = topic.sets.iter().find(|set| set.0 == name.get_ref()).ok_or_else(|| {
                let names: Vec<_> = topic.sets.iter().map(|set| set.0).collect();
                let help = match names.is_empty() {
                    true => "list its cases under `inputs` or `files`".into(),
                    false => format!("its sets are {}", names.join(", ")),
                };
                exercise.error_at(name.span(), &format!("{} has no such set", topic.kind), &help)
            })?;
            questions.extend(set.1(&mut random).into_iter().map(|it| (it, group.hidden)));
            if questions.len() > MAX_CASES {
                break;
            }
        }
    }
    if questions.len() > MAX_CASES {
        let help = format!("a group holds up to {MAX_CASES} cases");
        return Err(exercise.error_at(group.name.span(), "these are too many cases", &help));
    }
    questions.sort_by_cached_key(|(question, hidden)| (*hidden, question.size()));
    let case = |(question, hidden): (Question, bool)| Case {
        id: question.id(),
        group: index,
        hidden,
        task: Task::Text(question),
    };
    let mut seen = HashSet::new();
    Ok(questions.into_iter().map(case).filter(|case| seen.insert(case.id.clone())).collect())
}

fn plain(exercise: &Exercise, file: &CaseFile) -> Result<Plain, Error> {
    let mut input = file.text.clone();
    input.extend((!input.is_empty() && !input.ends_with('\n')).then_some('\n'));
    let tolerance = exercise.spec.tolerance.as_ref().map(|it| it.get_ref().0);
    Ok(Plain { id: file.id.clone(), input, expected: exercise.expected(file)?, tolerance })
}
