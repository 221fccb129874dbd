//! The cases that one run goes through.

use std::time::Duration;

use crate::exercise::Limits;
use crate::robot::Placement;
use crate::runner::{Ran, Runner};
use crate::{Error, Exercise, Failure, Record};

#[derive(Clone)]
pub(crate) struct Case {
    pub id: String,
    /// An index into [`Plan::groups`].
    pub group: usize,
    pub task: Task,
}

#[derive(Clone)]
pub(crate) enum Task {
    Robot(Placement),
}

pub(crate) struct Group {
    pub name: String,
    pub bonus: bool,
    pub cpu: Duration,
}

pub(crate) struct Plan {
    pub cases: Vec<Case>,
    pub groups: Vec<Group>,
    pub limits: Limits,
    /// Whether these are all of an exercise's cases.
    pub scored: bool,
}

/// What a case is played under.
pub(crate) struct Conditions<'a> {
    pub limits: Limits,
    pub cpu: Duration,
    /// Whether to keep all that the program does, there being no other case to keep.
    pub alone: bool,
    pub cancelled: &'a dyn Fn() -> bool,
}

/// A case as its referee saw it.
pub(crate) struct Played {
    pub ran: Ran,
    pub failure: Option<Failure>,
    pub record: Record,
}

impl Task {
    pub fn play(&self, runner: &mut Runner, conditions: &Conditions) -> Result<Played, Error> {
        match self {
            Self::Robot(placement) => placement.play(runner, conditions),
        }
    }
}

impl Plan {
    pub fn whole(exercise: &Exercise, seed: u64) -> Result<Self, Error> {
        let limits = exercise.spec.limits;
        let groups = exercise.spec.groups.iter().map(|group| Group {
            name: group.name.get_ref().clone(),
            bonus: group.bonus,
            cpu: group.cpu_seconds.unwrap_or(limits.cpu_seconds).seconds(),
        });
        Ok(Self { cases: exercise.cases(seed)?, groups: groups.collect(), limits, scored: true })
    }

    /// One case that is no exercise's.
    pub fn single(id: &str, task: Task, limits: Limits) -> Self {
        let group =
            Group { name: "chosen".into(), bonus: false, cpu: limits.cpu_seconds.seconds() };
        let cases = vec![Case { id: id.into(), group: 0, task }];
        Self { cases, groups: vec![group], limits, scored: false }
    }

    /// Only the case `id` of `exercise`.
    pub fn one_of(exercise: &Exercise, id: &str, seed: u64) -> Result<Self, Error> {
        let mut plan = Self::whole(exercise, seed)?;
        if let Some(case) = plan.cases.iter().find(|case| case.id.eq_ignore_ascii_case(id)) {
            let group = Group { bonus: false, ..plan.groups.swap_remove(case.group) };
            let cases = vec![Case { group: 0, ..case.clone() }];
            return Ok(Self { cases, groups: vec![group], scored: false, ..plan });
        }
        // A robot's id spells out its world, so any size can be asked for, whatever the seed.
        let placement = exercise.spec.family.and_then(|family| Placement::named(family, id, seed));
        let spelled_out = placement.map(|it| Self::single(&it.id(), Task::Robot(it), plan.limits));
        spelled_out.ok_or_else(|| {
            let examples = [0, plan.cases.len() / 2].map(|index| &*plan.cases[index].id);
            Error::request(
                format!("{} has no case `{id}`", exercise.name()),
                format!("give an id from a report, such as {}", examples.join(" or ")),
            )
        })
    }
}
