//! Sixteen boards at once. A vector holds the same row of each, so the boards are swept row by
//! row as in `rows`, and no shift can wrap round to another row.

use std::arch::x86_64::{
    __m128i, __m256i, _MM_HINT_T0, _mm_cvtsi32_si128, _mm_prefetch, _mm256_add_epi8,
    _mm256_add_epi16 as add, _mm256_and_si256 as and, _mm256_andnot_si256 as not_and,
    _mm256_maddubs_epi16, _mm256_or_si256 as or, _mm256_set_m128i, _mm256_set1_epi8,
    _mm256_set1_epi16, _mm256_setzero_si256 as zero, _mm256_shuffle_epi8, _mm256_sll_epi16,
    _mm256_slli_epi16 as east, _mm256_srl_epi16, _mm256_srli_epi16 as west, _mm256_testz_si256,
    _mm256_unpackhi_epi16, _mm256_unpacklo_epi16, _mm256_xor_si256 as xor,
};
use std::mem::transmute;

use crate::board::Size;
use crate::control::{Bitboards, CHESS_SIZE, DEFAULT_SIZE};

const LANES: usize = 16;
const MAX_SIDE: usize = 16;

type Group = [Bitboards<u128>; LANES];
type Rows = [__m256i; MAX_SIDE];

pub fn fits(size: Size) -> bool {
    size.width().max(size.height()) as usize <= MAX_SIDE
}

#[target_feature(enable = "avx2")]
pub fn count(size: Size, boards: &[Bitboards<u128>], defended: bool) -> Vec<u32> {
    match size {
        CHESS_SIZE => count_sized::<8>(size, boards, defended),
        DEFAULT_SIZE => count_sized::<11>(size, boards, defended),
        _ => count_sized::<0>(size, boards, defended),
    }
}

/// The usual boards get copies whose shifts are constants. A `SIDE` of 0 stands for any `size`.
#[target_feature(enable = "avx2")]
fn count_sized<const SIDE: u32>(
    size: Size,
    boards: &[Bitboards<u128>],
    defended: bool,
) -> Vec<u32> {
    let (groups, rest) = boards.as_chunks::<LANES>();
    let mut last = Group::default();
    last[..rest.len()].copy_from_slice(rest);

    let mut sweep = Sweep::<SIDE>::new(size);
    let mut counts = Vec::with_capacity(boards.len() + LANES);
    for group in groups.iter().chain([&last]) {
        sweep.slides(group);
        let mut steppers = zero();
        for sets in group {
            let pawns = pair(sets.white_pawns, sets.black_pawns);
            steppers = or(steppers, or(pair(sets.knights, sets.kings), pawns));
        }
        if _mm256_testz_si256(steppers, steppers) == 0 {
            sweep.steps(group);
        }
        counts.extend(sweep.count(defended).map(u32::from));
    }
    counts.truncate(boards.len());
    counts
}

/// The rows of one group, kept between groups so that they are cleared only once.
struct Sweep<const SIDE: u32> {
    size: Size,
    /// The bits of a lane that are on the board.
    row: __m256i,
    occupied: Rows,
    attacks: Rows,
    pieces: [Rows; 4],
}

impl<const SIDE: u32> Sweep<SIDE> {
    #[target_feature(enable = "avx2")]
    fn new(size: Size) -> Self {
        let row = _mm256_set1_epi16(((1u32 << size.width()) - 1) as i16);
        let rows = [zero(); MAX_SIDE];
        Self { size, row, occupied: rows, attacks: rows, pieces: [rows; 4] }
    }

    fn height(&self) -> usize {
        (fixed::<SIDE>(self.size).height() as usize).min(MAX_SIDE)
    }

    #[target_feature(enable = "avx2")]
    fn slides(&mut self, group: &Group) {
        let height = self.height();
        let Self { size, row, occupied, attacks, pieces: [straight, diagonal, ..] } = self;
        split::<SIDE>(*size, *row, group, |sets| sets.occupied, occupied);
        split::<SIDE>(*size, *row, group, |sets| sets.straight, straight);
        split::<SIDE>(*size, *row, group, |sets| sets.diagonal, diagonal);

        // A ray that leaves by the east edge goes on eastwards, so it never comes back.
        let advance = |[ahead, right, left]: &mut [__m256i; 3], y: usize| {
            let hit = or(*ahead, or(*right, *left));
            *ahead = or(not_and(occupied[y], *ahead), straight[y]);
            *right = east::<1>(or(not_and(occupied[y], *right), diagonal[y]));
            *left = west::<1>(or(not_and(occupied[y], *left), diagonal[y]));
            hit
        };
        let mut rays = [zero(); 3];
        for y in 0..height {
            prefetch(group, y);
            attacks[y] =
                or(advance(&mut rays, y), along_row::<SIDE>(straight[y], occupied[y], *row));
        }
        let mut rays = [zero(); 3];
        for y in (0..height).rev() {
            attacks[y] = or(attacks[y], advance(&mut rays, y));
        }
    }

