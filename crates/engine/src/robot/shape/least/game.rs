//! The robot against the adversary: a depth-first search that remembers bounds.
//!
//! A position is the set of cells that the robot may be in. How it got there does not matter, so
//! many walks share a position. Only a room in which the possible worlds differ tells it anything,
//! so a turn is a shortest walk to such a room.
//!
//! Each timed world has a limit of moves. A position's *lateness* is the most by which the robot
//! passes a limit, if it starts there and plays its best.

use std::collections::HashMap;

use super::atlas::{Atlas, Cell};
use super::meter::{Meter, Spent};
use crate::board::Direction;

/// About 100 MB.
const MAX_POSITIONS: usize = 1_800_000;
/// The most turns in one walk, which keeps the search within a thread's stack.
const MAX_TURNS: usize = 600;
/// The steps that a look-up in the table of positions counts for.
const LOOK_UP: usize = 40;

/// What is known of a position's lateness.
#[derive(Clone, Copy)]
struct Known {
    at_least: i32,
    at_most: i32,
    /// What the turn that achieves `at_most` adds to a cell.
    shift: i32,
}

/// A room that the robot can reach before it learns anything new.
#[derive(Clone, Copy)]
struct Stop {
    shift: i32,
    moves: i32,
    /// The stop before it, and the way from there.
    from: Option<(usize, Direction)>,
    /// Whether the possible worlds differ in it.
    is_telling: bool,
}

pub(super) struct Game<'a> {
    atlas: &'a Atlas,
    /// For each timed world.
    limits: &'a [u32],
    known: HashMap<u128, Known>,
    /// For each cell, the last call of [`Game::stops`] that reached it.
    reached: Vec<u32>,
    calls: u32,
}

impl<'a> Game<'a> {
    pub fn new(atlas: &'a Atlas, limits: &'a [u32]) -> Self {
        Self { atlas, limits, known: HashMap::new(), reached: vec![0; atlas.doors.len()], calls: 0 }
    }

    /// The positions that the robot may be in after `shift`: one for each set of doors that it may
    /// see. Those without a timed world cost nothing, and are left out.
    pub fn split(&self, cells: &[Cell], shift: i32) -> Vec<Vec<Cell>> {
        let mut parts: Vec<Vec<Cell>> = Vec::new();
        let mut part_of = [None; 16];
        for cell in cells.iter().map(|cell| cell.wrapping_add_signed(shift)) {
            let part: &mut Option<usize> = &mut part_of[self.atlas.doors[cell as usize] as usize];
            // The cells of timed worlds come first.
            if part.is_none() && self.limit(cell).is_some() {
                *part = Some(parts.len());
                parts.push(Vec::with_capacity(cells.len().min(64)));
            }
            if let Some(part) = *part {
                parts[part].push(cell);
            }
        }
        parts
    }

    fn limit(&self, cell: Cell) -> Option<i32> {
        self.limits.get(self.atlas.room(cell).world).map(|&limit| limit as i32)
    }

    fn key(&self, cells: &[Cell]) -> u128 {
        cells.iter().fold(0, |key, &cell| key.wrapping_add(self.atlas.room(cell).key))
    }

    fn is_decided(&self, cells: &[Cell]) -> bool {
        let answer = self.atlas.room(cells[0]).answer;
        cells.iter().rev().all(|&cell| self.atlas.room(cell).answer == answer)
    }

    fn look_up(&mut self, cells: &[Cell], meter: &mut Meter) -> Result<Known, Spent> {
        meter.spend(cells.len() + LOOK_UP)?;
        let key = self.key(cells);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        if self.known.len() == MAX_POSITIONS {
            return Err(Spent);
        }
        let at_least = self.estimate(cells, meter)?;
        let at_most = if self.is_decided(cells) { at_least } else { i32::MAX };
        let known = Known { at_least, at_most, shift: 0 };
        self.known.insert(key, known);
        Ok(known)
    }

    /// In each timed world, the robot must at least get to where its closest rival differs.
    fn estimate(&self, cells: &[Cell], meter: &mut Meter) -> Result<i32, Spent> {
        let numbers: Vec<usize> = cells.iter().map(|&cell| self.atlas.number(cell)).collect();
        let mut lateness = i32::MIN;
        for (cell, limit) in cells.iter().map_while(|&cell| Some((cell, self.limit(cell)?))) {
            let mut moves = 0;
            if let Some(distances) = self.atlas.distances_from(cell) {
                meter.spend(numbers.len() / 4)?;
                moves = numbers.iter().map(|&number| distances[number]).max().unwrap_or(0);
            }
            lateness = lateness.max(i32::from(moves) - limit);
        }
        Ok(lateness)
    }

