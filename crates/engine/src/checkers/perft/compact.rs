//! A board in three words of 32 bits, so that a vector holds twice as many as of padded ones.
//!
//! ```text
//!        0  26  20  14       Black starts here. One diagonal steps by << 1, and the other by a
//!      7   1  27  21         rotation of 7.
//!        8   2  28  22
//!     15   9   3  29         Nothing here branches but `each_capture`, so a loop over many
//!       16  10   4  30       boards becomes vector code.
//!     23  17  11   5
//!       24  18  12   6
//!     31  25  19  13         White starts here.
//! ```

use crate::checkers::bits;
use crate::checkers::generate::Board;

/// A set of squares.
pub(super) type Set = u32;

/// The two diagonals, by their steps.
const STEPS: [u32; 2] = [1, 7];

/// The bit of the square in this row and column.
const fn bit(row: u32, column: u32) -> Set {
    1 << ((4 * row + 35 - 3 * column) % 32)
}

/// The squares from which Black can go `distance` squares along each diagonal.
const fn room_for(distance: u32) -> [Set; 2] {
    let (mut room, mut square) = ([0; 2], 0);
    while square < 4 * (8 - distance) {
        let (row, column) = row_and_column(square);
        room[0] |= if column + distance < 8 { bit(row, column) } else { 0 };
        room[1] |= if column >= distance { bit(row, column) } else { 0 };
        square += 1;
    }
    room
}

const fn row_and_column(square: u32) -> (u32, u32) {
    (square / 4, 2 * (square % 4) + (square / 4 + 1) % 2)
}

/// The way that a side's men go.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub is_blacks: bool,
}

impl Way {
    #[inline(always)]
    fn back(self) -> Self {
        Self { is_blacks: !self.is_blacks }
    }

    /// `set` moved along one diagonal. What leaves the board may land anywhere.
    #[inline(always)]
    fn go(self, set: Set, diagonal: usize, distance: u32) -> Set {
        let by = STEPS[diagonal] * distance;
        match (diagonal, self.is_blacks) {
            (0, true) => set << by,
            (0, false) => set >> by,
            (_, true) => set.rotate_left(by),
            (_, false) => set.rotate_right(by),
        }
    }

    /// Both `sets` moved, each along its own diagonal.
    #[inline(always)]
    fn go_both(self, sets: [Set; 2], distance: u32) -> Set {
        self.go(sets[0], 0, distance) | self.go(sets[1], 1, distance)
    }

    /// The squares from which one can go one square, or two, along a diagonal.
    #[inline(always)]
    fn room(self, diagonal: usize, distance: u32) -> Set {
        let blacks = const { [room_for(1), room_for(2)] }[distance as usize - 1][diagonal];
        if self.is_blacks { blacks } else { self.back().go(blacks, diagonal, distance) }
    }

    #[inline(always)]
    fn crowning_row(self) -> Set {
        !(self.room(0, 1) | self.room(1, 1))
    }
}

/// A position's pieces as the side to move sees them.
#[derive(Clone, Copy)]
pub(super) struct Compact {
    pub us: Set,
    pub them: Set,
    pub kings: Set,
}

/// A board's moves, as a set of squares for each diagonal.
pub(super) struct Moves {
    pub sets: [Set; 2],
    pub are_captures: bool,
    /// If this is not empty, the sets are wrong, and [`Compact::each_capture`] has the moves.
    pub unsettled: Set,
}

/// The first jumps of a board's captures, and where they lead.
struct Jumps {
    first: [Set; 2],
    /// The squares from which a man has both jumps.
    forks: Set,
    /// Where second jumps land. A man's third ends too near the far row for a fourth.
    second_landings: Set,
    king_jumpers: Set,
}

#[inline(always)]
fn both<T>(of: impl Fn(usize) -> T) -> [T; 2] {
    [of(0), of(1)]
}

impl Compact {
    pub fn of(board: Board) -> Self {
        let [us, them, kings] = [board.us, board.them, board.kings].map(|set| {
            let squares = bits::each(set).map(|padded| row_and_column(bits::unpadded(padded)));
            squares.map(|(row, column)| bit(row, column)).sum()
        });
        Self { us, them, kings }
    }

    #[inline(always)]
    fn empty(self) -> Set {
        !(self.us | self.them)
    }

    /// The squares with an enemy one step away and an empty square behind it.
    #[inline(always)]
    fn takeoffs(self, way: Way) -> [Set; 2] {
        both(|diagonal| {
            let before = |set| way.back().go(set, diagonal, 1);
            before(self.them & before(self.empty())) & way.room(diagonal, 2)
        })
    }

