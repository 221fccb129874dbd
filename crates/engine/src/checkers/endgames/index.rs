//! A number for every position of two to four pieces.
//!
//! The board is turned so that the side to move goes Black's way. Each piece then gets one of 120
//! codes for its kind and square, and the combinatorial number system ranks the set of codes.

use super::Endgames;
use crate::checkers::bits::{self, Set};
use crate::checkers::generate::Board;

pub(super) const MOST: usize = Endgames::PIECES as usize;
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
    let starts = const { [start(0), start(1), start(2), start(3), start(4)] };
    starts[pieces] + rank as usize
}

/// Visits, in order of index, every board of `pieces` pieces on which both sides have some.
pub(super) fn each_board(pieces: usize, visit: &mut impl FnMut(usize, Board)) {
    place(Board { us: 0, them: 0, kings: 0 }, pieces, CODES, start(pieces), visit);
}

fn place(
    board: Board,
    left: usize,
    below: usize,
    index: usize,
    visit: &mut impl FnMut(usize, Board),
) {
    for (code, &rank) in CHOOSE[left][..below].iter().enumerate() {
        let kind = [28, 60, 92].iter().filter(|&&first| code >= first).count();
        let square: Set = 1 << bits::padded(code as u32 - KINDS[kind]);
        if square & board.empty() == 0 {
            continue;
        }
        let mut more = board;
        *if kind < 2 { &mut more.us } else { &mut more.them } |= square;
        more.kings |= if matches!(kind, 1 | 2) { square } else { 0 };
        if left > 1 {
            place(more, left - 1, code, index + rank as usize, visit);
        } else if more.us != 0 && more.them != 0 {
            visit(index + rank as usize, more);
        }
    }
}
