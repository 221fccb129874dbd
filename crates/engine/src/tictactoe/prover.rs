//! Answers one question by proof: can the attacker force a win? The defender is content with a
//! draw, but makes threats and wins as the rules allow.
//!
//! Every rule here rests on one fact: an extra mark never harms its owner.

use super::bits::{self, Symmetry};
use super::lines::{OpenLines, ranked};
use super::table::Table;
use super::{Game, pairing};
use crate::Watch;

/// The budget of a search that tries every move, and so never ends [`Finding::Open`].
pub(super) const UNLIMITED: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The attacker wins.
    Win,
    /// The attacker cannot win, even if given every empty cell outside this zone.
    Hold(u64),
    /// The moves within the budget show no win.
    Open,
}

/// The search ran out of nodes, or was cancelled. What it had proved stays in the table.
pub(super) struct Paused;

type Found = Result<Finding, Paused>;

pub(super) struct Prover<'a> {
    game: Game,
    lines: Vec<u64>,
    table: Table,
    watch: &'a dyn Watch,
    last_node: u64,
    nodes: u64,
    pub cancelled: bool,
    /// After a search that went well for the side to move, the move that did it.
    pub choice: u64,
}

impl<'a> Prover<'a> {
    pub fn new(game: Game, max_entries: usize, watch: &'a dyn Watch) -> Self {
        let (lines, table) = (game.lines().collect(), Table::new(max_entries));
        Self { game, lines, table, watch, last_node: 0, nodes: 0, cancelled: false, choice: 0 }
    }

    /// Lets the searches that follow visit this many nodes.
    pub fn allow(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
    }

    /// Searches an unfinished position with the attacker to move.
    pub fn attack(&mut self, attacker: u64, defender: u64, budget: u8) -> Found {
        self.visit(attacker, defender, budget, true)
    }

    /// Searches an unfinished position with the defender to move.
    pub fn defend(&mut self, attacker: u64, defender: u64, budget: u8) -> Found {
        let attack = OpenLines::new(&self.lines, attacker, defender);
        let defence = OpenLines::new(&self.lines, defender, attacker);
        let empty = self.game.cells() & !(attacker | defender);
        if defence.wins != 0 {
            return Ok(self.choose(defence.wins, Finding::Hold(empty)));
        }
        if attack.span == 0 {
            return Ok(self.choose(empty, Finding::Hold(0)));
        }
        let moves = match attack.wins {
            0 => (attack.span | defence.span) & empty & (attack.forks().answers | defence.threats),
            wins if bits::several(wins) => return Ok(Finding::Win),
            win => win,
        };
        for cell in ranked(moves, &attack, &defence) {
            match self.visit(attacker, defender | cell, budget, false)? {
                Finding::Win => {}
                Finding::Hold(zone) => return Ok(self.choose(cell, Finding::Hold(zone | cell))),
                Finding::Open => return Ok(self.choose(cell, Finding::Open)),
            }
        }
        Ok(Finding::Win)
    }

    /// The attacker is to move. At the `root` a stored win is of no use, for it names no move.
    fn visit(&mut self, attacker: u64, defender: u64, budget: u8, root: bool) -> Found {
        let first_node = self.count_node()?;
        let attack = OpenLines::new(&self.lines, attacker, defender);
        if attack.wins != 0 {
            return Ok(self.choose(attack.wins, Finding::Win));
        }
        let defence = OpenLines::new(&self.lines, defender, attacker);
        if bits::several(defence.wins) {
            return Ok(Finding::Hold(attack.guard(defence.wins, 2)));
        }
        if let (0, forks @ 1..) = (defence.wins, attack.forks().cells) {
            return Ok(self.choose(forks, Finding::Win));
        }

        // What stands on a cell of no open line does not matter, so such positions share an entry.
        let size = self.game.size();
        let dead = self.game.cells() & !(attack.span | defence.span);
        let (key, way) = Symmetry::least(size, [attacker | dead, defender | dead]);
        match self.table.get(key, budget) {
            Some(Finding::Hold(zone)) => return Ok(Finding::Hold(way.undo(size, zone))),
            Some(finding) if !root => return Ok(finding),
            _ => {}
        }
        let gaps = attack.gaps();
        let finding = match pairing::by_pairs(gaps).or_else(|| pairing::by_potential(gaps)) {
            Some(zone) => Finding::Hold(zone),
            None => self.try_moves([attacker, defender], [&attack, &defence], budget)?,
        };
        let stored = match finding {
            Finding::Hold(zone) => Finding::Hold(way.apply(size, zone)),
            other => other,
        };
        self.table.put(key, budget, stored, self.nodes - first_node);
        Ok(finding)
    }

    fn try_moves(&mut self, sides: [u64; 2], lines: [&OpenLines; 2], budget: u8) -> Found {
        let ([attacker, defender], [attack, defence]) = (sides, lines);
        // Moves that lose to the defender's threat or fork need no search. For that to stay true
        // outside the zone, it must keep the attacker too far from a line to win the race.
        let (playable, counter, distance) = match defence.wins {
            0 => {
                let forks = defence.forks();
                (forks.answers | attack.threats, forks.span, 3)
            }
            win => (win, win, 2),
        };
        let mut unanswered = (attack.span | defence.span) & !(attacker | defender);
        let (mut zone, mut quiet_cost) = (0, 1);
        for cell in ranked(unanswered & playable, attack, defence) {
            if cell & unanswered == 0 {
                continue;
            }
            // A budget goes furthest on forcing moves, and on those that look best.
            let cost = if budget == UNLIMITED || defence.wins != 0 {
                0
            } else if cell & attack.threats != 0 {
                1
            } else {
                quiet_cost += 1;
                quiet_cost
            };
            let Some(budget) = budget.checked_sub(cost) else {
                if attack.threats == 0 {
                    break;
                }
                continue;
            };
            match self.defend(attacker | cell, defender, budget)? {
                Finding::Win => return Ok(self.choose(cell, Finding::Win)),
                // The same defence answers every move outside its zone.
                Finding::Hold(used) => (zone, unanswered) = (zone | used, unanswered & used),
                Finding::Open => {}
            }
        }
        Ok(match unanswered {
            0 => Finding::Hold(zone),
            _ if unanswered & playable != 0 => Finding::Open,
            _ => Finding::Hold(attack.guard(zone | counter, distance)),
        })
    }

    fn choose(&mut self, cells: u64, finding: Finding) -> Finding {
        self.choice = bits::lowest(cells);
        finding
    }

    fn count_node(&mut self) -> Result<u64, Paused> {
        self.cancelled |= self.nodes.is_multiple_of(1024) && self.watch.cancelled();
        if self.cancelled || self.nodes >= self.last_node {
            return Err(Paused);
        }
        self.nodes += 1;
        Ok(self.nodes - 1)
    }
}
