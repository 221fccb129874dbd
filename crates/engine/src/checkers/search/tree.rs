//! Principal variation search.
//!
//! Late moves and hopeless nodes are searched less deeply, but no move is left out, and only a
//! side with no move or an endgame table gives a proved score. So a win that it reports is real.

use super::evaluate::Evaluator;
use super::memory::{Entry, Memory};
use crate::Watch;
use crate::checkers::game::IDLE_LIMIT;
use crate::checkers::{Endgames, Game, Move, Position, Value};

/// The score of a win now; each ply to the end takes 1 off.
pub(super) const WIN: i32 = 30_000;
/// Scores beyond this are proved results.
pub(super) const PROVED: i32 = WIN - 1000;
const MAX_PLY: usize = 160;
const NODES_BETWEEN_LOOKS: u64 = 1024;

/// The scores that matter to the caller: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const ALL: Self = Self { alpha: -WIN - 1, beta: WIN + 1 };

    fn just_above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

pub(super) fn score_of(value: Value, ply: usize) -> i32 {
    match value {
        Value::Win(plies) => WIN - ply as i32 - plies as i32,
        Value::Draw => 0,
        Value::Loss(plies) => -WIN + ply as i32 + plies as i32,
    }
}

/// A proved `score` with its end moved `plies` further away.
fn delayed(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVED { score - score.signum() * plies } else { score }
}

/// One search of one position.
pub(super) struct Tree<'a> {
    evaluator: &'a Evaluator,
    memory: &'a Memory,
    endgames: Option<&'a Endgames>,
    pub watch: &'a dyn Watch,
    pub nodes: u64,
    /// Once this is set, scores mean nothing.
    pub stopped: bool,
    /// The best line from each ply.
    pub lines: Vec<Vec<Move>>,
    /// The positions that lead to the node, each with the plies since a capture or a man's move.
    path: Vec<(Position, usize)>,
    /// The moves of every node on the path, each with its claim to be tried first.
    moves: Vec<(i32, Move)>,
    /// How often each move, by its start and end, was the best of those tried.
    history: [[[i16; 35]; 35]; 2],
}

impl<'a> Tree<'a> {
    pub fn new(engine: &'a super::Engine, game: &Game) -> Self {
        // A game that went on past the limit is searched as if the count started again.
        let idle = game.idle();
        let idle = if idle.len() > IDLE_LIMIT { &idle[idle.len() - 1..] } else { idle };
        Self {
            evaluator: &engine.evaluator,
            memory: &engine.memory,
            endgames: engine.endgames.as_deref(),
            watch: &(),
            nodes: 0,
            stopped: false,
            lines: vec![Vec::new(); MAX_PLY + 2],
            path: idle.iter().copied().zip(0..).collect(),
            moves: Vec::new(),
            history: [[[0; 35]; 35]; 2],
        }
    }

    /// The score of `played` for the side that makes it at `ply`, with `depth` plies after it.
    pub fn try_move(&mut self, played: Move, ply: usize, depth: i32, window: Window) -> i32 {
        let (position, idle) = self.path[self.path.len() - 1];
        let idle = if position.is_reversible(played) { idle + 1 } else { 0 };
        let next = position.apply(played);
        self.path.push((next, idle));
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        let score = -self.node(next, ply + 1, depth, window);
        self.path.pop();
        score
    }

