use super::bits::{self, BOARD, Set};
use super::generate::Board;
use super::{Move, SquareNumber};
use crate::board::{Figure, Side};

/// The pieces and the side to move. It is read from FEN, and written and serialised as FEN.
///
/// ```
/// use gridlab_engine::checkers::Position;
///
/// let position: Position = "B:W26,27:B22".parse()?;
/// let moves = position.moves();
/// assert_eq!(moves[0].to_string(), "22x31"); // crowning ends the move, so 27 is safe
/// assert_eq!(position.after(moves[0]).unwrap().to_string(), "W:W27:BK31");
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    pub(super) side: Side,
}

impl Position {
    /// The start of a game: Black is on 1 to 12, and moves first.
    pub const START: Self = Self::new(Side::Black, BOARD & 0x1fff, BOARD >> 22 << 22, 0);

    /// A man that is given on its crowning row becomes a king.
    pub(super) const fn new(side: Side, black: Set, white: Set, kings: Set) -> Self {
        let crowned =
            black & bits::crowning_row(Side::Black) | white & bits::crowning_row(Side::White);
        let (us, them) = match side {
            Side::Black => (black, white),
            Side::White => (white, black),
        };
        Self { board: Board { us, them, kings: kings | crowned }, side }
    }

    /// Whose turn it is.
    pub const fn side_to_move(self) -> Side {
        self.side
    }

    /// How many pieces both sides have together.
    #[inline]
    pub const fn piece_count(self) -> u32 {
        (self.board.us | self.board.them).count_ones()
    }

    /// The [`Figure::Man`] or [`Figure::Crowned`] on `square`, if any.
    pub fn piece_on(self, square: SquareNumber) -> Option<Figure> {
        let side = Side::ALL.into_iter().find(|&side| self.pieces(side) & square.set() != 0)?;
        let is_king = self.board.kings & square.set() != 0;
        Some(if is_king { Figure::Crowned(side) } else { Figure::Man(side) })
    }

    /// The legal moves, in order of their squares. A side that has none has lost.
    pub fn moves(self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(|found| moves.push(found));
        moves.sort_unstable_by(|a, b| a.route().cmp(b.route()));
        moves
    }

    /// The position after `played`, if that move is legal here.
    pub fn after(self, played: Move) -> Option<Self> {
        let mut legal = false;
        self.each_move(|found| legal |= found == played);
        legal.then(|| self.apply(played))
    }

    pub(super) fn pieces(self, side: Side) -> Set {
        if side == self.side { self.board.us } else { self.board.them }
    }

    /// The same pieces with the other side to move.
    #[inline]
    pub(super) fn passed(self) -> Self {
        Self { board: self.board.passed(), side: !self.side }
    }

    /// The board turned, if need be, so that the side to move goes the way that Black does.
    #[inline]
    pub(super) fn as_black(self) -> Board {
        if self.side == Side::Black { self.board } else { self.board.turned() }
    }

    /// Whether `played` moves a king and takes nothing, so that this position may come again.
    #[inline]
    pub(super) fn is_reversible(self, played: Move) -> bool {
        !played.is_capture() && self.board.kings >> played.from & 1 == 1
    }

    /// A well-mixed number for hash tables.
    #[inline]
    pub(super) fn digest(self) -> u64 {
        let Board { us, them, kings } = self.board;
        [them, kings].into_iter().fold(mix(us << 1 | self.side as u64), |sum, set| mix(sum ^ set))
    }
}

#[inline]
pub(super) fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
