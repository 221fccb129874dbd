//! A runner that tells its program which variant to be.

use std::time::Duration;

use gridlab_judge::Error;
use gridlab_judge::host::{Ending, Excess, Feed, Run, Runner};

/// What a variant prints on standard error when it has had all its steps.
const ENDLESS: &str = "\x1eendless\n";

pub(super) struct Switch<'r> {
    pub runner: &'r mut dyn Runner,
    /// The line that goes before the case's input.
    pub order: String,
    pub was_killed: bool,
}

impl Runner for Switch<'_> {
    fn run(
        &mut self,
        feed: Feed,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let (channel, input) = match feed {
            Feed::Input(input) | Feed::Typed(input) => (None, input),
            Feed::Robot(channel) => (Some(channel), ""),
            Feed::RobotAndKeys(channel, keys) => (Some(channel), keys),
        };
        let input = format!("{}{input}", self.order);
        let feed = match channel {
            Some(channel) => Feed::RobotAndKeys(channel, &input),
            None => Feed::Input(&input),
        };
        let mut run = self.runner.run(feed, cpu, cancelled)?;
        self.was_killed = matches!(run.ending, Ending::Over(Excess::Cpu | Excess::Sleep));
        if run.stderr.contains(ENDLESS) {
            run.ending = Ending::Over(Excess::Cpu);
        }
        Ok(run)
    }
}
