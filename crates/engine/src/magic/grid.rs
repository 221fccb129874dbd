use gridlab_messages::message;

use crate::wording::displayed;

/// A square grid of whole numbers, magic or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    order: usize,
    numbers: Vec<i64>,
}

/// A place in a grid as people read it: from 1, and from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The row, from 1 at the top.
    pub row: usize,
    /// The column, from 1 at the left.
    pub column: usize,
}

impl Grid {
    /// The most rows that a grid may have.
    pub const MAX_ORDER: usize = 2000;

    /// The most rows that a picture may have.
    pub const MAX_PICTURE_ORDER: usize = 200;

    /// No number is further than this from 0, so that no sum overflows.
    pub const MAX_NUMBER: i64 = 999_999_999_999_999;

    /// The grid of `numbers`, top row first, if they fill a square and keep to the limits.
    ///
    /// ```
    /// use gridlab_engine::magic::Grid;
    ///
    /// assert_eq!(Grid::new(vec![1, 2, 3, 4]).map(|grid| grid.order()), Some(2));
    /// assert_eq!(Grid::new(vec![1, 2, 3]), None);
    /// ```
    pub fn new(numbers: Vec<i64>) -> Option<Self> {
        let order = numbers.len().isqrt();
        let fits = (1..=Self::MAX_ORDER).contains(&order)
            && order * order == numbers.len()
            && numbers.iter().all(|n| (-Self::MAX_NUMBER..=Self::MAX_NUMBER).contains(n));
        fits.then_some(Self { order, numbers })
    }

    /// The grid that has `number(row, column)` in each place, counted from 0.
    pub(super) fn from_fn(order: usize, number: impl Fn(usize, usize) -> usize) -> Self {
        let mut numbers = Vec::with_capacity(order * order);
        for row in 0..order {
            numbers.extend((0..order).map(|column| number(row, column) as i64));
        }
        Self { order, numbers }
    }

    /// The number of rows, and of columns.
    pub const fn order(&self) -> usize {
        self.order
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        self.numbers.chunks(self.order)
    }

    /// What every line of a magic square of this order sums to.
    pub const fn magic_sum(&self) -> i64 {
        let order = self.order as i64;
        order * (order * order + 1) / 2
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (Cell, i64)> {
        self.rows().zip(1..).flat_map(|(numbers, row)| {
            numbers.iter().zip(1..).map(move |(&number, column)| (Cell { row, column }, number))
        })
    }

    pub(super) fn at(&self, cell: Cell) -> i64 {
        self.numbers[(cell.row - 1) * self.order + cell.column - 1]
    }
}

displayed!(Cell, |cell| message!("magic-cell", row = cell.row, column = cell.column));

#[cfg(feature = "serde")]
impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}
