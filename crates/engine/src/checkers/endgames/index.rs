//! A number for every position of two to five pieces.
//!
//! The board is turned so that the side to move goes Black's way. Each piece then gets one of 120
//! codes for its kind and square, and the combinatorial number system ranks the set of codes.

use std::ops::Range;

use super::Endgames;
use crate::checkers::bits::{self, Set};
use crate::checkers::generate::Board;

pub(super) const MOST: usize = Endgames::MOST_PIECES as usize;
pub(super) const CODES: usize = 120;

/// What is added to a square to code our men, our kings, their kings and their men.
/// Men never stand on their last row, so they need only 28 codes.
const KINDS: [u32; 4] = [0, 28, 60, 88];

/// `CHOOSE[k][n]` is the number of ways to pick `k` things out of `n`.
const CHOOSE: [[u32; CODES + 1]; MOST + 1] = {
    let mut table = [[0; CODES + 1]; MOST + 1];
    table[0] = [1; CODES + 1];
    let mut cell = CODES + 1;
    while cell < (CODES + 1) * (MOST + 1) {
        let (k, n) = (cell / (CODES + 1), cell % (CODES + 1));
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        cell += 1;
    }
    table
};

/// Where the positions of `pieces` pieces start.
pub(super) const fn start(pieces: usize) -> usize {
    if pieces == 0 { 0 } else { start(pieces - 1) + CHOOSE[pieces - 1][CODES] as usize }
}

#[inline]
pub(super) fn of(board: Board) -> usize {
    let Board { us, them, kings } = board;
    let (mut rank, mut pieces) = (0, 0);
    for (set, kind) in [us & !kings, us & kings, them & kings, them & !kings].into_iter().zip(KINDS)
    {
        for bit in bits::each(set) {
            pieces += 1;
            rank += CHOOSE[pieces][(kind + bits::unpadded(bit)) as usize];
        }
    }
    let starts = const { [start(0), start(1), start(2), start(3), start(4), start(5)] };
    starts[pieces] + rank as usize
}

/// Visits the boards of `pieces` pieces at these `indexes` that are `wanted`, and on which both
/// sides have some.
#[inline(always)]
pub(super) fn each_board(
    pieces: usize,
    mut indexes: Range<usize>,
    wanted: impl Fn(usize) -> bool,
    mut visit: impl FnMut(usize, Board),
) {
    // The boards of a run differ only in their lowest code.
    let (mut run, mut others) = (0..0, None);
    while let Some(index) = indexes.find(|&index| wanted(index)) {
        if !run.contains(&index) {
            (run, others) = run_of(pieces, index);
        }
        let board = others.and_then(|others| with_piece(others, index - run.start));
        if let Some(board) = board.filter(|board| board.us != 0 && board.them != 0) {
            visit(index, board);
        }
    }
}

/// The run that `index` is in, and its pieces but the lowest, unless two share a square.
fn run_of(pieces: usize, index: usize) -> (Range<usize>, Option<Board>) {
    let mut board = Some(Board { us: 0, them: 0, kings: 0 });
    let (mut rank, mut code) = ((index - start(pieces)) as u32, CODES);
    for ranks in CHOOSE[2..=pieces].iter().rev() {
        code = ranks[..CODES].partition_point(|&least| least <= rank) - 1;
        rank -= ranks[code];
        board = board.and_then(|board| with_piece(board, code));
    }
    let first = index - rank as usize;
    (first..first + code, board)
}

#[inline]
fn with_piece(mut board: Board, code: usize) -> Option<Board> {
    let kind = [28, 60, 92].iter().filter(|&&first| code >= first).count();
    let square: Set = 1 << bits::padded(code as u32 - KINDS[kind]);
    if square & board.empty() == 0 {
        return None;
    }
    *if kind < 2 { &mut board.us } else { &mut board.them } |= square;
    board.kings |= if matches!(kind, 1 | 2) { square } else { 0 };
    Some(board)
}
