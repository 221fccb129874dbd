//! Perft on hundreds of boards at a time.
//!
//! A plain perft spends its time on branches that the processor guesses wrongly: is there a
//! capture, does it go on, is there another move? Here the boards of one ply lie side by side, and
//! loops without branches, which the compiler turns into vector code, answer for all of them.
//! The few boards that they cannot settle are taken one by one.

use super::Kernel;
use super::compact::{Compact, Moves, Set, Way};
use crate::board::Side;
use crate::checkers::Position;

/// A batch takes no more parents once it holds this many boards.
const FULL: usize = 1024;
/// What is left over is several times the moves that any one position has.
const ROOM: usize = 1296;
/// The most steps: one between any two squares that touch.
const MOST_MOVES: usize = 49;
const LANES: usize = 16;

/// In a parent's note, above its number of moves.
const CAPTURES: u32 = 1 << 6;
const UNSETTLED: u32 = 1 << 7;

/// A batch for each ply of a tree.
pub(super) struct Batches {
    kernel: Kernel,
    plies: Vec<Batch>,
    sorted: Box<Sorted>,
}

/// Room to put parents in order: those that step, and those that capture.
type Sorted = [Batch; 2];

/// Boards that have the same side to move, a column a set.
#[repr(C, align(64))]
pub(super) struct Batch {
    us: [Set; ROOM],
    them: [Set; ROOM],
    kings: [Set; ROOM],
    /// The sets of each board's [`Moves`].
    moves: [[Set; ROOM]; 2],
    /// What else the vector loop found out about each board.
    notes: [u32; ROOM],
    len: usize,
    /// How many of the boards have had their moves made.
    done: usize,
}

pub(super) enum Work<'a> {
    /// Count the moves of every board.
    Count,
    /// Make the moves of the next boards, until the batch of their children is full.
    Expand { children: &'a mut Batch, sorted: &'a mut Sorted },
}

impl Batches {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, plies: Vec::new(), sorted: Box::new([Batch::new(), Batch::new()]) }
    }

    pub fn count(&mut self, position: Position, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        while self.plies.len() < depth as usize {
            self.plies.push(Batch::new());
        }
        let root = &mut self.plies[0];
        root.put(0, Compact::of(position.board));
        (root.len, root.done) = (1, 0);
        descend(self.kernel, &mut self.plies[..depth as usize], &mut self.sorted, position.side)
    }
}

fn descend(kernel: Kernel, plies: &mut [Batch], sorted: &mut Sorted, side: Side) -> u64 {
    let run = if side == Side::Black { Kernel::run::<true> } else { Kernel::run::<false> };
    match plies {
        [] => 0,
        [last] => run(kernel, last, Work::Count),
        [batch, deeper @ ..] => {
            let mut total = 0;
            while batch.done < batch.len {
                run(kernel, batch, Work::Expand { children: &mut deeper[0], sorted });
                total += descend(kernel, deeper, sorted, !side);
            }
            total
        }
    }
}

impl Batch {
    fn new() -> Self {
        let [us, them, kings, notes] = [[0; ROOM]; 4];
        Self { us, them, kings, moves: [[0; ROOM]; 2], notes, len: 0, done: 0 }
    }

