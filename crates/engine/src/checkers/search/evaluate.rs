//! How good a quiet position looks: a weighted count of features, ours minus theirs.
//!
//! A feature has a weight for the opening, the middle and the ending, and the number of pieces
//! blends them. Besides, every arrangement of men in a window of 4x4 squares has a weight of its own.
//! A [`Network`] adds to the sum. `tune.rs` fits them all.

use super::network::Network;
use crate::board::Side;
use crate::checkers::Position;
use crate::checkers::bits::{self, BOARD, Set};
use crate::checkers::generate::Board;

/// A weight for each of 24, 14 and 4 pieces. Being a man ahead is worth about 100.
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
    PIECE 1 CROWN 1 TO_MOVE 1 AHEAD 1 FIRST_KING 1
    ROWS 112 KING_ON 32 SAFE_STEPS 8 RUNAWAY 1 LOPSIDED 1
    KING_STEP 1 TRAPPED_KING 1 KING_BEHIND_MAN 1 CLOSING_IN 2
}

/// The lowest bit of each window. Seen from the other side, they cover the rest of the board.
const WINDOWS: [u32; 5] = [0, 1, 2, 9, 10];
/// A window has eight dark squares, each with our man, their man or neither.
const ARRANGEMENTS: usize = 3usize.pow(8);
pub(super) const PATTERNS: usize = WINDOWS.len() * ARRANGEMENTS;

/// Each byte, with its bits read as digits in base 3.
const TERNARY: [u16; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = 3 * table[byte / 2] + byte as u16 % 2;
        byte += 1;
    }
    table
};

/// What a position is scored by. Those of the side that is not to move count negatively.
pub(super) enum Term {
    Feature(usize),
    Pattern(usize),
}

/// Far from the scores of proved results, whatever is on the board.
const LIMIT: i32 = 9000;

pub(super) struct Evaluator {
    /// The features' weights, blended for each number of pieces.
    features: Vec<[i16; FEATURES]>,
    /// A signed byte each.
    patterns: Box<[u8; PATTERNS]>,
    network: Network,
}

impl Evaluator {
    pub fn new(weights: &[Weight; FEATURES], patterns: &[u8; PATTERNS], network: Network) -> Self {
        let blend = |pieces| {
            let shares = shares(pieces);
            weights.map(|weight| {
                (0..3).map(|i| f32::from(weight[i]) * shares[i]).sum::<f32>().round() as i16
            })
        };
        Self { features: (0..=32).map(blend).collect(), patterns: Box::new(*patterns), network }
    }

    /// The score for the side to move.
    #[inline]
    pub fn score(&self, position: Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has both.
            #[allow(unsafe_code)]
            return unsafe { self.score_with_avx2(position) };
        }
        self.score_anywhere(position)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn score_with_avx2(&self, position: Position) -> i32 {
        self.score_anywhere(position)
    }

    #[inline(always)]
    fn score_anywhere(&self, position: Position) -> i32 {
        let features = &self.features[position.piece_count() as usize];
        let mut score = self.network.score(position.as_black());
        each_term(position, |term, count| {
            score += count
                * match term {
                    Term::Feature(index) => i32::from(features[index]),
                    Term::Pattern(index) => i32::from(self.patterns[index].cast_signed()),
                };
        });
        score.clamp(-LIMIT, LIMIT)
    }
}

/// How much each of a feature's three weights counts with this many pieces on the board.
pub(super) fn shares(pieces: u32) -> [f32; 3] {
    let from_middle = (pieces.clamp(4, 24) as f32 - 14.0) / 10.0;
    [from_middle.max(0.0), 1.0 - from_middle.abs(), (-from_middle).max(0.0)]
}

/// Visits each term with its count.
#[inline(always)]
pub(super) fn each_term(position: Position, mut visit: impl FnMut(Term, i32)) {
    let (board, turned) = (position.board, position.board.turned());
    let (ours, theirs) =
        if position.side == Side::Black { (board, turned) } else { (turned, board) };
    let lead = count(board.us) - count(board.them);
    visit(Term::Feature(TO_MOVE), 1);
    visit(Term::Feature(PIECE), lead);
    for (board, sign) in [(ours, 1), (theirs.passed(), -1)] {
        features(board, sign * lead, &mut |index, count| visit(Term::Feature(index), sign * count));
        for (window, low) in WINDOWS.into_iter().enumerate() {
            let digits = |pieces: Set| {
                let men = (pieces & !board.kings) >> low;
                usize::from(TERNARY[(men & 0x33 | men >> 7 & 0xcc) as usize])
            };
            visit(
                Term::Pattern(window * ARRANGEMENTS + digits(board.us) + 2 * digits(board.them)),
                sign,
            );
        }
    }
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
#[inline(always)]
fn features(board: Board, lead: i32, visit: &mut impl FnMut(usize, i32)) {
    /// The three columns on one wing.
    const WING: Set = 0x31 * EVERY_OTHER_ROW;
    const EVERY_OTHER_ROW: Set = 1 | 1 << 9 | 1 << 18 | 1 << 27;
    const FAR_HALF: Set = BOARD >> 18 << 18;

    let Board { us, them, .. } = board;
    let (men, kings, their_kings) = (us & !board.kings, us & board.kings, them & board.kings);
    let empty = board.empty();
    for row in 0..7 {
        visit(ROWS + 16 * row as usize + (men >> bits::padded(4 * row) & 0xf) as usize, 1);
    }
    visit(AHEAD, i32::from(lead > 0));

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
        visit(CROWN, 1);
        visit(KING_ON + bits::unpadded(bit) as usize, 1);
        visit(KING_STEP, steps);
        visit(TRAPPED_KING, i32::from(steps == 0));
        visit(KING_BEHIND_MAN, i32::from(them & !their_kings & (king - 1) != 0));
        visit(CLOSING_IN + usize::from(lead > 0), i32::from(king & near != 0));
    }
}
