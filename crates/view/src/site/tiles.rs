//! The grid of all worlds: a tile a world, and on it a room for each start.

use std::sync::Arc;

use gridlab_engine::board::Mark;
use gridlab_engine::robot::Family;
use gridlab_judge::{Cost, Judgement, SizeCost, Trial, Walk};
use minijinja::{Value, context};

use super::drawing;
use crate::report::words;

/// A longer side than this would make a tile's rooms too small to choose.
const MAX_DRAWN_SIDE: u32 = 20;

/// The trials of each world. A case that has no world is alone.
pub(super) fn worlds(trials: &[Trial]) -> impl Iterator<Item = &[Trial]> {
    trials.chunk_by(|a, b| {
        a.walk().zip(b.walk()).is_some_and(|(a, b)| Arc::ptr_eq(&a.world, &b.world))
    })
}

pub(super) fn groups(judgement: &Judgement, family: Option<Family>) -> Vec<Value> {
    let yardstick = Yardstick::of(judgement, family);
    let group = |trials: &[Trial]| {
        let group = &judgement.report.groups[trials[0].group];
        let tiles: Vec<Value> = worlds(trials).map(|trials| tile(trials, yardstick)).collect();
        context! { name => group.name, passed => group.cases.passed, total => group.cases.total, tiles }
    };
    judgement.trials.chunk_by(|a, b| a.group == b.group).map(group).collect()
}

/// What a run's moves are set against: as in the chart, the cost of a world's worst start.
#[derive(Clone, Copy)]
pub(super) struct Yardstick<'a> {
    cost: Option<&'a Cost>,
    family: Family,
}

impl<'a> Yardstick<'a> {
    pub fn of(judgement: &'a Judgement, family: Option<Family>) -> Self {
        Self { cost: judgement.report.cost.as_ref(), family: family.unwrap_or(Family::Maze) }
    }

    pub fn name(self) -> &'static str {
        let own = if self.family == Family::Maze { "depth-first search" } else { "least possible" };
        self.cost.map_or(own, words::yardstick)
    }

    fn wasted(self, walk: &Walk) -> u64 {
        let (size, rooms) = (walk.world.size(), walk.world.room_count() as u64);
        let is_here =
            |it: &&SizeCost| (it.w, it.h, it.rooms) == (size.width(), size.height(), rooms);
        let charted = self.cost.and_then(|cost| cost.sizes.iter().find(is_here));
        let best = charted.map(|it| it.best).or(self.family.least_moves(size));
        walk.moves.saturating_sub(best.unwrap_or(2 * (rooms - 1)))
    }
}

fn tile(trials: &[Trial], yardstick: Yardstick) -> Value {
    let waste = |trial: &Trial| trial.walk().map_or(0, |walk| yardstick.wasted(walk));
    let worst = trials.iter().rev().max_by_key(|trial| (trial.failure.is_some(), waste(trial)));
    let worst = worst.expect("a world has a trial");
    let size = worst.walk().map(|walk| walk.world.size());
    let is_drawn = size.is_some_and(|size| size.width().max(size.height()) <= MAX_DRAWN_SIDE);
    context! {
        case => worst.id,
        name => size.map_or(worst.id.clone(), |size| format!("{}×{}", size.width(), size.height())),
        wrong => trials.iter().filter(|trial| trial.failure.is_some()).count(),
        wasted => waste(worst),
        boards => worst.walk().filter(|_| is_drawn).map(|walk| boards(walk, trials, yardstick)),
    }
}

/// The world coloured by result, and by moves wasted.
fn boards(any: &Walk, trials: &[Trial], yardstick: Yardstick) -> Vec<Value> {
    let [mut by_result, mut by_waste] = [any.world.picture(), any.world.picture()];
    for (trial, walk) in trials.iter().filter_map(|trial| Some((trial, trial.walk()?))) {
        if trial.failure.is_some() {
            for picture in [&mut by_result, &mut by_waste] {
                picture.marks.push((walk.start, Mark::Bad));
                picture.labels.push((walk.start, "✗".into()));
            }
            continue;
        }
        by_result.marks.push((walk.start, Mark::Good));
        by_result.labels.push((walk.start, "✓".into()));
        let wasted = yardstick.wasted(walk);
        // The shade is the share of its moves that a run wasted.
        let heat = (u64::from(Mark::HOTTEST) * wasted).div_ceil(walk.moves.max(1)) as u8;
        by_waste.marks.extend((wasted > 0).then_some((walk.start, Mark::Heat(heat))));
        by_waste.labels.push((walk.start, wasted.to_string()));
    }
    vec![drawing::board(&by_result), drawing::board(&by_waste)]
}
