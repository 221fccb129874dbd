//! How good a quiet position looks: a weighted count of features, ours minus theirs.
//!
//! Each feature has a weight for the opening, the middle and the ending, and the number of pieces
//! blends them. `tune.rs` fits the weights.

use crate::checkers::Position;
use crate::checkers::bits::{self, BOARD, Set};
use crate::checkers::generate::Board;

/// A weight for each of 24, 14 and 4 pieces. A man in the middle game is worth about 100.
pub(super) type Weight = [i16; 3];

/// Names the features, numbers them in order, and records how many weights each has.
macro_rules! features {
    ($at:expr;) => { pub(super) const FEATURES: usize = $at; };
    ($at:expr; $name:ident $size:literal $($rest:tt)*) => {
        pub(super) const $name: usize = $at;
        features!($name + $size; $($rest)*);
    };
    ($($name:ident $size:literal)*) => {
        features!(0; $($name $size)*);
        #[cfg(test)]
        pub(super) const GROUPS: &[(&str, usize)] = &[$((stringify!($name), $size)),*];
    };
}

features! {
    MAN 1 KING 1 TO_MOVE 1 AHEAD 1 FIRST_KING 1
    MAN_ON 28 KING_ON 32 BACK_ROW 16
    SAFE_STEPS 8 UNSAFE_STEP 1 KING_STEP 1 TRAPPED_KING 1 RUNAWAY 1 BLOCKED_MAN 1
    BACKED 2 BACKED_TWICE 1 SIDE_BY_SIDE 1 HOLE 1 OPPOSED 1 LOPSIDED 1
    KING_BEHIND_MAN 1 CLOSING_IN 2
}

/// Far from the scores of proved results, whatever is on the board.
const LIMIT: i32 = 9000;

/// The weights, blended for each number of pieces.
pub(super) struct Evaluator(Vec<[i16; FEATURES]>);

impl Evaluator {
    pub fn new(weights: &[Weight; FEATURES]) -> Self {
        let blend = |pieces| {
            let shares = shares(pieces);
            weights.map(|weight| {
                (0..3).map(|i| f32::from(weight[i]) * shares[i]).sum::<f32>().round() as i16
            })
        };
        Self((0..=32).map(blend).collect())
    }

    /// The score for the side to move.
    #[inline]
    pub fn score(&self, position: Position) -> i32 {
        let weights = &self.0[position.piece_count() as usize];
        let mut score = 0;
        each_feature(position, |feature, count| score += i32::from(weights[feature]) * count);
        score.clamp(-LIMIT, LIMIT)
    }
}

/// How much each of a feature's three weights counts with this many pieces on the board.
pub(super) fn shares(pieces: u32) -> [f32; 3] {
    let from_middle = (pieces.clamp(4, 24) as f32 - 14.0) / 10.0;
    [from_middle.max(0.0), 1.0 - from_middle.abs(), (-from_middle).max(0.0)]
}

/// Visits each feature with its count, which is negative for the side that is not to move.
#[inline]
pub(super) fn each_feature(position: Position, mut visit: impl FnMut(usize, i32)) {
    let board = position.as_black();
    let lead = count(board.us) - count(board.them);
    visit(TO_MOVE, 1);
    one_side(board, lead, &mut visit);
    one_side(board.passed().turned(), -lead, &mut |feature, count| visit(feature, -count));
}

#[inline]
fn count(set: Set) -> i32 {
    set.count_ones() as i32
}

/// The squares one step ahead of `set`, and those one step behind.
#[inline]
fn front(set: Set) -> Set {
    (set << 4 | set << 5) & BOARD
}

#[inline]
fn back(set: Set) -> Set {
    (set >> 4 | set >> 5) & BOARD
}

#[inline]
fn around(set: Set) -> Set {
    front(set) | back(set)
}

/// The features of the side that moves up the bits, which has `lead` more pieces than the other.
#[inline]
fn one_side(board: Board, lead: i32, visit: &mut impl FnMut(usize, i32)) {
    /// The three columns on one wing.
    const WING: Set = 0x31 * EVERY_OTHER_ROW;
    const EVERY_OTHER_ROW: Set = 1 | 1 << 9 | 1 << 18 | 1 << 27;
    const FAR_HALF: Set = BOARD >> 18 << 18;

    let Board { us, them, .. } = board;
    let (men, kings, their_kings) = (us & !board.kings, us & board.kings, them & board.kings);
    let empty = board.empty();
    for bit in bits::each(men) {
        visit(MAN, 1);
        visit(MAN_ON + bits::unpadded(bit) as usize, 1);
    }
    visit(AHEAD, i32::from(lead > 0));
    if their_kings == 0 {
        visit(BACK_ROW + (men & 0xf) as usize, 1);
    }

    // A step is unsafe if an enemy can jump the piece at once, into a gap or the square it left.
    let exposed =
        |step: u32, open: Set| them >> step & open << step | their_kings << step & open >> step;
    let (four, five) = (exposed(4, empty), exposed(5, empty));
    let up = |movers: Set| {
        let safe_four = movers << 4 & empty & !(five | them >> 4);
        [safe_four, movers << 5 & empty & !(four | them >> 5)]
    };
    let [safe_four, safe_five] = up(men);
    let safe = count(safe_four >> 4 | safe_five << 27);
    visit(SAFE_STEPS + safe.min(7) as usize, 1);
    visit(UNSAFE_STEP, count(men & empty >> 4 | (men & empty >> 5) << 32) - safe);
    visit(BLOCKED_MAN, count(men & FAR_HALF & !(safe_four >> 4 | safe_five >> 5)));

    let backed = men & front(us);
    visit(BACKED, count(backed & !FAR_HALF));
    visit(BACKED + 1, count(backed & FAR_HALF));
    visit(BACKED_TWICE, count(men & (us << 4 & us << 8 | us << 5 & us << 10)));
    visit(SIDE_BY_SIDE, count(men & men << 1 & !(0x10 * EVERY_OTHER_ROW)));
    visit(HOLE, count(empty & us >> 4 & us >> 5 & front(us)));
    visit(OPPOSED, count(men & them >> 9));
    visit(LOPSIDED, (count(men & WING) - count(men & bits::turned(WING))).abs());

    if their_kings == 0 {
        // A man is stopped only by an enemy that can still get in front of it.
        let guarded = (0..3).fold(them, |reach, _| reach | back(reach));
        visit(RUNAWAY, count(men & FAR_HALF & !guarded));
    }
    if kings == 0 {
        return;
    }
    visit(FIRST_KING, i32::from(their_kings == 0));
    let near = around(around(them) | them) | around(them);
    for bit in bits::each(kings) {
        let king = 1 << bit;
        let [up_four, up_five] = up(king);
        let down_four = king >> 4 & empty & !(five | their_kings << 4);
        let down_five = king >> 5 & empty & !(four | their_kings << 5);
        let steps = count(up_four | up_five | down_four | down_five);
        visit(KING, 1);
        visit(KING_ON + bits::unpadded(bit) as usize, 1);
        visit(KING_STEP, steps);
        visit(TRAPPED_KING, i32::from(steps == 0));
        visit(KING_BEHIND_MAN, i32::from(them & !their_kings & (king - 1) != 0));
        visit(CLOSING_IN + usize::from(lead > 0), i32::from(king & near != 0));
    }
}
