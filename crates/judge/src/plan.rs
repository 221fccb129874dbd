//! The cases that one run goes through.

use std::time::Duration;

use crate::exercise::Limits;
use crate::exercise::spec::Kind;
use crate::robot::Placement;
use crate::runner::{Ran, Runner};
use crate::text::{self, Question};
use crate::{Error, Exercise, Failure, Record};

/// The most cases in one group.
pub(crate) const MAX_CASES: usize = 20_000;

#[derive(Clone)]
pub(crate) struct Case {
    pub id: String,
    /// An index into [`Plan::groups`].
    pub group: usize,
    pub hidden: bool,
    pub task: Task,
}

#[derive(Clone)]
pub(crate) enum Task {
    Robot(Placement),
    Text(Question),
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
    /// Whether any failure ends its group, as a limit always does.
    pub until_failure: bool,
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
            Self::Text(question) => text::play(question, runner, conditions),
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
        let (cases, groups) = (exercise.cases(seed)?, groups.collect());
        Ok(Self { cases, groups, limits, scored: true, until_failure: false })
    }

    /// One case that is no exercise's.
    pub fn single(id: &str, task: Task, limits: Limits) -> Self {
        let group =
            Group { name: "chosen".into(), bonus: false, cpu: limits.cpu_seconds.seconds() };
        let cases = vec![Case { id: id.into(), group: 0, hidden: false, task }];
        Self { cases, groups: vec![group], limits, scored: false, until_failure: false }
    }

    /// Only the case `id` of `exercise`. Unless they are to be revealed, hidden ones do not exist.
    pub fn one_of(exercise: &Exercise, id: &str, seed: u64, reveal: bool) -> Result<Self, Error> {
        let mut plan = Self::whole(exercise, seed)?;
        plan.cases.retain(|case| reveal || !case.hidden);
        if let Some(case) = plan.cases.iter().find(|case| case.id.eq_ignore_ascii_case(id)) {
            let group = Group { bonus: false, ..plan.groups.swap_remove(case.group) };
            let cases = vec![Case { group: 0, ..case.clone() }];
            return Ok(Self { cases, groups: vec![group], scored: false, ..plan });
        }
        // An id spells out its case, so any can be asked for, whatever the seed.
        let spelled_out = match exercise.spec.kind.get_ref() {
            Kind::Text(topic) => (topic.read)(id).ok().map(|it| (it.id(), Task::Text(it))),
            _ => {
                let placement = exercise.spec.family.and_then(|it| Placement::named(it, id, seed));
                placement.map(|it| (it.id(), Task::Robot(it)))
            }
        };
        spelled_out.map(|(id, task)| Self::single(&id, task, plan.limits)).ok_or_else(|| {
            let examples = [0, plan.cases.len() / 2].map(|index| plan.cases.get(index));
            let examples: Vec<_> = examples.iter().flatten().map(|case| &*case.id).collect();
            let limit = exercise.spec.family.map_or(String::new(), |_| {
                format!("; a world has at most {} squares", gridlab_engine::robot::World::MAX_AREA)
            });
            let such_as = if examples.is_empty() { "" } else { ", such as " };
            Error::request(
                format!("{} has no case `{id}`", exercise.name()),
                format!("give an id from a report{such_as}{}{limit}", examples.join(" or ")),
            )
        })
    }
}