    #[target_feature(enable = "avx2")]
    fn steps(&mut self, group: &Group) {
        let height = self.height();
        let Self { size, row, attacks, pieces: [knights, kings, white, black], .. } = self;
        split::<SIDE>(*size, *row, group, |sets| sets.knights, knights);
        split::<SIDE>(*size, *row, group, |sets| sets.kings, kings);
        split::<SIDE>(*size, *row, group, |sets| sets.white_pawns, white);
        split::<SIDE>(*size, *row, group, |sets| sets.black_pawns, black);

        for (y, attacks) in attacks[..height].iter_mut().enumerate() {
            let at = |rows: &Rows, dy| *rows.get(y.wrapping_add_signed(dy)).unwrap_or(&zero());
            let either = |rows: &Rows, dy: isize| or(at(rows, dy), at(rows, -dy));
            let (same_column, two_across) = (either(kings, 1), either(knights, 1));
            let pawns = or(at(white, -1), at(black, 1));
            let one_across = or(or(same_column, kings[y]), or(pawns, either(knights, 2)));
            let near = or(east::<1>(one_across), west::<1>(one_across));
            let far = or(east::<2>(two_across), west::<2>(two_across));
            *attacks = or(or(*attacks, same_column), or(near, far));
        }
    }

    #[target_feature(enable = "avx2")]
    fn count(&self, defended: bool) -> [u16; LANES] {
        let bits_in_nibble = u128::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]);
        let table = pair(bits_in_nibble, bits_in_nibble);
        let ones = |bytes| _mm256_shuffle_epi8(table, and(bytes, _mm256_set1_epi8(15)));
        let mut sums = zero();
        for y in 0..self.height() {
            let counted = if defended { self.row } else { not_and(self.occupied[y], self.row) };
            let hit = and(self.attacks[y], counted);
            sums = _mm256_add_epi8(sums, _mm256_add_epi8(ones(hit), ones(west::<4>(hit))));
        }
        #[allow(unsafe_code)]
        // SAFETY: both types are 32 bytes of plain integers.
        unsafe {
            transmute(_mm256_maddubs_epi16(sums, _mm256_set1_epi8(1)))
        }
    }
}

fn fixed<const SIDE: u32>(size: Size) -> Size {
    Size::new(SIDE, SIDE).unwrap_or(size)
}

/// Asks for three cache lines of the boards that come two groups later. Spread over a sweep,
/// the wait for memory overlaps with the work.
#[target_feature(enable = "avx2")]
fn prefetch(group: &Group, part: usize) {
    let ahead = std::ptr::from_ref(group).wrapping_add(2).cast::<i8>();
    for line in 3 * part..3 * part + 3 {
        _mm_prefetch::<_MM_HINT_T0>(ahead.wrapping_add(64 * line));
    }
}

/// Eastwards a sum's carry runs through the empty squares; westwards takes a Kogge-Stone fill.
#[target_feature(enable = "avx2")]
fn along_row<const SIDE: u32>(sliders: __m256i, occupied: __m256i, row: __m256i) -> __m256i {
    let mut open = not_and(or(occupied, sliders), row);
    let eastwards = xor(add(east::<1>(sliders), open), open);
    let mut fill = or(sliders, and(open, west::<1>(sliders)));
    open = and(open, west::<1>(open));
    fill = or(fill, and(open, west::<2>(fill)));
    open = and(open, west::<2>(open));
    fill = or(fill, and(open, west::<4>(fill)));
    // That reaches seven squares. Four more need no new mask, and only the widest boards need eight.
    if SIDE == 0 {
        fill = or(fill, and(and(open, west::<4>(open)), west::<8>(fill)));
    } else if SIDE > 9 {
        fill = or(fill, and(open, west::<4>(fill)));
    }
    or(eastwards, west::<1>(fill))
}

/// Cuts one set of every board into `rows`.
#[target_feature(enable = "avx2")]
fn split<const SIDE: u32>(
    size: Size,
    row: __m256i,
    group: &Group,
    set: impl Fn(&Bitboards<u128>) -> u128,
    rows: &mut Rows,
) {
    let size = fixed::<SIDE>(size);
    let mut parts = [zero(); 9];
    for lane in 0..8 {
        parts[lane] = pair(set(&group[lane]), set(&group[lane + 8]));
    }
    // Three riffles transpose 8x8, after which part `n` holds bits `16n..16n + 16` of every board.
    for _ in 0..3 {
        let old = parts;
        for n in 0..4 {
            parts[2 * n] = _mm256_unpacklo_epi16(old[n], old[n + 4]);
            parts[2 * n + 1] = _mm256_unpackhi_epi16(old[n], old[n + 4]);
        }
    }
    for (y, bits) in rows.iter_mut().take(size.height() as usize).enumerate() {
        let first = y * size.width() as usize;
        let (n, skipped) = (first / 16 % 8, first as i32 % 16);
        let low = _mm256_srl_epi16(parts[n], _mm_cvtsi32_si128(skipped));
        let high = _mm256_sll_epi16(parts[n + 1], _mm_cvtsi32_si128(16 - skipped));
        *bits = and(or(low, high), row);
    }
}

#[target_feature(enable = "avx2")]
fn pair(low: u128, high: u128) -> __m256i {
    #[allow(unsafe_code)]
    // SAFETY: both types are 32 bytes of plain integers.
    let [low, high] = unsafe { transmute::<[u128; 2], [__m128i; 2]>([low, high]) };
    _mm256_set_m128i(high, low)
}
