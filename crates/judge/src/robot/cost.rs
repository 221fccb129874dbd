//! A program's worst case in each world, beside the yardstick's.

use std::collections::HashMap;
use std::sync::Arc;

use gridlab_engine::robot::Family;

use super::formula::{self, Sample};
use crate::plan::Plan;
use crate::yardstick::Moves;
use crate::{Cost, SizeCost, Trial, Yardstick};

/// Whether a family's size decides its worlds, so that moves can be a formula of the size.
pub(crate) fn has_formula(family: Family) -> bool {
    family != Family::Maze
}

/// Smaller worlds are special cases, which no formula need cover.
pub(super) fn is_regular(size: &SizeCost) -> bool {
    size.h.min(size.w) >= 3
}

/// The cost over the worlds in which the program was right from every start, if there are any.
pub(crate) fn cost(
    family: Family,
    plan: &Plan,
    trials: &[&Trial],
    teacher: Option<&Moves>,
) -> Option<Cost> {
    let mut starts = HashMap::new();
    for placement in plan.cases.iter().filter_map(|case| case.placement()) {
        *starts.entry(Arc::as_ptr(&placement.world)).or_insert(0) += 1;
    }
    let same_world = |a: &&Trial, b: &&Trial| {
        a.walk().zip(b.walk()).is_some_and(|(a, b)| Arc::ptr_eq(&a.world, &b.world))
    };
    let size_cost = |trials: &[&Trial]| {
        let walks =
            trials.iter().map(|it| Some((it.walk().filter(|_| it.failure.is_none())?, &it.id)));
        let walks: Vec<_> = walks.collect::<Option<_>>()?;
        // Reversed, so that the first of equally bad starts is the one shown.
        let (worst, case) = walks.iter().rev().max_by_key(|(walk, _)| walk.moves)?;
        let (size, rooms) = (worst.world.size(), worst.world.room_count() as u64);
        let complete =
            worst.every_start && starts.get(&Arc::as_ptr(&worst.world)) == Some(&walks.len());
        let best = match teacher {
            Some(moves) => trials.iter().try_fold(0, |most: u64, trial| {
                Some(most.max(*moves.get(&(trial.group, trial.id.clone()))?))
            })?,
            None => family.least_moves(size).unwrap_or(2 * (rooms - 1)),
        };
        complete.then(|| SizeCost {
            h: size.height(),
            w: size.width(),
            rooms,
            worst: worst.moves,
            best,
            case: case.to_string(),
        })
    };
    let mut sizes: Vec<SizeCost> = trials.chunk_by(same_world).filter_map(size_cost).collect();
    sizes.sort_by_key(|size| (size.h, size.w));
    if has_formula(family) {
        // Two groups, or a group and a file, may hold the same world.
        sizes.dedup_by_key(|size| (size.h, size.w));
    }
    if sizes.is_empty() {
        return None;
    }

    let proved = has_formula(family);
    let fit = |moves: fn(&SizeCost) -> u64| {
        let regular = sizes.iter().filter(|size| is_regular(size));
        let samples: Vec<_> =
            regular.map(|it| Sample { h: it.h, w: it.w, moves: moves(it) }).collect();
        formula::fit(&samples, family.columns(1).is_none()).filter(|_| proved)
    };
    // Beating the yardstick in one world does not make up for losing in another.
    let taken: u64 = sizes.iter().map(|size| size.worst.max(size.best)).sum();
    let needed: u64 = sizes.iter().map(|size| size.best).sum();
    Some(Cost {
        optimal: proved && sizes.iter().all(|size| size.worst == size.best),
        formula: fit(|size| size.worst),
        best_formula: fit(|size| size.best),
        withheld: false,
        yardstick: match teacher {
            _ if proved => Yardstick::LeastPossible,
            Some(_) => Yardstick::TeachersSolution,
            None => Yardstick::DepthFirstSearch,
        },
        efficiency: if taken == 0 { 1.0 } else { needed as f64 / taken as f64 },
        sizes,
    })
}

/// Says so if a program takes fewer moves than one that is right on every size can.
pub(crate) fn too_good(cost: &Cost) -> Option<String> {
    let size = cost.sizes.iter().find(|size| size.worst < size.best)?;
    (cost.yardstick == Yardstick::LeastPossible).then(|| {
        format!(
            "At h = {}, w = {} it takes {} moves, where a program that is right on every size needs {}. It assumes something about the size.",
            size.h, size.w, size.worst, size.best
        )
    })
}

impl Cost {
    pub(crate) fn withhold(self) -> Self {
        Self { formula: None, best_formula: None, withheld: true, ..self }
    }
}
