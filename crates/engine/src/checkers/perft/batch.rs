//! Perft on hundreds of boards at a time.
//!
//! A plain perft spends its time on branches that the processor guesses wrongly: is there a
//! capture, does it go on, is there another move? Here the boards of one ply lie side by side, and
//! a loop without branches, which the compiler turns into vector code, answers for all of them.
//! The few boards that it cannot settle go to the ordinary generator.

use std::ops::Range;

use super::Kernel;
use crate::board::Side;
use crate::checkers::Position;
use crate::checkers::bits::{self, Set, ahead};
use crate::checkers::generate::Board;

/// A batch takes no more parents once it holds this many boards.
const FULL: usize = 768;
/// What is left over is several times the moves that any one position has.
const ROOM: usize = 1032;
/// The most moves forwards: two for each piece that is not on the far row.
const MOST_MOVES: usize = 56;

/// A batch for each ply of a tree.
pub(super) struct Batches {
    kernel: Kernel,
    plies: Vec<Batch>,
    /// Room to put parents in order.
    sorted: Box<Batch>,
}

/// Boards that have the same side to move, a column a set.
pub(super) struct Batch {
    us: [Set; ROOM],
    them: [Set; ROOM],
    kings: [Set; ROOM],
    /// What the vector loop found out about each board.
    found: [u64; ROOM],
    len: usize,
    /// How many of the boards have had their moves made.
    done: usize,
}

pub(super) enum Work<'a> {
    /// Count the moves of every board.
    Count,
    /// Make the moves of the next boards, until the batch of their children is full.
    Expand { children: &'a mut Batch, sorted: &'a mut Batch },
}

impl Batches {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel, plies: Vec::new(), sorted: Box::new(Batch::new()) }
    }

    pub fn count(&mut self, position: Position, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        while self.plies.len() < depth as usize {
            self.plies.push(Batch::new());
        }
        let root = &mut self.plies[0];
        root.put(0, position.board);
        (root.len, root.done) = (1, 0);
        descend(self.kernel, &mut self.plies[..depth as usize], &mut self.sorted, position.side)
    }
}

fn descend(kernel: Kernel, plies: &mut [Batch], sorted: &mut Batch, side: Side) -> u64 {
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
        let [us, them, kings, found] = [[0; ROOM]; 4];
        Self { us, them, kings, found, len: 0, done: 0 }
    }

    /// Does the work, and returns how many moves it counted or made.
    #[inline(always)]
    pub fn run<const BLACK: bool>(&mut self, work: Work) -> u64 {
        match work {
            Work::Count => self.count::<BLACK>(),
            Work::Expand { children, sorted } => self.expand::<BLACK>(children, sorted),
        }
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Board {
        Board { us: self.us[index], them: self.them[index], kings: self.kings[index] }
    }

    #[inline(always)]
    fn put(&mut self, index: usize, board: Board) {
        (self.us[index], self.them[index], self.kings[index]) = (board.us, board.them, board.kings);
    }

    /// The boards in use, rounded up to whole vectors. The extra ones are made empty.
    #[inline(always)]
    fn pad(&mut self) -> usize {
        self.us[self.len..][..LANES].fill(0);
        self.len.next_multiple_of(LANES).min(ROOM)
    }

    #[inline(always)]
    fn count<const BLACK: bool>(&mut self) -> u64 {
        let len = self.pad();
        let mut total = 0;
        for index in 0..len {
            let (count, unsettled) = count_moves::<BLACK>(self.get(index));
            self.found[index] = unsettled;
            total += if unsettled == 0 { count } else { 0 };
        }
        total + self.count_unsettled::<BLACK>(len)
    }

    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    #[allow(unsafe_code)]
    pub fn count_with_neon<const BLACK: bool>(&mut self) -> u64 {
        let len = self.pad();
        // SAFETY: the target has NEON.
        let settled = unsafe {
            super::neon::count::<BLACK>([&self.us, &self.them, &self.kings], &mut self.found[..len])
        };
        settled + self.count_unsettled::<BLACK>(len)
    }

    #[inline(always)]
    fn count_unsettled<const BLACK: bool>(&self, len: usize) -> u64 {
        let mut total = 0;
        for start in (0..len).step_by(LANES) {
            let group = &self.found[start..start + LANES];
            if group.iter().fold(0, |any, found| any | found) != 0 {
                let flags = group.iter().rev().fold(0, |all, &one| all << 1 | u64::from(one != 0));
                for lane in bits::each(flags) {
                    self.get(start + lane as usize).each_move::<BLACK>(&mut |_| total += 1);
                }
            }
        }
        total
    }

    #[inline(always)]
    fn expand<const BLACK: bool>(&mut self, children: &mut Self, sorted: &mut Self) -> u64 {
        let side = if BLACK { Side::Black } else { Side::White };
        if self.done == 0 {
            for index in 0..self.pad() {
                self.found[index] = plan::<BLACK>(self.get(index));
            }
        }
        // The unsettled parents have their children at once. The others are counted by their moves.
        let (mut done, mut len, mut promised) = (self.done, 0, 0);
        let mut having = [0u16; MOST_MOVES + 1];
        while done < self.len && len + promised < FULL {
            if self.found[done] & UNSETTLED != 0 {
                let board = self.get(done);
                board.each_move::<BLACK>(&mut |next| {
                    children.put(len, board.moved(side, 1 << next.from, 1 << next.to, next.taken));
                    len += 1;
                });
                self.found[done] = 0;
            }
            let moves = self.found[done].count_ones() as usize;
            having[moves] += 1;
            (done, promised) = (done + 1, promised + moves);
        }
        let having_more = sorted.fill(self, self.done..done, having);
        // Each round makes the next move of every parent that has one left.
        for parents in having_more.into_iter().take_while(|&parents| parents > 0) {
            sorted.make_moves::<BLACK>(parents.into(), children, len);
            len += usize::from(parents);
        }
        (self.done, children.len, children.done) = (done, len, 0);
        len as u64
    }

    /// Takes these `parents`, of which so many are `having` each number of moves, in order from the
    /// most moves. Returns for each number how many have more.
    #[inline(always)]
    fn fill(
        &mut self,
        batch: &Self,
        parents: Range<usize>,
        having: [u16; MOST_MOVES + 1],
    ) -> [u16; MOST_MOVES + 1] {
        let mut having_more = [0; MOST_MOVES + 1];
        for moves in (0..MOST_MOVES).rev() {
            having_more[moves] = having_more[moves + 1] + having[moves + 1];
        }
        let mut places = having_more;
        for parent in parents {
            let place = &mut places[batch.found[parent].count_ones() as usize];
            self.put(usize::from(*place), batch.get(parent));
            self.found[usize::from(*place)] = batch.found[parent];
            *place += 1;
        }
        having_more
    }

    /// Makes one move of each of the first `parents`, and puts those `children` from `start` on.
    #[inline(always)]
    fn make_moves<const BLACK: bool>(&mut self, parents: usize, children: &mut Self, start: usize) {
        let side = if BLACK { Side::Black } else { Side::White };
        // Whole vectors. The children past the end are overwritten later.
        let parents = parents.next_multiple_of(LANES);
        assert!(parents <= ROOM && start <= ROOM - parents);
        for index in 0..parents {
            let (board, plan) = (self.get(index), self.found[index]);
            self.found[index] = plan & plan.wrapping_sub(1);
            let [by_four, by_five] = unpair::<BLACK>(plan & plan.wrapping_neg());
            let go =
                |steps| ahead::<BLACK>(by_four, 4 * steps) | ahead::<BLACK>(by_five, 5 * steps);
            let taken = go(1) & board.them;
            let to = if taken == 0 { go(1) } else { go(2) };
            children.put(start + index, board.moved(side, by_four | by_five, to, taken));
        }
    }
}

