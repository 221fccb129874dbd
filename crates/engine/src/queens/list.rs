use super::{Board, MAX_ORDERED, OutOfRange, Placement};
use crate::board::Square;

/// With more columns left than this, a search that picks the tightest line first is asked whether
/// they can be filled at all. Backtracking in order would take far longer to find out.
const UNGUIDED_COLUMNS: usize = 14;
/// Smaller boards have few dead ends that deep.
const LEAST_GUIDED: usize = 25;

/// Every solution in order, in constant memory, by the textbook's backtracking on three masks.
///
/// ```
/// use gridlab_engine::queens::Solutions;
///
/// assert_eq!(Solutions::all(8)?.next().unwrap().rows(), [0, 4, 7, 5, 2, 6, 1, 3]);
/// assert_eq!(Solutions::unique(8)?.count(), 12);
/// # Ok::<(), gridlab_engine::queens::OutOfRange>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solutions {
    unique: bool,
    rows: Vec<u32>,
    /// The columns up to the one being tried.
    stack: Vec<Column>,
}

#[derive(Clone, Copy, Debug)]
struct Column {
    free: u64,
    rising: u64,
    falling: u64,
    untried: u64,
}

impl Solutions {
    /// All solutions for `n` up to [`MAX_ORDERED`].
    pub fn all(n: u32) -> Result<Self, OutOfRange> {
        OutOfRange::check(n, MAX_ORDERED)?;
        let free = u64::MAX >> (64 - n);
        let stack = vec![Column { free, rising: 0, falling: 0, untried: free }];
        Ok(Self { unique: false, rows: vec![0; n as usize], stack })
    }

    /// The first in order of each class of solutions that are turns or reflections of each other.
    pub fn unique(n: u32) -> Result<Self, OutOfRange> {
        let mut solutions = Self { unique: true, ..Self::all(n)? };
        // A solution that starts in the upper half comes after its mirror image.
        solutions.stack[0].untried >>= n / 2;
        Ok(solutions)
    }

    #[inline]
    fn may_be_completed(&self, placed: usize) -> bool {
        let n = self.rows.len();
        n < LEAST_GUIDED
            || n - placed <= UNGUIDED_COLUMNS
            || can_be_completed(&self.rows[..placed], n)
    }
}

impl Iterator for Solutions {
    type Item = Placement;

    fn next(&mut self) -> Option<Placement> {
        loop {
            let x = self.stack.len().checked_sub(1)?;
            let column = &mut self.stack[x];
            if column.untried == 0 {
                self.stack.pop();
                continue;
            }
            let queen = column.untried & column.untried.wrapping_neg();
            column.untried ^= queen;
            self.rows[x] = queen.trailing_zeros();
            let free = column.free ^ queen;
            let (rising, falling) = ((column.rising | queen) << 1, (column.falling | queen) >> 1);
            let untried = free & !(rising | falling);
            if untried != 0 && self.may_be_completed(x + 1) {
                self.stack.push(Column { free, rising, falling, untried });
            } else if free == 0 && (!self.unique || leads_its_class(&self.rows)) {
                return Some(Placement(self.rows.clone()));
            }
        }
    }
}

fn can_be_completed(rows: &[u32], n: usize) -> bool {
    let mut board = Board::empty(n as u32).expect("the size was checked");
    for (x, &y) in (0..).zip(rows) {
        board.place(Square::new(x, y));
    }
    board.complete(0, &()) != Ok(None)
}

fn leads_its_class(rows: &[u32]) -> bool {
    let top = rows.len() as u32 - 1;
    let mut columns = [0; MAX_ORDERED as usize];
    for (x, &y) in (0..).zip(rows) {
        columns[y as usize] = x;
    }
    let own = || rows.iter().copied();
    [rows, &columns[..rows.len()]].into_iter().all(|image| {
        let (forth, back) = (|| image.iter().copied(), || image.iter().rev().copied());
        let flip = |y| top - y;
        own().le(forth())
            && own().le(back())
            && own().le(forth().map(flip))
            && own().le(back().map(flip))
    })
}
