//! Boards of any size, swept once upwards and once downwards, 64 squares at a time.
//!
//! A sweep carries the rays that are under way. Each row stops some and starts others, so the
//! work is the same however many pieces there are. Everything is inlined, so that the caller's
//! instruction set is the one that the loops are vectorised for.

use crate::board::Size;
use crate::control::{Bitboards, SquareSet};

/// One row of a set, with an empty word at each end to shift from.
type Row = Vec<u64>;

/// Every attacked square. `word(n)` gives word `n` of every set.
#[inline(always)]
pub fn attacks(size: Size, word: impl Fn(usize) -> Bitboards<u64>) -> SquareSet {
    let (width, height) = (size.width() as usize, size.height() as usize);
    let blank = || vec![0; width.div_ceil(64) + 2];
    let mut attacks = SquareSet::empty(size);
    let (mut row, mut hit) = (Bitboards::<()>::default().map(|()| blank()), blank());
    for upwards in [true, false] {
        let mut rays = Rays::new(blank());
        for step in 0..height {
            let first = width * if upwards { step } else { height - 1 - step };
            load(&mut row, first, width, &word);
            rays.advance(&row, if upwards { &row.white_pawns } else { &row.black_pawns }, &mut hit);
            along_row(&row, upwards, &mut hit);
            store(&hit, first, width, attacks.words_mut());
        }
    }
    attacks
}

/// What earlier rows send into the next, each before its shift to the side.
struct Rays {
    ahead: Row,
    eastwards: Row,
    westwards: Row,
    /// Kings, which also step straight ahead.
    kings: Row,
    /// Whatever lands one column to either side: kings, pawns, and knights from two rows back.
    one_across: Row,
    /// Knights from the last row, which land two columns to either side.
    knights: Row,
    spare: Row,
}

impl Rays {
    fn new(blank: Row) -> Self {
        let [ahead, eastwards, westwards, kings, one_across, knights, spare] =
            std::array::from_fn(|_| blank.clone());
        Self { ahead, eastwards, westwards, kings, one_across, knights, spare }
    }

    /// Sets `hit` to what arrives in `row`, and takes on what leaves it.
    #[inline(always)]
    fn advance(&mut self, row: &Bitboards<Row>, pawns: &[u64], hit: &mut [u64]) {
        let end = hit.len() - 1;
        for (hit, n) in hit[1..end].iter_mut().zip(1..) {
            let steps = east(&self.one_across, n, 1) | west(&self.one_across, n, 1);
            let jumps = east(&self.knights, n, 2) | west(&self.knights, n, 2);
            *hit = self.ahead[n] | self.kings[n] | steps | jumps;
        }
        for (pawns, n) in pawns[1..end].iter().zip(1..) {
            self.ahead[n] = self.ahead[n] & !row.occupied[n] | row.straight[n];
            self.one_across[n] = row.kings[n] | pawns | self.knights[n];
        }
        self.kings.copy_from_slice(&row.kings);
        self.knights.copy_from_slice(&row.knights);
        slant(&mut self.eastwards, &mut self.spare, east, row, hit);
        slant(&mut self.westwards, &mut self.spare, west, row, hit);
    }
}

/// Moves diagonal `rays` into `row`. One that passes the east edge never comes back.
#[inline(always)]
fn slant(
    rays: &mut Row,
    spare: &mut Row,
    shift: impl Fn(&[u64], usize, u32) -> u64,
    row: &Bitboards<Row>,
    hit: &mut [u64],
) {
    for n in 1..hit.len() - 1 {
        let arrived = shift(rays, n, 1);
        hit[n] |= arrived;
        spare[n] = arrived & !row.occupied[n] | row.diagonal[n];
    }
    std::mem::swap(rays, spare);
}

/// Adds the attacks within `row`, one way. Westwards is eastwards in a mirror.
#[inline(always)]
fn along_row(row: &Bitboards<Row>, eastwards: bool, hit: &mut [u64]) {
    let mut entering = false;
    let mut run = |sliders: u64, occupied: u64| {
        // The sum's carry runs through the empty squares and stops on the first piece.
        let (sum, carried) = (!occupied).overflowing_add(sliders << 1 | u64::from(entering));
        entering = carried | (sliders >> 63 == 1);
        sum ^ !occupied
    };
    let words = 1..hit.len() - 1;
    if eastwards {
        for n in words {
            hit[n] |= run(row.straight[n], row.occupied[n]) | east(&row.kings, n, 1);
        }
    } else {
        for n in words.rev() {
            let mirrored = run(row.straight[n].reverse_bits(), row.occupied[n].reverse_bits());
            hit[n] |= mirrored.reverse_bits() | west(&row.kings, n, 1);
        }
    }
}

#[inline(always)]
fn east(row: &[u64], n: usize, by: u32) -> u64 {
    row[n] << by | row[n - 1] >> (64 - by)
}

#[inline(always)]
fn west(row: &[u64], n: usize, by: u32) -> u64 {
    row[n] >> by | row[n + 1] << (64 - by)
}

/// The bits of a row's word `n`, counted from 0, that are on the board.
#[inline(always)]
fn on_board(width: usize, n: usize) -> u64 {
    !u64::MAX.unbounded_shl((width - 64 * n) as u32)
}

/// Fills `row` with the `width` bits of each set from bit `first`.
#[inline(always)]
fn load(
    row: &mut Bitboards<Row>,
    first: usize,
    width: usize,
    word: impl Fn(usize) -> Bitboards<u64>,
) {
    let (start, skipped, last) = (first / 64, first % 64, (first + width - 1) / 64);
    let mut low = word(start);
    for n in 0..width.div_ceil(64) {
        let high = word(last.min(start + n + 1));
        let mask = on_board(width, n);
        let join = |low: u64, high: u64| (low >> skipped | high << 1 << (63 - skipped)) & mask;
        row.occupied[n + 1] = join(low.occupied, high.occupied);
        row.straight[n + 1] = join(low.straight, high.straight);
        row.diagonal[n + 1] = join(low.diagonal, high.diagonal);
        row.knights[n + 1] = join(low.knights, high.knights);
        row.kings[n + 1] = join(low.kings, high.kings);
        row.white_pawns[n + 1] = join(low.white_pawns, high.white_pawns);
        row.black_pawns[n + 1] = join(low.black_pawns, high.black_pawns);
        low = high;
    }
}

/// Adds the `width` bits of `row` to `set`, from bit `first`.
#[inline(always)]
fn store(row: &[u64], first: usize, width: usize, set: &mut [u64]) {
    let (start, skipped) = (first / 64, first % 64);
    for n in 0..width.div_ceil(64) {
        let bits = row[n + 1] & on_board(width, n);
        set[start + n] |= bits << skipped;
        if let Some(next) = set.get_mut(start + n + 1) {
            *next |= bits >> 1 >> (63 - skipped);
        }
    }
}
