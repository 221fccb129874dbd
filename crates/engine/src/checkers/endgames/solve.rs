//! Retrograde analysis: from the positions that are over, backwards, nearest the end first.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::{Endgames, Value, index};
use crate::board::Side;
use crate::checkers::Position;
use crate::checkers::bits::{self, STEPS, shift};
use crate::checkers::generate::Board;
use crate::{Cancelled, Watch};

/// More than the plies of any win.
const LEVELS: usize = 192;
/// An entry over this is undecided, and the excess is its moves that are not yet known to lose.
const UNDECIDED: u8 = 200;
/// The entries that are passed over together at a level that none of them has.
const BLOCK: usize = 1024;

pub(super) fn up_to(most_pieces: usize, watch: &dyn Watch) -> Result<Endgames, Cancelled> {
    let mut tables = Endgames { pieces: 1, plies: vec![0; index::start(2)] };
    for pieces in 2..=most_pieces {
        let solver = Solver::new(pieces);
        let report = |done: usize| {
            if pieces == most_pieces {
                watch.progress(done as u64, solver.entries.len() as u64);
            }
        };
        solver.for_blocks(watch, |block| solver.seed(block, &tables))?;
        for plies in 0..LEVELS - 1 {
            // A guess: seeding is a quarter of the work, and each level has less than the last.
            report(
                (solver.entries.len() as f64 * (1.0 - 0.75 * 0.93_f64.powi(plies as i32))) as usize,
            );
            solver.for_blocks(watch, |block| solver.step_back(block, plies))?;
        }
        let entries = solver.entries.into_iter().map(AtomicU8::into_inner);
        tables.plies.extend(entries.map(|entry| if entry > UNDECIDED { 0 } else { entry }));
        tables.pieces += 1;
    }
    Ok(tables)
}

/// The table of one number of pieces, while it is worked out.
struct Solver {
    pieces: usize,
    /// The index of the first entry.
    start: usize,
    entries: Vec<AtomicU8>,
    /// For each block, the set of the plies of its decided entries.
    levels: Vec<[AtomicU64; LEVELS / 64]>,
}

impl Solver {
    fn new(pieces: usize) -> Self {
        let start = index::start(pieces);
        let len = index::start(pieces + 1) - start;
        let entries = (0..len).map(|_| AtomicU8::new(0)).collect();
        let levels = (0..len.div_ceil(BLOCK)).map(|_| Default::default()).collect();
        Self { pieces, start, entries, levels }
    }

    fn for_blocks(&self, watch: &dyn Watch, work: impl Fn(usize) + Sync) -> Result<(), Cancelled> {
        const BETWEEN_LOOKS: usize = 256;
        let work = |block: usize| {
            if block.is_multiple_of(BETWEEN_LOOKS) && watch.cancelled() {
                return Err(Cancelled);
            }
            work(block);
            Ok(())
        };
        #[cfg(feature = "threads")]
        {
            use rayon::prelude::*;
            (0..self.levels.len()).into_par_iter().try_for_each(work)
        }
        #[cfg(not(feature = "threads"))]
        (0..self.levels.len()).try_for_each(work)
    }

    fn indexes(&self, block: usize) -> Range<usize> {
        self.start + block * BLOCK..self.start + self.entries.len().min((block + 1) * BLOCK)
    }

    fn entry(&self, index: usize) -> &AtomicU8 {
        &self.entries[index - self.start]
    }

    fn note_level(&self, index: usize, plies: usize) {
        let word = &self.levels[(index - self.start) / BLOCK][plies / 64];
        if word.load(Relaxed) >> (plies % 64) & 1 == 0 {
            word.fetch_or(1 << (plies % 64), Relaxed);
        }
    }

    /// Settles the positions that have no move, or a capture, which leads to a `smaller` table.
    fn seed(&self, block: usize, smaller: &Endgames) {
        index::each_board(
            self.pieces,
            self.indexes(block),
            |_| true,
            |index, board| {
                let position = Position { board, side: Side::Black };
                let (mut value, mut steps) = (Value::Loss(0), 0);
                if position.must_capture() {
                    position.each_move(|capture| {
                        value =
                            value.max(smaller.look_up(position.apply(capture)).one_ply_earlier());
                    });
                } else {
                    position.each_move(|_| steps += 1);
                }
                if steps > 0 {
                    self.entry(index).store(UNDECIDED + steps, Relaxed);
                } else if let Some(plies) = value.plies() {
                    self.entry(index).store(plies as u8 + 1, Relaxed);
                    self.note_level(index, plies as usize);
                }
            },
        );
    }

    /// Draws what follows from the positions that end in so many `plies`.
    fn step_back(&self, block: usize, plies: usize) {
        if self.levels[block][plies / 64].load(Relaxed) >> (plies % 64) & 1 == 0 {
            return;
        }
        let decided = plies as u8 + 2;
        // One move to a lost position wins; a loss needs every move to fail.
        let learn = |entry: u8| {
            let is_decided = plies.is_multiple_of(2) || entry == UNDECIDED + 1;
            (entry > UNDECIDED).then(|| if is_decided { decided } else { entry - 1 })
        };
        let is_of_level = |index| usize::from(self.entry(index).load(Relaxed)) == plies + 1;
        index::each_board(self.pieces, self.indexes(block), is_of_level, |_, board| {
            each_step_back(board, |earlier| {
                let index = index::of(earlier);
                let before = self.entry(index).fetch_update(Relaxed, Relaxed, learn);
                if before.ok().and_then(learn) == Some(decided) {
                    self.note_level(index, plies + 1);
                }
            });
        });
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
