//! A share of a group's points, for the cases passed beyond those that a blind choice passes.

use std::collections::BTreeMap;

use crate::referee::{Plan, Setup};
use crate::{GroupResult, Record, Trial};

/// The share of its points that each group earns. The first group's share scales the others.
pub(super) fn shares(plan: &Plan, groups: &[GroupResult], trials: &[Trial]) -> Vec<f64> {
    let own = |index: usize| {
        if groups[index].passed() {
            return 1.0;
        }
        let cases = groups[index].cases;
        let trials = trials.iter().filter(|trial| trial.group == index);
        let blind = best_order(plan, index).unwrap_or_else(|| best_constant(trials));
        cases.passed.saturating_sub(blind) as f64 / (cases.total - blind).max(1) as f64
    };
    let first = own(0);
    (0..groups.len()).map(|index| if index == 0 { first } else { first * own(index) }).collect()
}

/// Where the answer is one of a few choices, the most cases of a group that a program passes by
/// taking the first open choice in some fixed order. No random choice does better on average.
fn best_order(plan: &Plan, group: usize) -> Option<usize> {
    let choices =
        plan.cases.iter().filter(|case| case.group == group).map(|case| match &case.setup {
            Setup::Stdio(puzzle) => puzzle.choices(),
            Setup::Robot(_) => None,
        });
    let choices: Vec<_> = choices.collect::<Option<_>>()?;
    let all = usize::from(choices.iter().fold(0, |all, case| all | case.open));
    // For each set of choices that an order may begin with, the most cases that those pass.
    let mut best = vec![0; all + 1];
    for first in (1..=all).filter(|set| set & !all == 0) {
        for last in (0..u16::BITS).map(|bit| 1 << bit).filter(|bit| first & bit != 0) {
            let earlier = first ^ last;
            let reaching = choices.iter().filter(|case| usize::from(case.open) & earlier == 0);
            let passed = reaching.filter(|case| usize::from(case.right) & last != 0).count();
            best[first] = best[first].max(best[earlier] + passed);
        }
    }
    Some(best[all])
}

/// The most of these cases that have one right answer in common.
fn best_constant<'a>(trials: impl Iterator<Item = &'a Trial>) -> usize {
    let mut counts = BTreeMap::<Likeness, usize>::new();
    for likeness in trials.flat_map(likenesses) {
        *counts.entry(likeness).or_default() += 1;
    }
    counts.into_values().max().unwrap_or(0)
}

/// What cases have in common if one constant passes them all. Prompts may differ, so the whole
/// output would not tell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    Expected(i64),
    Answer(String),
    LastValue(String),
}

fn likenesses(trial: &Trial) -> Vec<Likeness> {
    let words =
        |text: &str| Likeness::Answer(text.split_whitespace().collect::<Vec<_>>().join(" "));
    let last = |text: &str| Likeness::LastValue(last_value(text).into());
    match (&trial.record, &trial.failure) {
        (Record::Robot(walk), None) => {
            let said = walk.answer_message.as_deref().map(last);
            [Likeness::Expected(walk.expected())].into_iter().chain(said).collect()
        }
        (Record::Robot(walk), Some(_)) => vec![Likeness::Expected(walk.expected())],
        (Record::Text(exchange), None) => {
            let answer = Some(exchange.answer()).filter(|answer| !answer.is_empty());
            answer.map(words).into_iter().chain([last(&exchange.output)]).collect()
        }
        (Record::Text(_), Some(failure)) => match &failure.expected {
            serde_json::Value::String(expected) => vec![words(expected)],
            serde_json::Value::Number(expected) => vec![words(&expected.to_string())],
            _ => Vec::new(),
        },
        (Record::Hidden, _) => Vec::new(),
    }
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
