//! What a teacher may change in how an exercise is marked.

use super::Exercise;
use super::within::Within;
use crate::Help;

impl Exercise {
    /// How much a report tells the student.
    pub fn help(&self) -> Help {
        self.spec.help
    }

    /// The same exercise, whose reports tell no more than `most`. Its students' copy keeps that.
    #[must_use]
    pub fn with_help_at_most(mut self, most: Help) -> Self {
        self.spec.help = self.spec.help.min(most);
        self
    }

    /// Whether a group that fails earns a share of its points.
    pub fn gives_partial_credit(&self) -> bool {
        self.spec.partial
    }

    /// The same exercise, as if its `exercise.toml` said `partial = true`.
    #[must_use]
    pub fn with_partial_credit(mut self) -> Self {
        self.spec.partial = true;
        self
    }

    /// The name and the points of each part that a person marks. [`Exercise::max_score`] leaves
    /// them out.
    pub fn manual_parts(&self) -> impl Iterator<Item = (&str, f64)> {
        self.spec.manual.iter().map(|(name, points)| (&**name, points.0))
    }

    /// The same exercise, with the time for all of a group's cases multiplied by `factor`.
    #[must_use]
    pub fn with_more_group_time(mut self, factor: f64) -> Self {
        self.spec.limits.group_seconds.0 *= factor;
        self
    }

    /// The seconds after which the rest of a group's cases are left out.
    pub fn group_seconds(&self) -> f64 {
        self.spec.limits.group_seconds.0
    }

    /// The same exercise, with each case's time multiplied by `factor`.
    #[must_use]
    pub fn with_more_time(mut self, factor: f64) -> Self {
        self.spec.limits.cpu_seconds.0 *= factor;
        for group in &mut self.spec.groups {
            group.cpu_seconds = group.cpu_seconds.map(|seconds| Within(seconds.0 * factor));
        }
        self
    }
}
