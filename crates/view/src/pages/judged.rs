//! What a page shows of a finished judgement, and the answers to its script's questions.

use crate::report::words;
use crate::sheet::program as view;
use gridlab_judge::{Exercise, Judgement, Report};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use crate::pages::form::Form;
use crate::pages::problem::Problem;

/// The task and the whole report, as HTML for `assets/pages/panel.js`; or why there is no report.
pub fn html(outcome: Result<&Judgement, &Problem>, exercise: Option<&Exercise>) -> String {
    match outcome {
        Ok(judgement) => view::judged(Ok(judgement), exercise),
        Err(problem) => view::judged(Err(&problem.to_string()), exercise),
    }
}

/// The result in a line, such as `count.py: Accepted, 90 of 100`.
pub fn summary(judgement: Option<&Judgement>) -> Message {
    let Some(Judgement { report, source, .. }) = judgement else {
        return message!("pages-not-judged");
    };
    message!("pages-result-of", file = source.name(), result = result(report))
}

/// Such as `Accepted, 90 of 100`.
pub(super) fn result(report: &Report) -> Message {
    let verdict = report.verdict.title();
    match words::score(report) {
        Some(score) => message!("pages-result", verdict, score),
        None => verdict,
    }
}

/// Answers the question `case`. The form names a case by its id, or by a `tile` and a square `at`.
pub fn case(
    judgement: &Judgement,
    exercise: Option<&Exercise>,
    form: &Form,
) -> Result<Value, Problem> {
    let tile = form.number("tile", 0..=usize::MAX)?;
    let trial = match tile.zip(form.parse("at")?) {
        Some((tile, square)) => view::trial_at(judgement, tile, square),
        None => form.text("case").and_then(|id| judgement.trial(id)),
    };
    Ok(trial.map_or(json!({}), |trial| view::case(trial, judgement, exercise)))
}
