//! The step at which a failing case is first seen to go wrong.

use gridlab_judge::{Act, Exchange, Marked, Trial, Verdict, Walk};
use gridlab_messages::message;

use crate::{Event, Step, Trace, Why, Wrong};

pub(crate) fn seen(trace: &Trace, trial: &Trial) -> Option<Wrong> {
    let failure = trial.failure.as_ref()?;
    let lines = || trace.steps.iter().enumerate().filter(|(_, step)| step.event == Event::Line);
    // Handlers may run between an exception and the end.
    let last = || {
        let blamed = lines().rfind(|(_, step)| Some(trace.location(step)) == failure.location());
        let blamed = blamed.filter(|_| failure.verdict == Verdict::Crash);
        let is_recorded = trace.gap.is_none_or(|gap| gap.before + 1 < trace.steps.len());
        blamed.or(lines().next_back()).map(|(index, _)| index).filter(|_| is_recorded)
    };
    let (step, why, text) = match failure.verdict {
        Verdict::Crash if trace.is_stopped => (last()?, Why::Crash, message!("trace-wrong-limit")),
        Verdict::Crash => (last()?, Why::Crash, message!("trace-wrong-crash")),
        verdict if verdict.is_limit() => (last()?, Why::Limit, message!("trace-wrong-limit")),
        Verdict::IllegalMove => {
            let hit =
                trial.walk()?.steps.iter().position(|step| matches!(step.act, Act::Hit(_)))?;
            (just_before(trace, |step| step.acts > hit)?, Why::Bump, message!("trace-wrong-bump"))
        }
        Verdict::WrongAnswer => match trial.walk() {
            Some(walk) => {
                let said = answer_said(walk)?;
                let step = just_before(trace, |step| step.acts > said)?;
                (step, Why::Output, message!("trace-wrong-display"))
            }
            None => {
                let at = first_wrong_byte(trial, trial.exchange()?, &trace.output)?;
                let step = just_before(trace, |step| step.printed > at)?;
                (step, Why::Output, message!("trace-wrong-output"))
            }
        },
        _ => return None,
    };
    Some(Wrong { step, why, text })
}

/// The last step before something `has_happened`, unless that was in the gap.
fn just_before(trace: &Trace, has_happened: impl Fn(&Step) -> bool) -> Option<usize> {
    let after = trace.steps.iter().position(has_happened)?;
    after.checked_sub(1).filter(|_| trace.gap.is_none_or(|gap| gap.before != after))
}

/// The index of the robot's step that displayed its answer.
fn answer_said(walk: &Walk) -> Option<usize> {
    walk.steps.iter().rposition(|step| match step.act {
        Act::Say(index) => walk.messages.get(usize::from(index)) == walk.answer_message.as_ref(),
        _ => false,
    })
}

/// Where the answer first differs from the only right one, or else where it begins.
fn first_wrong_byte(trial: &Trial, exchange: &Exchange, output: &str) -> Option<usize> {
    let mut start = 0;
    if let Some(found) = &trial.found {
        let marked = found.output.iter().position(|part| part.mark == Some(Marked::Answer))?;
        let before: String = found.output[..marked].iter().map(|part| &*part.text).collect();
        let before = before.trim_start_matches("…\n");
        start = output.find(&format!("{before}{}", found.output[marked].text))? + before.len();
    }
    let right = exchange.right_output().filter(|_| !exchange.has_other_answers());
    let right = right.filter(|_| trial.found.is_none()).unwrap_or_default();
    let mut rights = right.split_whitespace();
    let word = output[start..].split_whitespace().find(|word| rights.next() != Some(word))?;
    Some(word.as_ptr() as usize - output.as_ptr() as usize)
}
