//! One case again, by a copy of the program that checks what it does.

use std::time::Duration;

use super::prepare;
use super::tutoring::Lab;
use crate::referee::Conditions;
use crate::{Failure, Source, Trial};

/// Checks slow a program, and what they find mostly comes early.
const CPU: Duration = Duration::from_millis(500);

/// What a program did in a case.
pub struct Rerun {
    /// What went wrong, if anything.
    pub failure: Option<Failure>,
    /// What it printed.
    pub stdout: String,
    /// The same on standard error.
    pub stderr: String,
}

impl Lab<'_> {
    /// Runs `copy` on the case of `trial`, or with none the program itself. None if it cannot be
    /// built or started.
    pub fn rerun(&self, copy: Option<&Source>, trial: &Trial) -> Option<Rerun> {
        let built = match copy {
            Some(copy) => {
                Some(prepare::build(self.host, copy, self.exercise, self.watch).ok()?.ok()?)
            }
            None => None,
        };
        let program = built.as_deref().unwrap_or(self.program);
        let cancelled = &|| self.is_cancelled();
        let conditions = Conditions { cpu: CPU, ..self.plan.conditions(trial.group, cancelled) };
        let mut runner = program.runner(self.plan.limits).ok()?;
        let ruling = self.case(trial)?.rule(&mut *runner, &conditions).ok()?;
        let failure = ruling.failure.map(|failure| failure.at(program.locate(&ruling.run.frames)));
        Some(Rerun { failure, stdout: ruling.run.stdout, stderr: ruling.run.stderr })
    }
}
