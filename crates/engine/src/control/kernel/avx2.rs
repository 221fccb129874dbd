//! The fills of `scalar` for one board, with its four lines of attack in the four lanes of a vector.

use std::arch::x86_64::{
    __m256i, _mm_cvtsi128_si64, _mm_or_si128, _mm_unpackhi_epi64, _mm256_add_epi64 as add,
    _mm256_and_si256 as and, _mm256_andnot_si256 as not_and, _mm256_blend_epi32,
    _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_loadu_si256, _mm256_movemask_epi8,
    _mm256_or_si256 as or, _mm256_set1_epi64x, _mm256_setr_epi64x, _mm256_shuffle_epi8,
    _mm256_slli_epi16, _mm256_sllv_epi64 as up, _mm256_srlv_epi64 as down, _mm256_sub_epi64 as sub,
    _mm256_xor_si256 as xor,
};

use super::lines::{Line, jumps, lines, whole_board};
use super::{rows, scalar};
use crate::board::{Side, Size, Square};
use crate::control::{Bitboards, Piece, Scope, SquareSet};

/// Four diagonal steps on a board this wide are a shift of 64, the most that [`Wide`] can do.
const MAX_WIDTH: usize = 15;

#[inline]
pub fn fits(size: Size) -> bool {
    size.width() as usize <= MAX_WIDTH && size.area() <= 128
}

/// The attacks of rooks, bishops and queens. The sets come in registers: a vector load of what the caller
/// has just stored word by word would stall.
#[target_feature(enable = "avx2")]
pub fn chess(occupied: u64, straight: u64, diagonal: u64) -> u64 {
    chess_lanes(splat(occupied), by_line(straight, diagonal), splat(0), [splat(0); 2])
}

/// One side's attacks, from the planes of a board. They are sorted as in
/// [`Bitboards::from_planes`], but in the lanes, because a load can fill a vector for nothing.
#[target_feature(enable = "avx2")]
pub fn chess_side(&[a, b, steps, black]: &[u64; 4], &occupied: &u64, side: Side) -> u64 {
    let own = xor(splat(black), splat(u64::from(side == Side::White).wrapping_neg()));
    let sliders = and(not_and(splat(steps), own), by_line(a, b));
    let (a, b, steps) = (splat(a), splat(b), and(splat(steps), own));
    let (knights_and_kings, pawns) = (not_and(b, steps), and(and(b, steps), by_line(0, !0)));
    let (knights, kings) = (not_and(a, knights_and_kings), and(a, knights_and_kings));
    let steppers = [or(kings, not_and(a, pawns)), or(kings, and(a, pawns))];
    chess_lanes(splat(occupied), sliders, knights, steppers)
}

/// `steppers` go one square along their lane's line: the first forwards, the second back.
#[target_feature(enable = "avx2")]
#[inline]
fn chess_lanes(
    occupied: __m256i,
    sliders: __m256i,
    knights: __m256i,
    steppers: [__m256i; 2],
) -> u64 {
    let (along, jump) = const { (Lanes::of(lines(8)), Lanes::of(jumps(8))) };
    let (step, lands) = (vector(along.steps), vector(along.low));

    let mut open = not_and(occupied, lands);
    let (mut forwards, mut back) = (sliders, down(and(sliders, lands), step));
    let mut by = step;
    for _ in 0..3 {
        forwards = or(forwards, and(up(forwards, by), open));
        back = or(back, down(and(back, open), by));
        open = and(open, up(open, by));
        by = add(by, by);
    }

    let forwards = and(up(or(forwards, steppers[0]), step), lands);
    let back = or(back, down(and(steppers[1], lands), step));
    let (step, lands) = (vector(jump.steps), vector(jump.low));
    let jumps = or(and(up(knights, step), lands), down(and(knights, lands), step));
    union(or(or(jumps, back), forwards))
}

#[target_feature(enable = "avx2")]
pub fn small(size: Size, sets: &Bitboards<u128>) -> u128 {
    let slides = slides(size, sets.straight, sets.diagonal, sets.occupied);
    (slides | scalar::steps(size.width(), sets)) & whole_board(size)
}

#[target_feature(enable = "avx2")]
pub fn large(size: Size, word: impl Fn(usize) -> Bitboards<u64>) -> SquareSet {
    rows::attacks(size, word)
}

#[target_feature(enable = "avx2,popcnt")]
pub fn count(size: Size, pieces: &[(Square, Piece)], scope: Scope) -> Option<u32> {
    // A byte a square: 16 more than the code of its piece.
    let mut board = [0u8; 128];
    for &(square, piece) in pieces {
        if !size.contains(square) {
            return None;
        }
        board[size.index(square) % 128] = piece.code() | 16;
    }
    let attacking = vector(ATTACKING[scope.side.map_or(2, |side| side as usize)]);
    let [mut a, mut b, mut steps, mut occupied] = [0u128; 4];
    for (part, squares) in board.as_chunks::<32>().0.iter().enumerate() {
        // SAFETY: `squares` is one vector long, and the load needs no alignment.
        #[allow(unsafe_code)]
        let codes = unsafe { _mm256_loadu_si256(squares.as_ptr().cast()) };
        let kinds = _mm256_shuffle_epi8(attacking, codes);
        let top_bits = |bytes| u128::from(_mm256_movemask_epi8(bytes) as u32) << (32 * part);
        a |= top_bits(_mm256_slli_epi16::<7>(kinds));
        b |= top_bits(_mm256_slli_epi16::<6>(kinds));
        steps |= top_bits(_mm256_slli_epi16::<5>(kinds));
        occupied |= top_bits(_mm256_slli_epi16::<3>(codes));
    }
    if occupied.count_ones() as usize != pieces.len() {
        return None;
    }
    let attacks = if steps == 0 {
        slides(size, a, b, occupied) & whole_board(size)
    } else {
        small(size, &Bitboards::from_planes([a, b, steps], occupied))
    };
    Some(scalar::tally(attacks, occupied, scope.defended))
}

