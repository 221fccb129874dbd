//! The grid of all worlds: a tile a world, and on it a room for each start.

use std::sync::Arc;

use gridlab_engine::board::{Ground, Mark, Picture, Size, Square};
use gridlab_engine::robot::Family;
use gridlab_judge::{Cost, Judgement, SizeCost, Trial, Walk};
use gridlab_messages::{Message, message};
use minijinja::{Value, context};

use super::drawing;
use crate::report::words;

/// A longer side than this would make a tile's rooms too small to choose.
const MAX_DRAWN_SIDE: u32 = 20;

/// How many cases without a world stand in a row, and on a tile. A finger can choose one on a phone.
const CELLS_ACROSS: usize = 10;
const CELLS_ON_TILE: usize = 50;

fn worlds(trials: &[Trial]) -> impl Iterator<Item = &[Trial]> {
    trials.chunk_by(|a, b| {
        a.walk().zip(b.walk()).is_some_and(|(a, b)| Arc::ptr_eq(&a.world, &b.world))
    })
}

/// The trial that stands on `square` of the tile with this `number`.
pub fn trial_at(judgement: &Judgement, number: usize, square: Square) -> Option<&Trial> {
    let tile = tiles(judgement).nth(number)?;
    places(tile).find(|place| place.0 == square).map(|place| place.1)
}

/// A tile a world, and as many as it takes for a group's cases that show none.
fn tiles(judgement: &Judgement) -> impl Iterator<Item = &[Trial]> {
    let alike =
        |a: &Trial, b: &Trial| a.group == b.group && a.walk().is_some() == b.walk().is_some();
    judgement.trials.chunk_by(alike).flat_map(|trials| match trials[0].walk() {
        Some(_) => worlds(trials).collect::<Vec<_>>(),
        None => trials.chunks(CELLS_ON_TILE).collect(),
    })
}

/// Each trial's square: its start, or else the next in reading order.
fn places(tile: &[Trial]) -> impl Iterator<Item = (Square, &Trial)> {
    let top = (tile.len() - 1) / CELLS_ACROSS;
    tile.iter().enumerate().map(move |(index, trial)| {
        let cell = Square::new((index % CELLS_ACROSS) as u32, (top - index / CELLS_ACROSS) as u32);
        (trial.walk().map_or(cell, |walk| walk.start), trial)
    })
}

pub(super) fn groups(judgement: &Judgement, family: Option<Family>) -> Vec<Value> {
    let yardstick = Yardstick::of(judgement, family);
    let tiles: Vec<(usize, &[Trial])> = tiles(judgement).enumerate().collect();
    let group = |tiles: &[(usize, &[Trial])]| {
        let group = &judgement.report.groups[tiles[0].1[0].group];
        let tiles = tiles.iter().map(|&(number, trials)| tile(number, trials, yardstick));
        context! { name => group.name, cases => group.cases, tiles => Value::from_iter(tiles) }
    };
    tiles.chunk_by(|a, b| a.1[0].group == b.1[0].group).map(group).collect()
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

    pub fn name(self) -> Message {
        let own = if self.family == Family::Maze {
            message!("report-yardstick-depth-first")
        } else {
            message!("report-yardstick-least")
        };
        self.cost.map_or(own, words::yardstick)
    }

    fn wasted(self, walk: &Walk) -> u64 {
        let (size, rooms) = (walk.world.size(), walk.world.room_count() as u64);
        let is_here = |cost: &&SizeCost| {
            (cost.w, cost.h, cost.rooms) == (size.width(), size.height(), rooms)
                && cost.parameters == walk.parameters
        };
        let charted = self.cost.and_then(|cost| cost.sizes.iter().find(is_here));
        let best = charted.map(|cost| cost.best).or(self.family.least_moves(size));
        walk.moves.saturating_sub(best.unwrap_or(2 * (rooms - 1)))
    }
}

fn tile(number: usize, trials: &[Trial], yardstick: Yardstick) -> Value {
    let waste = |trial: &Trial| trial.walk().map_or(0, |walk| yardstick.wasted(walk));
    let worst = trials.iter().rev().max_by_key(|trial| (trial.failure.is_some(), waste(trial)));
    let worst = worst.expect("a tile has a trial");
    let size = worst.walk().map(|walk| walk.world.size());
    let ground = match worst.walk() {
        Some(walk) if size.is_some_and(is_small) => Some(walk.world.picture()),
        Some(_) => None,
        None => cells(trials),
    };
    context! {
        number,
        size,
        case => worst.id,
        wrong => trials.iter().filter(|trial| trial.failure.is_some()).count(),
        wasted => waste(worst),
        by_waste => ground.clone().filter(|_| size.is_some()).map(|ground| by_waste(ground, trials, yardstick)),
        by_result => ground.map(|ground| by_result(ground, trials)),
    }
}

fn is_small(size: Size) -> bool {
    size.width().max(size.height()) <= MAX_DRAWN_SIDE
}

fn cells(trials: &[Trial]) -> Option<Picture> {
    let size = Size::new(CELLS_ACROSS as u32, trials.len().div_ceil(CELLS_ACROSS) as u32)?;
    let title = message!("pages-cases-title", count = trials.len());
    let mut picture = Picture::new(size, Ground::Grid, title);
    let spare = trials.len().next_multiple_of(CELLS_ACROSS) - trials.len();
    picture.holes.extend((CELLS_ACROSS - spare..CELLS_ACROSS).map(|x| Square::new(x as u32, 0)));
    Some(picture)
}

fn paint(picture: &mut Picture, square: Square, mark: Option<Mark>, label: impl ToString) {
    picture.marks.extend(mark.map(|mark| (square, mark)));
    picture.labels.push((square, label.to_string()));
}

fn by_result(mut picture: Picture, trials: &[Trial]) -> Value {
    for (square, trial) in places(trials) {
        let (mark, label) =
            if trial.failure.is_some() { (Mark::Bad, '✗') } else { (Mark::Good, '✓') };
        paint(&mut picture, square, Some(mark), label);
    }
    drawing::board(&picture)
}

fn by_waste(mut picture: Picture, trials: &[Trial], yardstick: Yardstick) -> Value {
    for (square, trial) in places(trials) {
        let Some(walk) = trial.walk().filter(|_| trial.failure.is_none()) else {
            paint(&mut picture, square, Some(Mark::Bad), '✗');
            continue;
        };
        let wasted = yardstick.wasted(walk);
        // The shade is the share of its moves that a run wasted.
        let heat = (u64::from(Mark::HOTTEST) * wasted).div_ceil(walk.moves.max(1)) as u8;
        paint(&mut picture, square, (wasted > 0).then_some(Mark::Heat(heat)), wasted);
    }
    drawing::board(&picture)
}
