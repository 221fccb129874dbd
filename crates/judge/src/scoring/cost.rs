//! A program's worst case in each world, beside the yardstick's.

use std::collections::HashMap;
use std::sync::Arc;

use gridlab_engine::robot::{Family, World};
use gridlab_messages::{Message, message};

use super::formula::{self, Sample};
use super::trend::REGULAR;
use crate::referee::Plan;
use crate::{Cost, Exercise, SizeCost, Trial, Walk, Yardstick};

/// A solution's moves, by the case's group and id.
pub(crate) type Moves = HashMap<(usize, String), u64>;

/// The moves in `trials`, unless a required case failed.
pub(crate) fn moves(plan: &Plan, trials: &[Trial]) -> Option<Moves> {
    let mut moves = Moves::new();
    for trial in trials {
        if trial.failure.is_none() {
            moves.insert((trial.group, trial.id.clone()), trial.walk()?.moves);
        } else if !plan.groups[trial.group].bonus {
            return None;
        }
    }
    Some(moves)
}

/// Smaller worlds are special cases, which no formula need cover.
pub(super) fn is_regular(size: &SizeCost) -> bool {
    size.h.min(size.w) >= REGULAR
}

/// The cost over the worlds in which the program was right from every start, if there are any.
pub(super) fn cost(
    exercise: &Exercise,
    plan: &Plan,
    trials: &[&Trial],
    teacher: Option<&Moves>,
) -> Option<Cost> {
    let family = exercise.family()?;
    let is_proved = exercise.has_formula();
    let mut sizes = sizes(family, plan, trials, teacher);
    if is_proved {
        // Two groups, or a group and a file, may hold the same world.
        sizes.dedup_by_key(|size| (size.h, size.w));
    }
    if sizes.is_empty() {
        return None;
    }
    if let Some(found) = exercise.found() {
        return Some(super::least::cost(found, sizes, teacher.is_some()));
    }

    let fit = |moves: fn(&SizeCost) -> u64| {
        let regular = sizes.iter().filter(|size| is_regular(size));
        let samples: Vec<_> =
            regular.map(|size| Sample { h: size.h, w: size.w, moves: moves(size) }).collect();
        formula::fit(&samples, family.columns(1).is_none()).filter(|_| is_proved)
    };
    Some(Cost {
        optimal: is_proved && sizes.iter().all(|size| size.worst == size.best),
        formula: fit(|size| size.worst),
        best_formula: fit(|size| size.best),
        pieces: Vec::new(),
        best_pieces: Vec::new(),
        withheld: false,
        yardstick: match teacher {
            _ if is_proved => Yardstick::LeastPossible,
            Some(_) => Yardstick::TeachersSolution,
            None => Yardstick::DepthFirstSearch,
        },
        efficiency: efficiency(&sizes),
        sizes,
    })
}

/// Beating the yardstick in one world does not make up for losing in another.
pub(super) fn efficiency(sizes: &[SizeCost]) -> f64 {
    let taken: u64 = sizes.iter().map(|size| size.worst.max(size.best)).sum();
    let needed: u64 = sizes.iter().map(|size| size.best).sum();
    if taken == 0 { 1.0 } else { needed as f64 / taken as f64 }
}

/// A row for each world that was tried from every start, smallest first.
fn sizes(family: Family, plan: &Plan, trials: &[&Trial], teacher: Option<&Moves>) -> Vec<SizeCost> {
    let mut starts = HashMap::new();
    for placement in plan.cases.iter().filter_map(|case| case.placement()) {
        if placement.every_start {
            *starts.entry(Arc::as_ptr(&placement.world)).or_insert(0) += 1;
        }
    }
    let is_complete = |trials: &&[&Trial]| {
        let planned = world_of(trials[0]).and_then(|world| starts.get(&world));
        planned == Some(&trials.len()) && trials.iter().all(|trial| trial.failure.is_none())
    };
    let worlds = trials.chunk_by(|one, next| world_of(one) == world_of(next)).filter(is_complete);
    let mut sizes: Vec<_> =
        worlds.filter_map(|trials| size_cost(family, trials, teacher)).collect();
    sizes.sort_by_key(|size| (size.h, size.w));
    sizes
}

/// A row for each world in which the program was right, with the most that its starts took.
pub(super) fn worlds_run(family: Family, trials: &[&Trial]) -> Vec<SizeCost> {
    let right: Vec<&Trial> =
        trials.iter().copied().filter(|trial| trial.failure.is_none()).collect();
    let worlds = right.chunk_by(|one, next| world_of(one) == world_of(next));
    let mut sizes: Vec<_> = worlds.filter_map(|trials| size_cost(family, trials, None)).collect();
    sizes.sort_by_key(|size| size.rooms);
    sizes
}

fn world_of(trial: &Trial) -> Option<*const World> {
    trial.walk().map(|walk| Arc::as_ptr(&walk.world))
}

/// The row for `trials`, which are all in one world.
fn size_cost(family: Family, trials: &[&Trial], teacher: Option<&Moves>) -> Option<SizeCost> {
    // Reversed, so that the first of equally bad starts is the one shown.
    let worst = trials.iter().rev().max_by_key(|trial| trial.walk().map(|walk| walk.moves))?;
    let Walk { world, parameters, moves, .. } = worst.walk()?;
    let size = world.size();
    let rooms = world.room_count() as u64;
    let best = match teacher {
        Some(teacher) => trials.iter().try_fold(0, |most: u64, trial| {
            Some(most.max(*teacher.get(&(trial.group, trial.id.clone()))?))
        })?,
        None => family.least_moves(size).unwrap_or(2 * (rooms - 1)),
    };
    let case = worst.id.clone();
    let parameters = parameters.clone();
    Some(SizeCost {
        parameters,
        h: size.height(),
        w: size.width(),
        rooms,
        worst: *moves,
        best,
        case,
    })
}

/// Says so if a program takes fewer moves than one that is right on every size can.
pub(super) fn too_good(cost: &Cost) -> Option<Message> {
    let size = cost.sizes.iter().find(|size| size.worst < size.best)?;
    (cost.yardstick == Yardstick::LeastPossible).then(|| {
        let place = match size.parameters.is_empty() {
            true => format!("h = {}, w = {}", size.h, size.w),
            false => crate::label(&size.parameters),
        };
        message!("cost-too-good", size = place, worst = size.worst, best = size.best)
    })
}

impl Cost {
    pub(super) fn withhold(self) -> Self {
        Self {
            formula: None,
            best_formula: None,
            pieces: Vec::new(),
            best_pieces: Vec::new(),
            withheld: true,
            ..self
        }
    }
}
