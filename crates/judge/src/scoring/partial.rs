//! A share of a group's points, by the cases passed.

use std::collections::BTreeMap;

use crate::{GroupResult, Record, Trial};

/// The share of its points that each group earns. The first group's share scales the others.
pub(super) fn shares(groups: &[GroupResult], trials: &[Trial]) -> Vec<f64> {
    let own =
        |index: usize| share(&groups[index], trials.iter().filter(|trial| trial.group == index));
    let first = own(0);
    (0..groups.len()).map(|index| if index == 0 { first } else { first * own(index) }).collect()
}

/// The cases of the program's commonest right answer are left out, so a constant earns nothing.
fn share<'a>(group: &GroupResult, trials: impl Iterator<Item = &'a Trial>) -> f64 {
    if group.passed() {
        return 1.0;
    }
    let mut counts = BTreeMap::<Likeness, usize>::new();
    for likeness in trials.filter(|trial| trial.failure.is_none()).flat_map(likenesses) {
        *counts.entry(likeness).or_default() += 1;
    }
    let commonest = counts.into_values().max().unwrap_or(0);
    (group.cases.passed - commonest) as f64 / (group.cases.total - commonest) as f64
}

/// What passed cases have in common if one constant passed them all. Prompts may differ, so the
/// whole output would not tell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    Answer(i64),
    LastValue(&'a str),
}

fn likenesses(trial: &Trial) -> impl Iterator<Item = Likeness<'_>> {
    let answer = trial.walk().map(|walk| Likeness::Answer(walk.expected()));
    let said = match &trial.record {
        Record::Robot(walk) => walk.answer_message.as_deref(),
        Record::Text(exchange) => Some(&*exchange.output),
        Record::Hidden => None,
    };
    answer.into_iter().chain(said.map(last_value).map(Likeness::LastValue))
}

/// The last word with a digit in it, since every answer may end in the same "rooms" or "Goodbye".
fn last_value(said: &str) -> &str {
    let mut words = said.split_whitespace();
    let with_digit = words.clone().rfind(|word| word.contains(|c: char| c.is_ascii_digit()));
    with_digit.or(words.next_back()).unwrap_or_default()
}

#[test]
fn words_after_an_answer_are_no_part_of_it() {
    let said = ["It has 36 rooms.", "b2\nGoodbye", "say none", ""];
    assert_eq!(said.map(last_value), ["36", "b2", "none", ""]);
}
