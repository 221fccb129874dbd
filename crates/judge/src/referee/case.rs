//! One case, and the ruling on it.

use std::sync::Arc;
use std::time::Duration;

use super::answer::{Choice, Form, Reading};
use super::robot::{self, Placement};
use super::stdio::{self, Puzzle};
use super::{Allowed, Keys};
use crate::exercise::Limits;
use crate::protocol::{Run, Runner, Sharing};
use crate::{Error, Exercise, Failure, Record};

#[derive(Clone)]
pub(crate) struct Case {
    pub id: String,
    /// An index into the plan's groups.
    pub group: usize,
    pub hidden: bool,
    pub setup: Setup,
}

/// What a case puts before the program.
#[derive(Clone)]
pub(crate) enum Setup {
    Robot(Placement),
    Stdio(Arc<dyn Puzzle>),
}

/// The allowances that are made for one program.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allowances {
    pub form: Form,
    /// What is typed, if it waits at the keyboard.
    pub keys: Option<Keys>,
    /// What showed that its cases affect each other when they share a process.
    pub leak: Option<Leak>,
}

impl Allowances {
    pub fn sharing(self) -> Sharing {
        if self.leak.is_some() { Sharing::Nothing } else { Sharing::Process }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leak {
    /// A case failed after others, and passed alone.
    CausesFailure,
    /// A case passed after others, and went otherwise alone.
    ChangesPass,
}

/// What a case is run under.
pub(crate) struct Conditions<'a> {
    pub limits: Limits,
    pub cpu: Duration,
    pub allowances: Allowances,
    /// Whether to keep all that the program does, there being no other case to keep.
    pub alone: bool,
    pub cancelled: &'a dyn Fn() -> bool,
}

/// What a referee made of a run.
pub(crate) struct Ruling {
    pub run: Run,
    pub failure: Option<Failure>,
    pub record: Record,
    /// What it said and what that was taken to give, if other cases may still change the ruling.
    pub reading: Option<(Reading, Choice)>,
    /// How it ended, if that was let pass for the sake of its answer.
    pub allowed: Option<Allowed>,
}

impl Case {
    /// Runs the program on this case, and rules on what it did.
    pub fn rule(&self, runner: &mut dyn Runner, conditions: &Conditions) -> Result<Ruling, Error> {
        match &self.setup {
            Setup::Robot(placement) => robot::rule(placement, runner, conditions),
            Setup::Stdio(puzzle) => stdio::rule(puzzle, runner, conditions),
        }
    }

    /// Rules anew on a run that ended well, now that all the cases have shown what it gives.
    pub fn rule_again(
        &self,
        reading: &Reading,
        choice: Choice,
        record: &mut Record,
    ) -> Option<Failure> {
        match (&self.setup, record) {
            (Setup::Stdio(puzzle), Record::Text(exchange)) => {
                stdio::check(&**puzzle, reading, choice, exchange)
            }
            (_, Record::Robot(walk)) => robot::check(reading, choice, walk),
            _ => None,
        }
    }

    /// The puzzle that `id` spells out, as a case of `group`.
    pub fn spelled(exercise: &Exercise, id: &str, group: usize) -> Option<Self> {
        let puzzle = (stdio::topic(*exercise.spec.kind.get_ref())?.read)(id).ok()?;
        Some(Self { id: id.into(), group, hidden: false, setup: Setup::Stdio(puzzle) })
    }

    pub fn placement(&self) -> Option<&Placement> {
        match &self.setup {
            Setup::Robot(placement) => Some(placement),
            Setup::Stdio(_) => None,
        }
    }

    /// Smaller cases that may show the same fault, the most wanted first.
    pub fn smaller(&self) -> Vec<Self> {
        let Setup::Stdio(puzzle) = &self.setup else { return Vec::new() };
        let case = |puzzle: Arc<dyn Puzzle>| Self {
            id: puzzle.id(),
            setup: Setup::Stdio(puzzle),
            ..*self
        };
        puzzle.smaller().into_iter().map(case).collect()
    }
}
