//! Plain search to the end of the game, which also finds how long the game lasts.

use super::{Position, Value, bits};

/// With no more empty squares than this, plain search is immediate.
pub(super) const MAX_EMPTY: u32 = 9;

/// A win in p plies scores `WIN - p` and a loss the negative, so that the highest score is the
/// quickest win or the slowest loss.
const WIN: i32 = 100;

/// The value of a position for the side to move, and the plies to the end unless it is a draw.
pub(super) fn value(position: Position) -> (Value, Option<u32>) {
    let lines: Vec<u64> = position.game().lines().collect();
    match score(&lines, position.sides(), position.empty(), 0, [-WIN, WIN]) {
        0 => (Value::Draw, None),
        score if score > 0 => (Value::Win, Some((WIN - score) as u32)),
        score => (Value::Loss, Some((WIN + score) as u32)),
    }
}

fn score(lines: &[u64], [mover, other]: [u64; 2], empty: u64, ply: i32, window: [i32; 2]) -> i32 {
    if lines.iter().any(|line| line & !other == 0) {
        return ply - WIN;
    }
    if empty == 0 {
        return 0;
    }
    let [mut best, enough] = window;
    for cell in bits::each(empty) {
        let reply = score(lines, [other, mover | cell], empty ^ cell, ply + 1, [-enough, -best]);
        best = best.max(-reply);
        if best >= enough {
            break;
        }
    }
    best
}
