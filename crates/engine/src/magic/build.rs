//! The three classical constructions, each as a formula for a row and a column counted from 0.

use gridlab_messages::message;

use super::Grid;
use crate::wording::displayed;

/// Why no square was built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    /// The order is 2, the only one without a magic square.
    Impossible,
    /// The order is 0, or over [`Grid::MAX_ORDER`].
    OutOfRange(usize),
}

displayed!(BuildError, |error| match error {
    BuildError::Impossible => message!("magic-no-order-two"),
    BuildError::OutOfRange(order) =>
        message!("magic-order-out-of-range", max = Grid::MAX_ORDER, order),
});

/// A magic square with `order` rows.
pub fn build(order: usize) -> Result<Grid, BuildError> {
    let number = match order {
        2 => return Err(BuildError::Impossible),
        _ if !(1..=Grid::MAX_ORDER).contains(&order) => return Err(BuildError::OutOfRange(order)),
        _ if order % 2 == 1 => odd,
        _ if order.is_multiple_of(4) => doubly_even,
        _ => singly_even,
    };
    Ok(Grid::from_fn(order, |row, column| number(order, row, column)))
}

/// The Siamese method: start at the top middle, walk up and right around the edges, and step
/// down after every n numbers.
fn odd(n: usize, row: usize, column: usize) -> usize {
    let (walk, step) = ((row + column + n.div_ceil(2)) % n, (row + 2 * column + 1) % n);
    n * walk + step + 1
}

/// Count forwards, but backwards on the diagonals of each 4x4 block.
fn doubly_even(n: usize, row: usize, column: usize) -> usize {
    let before = row * n + column;
    if row % 4 == column % 4 || (row + column) % 4 == 3 { n * n - before } else { before + 1 }
}

/// Conway's LUX method: each number of an odd square becomes a 2x2 block, filled in one of three
/// orders. Rows of L lie above one of U and the rest of X, and the middle L and U change places.
fn singly_even(n: usize, row: usize, column: usize) -> usize {
    const L: [[usize; 2]; 2] = [[4, 1], [2, 3]];
    const U: [[usize; 2]; 2] = [[1, 4], [2, 3]];
    const X: [[usize; 2]; 2] = [[1, 4], [3, 2]];
    let (block_row, block_column, middle) = (row / 2, column / 2, n / 4);
    let block = match block_row.checked_sub(middle) {
        Some(0) if block_column == middle => U,
        Some(1) if block_column == middle => L,
        None | Some(0) => L,
        Some(1) => U,
        Some(_) => X,
    };
    4 * (odd(n / 2, block_row, block_column) - 1) + block[row % 2][column % 2]
}