    /// The rooms within `reach` moves that no telling room stands before, nearest first.
    fn stops(&mut self, cells: &[Cell], reach: i32) -> Vec<Stop> {
        let atlas = self.atlas;
        self.calls += 1;
        self.reached[cells[0] as usize] = self.calls;
        let mut stops = vec![Stop { shift: 0, moves: 0, from: None, is_telling: false }];
        let mut index = 0;
        while let Some(&stop) = stops.get(index).filter(|stop| stop.moves < reach) {
            let exits = atlas.exits(cells[0].wrapping_add_signed(stop.shift));
            for (way, step) in exits.filter(|_| !stop.is_telling) {
                let shift = stop.shift + step;
                let beyond = |cell: Cell| cell.wrapping_add_signed(shift) as usize;
                if std::mem::replace(&mut self.reached[beyond(cells[0])], self.calls) != self.calls
                {
                    let doors = atlas.doors[beyond(cells[0])];
                    let is_telling = cells.iter().any(|&cell| atlas.doors[beyond(cell)] != doors);
                    let from = Some((index, way));
                    stops.push(Stop { shift, moves: stop.moves + 1, from, is_telling });
                }
            }
            index += 1;
        }
        stops
    }

    /// The turns that are not yet known to be later than `allowed`, the most hopeful first.
    fn turns(
        &mut self,
        cells: &[Cell],
        allowed: i32,
        meter: &mut Meter,
    ) -> Result<Vec<Stop>, Spent> {
        let tightest = cells.iter().map_while(|&cell| self.limit(cell)).min().unwrap_or(0);
        let stops = self.stops(cells, allowed + tightest);
        meter.spend(stops.len() * (cells.len() / 2 + 8))?;
        let mut turns = Vec::new();
        'stops: for stop in stops.into_iter().filter(|stop| stop.is_telling) {
            meter.spend(cells.len() + LOOK_UP)?;
            let mut lateness = i32::MIN;
            let mut largest = 0;
            for part in self.split(cells, stop.shift) {
                lateness = lateness.max(stop.moves + self.look_up(&part, meter)?.at_least);
                largest = largest.max(part.len());
                if lateness > allowed {
                    continue 'stops;
                }
            }
            turns.push(((lateness, stop.moves, largest), stop));
        }
        turns.sort_by_key(|&(hope, _)| hope);
        Ok(turns.into_iter().map(|(_, stop)| stop).collect())
    }

    /// Whether the lateness of each of `parts` is at most `allowed`, after `depth` turns.
    pub fn wins_all(
        &mut self,
        parts: Vec<Vec<Cell>>,
        allowed: i32,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        let mut open = Vec::new();
        for part in parts {
            let known = self.look_up(&part, meter)?;
            if known.at_least > allowed {
                return Ok(false);
            } else if known.at_most > allowed {
                open.push((known.at_least, part));
            }
        }
        // The adversary needs only one, so it tries the hardest first.
        open.sort_by_key(|(at_least, part)| std::cmp::Reverse((*at_least, part.len())));
        for (_, part) in open {
            if !self.wins(&part, allowed, depth, meter)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn wins(
        &mut self,
        cells: &[Cell],
        allowed: i32,
        depth: usize,
        meter: &mut Meter,
    ) -> Result<bool, Spent> {
        if depth == MAX_TURNS {
            return Err(Spent);
        }
        let mut winner = None;
        for turn in self.turns(cells, allowed, meter)? {
            let parts = self.split(cells, turn.shift);
            if self.wins_all(parts, allowed - turn.moves, depth + 1, meter)? {
                winner = Some(turn.shift);
                break;
            }
        }
        let key = self.key(cells);
        self.known.entry(key).and_modify(|known| match winner {
            Some(shift) => *known = Known { at_most: allowed, shift, ..*known },
            None => known.at_least = allowed + 1,
        });
        Ok(winner.is_some())
    }

    /// The next turn in a position that was won: its moves, and what they add to a cell.
    pub fn winning_turn(&mut self, cells: &[Cell]) -> Option<(Vec<Direction>, i32)> {
        let shift = Some(self.known[&self.key(cells)].shift).filter(|&shift| shift != 0)?;
        let stops = self.stops(cells, i32::MAX);
        let last = stops.iter().find(|stop| stop.shift == shift)?;
        let back = std::iter::successors(last.from, |&(index, _)| stops[index].from);
        let mut moves: Vec<Direction> = back.map(|(_, way)| way).collect();
        moves.reverse();
        Some((moves, shift))
    }
}
