//! Settles how a program writes its answers, over all its cases, and tells the student.

use gridlab_text::counted;

use super::attempt::Attempt;
use crate::referee::stdio::{Form, Numbering};
use crate::referee::{Manner, Setup, stdio};
use crate::{Failure, Record};

/// Chooses the numbering in which most answers are right, and rules on all of them in that one.
pub(super) fn settle(attempts: &mut [Attempt], form: Form) -> Form {
    let readings = || attempts.iter().filter_map(|attempt| attempt.reading.as_ref());
    let right_in = |numbering: &Numbering| {
        readings().filter(|reading| reading.right_in.contains(numbering)).count()
    };
    // Reversed, so that the likeliest wins a tie.
    let best = Numbering::ALL.into_iter().rev().max_by_key(right_in);
    let Some(numbering) = best.filter(|best| right_in(best) > 0) else { return form };

    let form = Form::Numbered(numbering);
    for attempt in attempts.iter_mut().filter(|attempt| attempt.has_finished) {
        let (Setup::Stdio(puzzle), Some(reading), Record::Text(exchange)) =
            (&attempt.case.setup, &mut attempt.reading, &mut attempt.trial.record)
        else {
            continue;
        };
        if reading.numbering().is_some_and(|own| own != numbering) {
            let failure = stdio::rule_again(&**puzzle, reading, exchange, form);
            let case = Some(attempt.case.id.clone());
            attempt.trial.failure = failure.map(|failure| Failure { case, ..failure });
        }
    }
    form
}

/// What gridlab made allowance for.
pub(super) fn notes(attempts: &[Attempt], manner: Manner, reveal: bool) -> Vec<String> {
    let mut notes = Vec::from_iter(reading_note(attempts, reveal));
    if manner.keys.is_some() {
        notes.push("The program waits for a key, so gridlab pressed one for it.".into());
    }
    if manner.leak.is_some() {
        notes.push("A case went otherwise after other cases than it did alone. So each case ran in a process of its own, which takes longer.".into());
    }
    let cleared = attempts.iter().filter(|attempt| attempt.was_cleared).count();
    if cleared > 0 {
        notes.push(format!(
            "In {} the program failed at first, but was right when it ran alone. That run counts. If it uses chance, it may not always be right.",
            counted(cleared, "case")
        ));
    }
    notes
}

/// On the first failure if there is one, and else on a case that is not trivial.
fn reading_note(attempts: &[Attempt], reveal: bool) -> Option<String> {
    const TRIVIAL_CASES: usize = 3;
    let shown = || attempts.iter().filter(|attempt| reveal || !attempt.trial.hidden);
    let note = |attempt: &Attempt| {
        attempt.reading.as_ref().filter(|_| attempt.has_finished)?.note(&attempt.case.id)
    };
    let failed = shown().find(|attempt| attempt.trial.failure.is_some());
    match failed.filter(|failed| failed.has_finished) {
        Some(failed) => note(failed),
        None => shown().skip(TRIVIAL_CASES).chain(shown()).find_map(note),
    }
}