    /// Like [`Tree::try_move`] for a move that is not expected to be the best: it is first only
    /// tested against `alpha`, `reduction` plies less deeply.
    pub fn try_rival(
        &mut self,
        rival: Move,
        ply: usize,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> i32 {
        let test = Window::just_above(window.alpha);
        let mut score = self.try_move(rival, ply, depth - reduction, test);
        if score > window.alpha && reduction > 0 {
            score = self.try_move(rival, ply, depth, test);
        }
        if score > window.alpha && score < window.beta {
            score = self.try_move(rival, ply, depth, window);
        }
        score
    }

    /// Makes `first` and the line found after it the best line from `ply`.
    pub fn keep_line(&mut self, ply: usize, first: Move) {
        if let [line, rest, ..] = &mut self.lines[ply..] {
            line.clear();
            line.push(first);
            line.extend_from_slice(rest);
        }
    }

    fn is_drawn(&self, position: Position) -> bool {
        let idle = self.path[self.path.len() - 1].1;
        let earlier = self.path.iter().rev().take(idle + 1).skip(4).step_by(2);
        idle >= IDLE_LIMIT || earlier.into_iter().any(|step| step.0 == position)
    }

    fn node(&mut self, position: Position, ply: usize, depth: i32, window: Window) -> i32 {
        self.nodes += 1;
        self.stopped |= self.nodes.is_multiple_of(NODES_BETWEEN_LOOKS) && self.watch.cancelled();
        self.lines[ply].clear();
        let lost = -WIN + ply as i32;
        let captures = position.must_capture();
        if !captures && !position.can_step() {
            return lost;
        }
        if self.stopped || self.is_drawn(position) {
            return 0;
        }
        if let Some(value) = self.endgames.and_then(|tables| tables.value(position)) {
            return score_of(value, ply);
        }
        if -lost - 1 <= window.alpha {
            return window.alpha;
        }
        // At the horizon captures are played out, and a threat gets one move to answer it.
        let goes_on = depth > 0 || captures || depth == 0 && position.passed().must_capture();
        if !goes_on || ply >= MAX_PLY {
            return self.evaluator.score(position);
        }
        if depth <= 0 {
            return self.branch(position, ply, depth, window, None).0;
        }

        let digest = position.digest();
        let known = self.memory.get(digest);
        if let Some(entry) = known.filter(|_| !window.is_open()) {
            let score = delayed(entry.score.into(), ply as i32);
            let decides =
                entry.at_least && score >= window.beta || entry.at_most && score <= window.alpha;
            if decides && i32::from(entry.depth) >= depth {
                return score;
            }
        }
        // What is far too good in a shallow search will be good enough in a deep one.
        if !window.is_open() && depth >= 3 && window.beta.abs() < PROVED / 2 {
            let margin = 15 + 4 * depth;
            let score =
                self.node(position, ply, depth * 2 / 5, Window::just_above(window.alpha + margin));
            if score > window.alpha + margin {
                return if score > PROVED { score } else { score - margin };
            }
        }

        let (score, best) =
            self.branch(position, ply, depth, window, known.map(|entry| entry.best));
        if !self.stopped {
            let (at_least, at_most) = (score > window.alpha, score < window.beta);
            let best = known.filter(|_| !at_least).map_or(best, |entry| entry.best);
            let score = delayed(score, -(ply as i32)) as i16;
            self.memory.put(digest, Entry { score, depth: depth as u8, at_least, at_most, best });
        }
        score
    }

    /// Tries the moves, likeliest first, and returns the best score and that move's ends.
    fn branch(
        &mut self,
        position: Position,
        ply: usize,
        depth: i32,
        mut window: Window,
        hint: Option<[u8; 2]>,
    ) -> (i32, [u8; 2]) {
        let (start, side) = (self.moves.len(), position.side as usize);
        position.each_move(|found| {
            let success = self.history[side][usize::from(found.from)][usize::from(found.to)];
            let hinted = i32::from(hint == Some([found.from, found.to]));
            self.moves.push((
                hinted << 24 | i32::from(found.jumps) << 16 | (i32::from(success) + 0x8000),
                found,
            ));
        });
        let (end, is_open) = (self.moves.len(), window.is_open());
        let captures = self.moves[start].1.is_capture();
        // A capture with no alternative is no decision, so it costs no depth.
        let below = if captures && end - start == 1 && depth > 0 { depth } else { depth - 1 };
        let (mut best_score, mut best) = (Window::ALL.alpha, start);
        for index in start..end {
            let likeliest = (index..end).rev().max_by_key(|&other| self.moves[other].0);
            self.moves.swap(index, likeliest.unwrap_or(index));
            let (tried, played) = (index - start, self.moves[index].1);
            let score = if tried == 0 {
                self.try_move(played, ply, below, window)
            } else {
                let reduces = depth >= 3 && !captures && window.alpha.abs() < PROVED;
                let lateness =
                    if is_open { tried / 3 } else { 1 + usize::from(tried >= 4 && depth >= 5) };
                let reduction = if reduces { lateness.min(2 - usize::from(is_open)) } else { 0 };
                self.try_rival(played, ply, below, reduction as i32, window)
            };
            if score > best_score {
                (best_score, best) = (score, index);
            }
            if score > window.alpha {
                window.alpha = score;
                if is_open {
                    self.keep_line(ply, played);
                }
            }
            if score >= window.beta || self.stopped {
                break;
            }
        }
        if best_score >= window.beta && depth > 0 && end - start > 1 {
            for (index, (_, tried)) in self.moves[start..=best].iter().enumerate() {
                let success =
                    &mut self.history[side][usize::from(tried.from)][usize::from(tried.to)];
                let aim = if start + index == best { 8000 } else { -8000 };
                *success += (aim - *success) / 32;
            }
        }
        let best = self.moves[best].1;
        self.moves.truncate(start);
        (best_score, [best.from, best.to])
    }
}
