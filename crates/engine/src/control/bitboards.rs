//! The entry points for callers who count nanoseconds: no `Board` is built.

use super::kernel::{self, Word};
use super::{Board, Piece, PlaceError, Scope};
use crate::board::{Side, Size, Square};

/// The attacking pieces as sets of squares, each in one integer, by how they attack.
///
/// Bit [`Size::index`] stands for a square. A `u64` is a chessboard with `a1` as bit 0; a `u128`
/// is any board of up to 128 squares, and bits past the board are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Bitboards<W> {
    /// Everything that stops a ray: both sides' pieces, and blockers.
    pub occupied: W,
    /// The attacking rooks and queens.
    pub straight: W,
    /// The attacking bishops and queens.
    pub diagonal: W,
    /// The attacking knights.
    pub knights: W,
    /// The attacking kings.
    pub kings: W,
    /// The attacking pawns that face up the board.
    pub white_pawns: W,
    /// The attacking pawns that face down it.
    pub black_pawns: W,
}

impl Bitboards<u64> {
    /// Every square of the chessboard that the pieces attack, occupied or not.
    ///
    /// ```
    /// use gridlab_engine::control::Bitboards;
    ///
    /// let (a1, c1) = (1 << 0, 1 << 2);
    /// let sets = Bitboards { occupied: a1 | c1, straight: a1, ..Bitboards::default() };
    /// assert_eq!(sets.attacks(), 0x0101_0101_0101_0106);
    /// ```
    #[inline(always)]
    pub fn attacks(&self) -> u64 {
        kernel::chess(self)
    }
}

impl<W> Bitboards<W> {
    /// Sorts the attackers by the low three bits of their codes, given a plane a bit.
    #[inline(always)]
    pub(super) fn from_planes([a, b, steps]: [W; 3], occupied: W) -> Self
    where
        W: Word,
    {
        Self {
            occupied,
            straight: !steps & a,
            diagonal: !steps & b,
            knights: steps & !a & !b,
            kings: steps & a & !b,
            white_pawns: steps & !a & b,
            black_pawns: steps & a & b,
        }
    }

    /// Like `from_planes`, where the planes hold both sides.
    #[inline(always)]
    pub(super) fn of_side([a, b, c, black]: [W; 4], occupied: W, side: Option<Side>) -> Self
    where
        W: Word,
    {
        // Masks, because the side to move is not worth a branch.
        let plays = |one: Side| W::cut(u128::from(side != Some(!one)).wrapping_neg());
        let own = (plays(Side::White) & !black) | (plays(Side::Black) & black);
        Self::from_planes([a & own, b & own, c & own], occupied)
    }

    #[inline(always)]
    pub(super) fn map<V>(self, mut change: impl FnMut(W) -> V) -> Bitboards<V> {
        Bitboards {
            occupied: change(self.occupied),
            straight: change(self.straight),
            diagonal: change(self.diagonal),
            knights: change(self.knights),
            kings: change(self.kings),
            white_pawns: change(self.white_pawns),
            black_pawns: change(self.black_pawns),
        }
    }
}

/// How many squares a list of pieces controls. The list is checked as a [`Board`] would check it.
///
/// ```
/// use gridlab_engine::board::{Side, Square};
/// use gridlab_engine::control::{self, DEFAULT_SIZE, Kind, Piece, Scope};
///
/// let pieces = [
///     (Square::new(2, 5), Piece::new(Kind::Bishop, Side::White)),
///     (Square::new(2, 8), Piece::new(Kind::Rook, Side::White)),
/// ];
/// assert_eq!(control::count(DEFAULT_SIZE, &pieces, Scope::default()), Ok(27));
/// ```
#[inline]
pub fn count(size: Size, pieces: &[(Square, Piece)], scope: Scope) -> Result<usize, PlaceError> {
    match kernel::count(size, pieces, scope) {
        Some(count) => Ok(count as usize),
        None => count_on_board(size, pieces, scope),
    }
}

/// For a large board, and for finding what is wrong with a list.
#[cold]
fn count_on_board(
    size: Size,
    pieces: &[(Square, Piece)],
    scope: Scope,
) -> Result<usize, PlaceError> {
    Ok(Board::from_pieces(size, pieces.iter().copied())?.controlled(scope).len())
}

/// How many squares are controlled on each of many boards of one size, in order.
/// `defended` is as in [`Scope`]. `None` if that size has more than 128 squares.
///
/// ```
/// use gridlab_engine::control::{self, Bitboards, DEFAULT_SIZE};
///
/// let rook = Bitboards { occupied: 1, straight: 1, ..Bitboards::default() };
/// let bishop = Bitboards { occupied: 1, diagonal: 1, ..Bitboards::default() };
/// assert_eq!(control::count_batch(DEFAULT_SIZE, &[rook, bishop], false), Some(vec![20, 10]));
/// ```
pub fn count_batch(size: Size, boards: &[Bitboards<u128>], defended: bool) -> Option<Vec<u32>> {
    (size.area() <= 128).then(|| kernel::count_batch(size, boards, defended))
}
