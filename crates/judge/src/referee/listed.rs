//! An exercise's cases, as its teacher sees them.

use gridlab_engine::Watch;

use super::{Case, Setup};
use crate::{Error, Exercise};

/// One of an exercise's cases.
pub struct ListedCase {
    /// What `--case` takes.
    pub id: String,
    /// Whether students are not shown it.
    pub hidden: bool,
    /// Whether failing it loses only its group's points.
    pub bonus: bool,
    /// What the program reads, unless it drives a robot.
    pub input: Option<String>,
    /// The expected output, if the teacher gives one.
    pub answer: Option<String>,
    setup: Setup,
}

impl ListedCase {
    /// Whether a program that prints just `output` passes it.
    pub fn accepts(&self, output: &str, watch: &dyn Watch) -> Result<bool, Error> {
        let Setup::Stdio(puzzle) = &self.setup else { return Ok(false) };
        let cancelled = &|| watch.cancelled();
        Ok(puzzle.rule(output).is_none() && puzzle.consult(output, cancelled)?.is_none())
    }
}

impl Exercise {
    /// All its cases. Generated ones and a checker need `Pipeline::with_helpers` first.
    pub fn list_cases(&self, seed: u64) -> Result<Vec<ListedCase>, Error> {
        let listed = |Case { id, group, hidden, setup }| {
            let (input, answer) = match &setup {
                Setup::Stdio(puzzle) => {
                    (Some(puzzle.input()), puzzle.given_answer().map(Into::into))
                }
                Setup::Robot(_) => (None, None),
            };
            ListedCase { id, hidden, bonus: self.spec.groups[group].bonus, input, answer, setup }
        };
        Ok(super::cases(self, seed)?.into_iter().map(listed).collect())
    }
}