/// With White attacking, Black, or both: for each piece's code, itself if it attacks, and else 0.
/// Each half of a vector has the sixteen bytes.
static ATTACKING: [[u64; 4]; 3] =
    [attacking(Some(Side::White)), attacking(Some(Side::Black)), attacking(None)];

const fn attacking(side: Option<Side>) -> [u64; 4] {
    let mut words = [0; 4];
    let mut code = 0;
    while code < 16 {
        if Piece::from_code(code as u8).plays_for(side) {
            words[code / 8] |= (code as u64) << (code % 8 * 8);
        }
        code += 1;
    }
    [words[0], words[1], words[0], words[1]]
}

/// The attacks of rooks, bishops and queens, some of which may lie above the board.
#[target_feature(enable = "avx2")]
#[inline]
fn slides(size: Size, straight: u128, diagonal: u128, occupied: u128) -> u128 {
    let along = &BY_WIDTH[size.width() as usize];
    let (step, lands) = (vector(along.steps), Wide(vector(along.low), vector(along.high)));
    let high = |set: u128| (set >> 64) as u64;
    let sliders =
        Wide(by_line(straight as u64, diagonal as u64), by_line(high(straight), high(diagonal)));

    let mut open =
        Wide(not_and(splat(occupied as u64), lands.0), not_and(splat(high(occupied)), lands.1));
    let (mut forwards, mut back) = (sliders, sliders.and(lands).down(step));
    let mut spread = |open: Wide, by| {
        forwards = forwards.or(forwards.up(by).and(open));
        back = back.or(back.and(open).down(by));
    };
    let mut by = step;
    for _ in 0..2 {
        spread(open, by);
        open = open.and(open.up(by));
        by = add(by, by);
    }
    // The rays are now four squares long, and grow by four at a time.
    for _ in 1..(size.width().max(size.height()) - 1).div_ceil(4) {
        spread(open, by);
    }
    let attacks = forwards.up(step).and(lands).or(back);
    u128::from(union(attacks.0)) | u128::from(union(attacks.1)) << 64
}

/// Four [`Line`]s, laid out for loading into vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Lanes {
    steps: [u64; 4],
    low: [u64; 4],
    high: [u64; 4],
}

impl Lanes {
    const fn of(lines: [Line; 4]) -> Self {
        let mut lanes = Self { steps: [0; 4], low: [0; 4], high: [0; 4] };
        let mut lane = 0;
        while lane < 4 {
            lanes.steps[lane] = lines[lane].step as u64;
            lanes.low[lane] = lines[lane].lands as u64;
            lanes.high[lane] = (lines[lane].lands >> 64) as u64;
            lane += 1;
        }
        lanes
    }
}

static BY_WIDTH: [Lanes; MAX_WIDTH + 1] = {
    let mut table = [Lanes::of(lines(1)); MAX_WIDTH + 1];
    let mut width = 1;
    while width <= MAX_WIDTH {
        table[width] = Lanes::of(lines(width as u32));
        width += 1;
    }
    table
};

/// Four sets of 128 squares: their low words, and their high words.
#[derive(Clone, Copy)]
struct Wide(__m256i, __m256i);

impl Wide {
    #[target_feature(enable = "avx2")]
    fn and(self, other: Self) -> Self {
        Self(and(self.0, other.0), and(self.1, other.1))
    }

    #[target_feature(enable = "avx2")]
    fn or(self, other: Self) -> Self {
        Self(or(self.0, other.0), or(self.1, other.1))
    }

    #[target_feature(enable = "avx2")]
    fn up(self, by: __m256i) -> Self {
        Self(up(self.0, by), or(up(self.1, by), down(self.0, sub(splat(64), by))))
    }

    #[target_feature(enable = "avx2")]
    fn down(self, by: __m256i) -> Self {
        Self(or(down(self.0, by), up(self.1, sub(splat(64), by))), down(self.1, by))
    }
}

#[target_feature(enable = "avx2")]
fn vector([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[target_feature(enable = "avx2")]
fn splat(word: u64) -> __m256i {
    _mm256_set1_epi64x(word as i64)
}

/// One set in the lanes of the straight lines, and another in those of the diagonals.
#[target_feature(enable = "avx2")]
fn by_line(straight: u64, diagonal: u64) -> __m256i {
    _mm256_blend_epi32::<0xf0>(splat(straight), splat(diagonal))
}

#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let pair = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64
}
