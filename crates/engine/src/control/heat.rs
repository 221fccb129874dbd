use super::{Board, Query, Scope, walk};
use crate::board::{Size, Square};

/// How many pieces attack each square. It is above 0 on exactly the controlled squares.
///
/// ```
/// use gridlab_engine::board::Square;
/// use gridlab_engine::control::{Board, Scope};
///
/// // 1  R 2
/// // 0  2 R
/// let heat = Board::from_fen("R1/1R")?.heat(Scope::default());
/// assert_eq!(heat.at(Square::new(0, 0)), 2);
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heat {
    size: Size,
    attackers: Vec<u8>,
}

impl Board {
    /// How many pieces attack each square.
    pub fn heat(&self, scope: Scope) -> Heat {
        self.query(scope).heat()
    }
}

impl Heat {
    pub(super) fn new(query: &Query) -> Self {
        let board = query.board;
        let size = board.size();
        let obstacles = query.obstacles();
        let mut attackers = vec![0; size.area()];
        // At most eight rays, eight kings and eight knights reach a square, so this is linear in the area.
        for (from, piece) in board.pieces().filter(|(_, piece)| piece.plays_for(query.scope.side)) {
            let Some(side) = piece.side() else { continue };
            walk::rays(piece, from, &obstacles[side as usize], |hit| {
                attackers[size.index(hit)] += 1
            });
        }
        if !query.scope.defended {
            board.occupied().iter().for_each(|square| attackers[size.index(square)] = 0);
        }
        Self { size, attackers }
    }

    /// The number of pieces that attack `square`: at most 16, or 24 with x-rays. 0 off the board.
    pub fn at(&self, square: Square) -> u8 {
        if self.size.contains(square) { self.attackers[self.size.index(square)] } else { 0 }
    }

    /// The most that attack any one square.
    pub fn max(&self) -> u8 {
        self.attackers.iter().copied().max().unwrap_or(0)
    }

    /// The attacked squares with their numbers, row by row from the lower left.
    pub fn iter(&self) -> impl Iterator<Item = (Square, u8)> + '_ {
        self.size.squares().zip(self.attackers.iter().copied()).filter(|&(_, number)| number > 0)
    }
}

/// A list of `[x, y, attackers]`.
#[cfg(feature = "serde")]
impl serde::Serialize for Heat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|(square, number)| (square.x, square.y, number)))
    }
}
