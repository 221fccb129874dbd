//! Which of a page's two listings is shown, and at which step.

use serde_json::json;

use super::run::Run;
use crate::pages::form::Form;
use crate::pages::problem::Problem;
use crate::pages::topics::sight::Sight;

/// Whether a listing is that of the page's first, plain picture.
const LISTINGS: [(&str, bool); 2] = [("short", false), ("plain", true)];
/// Fields that change the position or the listing, so that the code is back at rest.
const CHANGES: [&str; 6] = ["listing", "at", "pick", "point_x", "position", "kind"];
const PAUSE_MILLISECONDS: u32 = 700;

pub struct Stepper<Look> {
    run: Run<Look>,
    name: &'static str,
    pub is_plain: bool,
    /// How many steps have been taken. At 0 the code is at rest, and the boards are as usual.
    taken: usize,
    is_playing: bool,
}

impl<Look> Stepper<Look> {
    /// Does what `form` asks of the run that `make` gives for the plain listing or the other.
    pub fn new(form: &Form, make: impl FnOnce(bool) -> Run<Look>) -> Result<Self, Problem> {
        let field = if form.has("listing") { "listing" } else { "code" };
        let (name, is_plain) = form.choice(field, &LISTINGS)?;
        let run = make(is_plain);
        let last = run.steps.len();
        let taken = form.number("line", 0..=u32::MAX)?.map_or(0, |taken| last.min(taken as usize));
        let taken = match form.text("act") {
            Some("code-play") if taken == last => last.min(1),
            Some("code-step" | "code-play" | "code-tick") => last.min(taken + 1),
            Some("code-back") => taken.saturating_sub(1),
            Some("code-pause" | "cancel" | "stop") => taken,
            None if !CHANGES.iter().any(|field| form.has(field)) => taken,
            _ => 0,
        };
        let is_playing = (form.asks("code-play") || form.asks("code-tick")) && taken < last;
        Ok(Self { run, name, is_plain, taken, is_playing })
    }

    /// What the board is to show, unless the code is at rest.
    pub fn look(&self) -> Option<&Look> {
        Some(&self.run.steps[self.taken.checked_sub(1)?].look)
    }

    /// Gives `sight` what `templates/pages/code.html` needs, and its address the step.
    pub fn add_to(&self, mut sight: Sight) -> Sight {
        let Run { call, result, steps, .. } = &self.run;
        sight.data["code"] = json!({
            "name": self.name, "taken": self.taken, "last": steps.len(), "is_playing": self.is_playing,
            "call": call, "result": result, "shown": self.run.shown(self.taken.checked_sub(1)),
        });
        let address = sight.address.with_some("code", self.is_plain.then_some(self.name));
        Sight {
            address: address.with_some("line", (self.taken > 0).then_some(self.taken)),
            then: sight.then.or(self.is_playing.then_some(("code-tick", PAUSE_MILLISECONDS))),
            ..sight
        }
    }
}
