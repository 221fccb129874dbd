use crate::board::Square;

/// What is left to fill of a board of up to 32 columns, as a mask of rows for each column.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    open: [u32; 32],
    free_columns: u32,
    free_rows: u32,
}

impl Rest {
    pub fn empty(n: u32) -> Self {
        let all = u32::MAX >> (32 - n);
        Self { open: [all; 32], free_columns: all, free_rows: all }
    }

    /// From the open rows of each column that has no queen, and the rows that have none.
    pub fn new(
        columns: impl Iterator<Item = (u32, impl Iterator<Item = u32>)>,
        rows: impl Iterator<Item = u32>,
    ) -> Self {
        let free_rows = rows.fold(0, |mask, y| mask | 1 << y);
        let mut rest = Self { open: [0; 32], free_columns: 0, free_rows };
        for (x, open) in columns {
            rest.free_columns |= 1 << x;
            rest.open[x as usize] = open.fold(0, |mask, y| mask | 1 << y);
        }
        rest
    }

    /// The columns without a queen, from the left, each with its open rows.
    pub fn columns(&self) -> impl Iterator<Item = (u32, u32)> {
        bits(self.free_columns).map(|x| (x, self.open[x as usize]))
    }

    pub fn free_rows(&self) -> u32 {
        self.free_rows
    }

    /// The rest once a queen stands on `square`, which she may do already; `None` if she cannot.
    pub fn with(mut self, square: Square) -> Option<Self> {
        let queen = 1 << square.y;
        if self.open[square.x as usize] & queen == 0 {
            return None;
        }
        for x in bits(self.free_columns) {
            let distance = x.abs_diff(square.x);
            self.open[x as usize] &= !(queen | queen << distance | queen >> distance);
        }
        self.open[square.x as usize] = queen;
        self.free_columns &= !(1 << square.x);
        self.free_rows &= !queen;
        Some(self)
    }
}

/// The places of the set bits, from the lowest.
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(place)
    })
}