const LANES: usize = 8;
/// A bit that [`pair`] leaves free.
const UNSETTLED: u64 = 1 << 63;

/// Two sets of pieces that can go forwards, in one word. None is on the far row, so 31 bits do.
#[inline(always)]
fn pair<const BLACK: bool>(by_four: Set, by_five: Set) -> u64 {
    if BLACK { by_four | by_five << 32 } else { by_four >> 4 | by_five << 28 }
}

#[inline(always)]
fn unpair<const BLACK: bool>(pair: u64) -> [Set; 2] {
    let row = if BLACK { 0 } else { 4 };
    [(pair & 0xffff_ffff) << row, pair >> 32 << row]
}

/// The first step or jump of every move that starts forwards, and what else a board allows.
struct Survey {
    steps: u64,
    back_steps: u64,
    jumps: u64,
    /// The kings that can capture.
    king_jumpers: Set,
    /// Where first jumps land, and where second ones do.
    landings: [Set; 2],
    /// The squares from which a man has both jumps.
    forks: Set,
}

#[inline(always)]
fn survey<const BLACK: bool>(board: Board) -> Survey {
    let stepping = |step| board.movers(step) & ahead::<BLACK>(board.empty(), -step);
    let (four, five) = (board.takeoffs::<BLACK>(4), board.takeoffs::<BLACK>(5));
    let land = |from: Set| ahead::<BLACK>(from & four, 8) | ahead::<BLACK>(from & five, 10);
    Survey {
        steps: pair::<BLACK>(stepping(4), stepping(5)),
        back_steps: if BLACK {
            pair::<false>(stepping(-4), stepping(-5))
        } else {
            pair::<true>(stepping(-4), stepping(-5))
        },
        jumps: pair::<BLACK>(board.us & four, board.us & five),
        king_jumpers: board.jumpers::<BLACK>() & board.kings,
        landings: [land(board.us), land(land(board.us))],
        forks: four & five,
    }
}

/// The number of moves, which is right if the second word is 0.
///
/// A man's capture is one move however long it is, unless it passes a fork. Its third jump ends
/// too near the far row for a fourth.
#[inline(always)]
fn count_moves<const BLACK: bool>(board: Board) -> (u64, u64) {
    let Survey { steps, back_steps, jumps, king_jumpers, landings, forks } = survey::<BLACK>(board);
    let quiet = u64::from(jumps == 0).wrapping_neg();
    let count = (jumps | steps & quiet).count_ones() + (back_steps & quiet).count_ones();
    (count.into(), king_jumpers | (landings[0] | landings[1]) & forks)
}

/// A [`pair`] of the pieces that move. It has [`UNSETTLED`] if some
/// move is not one step or one jump forwards.
#[inline(always)]
fn plan<const BLACK: bool>(board: Board) -> u64 {
    let Survey { steps, back_steps, jumps, king_jumpers, landings, .. } = survey::<BLACK>(board);
    let (moves, others) = if jumps == 0 { (steps, back_steps) } else { (jumps, landings[1]) };
    moves | if others | king_jumpers == 0 { 0 } else { UNSETTLED }
}
