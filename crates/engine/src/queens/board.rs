use std::fmt::{self, Write};

use super::{Conflict, Flaw, OutOfRange, Placement};
use crate::board::{Size, Square};

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Free,
    Queen,
    Blocked,
}

/// A square board with queens placed and squares blocked. A block stops no attack.
///
/// As text it has a line a row, top row first: `Q` a queen, `.` free, `#` blocked.
///
/// ```
/// use gridlab_engine::{board::Square, queens::Board};
///
/// let mut board = Board::empty(3)?;
/// board.place(Square::new(0, 0));
/// board.block(Square::new(2, 1));
/// assert_eq!(board.to_string(), "...\n..#\nQ..\n");
/// # Ok::<(), gridlab_engine::queens::OutOfRange>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Column by column, as the solvers read them.
    cells: Vec<Cell>,
}

impl Board {
    /// A board of `n` by `n`, up to [`Size::MAX_SIDE`].
    pub fn empty(n: u32) -> Result<Self, OutOfRange> {
        let size = Size::new(n, n).ok_or(OutOfRange { n, max: Size::MAX_SIDE })?;
        Ok(Self { size, cells: vec![Cell::Free; size.area()] })
    }

    /// The number of columns, and of rows.
    pub fn n(&self) -> u32 {
        self.size.width()
    }

    /// Puts a queen on `square`, whatever was there.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    pub fn place(&mut self, square: Square) {
        self.set(square, Cell::Queen);
    }

    /// Forbids queens on `square`, whatever was there.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    pub fn block(&mut self, square: Square) {
        self.set(square, Cell::Blocked);
    }

    /// The queens, from the left.
    pub fn queens(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares_with(Cell::Queen)
    }

    /// The blocked squares, from the left.
    pub fn blocked(&self) -> impl Iterator<Item = Square> + Clone {
        self.squares_with(Cell::Blocked)
    }

    /// Two queens that attack each other, if any do.
    pub fn conflict(&self) -> Option<Conflict> {
        Conflict::among(self.queens(), self.n())
    }

    /// The board's solution if it holds one, or else why it does not.
    pub fn check(&self) -> Result<Placement, Flaw> {
        if let Some(conflict) = self.conflict() {
            return Err(Flaw::Conflict(conflict));
        }
        let mut queens = self.queens();
        let row =
            |x| queens.next().filter(|at| at.x == x).map(|at| at.y).ok_or(Flaw::EmptyColumn(x));
        (0..self.n()).map(row).collect::<Result<_, _>>().map(Placement)
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn cell(&self, square: Square) -> Cell {
        self.cells[self.index(square)]
    }

    pub(super) fn set(&mut self, square: Square, cell: Cell) {
        assert!(self.size.contains(square), "{square} is off the {} board", self.size);
        let index = self.index(square);
        self.cells[index] = cell;
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        (square.x * self.n() + square.y) as usize
    }

    fn squares_with(&self, wanted: Cell) -> impl Iterator<Item = Square> + Clone {
        let (n, cells) = (self.n(), (0..).zip(&self.cells));
        cells.filter(move |(_, cell)| **cell == wanted).map(move |(i, _)| Square::new(i / n, i % n))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (0..self.n()).rev() {
            for x in 0..self.n() {
                f.write_char(['.', 'Q', '#'][self.cell(Square::new(x, y)) as usize])?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
