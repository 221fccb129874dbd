//! The solver on empty boards, and against plain alpha-beta with a transposition table.
//!
//! The rival is stopped after 30 s, which makes the ratio a lower bound; `-- --full` lets it finish.

mod common;

use std::time::Instant;

use gridlab_engine::board::{Size, Square};
use gridlab_engine::tictactoe::{Game, Position, Value, solve};

/// Negamax with alpha-beta on bitboards, central moves first, and a table of bounds.
struct AlphaBeta {
    /// Each cell, with the lines through it.
    cells: Vec<(u32, Vec<u32>)>,
    /// A position, and the least and the most that it is worth.
    table: Vec<([u32; 2], [i8; 2])>,
    nodes: u64,
    start: Instant,
    max_seconds: f64,
}

impl AlphaBeta {
    const TABLE_BITS: u32 = 24;

    /// The value of the empty board, unless time runs out, and the seconds of search.
    fn solve(game: Game, max_seconds: f64) -> (Option<i8>, f64) {
        let size = game.size();
        let line = |start: Square, (dx, dy): (i32, i32)| {
            (0..game.k() as i32).try_fold(0, |line, n| {
                Some(line | 1 << size.index(size.step(start, (dx * n, dy * n))?))
            })
        };
        let ways = [(1, 0), (0, 1), (1, 1), (1, -1)];
        let lines: Vec<u32> =
            size.squares().flat_map(|at| ways.map(|way| line(at, way))).flatten().collect();
        let through =
            |cell: u32| (cell, lines.iter().copied().filter(|line| line & cell != 0).collect());
        let mut cells: Vec<(u32, Vec<u32>)> = (0..size.area()).map(|n| through(1 << n)).collect();
        cells.sort_by_key(|cell| std::cmp::Reverse(cell.1.len()));
        let table = vec![([0; 2], [-1, 1]); 1 << Self::TABLE_BITS];
        let mut search = Self { cells, table, nodes: 0, start: Instant::now(), max_seconds };
        common::timed(|| search.value([0; 2], -1, 1))
    }

    fn value(&mut self, sides @ [mover, other]: [u32; 2], alpha: i8, beta: i8) -> Option<i8> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1 << 16)
            && self.start.elapsed().as_secs_f64() > self.max_seconds
        {
            return None;
        }
        let taken = mover | other;
        let wins = |(cell, lines): &(u32, Vec<u32>)| {
            cell & taken == 0 && lines.iter().any(|line| line & !mover == *cell)
        };
        if self.cells.iter().any(wins) {
            return Some(1);
        }
        if taken.count_ones() as usize == self.cells.len() {
            return Some(0);
        }
        let hash = (u64::from(mover) << 32 | u64::from(other)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - Self::TABLE_BITS)) as usize;
        let [least, most] = if self.table[slot].0 == sides { self.table[slot].1 } else { [-1, 1] };
        let (alpha, beta) = (alpha.max(least), beta.min(most));
        if alpha >= beta {
            return Some(if most <= alpha { most } else { least });
        }
        let mut best = -1;
        for n in 0..self.cells.len() {
            let cell = self.cells[n].0;
            if cell & taken == 0 && best < beta {
                best = best.max(-self.value([other, mover | cell], -beta, -alpha.max(best))?);
            }
        }
        let bounds =
            [if best > alpha { best } else { least }, if best < beta { best } else { most }];
        self.table[slot] = (sides, bounds);
        Some(best)
    }
}

fn game([width, height, k]: [u32; 3]) -> Game {
    Game::new(Size::new(width, height).unwrap(), k).unwrap()
}

fn ours(game: Game) -> (Value, f64) {
    let mut value = Value::Unknown;
    let [seconds] = common::race(3, [&mut || value = solve(Position::start(game), &()).value]);
    (value, seconds)
}

fn main() {
    for game in [[4, 4, 4], [5, 5, 4], [6, 5, 4], [6, 6, 5], [7, 7, 5], [8, 4, 4]].map(game) {
        let (value, seconds) = ours(game);
        println!("{:<48} {:>10}  {value}", game.to_string(), common::time(seconds));
    }
    let max_seconds =
        if std::env::args().any(|arg| arg == "--full") { f64::INFINITY } else { 30.0 };
    for (game, target) in [(game([4, 4, 4]), None), (game([5, 5, 4]), Some(100.0))] {
        let ((value, seconds), (theirs, rival)) = (ours(game), AlphaBeta::solve(game, max_seconds));
        assert!(theirs.is_none_or(
            |theirs| value == [Value::Loss, Value::Draw, Value::Win][(theirs + 1) as usize]
        ));
        let rival_name = if theirs.is_some() { "alpha-beta" } else { "alpha-beta (stopped)" };
        common::compare(&format!("{game}, {rival_name}"), seconds, rival, target);
    }
}
