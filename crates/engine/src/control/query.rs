use super::{Board, Heat, Kind, Piece, Scope, SquareSet, walk};
use crate::board::{Side, Square};

/// A board and a [`Scope`], with the options that a scope has no field for.
///
/// ```
/// use gridlab_engine::board::{Side, Square};
/// use gridlab_engine::control::{Board, Scope};
///
/// // R . k .   The king cannot step to the right: the rook would still attack him there.
/// let board = Board::from_fen("R1k1")?;
/// let white = board.query(Scope { side: Some(Side::White), defended: true });
/// assert!(!white.controlled().contains(Square::new(3, 0)));
/// assert!(white.x_ray(true).controlled().contains(Square::new(3, 0)));
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query<'a> {
    /// The position.
    pub board: &'a Board,
    /// Whose attacks count, and on which squares.
    pub scope: Scope,
    /// Whether each side's rays go on through the other side's king.
    pub x_ray: bool,
}

impl Board {
    /// The start of a [`Query`]. Without options it answers as the board's own methods do.
    #[inline]
    pub fn query(&self, scope: Scope) -> Query<'_> {
        Query { board: self, scope, x_ray: false }
    }
}

impl Query<'_> {
    /// The same query, with rays that go on through the other side's king, or that stop there.
    #[inline]
    pub fn x_ray(self, x_ray: bool) -> Self {
        Self { x_ray, ..self }
    }

    /// The squares under control.
    #[inline]
    pub fn controlled(&self) -> SquareSet {
        let board = self.board;
        if !self.x_ray {
            return board.controlled(self.scope);
        }
        let attacks = match self.scope.side {
            Some(side) => board.x_ray_attacks(side),
            None => board.x_ray_attacks(Side::White) | board.x_ray_attacks(Side::Black),
        };
        if self.scope.defended { attacks } else { attacks - board.occupied() }
    }

    /// How many pieces attack each square.
    pub fn heat(&self) -> Heat {
        Heat::new(self)
    }

    /// The squares of the pieces that attack `target`, occupied or not.
    pub fn attackers(&self, target: Square) -> SquareSet {
        walk::attackers(self, target)
    }

    /// The squares that stop White's rays, and those that stop Black's.
    pub(super) fn obstacles(&self) -> [SquareSet; 2] {
        Side::ALL.map(|side| {
            let mut obstacles = self.board.occupied().clone();
            if self.x_ray {
                let king = Piece::new(Kind::King, !side);
                for (square, _) in self.board.pieces().filter(|&(_, piece)| piece == king) {
                    obstacles.remove(square);
                }
            }
            obstacles
        })
    }
}
