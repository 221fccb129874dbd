//! The move generator: all the pieces take each step at once, as one shift.

use super::bits::{self, BOARD, STEPS, Set, ahead};
use super::{Move, Position};
use crate::board::Side;

/// A position's pieces as the side to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub us: Set,
    pub them: Set,
    pub kings: Set,
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> Set {
        BOARD & !(self.us | self.them)
    }

    /// The same pieces with the other side to move.
    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { us: self.them, them: self.us, kings: self.kings }
    }

    /// The same game with the board turned round, so that each side moves the other way.
    #[inline]
    pub fn turned(self) -> Self {
        let [us, them, kings] = [self.us, self.them, self.kings].map(bits::turned);
        Self { us, them, kings }
    }

    /// Our pieces that may go by `step`, which is positive for forwards.
    #[inline(always)]
    pub fn movers(self, step: i32) -> Set {
        if step > 0 { self.us } else { self.us & self.kings }
    }

    /// The squares with an enemy one `step` away and an empty square behind it.
    #[inline(always)]
    pub fn takeoffs<const BLACK: bool>(self, step: i32) -> Set {
        ahead::<BLACK>(self.them & ahead::<BLACK>(self.empty(), -step), -step)
    }

    /// Our pieces that can capture.
    #[inline(always)]
    pub fn jumpers<const BLACK: bool>(self) -> Set {
        let along = |step| self.movers(step) & self.takeoffs::<BLACK>(step);
        along(4) | along(5) | along(-4) | along(-5)
    }

    /// The board after our piece goes from one square to another and takes `taken`.
    #[inline(always)]
    pub fn moved(self, side: Side, from: Set, to: Set, taken: Set) -> Self {
        let crown = if self.kings & from != 0 { to } else { to & bits::crowning_row(side) };
        let kings = self.kings & !(from | taken) | crown;
        Self { us: self.them ^ taken, them: self.us ^ from ^ to, kings }
    }

    #[inline(always)]
    pub fn each_move<const BLACK: bool>(self, visit: &mut impl FnMut(Move)) {
        let jumpers = self.jumpers::<BLACK>();
        for from in bits::each(jumpers) {
            // The piece is lifted, so that a king may cross the square that it left.
            let lifted = Self { us: self.us ^ 1 << from, ..self };
            let start = Move { taken: 0, turns: 0, jumps: 0, from: from as u8, to: from as u8 };
            match self.kings >> from & 1 {
                0 => lifted.jump_on::<BLACK, 2>(start, visit),
                _ => lifted.jump_on::<BLACK, 4>(start, visit),
            }
        }
        if jumpers != 0 {
            return;
        }
        for step in STEPS {
            for from in bits::each(self.movers(step) & ahead::<BLACK>(self.empty(), -step)) {
                let to = from.wrapping_add_signed(if BLACK { step } else { -step });
                visit(Move { taken: 0, turns: 0, jumps: 0, from: from as u8, to: to as u8 });
            }
        }
    }

    /// Visits every way to finish the capture `so_far` with the first `WAYS` steps.
    /// A man on the far row has no forward jump, which is how crowning ends a move.
    fn jump_on<const BLACK: bool, const WAYS: usize>(
        self,
        so_far: Move,
        visit: &mut impl FnMut(Move),
    ) {
        let mut finished = true;
        for (way, &step) in STEPS[..WAYS].iter().enumerate() {
            let over = ahead::<BLACK>(1 << so_far.to, step) & self.them & !so_far.taken;
            let to = ahead::<BLACK>(over, step) & self.empty();
            if to != 0 {
                finished = false;
                let turn = if BLACK { way } else { way ^ 2 } as u32;
                let longer = Move {
                    taken: so_far.taken | over,
                    turns: so_far.turns | turn << (2 * so_far.jumps),
                    jumps: so_far.jumps + 1,
                    from: so_far.from,
                    to: to.trailing_zeros() as u8,
                };
                self.jump_on::<BLACK, WAYS>(longer, visit);
            }
        }
        if finished {
            visit(so_far);
        }
    }
}

impl Position {
    /// Visits the legal moves in no particular order, without allocating.
    #[inline]
    pub(super) fn each_move(self, mut visit: impl FnMut(Move)) {
        match self.side {
            Side::Black => self.board.each_move::<true>(&mut visit),
            Side::White => self.board.each_move::<false>(&mut visit),
        }
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline]
    pub fn must_capture(self) -> bool {
        match self.side {
            Side::Black => self.board.jumpers::<true>() != 0,
            Side::White => self.board.jumpers::<false>() != 0,
        }
    }

    /// Whether some piece of the side to move has an empty square to step to.
    #[inline]
    pub(super) fn can_step(self) -> bool {
        let (board, way) = (self.board, if self.side == Side::Black { 1 } else { -1 });
        STEPS.iter().any(|&step| bits::shift(board.movers(step), way * step) & board.empty() != 0)
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(super) fn apply(self, legal: Move) -> Self {
        let board = self.board.moved(self.side, 1 << legal.from, 1 << legal.to, legal.taken);
        Self { board, side: !self.side }
    }
}
