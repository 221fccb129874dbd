//! Sets of cells as 64 bits: bit `8y + x`, whatever the board's size.

use crate::board::{Size, Square};

pub(super) fn bit(square: Square) -> u64 {
    1 << (square.y * 8 + square.x)
}

/// The lowest cell of a set that is not empty.
pub(super) fn square(cells: u64) -> Square {
    let index = cells.trailing_zeros();
    Square::new(index % 8, index / 8)
}

/// The lowest cell of a set, as a set.
pub(super) fn lowest(cells: u64) -> u64 {
    cells & cells.wrapping_neg()
}

pub(super) fn several(cells: u64) -> bool {
    cells != lowest(cells)
}

/// Each cell of a set, as a set of one.
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// Where a set of one cell belongs in an array of 64.
pub(super) fn index(cell: u64) -> usize {
    cell.trailing_zeros() as usize % 64
}

/// A rotation or reflection of a board: bit 0 mirrors `x`, bit 1 mirrors `y`, bit 2 then swaps them.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..if size.width() == size.height() { 8 } else { 4 }).map(Self)
    }

    /// The least image of two sets, which stands for all their images, and the way to it.
    pub fn least(size: Size, sets: [u64; 2]) -> ([u64; 2], Self) {
        let images = Self::all(size).map(|way| (sets.map(|set| way.apply(size, set)), way));
        images.min_by_key(|image| image.0).unwrap_or((sets, Self(0)))
    }

    pub fn apply(self, size: Size, cells: u64) -> u64 {
        self.transpose(self.mirror(size, cells))
    }

    pub fn undo(self, size: Size, cells: u64) -> u64 {
        self.mirror(size, self.transpose(cells))
    }

    fn mirror(self, size: Size, mut cells: u64) -> u64 {
        if self.0 & 1 != 0 {
            cells = cells.reverse_bits().swap_bytes() >> (8 - size.width());
        }
        if self.0 & 2 != 0 {
            cells = cells.swap_bytes() >> (8 * (8 - size.height()));
        }
        cells
    }

    fn transpose(self, cells: u64) -> u64 {
        if self.0 & 4 == 0 {
            return cells;
        }
        // Exchanges the off-diagonal quarters of every block of side 2, then 4, then 8.
        let blocks = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
        blocks.into_iter().fold(cells, |cells, (shift, mask)| {
            let differ = (cells ^ cells >> shift) & mask;
            cells ^ differ ^ differ << shift
        })
    }
}
