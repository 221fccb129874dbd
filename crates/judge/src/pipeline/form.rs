//! Settles where a program gives its answers, over all its cases, and tells the student.

use std::collections::HashSet;

use gridlab_messages::{Message, message};

use super::attempt::Attempt;
use crate::referee::answer::{self, Address, Choice, Reading, Way};
use crate::referee::{Allowances, Plan};
use crate::{Failure, Verdict};

/// A program whose right cases took this share of their time is seen to slow down.
const SLOW_SHARE: f64 = 0.02;

/// Rules on each case again where the others show that its answer lies elsewhere. Returns the
/// place that they have in common, if there is one.
pub(super) fn settle(attempts: &mut [Attempt]) -> Option<Address> {
    let readings: Vec<&Reading> = attempts.iter().filter_map(reading).collect();
    let (choices, address) = answer::settle(&readings);
    let read = attempts
        .iter_mut()
        .filter_map(|Attempt { case, trial, reading, .. }| Some((case, trial, reading.as_mut()?)));
    for ((case, trial, (reading, choice)), settled) in read.zip(choices) {
        if std::mem::replace(choice, settled) != settled {
            let failure = case.rule_again(reading, settled, &mut trial.record);
            trial.failure =
                failure.map(|failure| Failure { case: Some(case.id.clone()), ..failure });
        }
    }
    address
}

fn reading(attempt: &Attempt) -> Option<&Reading> {
    attempt.reading.as_ref().map(|(reading, _)| reading)
}

fn has_failed(attempt: &Attempt) -> bool {
    attempt.trial.failure.is_some()
}

/// Marks the first failure if gridlab cannot tell that the program is wrong.
pub(super) fn add_doubt(attempts: &mut [Attempt], plan: &Plan) {
    let Some(first) = attempts
        .iter()
        .position(|attempt| has_failed(attempt) && !plan.groups[attempt.case.group].bonus)
    else {
        return;
    };
    let group = attempts[first].case.group;
    let own = || attempts.iter().filter(|attempt| attempt.case.group == group);
    let failed = || own().filter(|attempt| has_failed(attempt));
    let is_slow = attempts[first].trial.verdict() == Verdict::TimeLimit
        && attempts[..first].iter().any(|attempt| attempt.trial.time_share > SLOW_SHARE);
    let holds_right = |attempt: &Attempt| reading(attempt).is_some_and(Reading::holds_right);
    let is_unread = |attempt: &Attempt| match &attempt.reading {
        Some((_, Choice::Nothing)) => attempt.trial.verdict() == Verdict::NoAnswer,
        read => read.as_ref().is_some_and(|(reading, choice)| reading.is_misread(*choice)),
    };
    let is_rival = |attempt: &Attempt| matches!(attempt.reading, Some((_, Choice::Rival { .. })));
    let varies = || own().filter_map(without_echo).collect::<HashSet<_>>().len() > 1;
    let doubt = if is_slow {
        message!("answer-doubt-slow")
    } else if failed().all(is_rival) {
        message!("answer-doubt-rival")
    } else if failed().all(holds_right) && varies() {
        message!("answer-doubt-scattered")
    } else if failed().next_back().is_some_and(is_unread) && varies() {
        message!("answer-doubt-unread")
    } else {
        return;
    };
    let failure = &mut attempts[first].trial.failure;
    *failure = failure.take().map(|failure| {
        let failure = if is_slow { failure.help(message!("ending-slow-help")) } else { failure };
        Failure { doubt: Some(doubt), ..failure }
    });
}

/// The words and numbers of an output that are not its input's.
fn without_echo(attempt: &Attempt) -> Option<Vec<&str>> {
    let input = attempt.trial.exchange().map(|exchange| exchange.input()).unwrap_or_default();
    let echo: HashSet<&str> = input.split_whitespace().collect();
    let is_echo =
        |word: &str| echo.contains(word) || echo.contains(word.trim_matches(['.', ',', ':']));
    Some(reading(attempt)?.text.split_whitespace().filter(|word| !is_echo(word)).collect())
}

/// Shows each trial where its answer was found.
pub(super) fn mark(attempts: &mut [Attempt], plan: &Plan) {
    let is_always_right = attempts.len() > 1
        && !attempts.iter().any(|attempt| has_failed(attempt) && attempt.reading.is_some());
    for Attempt { trial, reading, .. } in attempts {
        let Some((reading, choice)) = reading else { continue };
        trial.found = answer::found(&trial.id, reading, *choice, is_always_right, !plan.scored);
    }
}

/// What gridlab made allowance for. What only a hidden case shows is told only to the teacher.
pub(super) fn notes(attempts: &[Attempt], allowances: Allowances, reveal: bool) -> Vec<Message> {
    let passed = || {
        attempts.iter().filter(|attempt| (reveal || !attempt.trial.hidden) && !has_failed(attempt))
    };
    let runs_together = |attempt: &Attempt| {
        let chosen = attempt.reading.as_ref().and_then(|(reading, choice)| reading.chosen(*choice));
        chosen.is_some_and(|chosen| chosen.way == Way::RunTogether)
    };
    let mut kinds = HashSet::new();
    let allowed = passed().filter_map(|attempt| attempt.allowed);
    let endings = allowed
        .filter(|allowed| kinds.insert(std::mem::discriminant(allowed)))
        .map(|allowed| allowed.note());
    let count = attempts.iter().filter(|attempt| attempt.was_cleared).count();
    let doubt = attempts.iter().find_map(|attempt| attempt.trial.failure.as_ref()?.doubt.clone());
    let others = [
        doubt.map(|doubt| message!("answer-note-doubt", doubt)),
        passed().any(runs_together).then(|| message!("answer-note-run-together")),
        allowances.keys.map(|_| message!("answer-note-key")),
        allowances.leak.map(|_| message!("answer-note-leak")),
        (count > 0).then(|| message!("answer-note-cleared", count)),
    ];
    endings.chain(others.into_iter().flatten()).collect()
}