    /// Does the work, and returns how many moves it counted or made.
    #[inline(always)]
    pub fn run<const BLACK: bool>(&mut self, work: Work) -> u64 {
        let way = Way { is_blacks: BLACK };
        match work {
            Work::Count => self.count(way),
            Work::Expand { children, sorted } => self.expand(way, children, sorted),
        }
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Compact {
        Compact { us: self.us[index], them: self.them[index], kings: self.kings[index] }
    }

    #[inline(always)]
    fn put(&mut self, index: usize, board: Compact) {
        (self.us[index], self.them[index], self.kings[index]) = (board.us, board.them, board.kings);
    }

    #[inline(always)]
    fn moves_of(&self, index: usize) -> [Set; 2] {
        [self.moves[0][index], self.moves[1][index]]
    }

    #[inline(always)]
    fn put_moves(&mut self, index: usize, sets: [Set; 2]) {
        [self.moves[0][index], self.moves[1][index]] = sets;
    }

    /// The boards in use, rounded up to whole vectors. The extra ones are made empty.
    #[inline(always)]
    fn pad(&mut self) -> usize {
        self.us[self.len..][..LANES].fill(0);
        self.len.next_multiple_of(LANES).min(ROOM)
    }

    #[inline(always)]
    fn count(&mut self, way: Way) -> u64 {
        let len = self.pad();
        for index in 0..len {
            let Moves { sets, unsettled, .. } = self.get(index).moves_to_count(way);
            self.put_moves(index, sets);
            self.notes[index] = unsettled;
        }
        let mut total = 0;
        for (start, notes) in (0..).step_by(LANES).zip(self.notes[..len].as_chunks::<LANES>().0) {
            if notes.iter().fold(0, |any, note| any | note) != 0 {
                for index in (start..).zip(notes).filter(|(_, note)| **note != 0).map(|at| at.0) {
                    [self.moves[0][index], self.moves[1][index]] = [0, 0];
                    self.get(index).each_capture(way, &mut |_| total += 1);
                }
            }
        }
        for sets in &self.moves {
            let words: &[u64] = bytemuck::cast_slice(&sets[..len]);
            for word in words {
                total += u64::from(word.count_ones());
            }
        }
        total
    }

    #[inline(always)]
    fn expand(&mut self, way: Way, children: &mut Self, sorted: &mut Sorted) -> u64 {
        if self.done == 0 {
            for index in 0..self.pad() {
                let Moves { sets, are_captures, unsettled } = self.get(index).moves_to_make(way);
                self.put_moves(index, sets);
                let count = sets[0].count_ones() + sets[1].count_ones();
                let note = count | if are_captures { CAPTURES } else { 0 };
                self.notes[index] = if unsettled == 0 { note } else { UNSETTLED };
            }
        }
        // The unsettled parents have their children at once. The others are counted by their notes.
        let (mut done, mut len, mut promised) = (self.done, 0, 0);
        let mut having = [0u16; UNSETTLED as usize];
        while done < self.len && len + promised < FULL {
            if self.notes[done] == UNSETTLED {
                self.get(done).each_capture(way, &mut |child| {
                    children.put(len, child);
                    len += 1;
                });
                self.notes[done] = 0;
                self.put_moves(done, [0, 0]);
            }
            let note = self.notes[done] % UNSETTLED;
            having[note as usize] += 1;
            (done, promised) = (done + 1, promised + (note % CAPTURES) as usize);
        }
        let having_more = self.sort_into(sorted, done, having);
        // Each round makes the next move of every parent that has one left.
        let (steppers, capturers) = having_more.split_at(CAPTURES as usize);
        for &parents in steppers.iter().take_while(|&&parents| parents > 0) {
            len = sorted[0].make_moves(way, parents.into(), children, len, Compact::stepped);
        }
        for &parents in capturers.iter().take_while(|&&parents| parents > 0) {
            len = sorted[1].make_moves(way, parents.into(), children, len, Compact::captured);
        }
        (self.done, children.len, children.done) = (done, len, 0);
        len as u64
    }

    /// Copies the next parents up to `end`, of which so many are `having` each note, in order from
    /// the most moves. Returns for each note how many of its kind have more moves.
    #[inline(always)]
    fn sort_into<const NOTES: usize>(
        &self,
        sorted: &mut Sorted,
        end: usize,
        having: [u16; NOTES],
    ) -> [u16; NOTES] {
        let mut having_more = [0; NOTES];
        for kind in [0, CAPTURES as usize] {
            for note in (kind..kind + MOST_MOVES).rev() {
                having_more[note] = having_more[note + 1] + having[note + 1];
            }
        }
        let mut places = having_more;
        for parent in self.done..end.min(ROOM) {
            let note = self.notes[parent] as usize % NOTES;
            let (batch, place) = (&mut sorted[note / CAPTURES as usize], usize::from(places[note]));
            places[note] += 1;
            batch.put(place, self.get(parent));
            batch.put_moves(place, self.moves_of(parent));
        }
        having_more
    }

    /// Makes one move of each of the first `parents`, and puts those `children` from `start` on.
    /// Returns where they end.
    #[inline(always)]
    fn make_moves(
        &mut self,
        way: Way,
        parents: usize,
        children: &mut Self,
        start: usize,
        make: impl Fn(Compact, Way, [Set; 2]) -> Compact,
    ) -> usize {
        // Whole vectors. The children past the end are overwritten later.
        let lanes = parents.next_multiple_of(LANES);
        assert!(lanes <= ROOM && start <= ROOM - lanes);
        for index in 0..lanes {
            let [first, second] = self.moves_of(index);
            let lowest = |set: Set| set & set.wrapping_neg();
            let next = [lowest(first), if first == 0 { lowest(second) } else { 0 }];
            self.put_moves(index, [first ^ next[0], second ^ next[1]]);
            children.put(start + index, make(self.get(index), way, next));
        }
        start + parents
    }
}
