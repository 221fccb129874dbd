use gridlab_messages::message;

use super::codes::Codes;
use super::kernel::Word;
use super::{Bitboards, CHESS_SIZE, Piece, SquareSet, kernel};
use crate::board::{Side, Size, Square};
use crate::wording::displayed;

/// Pieces on a board, at most one to a square.
///
/// ```
/// use gridlab_engine::board::{Side, Square};
/// use gridlab_engine::control::{Board, DEFAULT_SIZE, Kind, Piece, Scope};
///
/// let mut board = Board::new(DEFAULT_SIZE);
/// board.place(Square::new(0, 0), Piece::new(Kind::Bishop, Side::White))?;
/// assert_eq!(board.controlled(Scope::default()).len(), 10);
/// board.place(Square::new(3, 3), Piece::BLOCKER)?;
/// assert_eq!(board.controlled(Scope::default()).len(), 2);
/// # Ok::<(), gridlab_engine::control::PlaceError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    occupied: SquareSet,
    codes: Codes,
}

/// Whose attacks count, and on which squares. The default is both sides', on empty squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default))]
pub struct Scope {
    /// The side that attacks, or `None` for both. The other side's pieces still stop rays.
    pub side: Option<Side>,
    /// Whether occupied squares that are hit count too, as in chess libraries.
    pub defended: bool,
}

/// Why a piece cannot stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    /// The square is not on a board of this size.
    OffBoard(Square, Size),
    /// The square already holds this piece.
    Taken(Square, Piece),
}

displayed!(PlaceError, |error| match error {
    PlaceError::OffBoard(at, size) =>
        message!("control-square-off-board", x = at.x, y = at.y, size = size.to_string()),
    PlaceError::Taken(at, piece) =>
        message!("control-square-taken", x = at.x, y = at.y, at = at.to_string(), piece),
});

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { occupied: SquareSet::empty(size), codes: Codes::empty(size) }
    }

    /// A board with these pieces on it.
    pub fn from_pieces(
        size: Size,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
    ) -> Result<Self, PlaceError> {
        let mut board = Self::new(size);
        pieces.into_iter().try_for_each(|(square, piece)| board.place(square, piece))?;
        Ok(board)
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.occupied.size()
    }

    /// The squares that hold anything.
    pub fn occupied(&self) -> &SquareSet {
        &self.occupied
    }

    /// Puts `piece` on an empty square.
    #[inline]
    pub fn place(&mut self, square: Square, piece: Piece) -> Result<(), PlaceError> {
        if !self.size().contains(square) {
            return Err(PlaceError::OffBoard(square, self.size()));
        }
        if let Some(other) = self.piece_at(square) {
            return Err(PlaceError::Taken(square, other));
        }
        self.toggle(square, piece);
        Ok(())
    }

    /// Takes away what stands on `square`, and returns it.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        self.piece_at(square).inspect(|&piece| self.toggle(square, piece))
    }

    /// What stands on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.occupied.contains(square).then(|| self.piece_on(square))
    }

    /// Its pieces, row by row from the lower left.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.occupied.iter().map(|square| (square, self.piece_on(square)))
    }

    /// The squares under control. The time is linear in the area, however many pieces there are.
    #[inline]
    pub fn controlled(&self, scope: Scope) -> SquareSet {
        let attacks = self.attacks_of(scope.side);
        if scope.defended { attacks } else { attacks - &self.occupied }
    }

    /// Every square that `side` attacks, occupied or not, as chess libraries give it.
    ///
    /// ```
    /// use gridlab_engine::{board::Side, control::Board};
    ///
    /// let start = Board::from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR")?;
    /// assert_eq!(u64::try_from(start.attacks(Side::White)), Ok(0xff_ff_7e));
    /// # Ok::<(), gridlab_engine::ParseError>(())
    /// ```
    #[inline(always)]
    pub fn attacks(&self, side: Side) -> SquareSet {
        self.attacks_of(Some(side))
    }

    /// As [`Board::attacks`], but the rays go on through the other side's kings. A king may not
    /// step to any of these squares.
    pub fn x_ray_attacks(&self, side: Side) -> SquareSet {
        fn sets<W: Word>(planes: [W; 4], occupied: W, side: Side) -> Bitboards<W> {
            let kings = Bitboards::of_side(planes, occupied, Some(!side)).kings;
            Bitboards::of_side(planes, occupied & !kings, Some(side))
        }
        let size = self.size();
        if size.area() <= 128 {
            let sets = sets(self.codes.small_bits(), self.occupied.small_bits(), side);
            return SquareSet::small(size, kernel::small(size, &sets));
        }
        let (planes, occupied) = (self.codes.words(), self.occupied.words());
        kernel::large(size, |index| sets(planes[index], occupied[index], side))
    }

    /// The squares of the pieces that attack `target`, occupied or not: one side's, or both.
    pub fn attackers(&self, target: Square, side: Option<Side>) -> SquareSet {
        self.query(Scope { side, defended: true }).attackers(target)
    }

    /// The sets that [`count_batch`](super::count_batch) takes, with one side attacking or both.
    /// `None` if the board has more than 128 squares.
    pub fn bitboards(&self, side: Option<Side>) -> Option<Bitboards<u128>> {
        let sets = || Bitboards::of_side(self.codes.small_bits(), self.occupied.small_bits(), side);
        (self.size().area() <= 128).then(sets)
    }

    #[inline(always)]
    fn attacks_of(&self, side: Option<Side>) -> SquareSet {
        if self.size() != CHESS_SIZE {
            return self.attacks_on_any_board(side);
        }
        let (planes, occupied) = (&self.codes.small_words()[0], &self.occupied.small_words()[0]);
        SquareSet::from(match side {
            Some(side) => kernel::chess_side(planes, occupied, side),
            None => Bitboards::of_side(*planes, *occupied, None).attacks(),
        })
    }

    fn attacks_on_any_board(&self, side: Option<Side>) -> SquareSet {
        let size = self.size();
        if let Some(sets) = self.bitboards(side) {
            return SquareSet::small(size, kernel::small(size, &sets));
        }
        let (planes, occupied) = (self.codes.words(), self.occupied.words());
        kernel::large(size, |index| Bitboards::of_side(planes[index], occupied[index], side))
    }

    #[inline]
    fn toggle(&mut self, square: Square, piece: Piece) {
        self.occupied.flip(square);
        self.codes.toggle(self.size().index(square), piece);
    }

    fn piece_on(&self, square: Square) -> Piece {
        self.codes.piece(self.size().index(square))
    }
}
