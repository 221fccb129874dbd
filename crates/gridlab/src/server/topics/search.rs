//! Permutation search beside backtracking, a candidate at a time.

use gridlab_engine::queens::{Representation, Trials};
use gridlab_view::terminal::{counted, grouped};
use serde_json::{Value, json};

use super::{Ask, Sight};
use crate::error::CommandError;
use crate::server::form::Form;

/// Every request runs both searches again, which must take no longer than a frame.
const MAX_N: u32 = 10;
const PAUSE_MILLISECONDS: u32 = 280;

pub fn show(ask: &Ask) -> Result<Sight, CommandError> {
    let form = &ask.form;
    let n = form.number("n", 4..=MAX_N)?.unwrap_or(6);
    let kinds = [Representation::Permutations, Representation::Backtracking];
    let totals = kinds.map(|kind| search(kind, n, u32::MAX).1);
    let last = totals[0].max(totals[1]);

    let step = form.number("step", 1..=u32::MAX)?.unwrap_or(1).min(last);
    let step = match form.text("act") {
        Some("play") if step == last => 1,
        Some("step" | "play" | "tick") => last.min(step + 1),
        Some("back") => 1.max(step - 1),
        Some("finish") => totals.into_iter().filter(|&total| total > step).min().unwrap_or(last),
        _ => step,
    };
    let playing = (form.asks("play") || form.asks("tick")) && step < last;

    let [permutations, backtracking] = kinds.map(|kind| search(kind, n, step));
    let progress = |(trials, tried): &(Trials, u32)| match trials.solved() {
        true => format!("solved after {}", counted(tried, "candidate")),
        false => format!("at candidate {}", grouped(tried)),
    };
    let sight = Sight {
        address: Form::default().with("n", n).with("step", step),
        then: playing.then_some(("tick", PAUSE_MILLISECONDS)),
        status: format!(
            "Permutations: {}. Backtracking: {}.",
            progress(&permutations),
            progress(&backtracking)
        ),
        data: json!({
            "n": n, "max_n": MAX_N, "step": step, "last": last, "totals": totals,
            "searches": [describe(&permutations), describe(&backtracking)],
        }),
        ..Sight::default()
    };
    Ok(sight
        .with("permutations", permutations.0.picture())
        .with("backtracking", backtracking.0.picture()))
}

/// The search at candidate `step` or at its first solution, and how many it has tried.
fn search(kind: Representation, n: u32, step: u32) -> (Trials, u32) {
    let mut trials = Trials::new(kind, n).expect("n is within the engine's limit");
    let mut tried = 1;
    while tried < step && !trials.solved() && trials.advance() {
        tried += 1;
    }
    (trials, tried)
}

fn describe((trials, tried): &(Trials, u32)) -> Value {
    let verdict = match trials.conflict() {
        Some(conflict) => format!("Rejected: two queens share {}.", conflict.line),
        None if trials.solved() => "A solution.".into(),
        None => "No clash so far: add a queen.".into(),
    };
    let rows: Vec<u32> = trials.queens().iter().map(|queen| queen.y).collect();
    json!({ "tried": tried, "rows": rows, "verdict": verdict })
}
