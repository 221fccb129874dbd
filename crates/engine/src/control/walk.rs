//! The rules, a square at a time: the plain twin of every kernel.

use super::{Kind, Piece, Query, SquareSet};
use crate::board::{Side, Square};

/// The four straight steps, then the four diagonal ones, upwards first.
const AROUND: [(i32, i32); 8] =
    [(0, 1), (0, -1), (1, 0), (-1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1)];
const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The steps that a piece attacks by, and whether it repeats them.
fn steps(piece: Piece) -> (&'static [(i32, i32)], bool) {
    match piece.kind() {
        Kind::Blocker => (&[], false),
        Kind::Rook => (&AROUND[..4], true),
        Kind::Bishop => (&AROUND[4..], true),
        Kind::Queen => (&AROUND, true),
        Kind::Knight => (&JUMPS, false),
        Kind::King => (&AROUND, false),
        Kind::Pawn if piece.side() == Some(Side::White) => (&AROUND[4..6], false),
        Kind::Pawn => (&AROUND[6..], false),
    }
}

/// Calls `hit` once with each square that `piece` attacks.
pub(super) fn rays(piece: Piece, from: Square, occupied: &SquareSet, mut hit: impl FnMut(Square)) {
    let (steps, slides) = steps(piece);
    for &step in steps {
        let mut at = from;
        while let Some(next) = occupied.size().step(at, step) {
            hit(next);
            if !slides || occupied.contains(next) {
                break;
            }
            at = next;
        }
    }
}

/// Only what a queen or a knight on `target` would hit can attack it.
pub(super) fn attackers(query: &Query, target: Square) -> SquareSet {
    let board = query.board;
    let mut attackers = SquareSet::empty(board.size());
    if !board.size().contains(target) {
        return attackers;
    }
    for (side, obstacles) in Side::ALL.into_iter().zip(query.obstacles()) {
        let attacks =
            |piece: &Piece| piece.side() == Some(side) && piece.plays_for(query.scope.side);
        for kind in [Kind::Queen, Kind::Knight] {
            rays(Piece::new(kind, side), target, &obstacles, |from| {
                if let Some(piece) = board.piece_at(from).filter(attacks) {
                    rays(piece, from, &obstacles, |hit| {
                        if hit == target {
                            attackers.insert(from);
                        }
                    });
                }
            });
        }
    }
    attackers
}
