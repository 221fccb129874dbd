//! The cases that one judgement goes through.

use std::time::Duration;

use gridlab_engine::robot::World;
use gridlab_messages::{Message, message};

use super::answer::Form;
use super::robot::{self, Placement};
use super::{Allowances, Case, Conditions, Setup, stdio};
use crate::exercise::{Kind, Limits};
use crate::{Error, Exercise};

/// So many of an exercise's cases show where a program puts its answer.
const MAX_COMPANIONS: usize = 32;

#[derive(Clone)]
pub(crate) struct Group {
    pub name: String,
    pub bonus: bool,
    /// Whether its cases are the smallest, so that a limit there says nothing of other groups.
    pub edge: bool,
    pub cpu: Duration,
}

#[derive(Clone)]
pub(crate) struct Plan {
    pub cases: Vec<Case>,
    /// For a plan of one case: others that are run only to find its answer as a whole run does.
    pub companions: Vec<Case>,
    pub groups: Vec<Group>,
    pub limits: Limits,
    pub allowances: Allowances,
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
            let help = message!("cases-none-help");
            return Err(exercise.error_at(group.name.span(), message!("cases-none"), help));
        }
        cases.extend(found);
    }
    Ok(cases)
}

impl Plan {
    /// Whether `case` is required, and not hidden.
    pub(crate) fn is_open(&self, case: &Case) -> bool {
        !case.hidden && !self.groups[case.group].bonus
    }

    pub fn whole(exercise: &Exercise, seed: u64) -> Result<Self, Error> {
        let limits = exercise.spec.limits;
        let groups = exercise.spec.groups.iter().map(|group| Group {
            name: group.name.get_ref().clone(),
            bonus: group.bonus,
            edge: group.edge,
            cpu: group.cpu_seconds.unwrap_or(limits.cpu_seconds).seconds(),
        });
        let groups = groups.collect();
        let cases = cases(exercise, seed)?;
        let is_strict = exercise.spec.strict.as_ref().is_some_and(|strict| *strict.get_ref());
        let form = if is_strict { Form::Strict } else { Form::Free };
        let allowances = Allowances { form, ..Allowances::default() };
        Ok(Self {
            cases,
            companions: Vec::new(),
            groups,
            limits,
            allowances,
            seed,
            scored: true,
            until_failure: false,
        })
    }

    /// One case that is no exercise's.
    pub fn single(id: &str, setup: Setup, limits: Limits) -> Self {
        let cpu = limits.cpu_seconds.seconds();
        let groups = vec![Group { name: "chosen".into(), bonus: false, edge: false, cpu }];
        let cases = vec![Case { id: id.into(), group: 0, hidden: false, setup }];
        Self {
            cases,
            companions: Vec::new(),
            groups,
            limits,
            allowances: Allowances::default(),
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
            let companions = plan.spread();
            let group = Group { bonus: false, ..plan.groups.swap_remove(case.group) };
            let cases = vec![Case { group: 0, ..case.clone() }];
            return Ok(Self { cases, companions, groups: vec![group], scored: false, ..plan });
        }
        match spelled_out(exercise, id, seed) {
            Some((id, setup)) => Ok(plan.with_only(&id, setup)),
            None => Err(no_such_case(exercise, id, &plan.cases)),
        }
    }

    /// One case that is read as those of this plan are.
    pub fn with_only(&self, id: &str, setup: Setup) -> Self {
        Self {
            allowances: self.allowances,
            companions: self.spread(),
            ..Self::single(id, setup, self.limits)
        }
    }

    /// Open cases from all over the first group. A hidden one could show through how another is read.
    fn spread(&self) -> Vec<Case> {
        let first: Vec<&Case> =
            self.cases.iter().filter(|case| case.group == 0 && !case.hidden).collect();
        let step = first.len().div_ceil(MAX_COMPANIONS).max(1);
        first.into_iter().step_by(step).cloned().collect()
    }

    /// What the cases of the group with this index are run under.
    pub fn conditions<'a>(&self, group: usize, cancelled: &'a dyn Fn() -> bool) -> Conditions<'a> {
        let cpu = self.groups[group].cpu;
        Conditions {
            limits: self.limits,
            cpu,
            allowances: self.allowances,
            alone: !self.scored,
            cancelled,
        }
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
        None => Placement::named(exercise.family()?, id, seed)?.with_goal_of(exercise),
    };
    Some((placement.id(), Setup::Robot(placement)))
}

fn no_such_case(exercise: &Exercise, id: &str, cases: &[Case]) -> Error {
    let ids = cases.first().map(|first| [&first.id, &cases[cases.len() / 2].id]);
    let help = match ids {
        Some([one, other]) => message!("cases-unknown-help-examples", one, other),
        None => message!("cases-unknown-help"),
    };
    let area =
        exercise.family().map(|_| message!("cases-unknown-help-area", squares = World::MAX_AREA));
    let help = Message::joined([help].into_iter().chain(area), "; ");
    Error::request(message!("cases-unknown", exercise = exercise.name(), id), help)
}
