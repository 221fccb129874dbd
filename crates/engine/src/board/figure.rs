use super::Side;

/// How something that stands on a square looks. It carries no rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Figure {
    /// A chess king.
    King(Side),
    /// A chess queen.
    Queen(Side),
    /// A rook.
    Rook(Side),
    /// A bishop.
    Bishop(Side),
    /// A knight.
    Knight(Side),
    /// A pawn.
    Pawn(Side),
    /// An uncrowned checkers piece.
    Man(Side),
    /// A checkers king.
    Crowned(Side),
    /// Tic-tac-toe's X.
    Cross,
    /// Tic-tac-toe's O.
    Nought,
    /// Something in the way.
    Blocker,
    /// The robot.
    Robot,
}

impl Figure {
    /// The figure's colour, if it has one.
    pub const fn side(self) -> Option<Side> {
        match self {
            Self::King(side)
            | Self::Queen(side)
            | Self::Rook(side)
            | Self::Bishop(side)
            | Self::Knight(side)
            | Self::Pawn(side)
            | Self::Man(side)
            | Self::Crowned(side) => Some(side),
            Self::Cross | Self::Nought | Self::Blocker | Self::Robot => None,
        }
    }

    /// Its character in a diagram. Chess pieces are as in FEN; checkers kings are `W` and `B`.
    pub fn letter(self) -> char {
        let chess = |letter: char, side| match side {
            Side::White => letter,
            Side::Black => letter.to_ascii_lowercase(),
        };
        match self {
            Self::King(side) => chess('K', side),
            Self::Queen(side) => chess('Q', side),
            Self::Rook(side) => chess('R', side),
            Self::Bishop(side) => chess('B', side),
            Self::Knight(side) => chess('N', side),
            Self::Pawn(side) => chess('P', side),
            Self::Man(side) => ['w', 'b'][side as usize],
            Self::Crowned(side) => ['W', 'B'][side as usize],
            Self::Cross => 'X',
            Self::Nought => 'O',
            Self::Blocker => '#',
            Self::Robot => '@',
        }
    }
}
