//! The cases that one judgement goes through.

use std::time::Duration;

use gridlab_engine::robot::World;

use super::robot::{self, Placement};
use super::{Case, Conditions, Manner, Setup, stdio};
use crate::exercise::{Kind, Limits};
use crate::{Error, Exercise};

#[derive(Clone)]
pub(crate) struct Group {
    pub name: String,
    pub bonus: bool,
    pub cpu: Duration,
}

#[derive(Clone)]
pub(crate) struct Plan {
    pub cases: Vec<Case>,
    pub groups: Vec<Group>,
    pub limits: Limits,
    pub manner: Manner,
    /// What its seeded cases were made from.
    pub seed: u64,
    /// Whether these are all of an exercise's cases.
    pub scored: bool,
    /// Whether any failure ends its group, as a limit always does.
    pub until_failure: bool,
}

/// An exercise's cases: group after group, each smallest first.
pub(crate) fn cases(exercise: &Exercise, seed: u64) -> Result<Vec<Case>, Error> {
    let mut cases = Vec::new();
    for (index, group) in exercise.spec.groups.iter().enumerate() {
        let found = match exercise.spec.kind.get_ref() {
            Kind::Robot => robot::cases(exercise, index, seed)?,
            _ => stdio::cases(exercise, index, seed)?,
        };
        if found.is_empty() && group.generate.is_empty() {
            let help = "give it `files`, or another key that makes cases";
            return Err(exercise.error_at(group.name.span(), "this group has no cases", help));
        }
        cases.extend(found);
    }
    Ok(cases)
}

impl Plan {
    pub fn whole(exercise: &Exercise, seed: u64) -> Result<Self, Error> {
        let limits = exercise.spec.limits;
        let groups = exercise.spec.groups.iter().map(|group| Group {
            name: group.name.get_ref().clone(),
            bonus: group.bonus,
            cpu: group.cpu_seconds.unwrap_or(limits.cpu_seconds).seconds(),
        });
        let groups = groups.collect();
        let cases = cases(exercise, seed)?;
        let is_strict = exercise.spec.strict.as_ref().is_some_and(|strict| *strict.get_ref());
        let form = if is_strict { stdio::Form::Strict } else { stdio::Form::Free };
        let manner = Manner { form, ..Manner::default() };
        Ok(Self { cases, groups, limits, manner, seed, scored: true, until_failure: false })
    }

    /// One case that is no exercise's.
    pub fn single(id: &str, setup: Setup, limits: Limits) -> Self {
        let cpu = limits.cpu_seconds.seconds();
        let groups = vec![Group { name: "chosen".into(), bonus: false, cpu }];
        let cases = vec![Case { id: id.into(), group: 0, hidden: false, setup }];
        Self {
            cases,
            groups,
            limits,
            manner: Manner::default(),
            seed: 0,
            scored: false,
            until_failure: false,
        }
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
        match spelled_out(exercise, id, seed) {
            Some((id, setup)) => {
                Ok(Self { manner: plan.manner, ..Self::single(&id, setup, plan.limits) })
            }
            None => Err(no_such_case(exercise, id, &plan.cases)),
        }
    }

    /// What the cases of the group with this index are run under.
    pub fn conditions<'a>(&self, group: usize, cancelled: &'a dyn Fn() -> bool) -> Conditions<'a> {
        let cpu = self.groups[group].cpu;
        Conditions { limits: self.limits, cpu, manner: self.manner, alone: !self.scored, cancelled }
    }
}

/// An id spells out its case, so any can be asked for, whatever the seed.
fn spelled_out(exercise: &Exercise, id: &str, seed: u64) -> Option<(String, Setup)> {
    if let Some(topic) = stdio::topic(*exercise.spec.kind.get_ref()) {
        let puzzle = (topic.read)(id).ok()?;
        return Some((puzzle.id(), Setup::Stdio(puzzle)));
    }
    let placement = match exercise.shape() {
        Some(shape) => Placement::named_in_shape(shape, id)?,
        None => Placement::named(exercise.family()?, id, seed)?,
    };
    Some((placement.id(), Setup::Robot(placement)))
}

fn no_such_case(exercise: &Exercise, id: &str, cases: &[Case]) -> Error {
    let mut help = String::from("give an id from a report");
    if let Some(first) = cases.first() {
        help += &format!(", such as {} or {}", first.id, cases[cases.len() / 2].id);
    }
    if exercise.family().is_some() {
        help += &format!("; a world has at most {} squares", World::MAX_AREA);
    }
    Error::request(format!("{} has no case `{id}`", exercise.name()), help)
}
