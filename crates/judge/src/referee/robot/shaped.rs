//! The worlds and starts of a group, in an exercise that has a `[shape]`.

use std::sync::Arc;

use gridlab_engine::board::Square;
use gridlab_engine::robot::World;
use gridlab_engine::robot::shape::{Member, Shape};
use gridlab_messages::message;
use oorandom::Rand32;

use super::Placement;
use super::cases::sample;
use crate::exercise::parameters;
use crate::referee::{Case, MAX_CASES, Setup};
use crate::{Error, Exercise};

/// The cases of the exercise's group number `index`, smallest first.
pub(super) fn cases(
    exercise: &Exercise,
    shape: &Shape,
    index: usize,
    seed: u64,
) -> Result<Vec<Case>, Error> {
    let groups = &exercise.spec.groups[index..=index];
    let group = &groups[0];
    let mut sizes = exercise.measured(shape, groups)?;
    let measured = sizes.len();
    let mut random = Rand32::new_inc(seed, index as u64);
    for range in &group.samples {
        let limits = exercise.limits_of(shape, range)?;
        let pick = |&[low, high]: &[u32; 2]| low + random.rand_range(0..high - low + 1);
        let values: Vec<u32> = limits.iter().map(pick).collect();
        if !sizes.contains(&values) {
            sizes.push(values);
        }
    }

    let mut placements = Vec::new();
    for (number, values) in sizes.iter().enumerate() {
        let member = exercise.member(shape, values)?;
        let every_start = number < measured;
        let starts =
            if every_start { member.starts.clone() } else { sample(&member.starts, &mut random) };
        if placements.len() + starts.len() > MAX_CASES {
            let help = message!("cases-too-many-members-help", cases = MAX_CASES);
            return Err(exercise.error_at(
                group.name.span(),
                message!("cases-too-many-members"),
                help,
            ));
        }
        let first = Placement { every_start, ..Placement::in_member(shape, member) };
        placements.extend(starts.into_iter().map(|start| Placement { start, ..first.clone() }));
    }
    // A sample of a world with one start has that start twice.
    placements.dedup_by_key(|placement| placement.id());
    placements.sort_by_key(|placement| placement.world.room_count());
    let case = |placement: Placement| Case {
        id: placement.id(),
        group: index,
        hidden: group.hidden,
        setup: Setup::Robot(placement),
    };
    Ok(placements.into_iter().map(case).collect())
}

impl Placement {
    /// At the first start of `member`.
    fn in_member(shape: &Shape, member: Member) -> Self {
        Self {
            start: member.starts[0],
            every_start: false,
            parameters: parameters(shape, &member.values),
            answer: (!shape.counts_rooms()).then_some(member.answer),
            goal: None,
            world: Arc::new(member.world),
        }
    }

    /// The placement that `id` spells, such as `n=3-b1`. Without a start it is the first.
    pub fn named_in_shape(shape: &Shape, id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.split('-').collect();
        let value = |name: &String| {
            parts.iter().find_map(|part| part.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
        };
        let values: Vec<u32> = shape.parameters().iter().map(value).collect::<Option<_>>()?;
        let member = shape.member(&values).ok()?;
        let start = match parts.get(values.len()..)? {
            [] => member.starts[0],
            [name] => name.parse().ok().filter(|start| member.starts.contains(start))?,
            _ => return None,
        };
        Some(Self { start, ..Self::in_member(shape, member) })
    }

    /// In a world that the user drew. Only the shape's own worlds have an answer but their rooms.
    pub fn drawn(exercise: Option<&Exercise>, world: &World, start: Square) -> Result<Self, Error> {
        let plain = Self::new(world.clone(), start)?;
        let Some(exercise) = exercise else { return Ok(plain) };
        let Some(shape) = exercise.shape().filter(|shape| !shape.counts_rooms()) else {
            return Ok(plain.with_goal_of(exercise));
        };
        let survey = exercise.survey(shape)?;
        let member =
            survey.sizes().iter().find(|member| member.world == *world).ok_or_else(|| {
                Error::request(
                    message!("cases-drawn-world", exercise = exercise.name()),
                    message!("cases-drawn-world-help"),
                )
            })?;
        Ok(Self { start, ..Self::in_member(shape, member.clone()) })
    }
}
