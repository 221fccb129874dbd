use gridlab_messages::Message;

use crate::finding::{Finding, Hit};

/// Something that the cases have in common.
pub(crate) enum Pattern {
    /// It only describes what the program did.
    Seen(Message),
    /// It shows what the mistake is.
    Explained(Finding),
}

impl Pattern {
    /// The sign of `rule` that has this `name`, with the arguments in `hit`.
    pub fn explained(rule: &str, name: &str, hit: Hit) -> Self {
        Self::Explained(Finding::from_runs(rule, name, hit))
    }

    /// The same for a mistake that, made on purpose, gave what the program gave in `count` cases.
    pub fn reproduced(rule: &str, name: &str, count: usize, hit: Hit) -> Self {
        Self::explained(rule, name, hit.with("count", count))
    }
}