    /// Each step as the rear one of its two squares: a piece that goes forwards, or where a king
    /// goes back to.
    #[inline(always)]
    fn steps(self, way: Way) -> [Set; 2] {
        both(|diagonal| {
            let before = |set| way.back().go(set, diagonal, 1);
            let backwards = self.empty() & before(self.us & self.kings);
            (self.us & before(self.empty()) | backwards) & way.room(diagonal, 1)
        })
    }

    #[inline(always)]
    fn jumps(self, way: Way) -> Jumps {
        let (ahead, back) = (self.takeoffs(way), self.takeoffs(way.back()));
        let first = both(|diagonal| self.us & ahead[diagonal]);
        let landings = way.go_both(first, 2);
        Jumps {
            first,
            forks: ahead[0] & ahead[1],
            second_landings: way.go_both(both(|diagonal| landings & ahead[diagonal]), 2),
            king_jumpers: self.us & self.kings & (ahead[0] | ahead[1] | back[0] | back[1]),
        }
    }

    /// As many squares as there are moves. A capture counts once more for a fork after its first jump.
    #[inline(always)]
    pub fn moves_to_count(self, way: Way) -> Moves {
        let Jumps { first, forks, second_landings, king_jumpers } = self.jumps(way);
        let captures =
            both(|diagonal| first[diagonal] | way.go(first[diagonal], diagonal, 2) & forks);
        self.moves(way, captures, king_jumpers | second_landings & forks)
    }

    /// The [`steps`](Self::steps), or else the men that start a capture with no fork on its way.
    #[inline(always)]
    pub fn moves_to_make(self, way: Way) -> Moves {
        let Jumps { first, forks, second_landings, king_jumpers } = self.jumps(way);
        self.moves(way, first, king_jumpers | (way.go_both(first, 2) | second_landings) & forks)
    }

    #[inline(always)]
    fn moves(self, way: Way, captures: [Set; 2], unsettled: Set) -> Moves {
        let are_captures = captures[0] | captures[1] != 0;
        let (steps, quiet) = (self.steps(way), Set::from(!are_captures).wrapping_neg());
        let sets = both(|diagonal| captures[diagonal] | steps[diagonal] & quiet);
        Moves { sets, are_captures, unsettled }
    }

    /// The board after one of the [`steps`](Self::steps).
    #[inline(always)]
    pub fn stepped(self, way: Way, step: [Set; 2]) -> Self {
        let ends = step[0] | step[1] | way.go_both(step, 1);
        let crowned = if self.kings & ends == 0 { ends & way.crowning_row() } else { ends };
        Self { us: self.them, them: self.us ^ ends, kings: self.kings ^ crowned }
    }

    /// The board after the capture that a man starts by `jump`, and that has no fork.
    #[inline(always)]
    pub fn captured(self, way: Way, mut jump: [Set; 2]) -> Self {
        let takeoffs = self.takeoffs(way);
        let (mut ends, mut taken) = (0, 0);
        for _ in 0..3 {
            let landing = way.go_both(jump, 2);
            taken |= way.go_both(jump, 1);
            ends ^= jump[0] | jump[1] | landing;
            jump = both(|diagonal| landing & takeoffs[diagonal]);
        }
        let kings = self.kings & !taken | ends & way.crowning_row();
        Self { us: self.them ^ taken, them: self.us ^ ends, kings }
    }

    /// Visits the board after each capture, whatever its kind.
    pub fn each_capture(self, way: Way, visit: &mut impl FnMut(Self)) {
        let Jumps { first, king_jumpers, .. } = self.jumps(way);
        for from in bits::each((first[0] | first[1] | king_jumpers).into()).map(|from| 1 << from) {
            // The piece is lifted, so that a king may cross the square that it left.
            let lifted = Self { us: self.us ^ from, kings: self.kings & !from, ..self };
            lifted.jump_on(way, from, self.kings & from != 0, 0, visit);
        }
    }

    /// Pieces that are `taken` stay on the board until the capture ends.
    fn jump_on(self, way: Way, at: Set, is_king: bool, taken: Set, visit: &mut impl FnMut(Self)) {
        let mut is_finished = true;
        for &towards in &[way, way.back()][..1 + usize::from(is_king)] {
            for diagonal in 0..2 {
                let over = towards.go(at & towards.room(diagonal, 2), diagonal, 1);
                let to = towards.go(over & self.them & !taken, diagonal, 1) & self.empty();
                if to != 0 {
                    is_finished = false;
                    self.jump_on(way, to, is_king, taken | over, visit);
                }
            }
        }
        if is_finished {
            let kings = self.kings & !taken | if is_king { at } else { at & way.crowning_row() };
            visit(Self { us: self.them ^ taken, them: self.us | at, kings });
        }
    }
}
