//! Plays a game again, with one more rival, for as long as one fools its strategy.

use std::collections::HashMap;

use super::atlas::{Atlas, Cell};
use super::game::Game;
use super::meter::{Meter, Spent};
use super::strategy::{Strategy, Walks};
use crate::board::Direction;
use crate::robot::shape::survey::next_larger;
use crate::robot::shape::{Member, Survey};

/// The worlds of a game.
pub(super) struct Contest<'a> {
    survey: &'a Survey,
    /// The timed worlds, and then the rivals that have joined.
    players: Vec<&'a Member>,
    timed: usize,
}

impl<'a> Contest<'a> {
    /// At first, the only rivals are the next larger worlds.
    pub fn new(survey: &'a Survey, timed: &'a [Member]) -> Self {
        let mut by_values: HashMap<&[u32], &Member> =
            survey.members.iter().map(|member| (&member.values[..], member)).collect();
        for member in timed {
            by_values.remove(&member.values[..]);
        }
        let larger = timed.iter().flat_map(|member| next_larger(&member.values));
        let rivals = larger.filter_map(|values| by_values.remove(&values[..]));
        Self { survey, players: timed.iter().chain(rivals).collect(), timed: timed.len() }
    }

    /// Raises `bound` until the one timed world can be done in that many moves.
    pub fn raise(&mut self, bound: &mut u32, meter: &mut Meter) -> Result<(), Spent> {
        loop {
            let atlas = Atlas::new(&self.players, self.timed, meter)?;
            let mut game = Game::new(&atlas, &[0]);
            let openings = game.split(&self.starts(&atlas), 0);
            while !game.wins_all(openings.clone(), *bound as i32, 0, meter)? {
                *bound += 1;
            }
            if self.accept(&atlas, &mut game, meter)?.is_some() {
                return Ok(());
            }
        }
    }

    /// A strategy that keeps each timed world within its limit, or none if there is none.
    pub fn within(
        &mut self,
        limits: &[u32],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Walks>>, Spent> {
        loop {
            let atlas = Atlas::new(&self.players, self.timed, meter)?;
            let mut game = Game::new(&atlas, limits);
            let openings = game.split(&self.starts(&atlas), 0);
            if !game.wins_all(openings, 0, 0, meter)? {
                return Ok(None);
            }
            if let Some(walks) = self.accept(&atlas, &mut game, meter)? {
                return Ok(Some(walks));
            }
        }
    }

    fn starts(&self, atlas: &Atlas) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (world, member) in self.players.iter().enumerate() {
            cells.extend(member.starts.iter().map(|&start| atlas.cell(world, start)));
        }
        cells
    }

    /// The walks of a game that was won, unless a rival fools them. That rival then joins.
    fn accept(
        &mut self,
        atlas: &Atlas,
        game: &mut Game,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Walks>>, Spent> {
        let timed = &self.players[..self.timed];
        let mut by_start = walks(atlas, game, &self.starts(atlas), meter)?;
        let of_world = |(world, member): (usize, &&Member)| -> Walks {
            let cells = member.starts.iter().map(|&start| atlas.cell(world, start));
            cells.map(|cell| by_start.remove(&cell).expect("every start has a walk")).collect()
        };
        let walks: Vec<Walks> = timed.iter().enumerate().map(of_world).collect();
        let strategy = Strategy::new(timed, &walks);
        for rival in &self.survey.members {
            if strategy.is_fooled_by(rival, meter)? {
                self.players.push(rival);
                return Ok(None);
            }
        }
        Ok(Some(walks))
    }
}

/// What the winning robot does from each start in a timed world.
fn walks(
    atlas: &Atlas,
    game: &mut Game,
    starts: &[Cell],
    meter: &mut Meter,
) -> Result<HashMap<Cell, Vec<Direction>>, Spent> {
    let mut walks = HashMap::new();
    let openings = game.split(starts, 0).into_iter();
    let mut pending: Vec<_> = openings.map(|cells| (cells, Vec::new(), 0)).collect();
    while let Some((cells, walk, shifted)) = pending.pop() {
        meter.spend(4 * cells.len() + walk.len())?;
        if let Some((moves, shift)) = game.winning_turn(&cells) {
            let walk = [walk, moves].concat();
            let parts = game.split(&cells, shift).into_iter();
            pending.extend(parts.map(|part| (part, walk.clone(), shifted + shift)));
        } else {
            let timed = cells.iter().filter(|&&cell| atlas.room(cell).world < atlas.timed);
            walks.extend(timed.map(|cell| (cell.wrapping_add_signed(-shifted), walk.clone())));
        }
    }
    Ok(walks)
}
