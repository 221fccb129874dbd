//! Permutation search beside backtracking, a candidate at a time.

use gridlab_engine::queens::{Representation, Trials};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};

use super::code;
use super::sight::Sight;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::visit::Visit;

/// Every request runs both searches again, which must take no longer than a frame.
const MAX_N: u32 = 10;
const PAUSE_MILLISECONDS: u32 = 280;

pub fn show(visit: &Visit) -> Result<Sight, Problem> {
    let form = &visit.form;
    let n = form.number("n", 4..=MAX_N)?.unwrap_or(6);
    let kinds = [Representation::Permutations, Representation::Backtracking];
    let totals = kinds.map(|kind| Search::run(kind, n, u32::MAX).tried);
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

    let [permutations, backtracking] = kinds.map(|kind| Search::run(kind, n, step));
    let sight = Sight {
        address: Form::default().with("n", n).with("step", step),
        then: playing.then_some(("tick", PAUSE_MILLISECONDS)),
        status: vec![message!(
            "queens-page-searches",
            permutations = permutations.progress(),
            backtracking = backtracking.progress()
        )],
        data: json!({
            "n": n, "max_n": MAX_N, "step": step, "last": last, "totals": totals,
            "searches": [permutations.describe(), backtracking.describe()],
            "listings": [
                code::search::permutations(&permutations.trials).shown(Some(0)),
                code::search::backtracking(&backtracking.trials).shown(Some(0)),
            ],
        }),
        ..Sight::default()
    };
    Ok(sight
        .with("permutations", permutations.trials.picture())
        .with("backtracking", backtracking.trials.picture()))
}

/// One of the two searches, stopped at a candidate.
struct Search {
    trials: Trials,
    tried: u32,
}

impl Search {
    /// Runs to candidate `step`, or to the first solution.
    fn run(kind: Representation, n: u32, step: u32) -> Self {
        let mut trials = Trials::new(kind, n).expect("n is within the engine's limit");
        let mut tried = 1;
        while tried < step && !trials.solved() && trials.advance() {
            tried += 1;
        }
        Self { trials, tried }
    }

    fn progress(&self) -> Message {
        if self.trials.solved() {
            message!("queens-page-solved-after", candidates = self.tried)
        } else {
            message!("queens-page-at-candidate", tried = self.tried)
        }
    }

    fn describe(&self) -> Value {
        let verdict = match self.trials.conflict() {
            Some(conflict) => message!("queens-page-rejected", line = conflict.line),
            None if self.trials.solved() => message!("queens-page-solution"),
            None => message!("queens-page-no-clash"),
        };
        let rows: Vec<u32> = self.trials.queens().iter().map(|queen| queen.y).collect();
        json!({ "tried": self.tried, "rows": rows, "verdict": verdict })
    }
}
