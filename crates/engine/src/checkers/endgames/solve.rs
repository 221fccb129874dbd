//! Retrograde analysis: from the positions that are over, backwards, nearest the end first.

use super::{Endgames, Value, index};
use crate::board::Side;
use crate::checkers::Position;
use crate::checkers::bits::{self, STEPS, shift};
use crate::checkers::generate::Board;
use crate::{Cancelled, Watch};

/// More than the plies of any win.
const LEVELS: usize = 128;

pub(super) fn all(watch: &dyn Watch) -> Result<Endgames, Cancelled> {
    let mut tables = Endgames { plies: vec![0; Endgames::ENTRIES] };
    // For each position without a capture, its moves that are not yet known to lose.
    let mut hopes = vec![0u8; Endgames::ENTRIES];
    for pieces in 2..=index::MOST {
        let mut levels = tables.seed(pieces, &mut hopes);
        for plies in 0..LEVELS - 1 {
            if watch.cancelled() {
                return Err(Cancelled);
            }
            if pieces == index::MOST {
                watch.progress(plies as u64, LEVELS as u64);
            }
            for decided in std::mem::take(&mut levels[plies]) {
                each_step_back(unpack(decided), |earlier| {
                    let index = index::of(earlier);
                    let hopes = &mut hopes[index];
                    if *hopes == 0 {
                        return;
                    }
                    // One move to a lost position wins; a loss needs every move to fail.
                    *hopes = if plies % 2 == 0 { 0 } else { *hopes - 1 };
                    if *hopes == 0 {
                        tables.plies[index] = plies as u8 + 2;
                        levels[plies + 1].push(pack(earlier));
                    }
                });
            }
        }
    }
    Ok(tables)
}

impl Endgames {
    /// Settles the positions that have no move or a capture, which leads to a smaller table.
    /// Returns those won or lost, by their plies to the end.
    fn seed(&mut self, pieces: usize, hopes: &mut [u8]) -> Vec<Vec<Packed>> {
        let mut levels = vec![Vec::new(); LEVELS];
        index::each_board(pieces, &mut |index, board| {
            let position = Position { board, side: Side::Black };
            let mut value = Value::Loss(0);
            if position.must_capture() {
                position.each_move(|capture| {
                    value = value.max(self.look_up(position.apply(capture)).one_ply_earlier());
                });
            } else {
                position.each_move(|_| {
                    hopes[index] += 1;
                    value = Value::Draw;
                });
            }
            if let Some(plies) = value.plies() {
                self.plies[index] = plies as u8 + 1;
                levels[plies as usize].push(pack(board));
            }
        });
        levels
    }
}

/// Visits the boards from which one step, a crowning included, leads to `board`.
fn each_step_back(board: Board, mut visit: impl FnMut(Board)) {
    let board = board.passed().turned();
    for step in STEPS {
        for bit in bits::each(board.movers(step) & shift(board.empty(), step)) {
            let to = 1 << bit;
            let both = to | shift(to, -step);
            let man = Board { us: board.us ^ both, them: board.them, kings: board.kings & !to };
            let is_king = board.kings & to != 0;
            if is_king {
                visit(Board { kings: board.kings ^ both, ..man });
            }
            if !is_king || to & bits::crowning_row(Side::Black) != 0 {
                visit(man);
            }
        }
    }
}

/// A byte a piece: its bit plus one, whether it is ours, and whether it is a king.
/// Millions of boards wait their turn, and this is a sixth of their size.
type Packed = u32;

fn pack(board: Board) -> Packed {
    bits::each(board.us | board.them).fold(0, |packed, bit| {
        let flags = (board.us >> bit & 1) << 6 | (board.kings >> bit & 1) << 7;
        packed << 8 | flags as u32 | (bit + 1)
    })
}

fn unpack(packed: Packed) -> Board {
    let (mut all, mut us, mut kings) = (0, 0, 0);
    for byte in packed.to_le_bytes().map(u64::from) {
        let square = 1 << (byte & 63) >> 1;
        all |= square;
        us |= square * (byte >> 6 & 1);
        kings |= square * (byte >> 7);
    }
    Board { us, them: all ^ us, kings }
}
