//! Choosing a move.

mod evaluate;
#[cfg(feature = "threads")]
mod helpers;
mod level;
mod memory;
mod network;
#[cfg(test)]
mod tests;
mod tree;
#[cfg(test)]
mod tune;
mod weights;

use std::sync::Arc;

use self::evaluate::Evaluator;
pub use self::level::Level;
use self::memory::Memory;
use self::network::Network;
use self::tree::{PROVED, Tree, WIN, Window};
use super::{Endgames, Game, Move, Position, Value};
use crate::Watch;

/// A checkers player. It remembers positions from one search to the next.
///
/// ```
/// use gridlab_engine::checkers::{Engine, Game, Value};
///
/// let game = Game::new("W:W19,27,31:B5,12,17".parse()?);
/// let analysis = Engine::new(4).analyse(&game, 16, &());
/// assert_eq!(analysis.line[0].to_string(), "19-16"); // gives up one man to win them all
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
pub struct Engine {
    evaluator: Evaluator,
    memory: Memory,
    endgames: Option<Arc<Endgames>>,
    threads: usize,
}

/// What a search found, for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The best move and the play expected after it; empty if there is no legal move.
    pub line: Vec<Move>,
    /// Hundredths of a man. A proved win is 30,000 less its plies, and a loss the opposite.
    pub score: i32,
    /// The result, where it is proved. No draw rule enters a proof.
    pub proved: Option<Value>,
    /// Whether the plies of `proved` are exact. If not, the winner needs at most that many.
    pub exact: bool,
    /// The plies of the deepest finished search; 0 if none was needed.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

impl Engine {
    /// The deepest search.
    pub const MAX_DEPTH: u32 = 100;

    /// An engine whose transposition table has this many MiB, from 1 to 1,024.
    pub fn new(megabytes: usize) -> Self {
        let network = Network::new(include_bytes!("network.bin"));
        let evaluator = Evaluator::new(&weights::WEIGHTS, include_bytes!("patterns.bin"), network);
        Self { evaluator, memory: Memory::new(megabytes), endgames: None, threads: 1 }
    }

    /// Whether the engine lacks endgame tables that a search of `position` would often reach.
    pub fn wants_endgames(&self, position: Position) -> bool {
        self.endgames.is_none() && position.piece_count() <= 2 * Endgames::PIECES
    }

    /// Gives it tables. Otherwise it computes its own, once it is given a position that is in them.
    pub fn set_endgames(&mut self, tables: Arc<Endgames>) {
        self.endgames = Some(tables);
    }

    /// Lets it search on this many threads of rayon's pool, with the `threads` feature. On more
    /// than one, a search may come out differently each time.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.max(1);
    }

    /// Searches ever deeper, up to `depth` plies or until `watch` cancels, and always has a move if
    /// one is legal. The game's earlier positions let it seek or avoid a draw by the rules.
    pub fn analyse(&mut self, game: &Game, depth: u32, watch: &dyn Watch) -> Analysis {
        let position = game.position();
        if position.moves().is_empty() {
            return self.known(position, Value::Loss(0));
        }
        if self.endgames.is_none() && position.piece_count() <= Endgames::PIECES {
            self.endgames = Endgames::solve(watch).ok().map(Arc::new);
        }
        if let Some(value) = self.endgames.as_ref().and_then(|tables| tables.value(position)) {
            return self.known(position, value);
        }
        self.memory.grow_older();
        let limit = depth.clamp(1, Self::MAX_DEPTH);
        #[cfg(feature = "threads")]
        if self.threads > 1 {
            return self.deepen_together(game, limit, watch);
        }
        self.deepen(game, 1..=limit, watch)
    }

    fn known(&self, position: Position, value: Value) -> Analysis {
        let (line, score) = (self.finish(position, Vec::new()), tree::score_of(value, 0));
        Analysis { line, score, proved: Some(value), exact: true, depth: 0, nodes: 0 }
    }

    /// `line`, and what the tables play after it: to the end, or for a few moves of a draw.
    fn finish(&self, start: Position, mut line: Vec<Move>) -> Vec<Move> {
        const PLIES_OF_A_DRAW: u32 = 8;
        let Some(tables) = &self.endgames else { return line };
        let mut position = line.iter().fold(start, |position, &next| position.apply(next));
        for _ in 0..tables.value(position).map_or(0, |v| v.plies().unwrap_or(PLIES_OF_A_DRAW)) {
            let Some(next) = tables.best_move(position) else { break };
            line.push(next);
            position = position.apply(next);
        }
        line
    }

    fn deepen(
        &self,
        game: &Game,
        depths: impl Iterator<Item = u32> + Clone,
        watch: &dyn Watch,
    ) -> Analysis {
        let mut moves = game.position().moves();
        let mut tree = Tree::new(self, game);
        let (mut line, mut score, mut finished) = (Vec::new(), 0, 0);
        let limit = depths.clone().last().unwrap_or(1);
        for depth in depths {
            let mut window = Window::ALL;
            for index in 0..moves.len() {
                let (candidate, below) = (moves[index], depth as i32 - 1);
                let found = match index {
                    0 => tree.try_move(candidate, 0, below, window),
                    _ => tree.try_rival(
                        candidate,
                        0,
                        below,
                        i32::from(index > 2 && depth > 4),
                        window,
                    ),
                };
                if tree.stopped {
                    break;
                }
                if found > window.alpha {
                    window.alpha = found;
                    tree.keep_line(0, candidate);
                    moves[..=index].rotate_right(1);
                    // That one move loses proves nothing until the others have been tried.
                    if found > -PROVED {
                        (line, score) = (tree.lines[0].clone(), found);
                    }
                }
            }
            if tree.stopped {
                break;
            }
            (line, score, finished) = (tree.lines[0].clone(), window.alpha, depth);
            watch.progress(depth.into(), limit.into());
            if WIN - score.abs() + 2 <= depth as i32 || watch.cancelled() {
                break;
            }
            // The first pass is never stopped, so that there is a move.
            tree.watch = watch;
        }
        let plies = (WIN - score.abs()) as u32;
        let value = if score > 0 { Value::Win(plies) } else { Value::Loss(plies) };
        let (proved, nodes) = ((score.abs() > PROVED).then_some(value), tree.nodes);
        let line = self.finish(game.position(), line);
        Analysis { line, score, proved, exact: false, depth: finished, nodes }
    }
}
