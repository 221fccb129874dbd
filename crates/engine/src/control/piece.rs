use std::fmt;

use gridlab_messages::message;

use super::{SquareSet, kernel, walk};
use crate::board::{Figure, Side, Square};
use crate::wording::worded;

/// How a piece attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Kind {
    /// Attacks nothing, and stops rays.
    Blocker,
    /// Along its row and column.
    Rook,
    /// Along its diagonals.
    Bishop,
    /// As a rook and a bishop together.
    Queen,
    /// Two squares one way and one across, over anything.
    Knight,
    /// The eight squares around it.
    King,
    /// The two squares diagonally ahead: up for White, down for Black.
    Pawn,
}

impl Kind {
    /// All seven.
    pub const ALL: [Self; 7] = [
        Self::Blocker,
        Self::Rook,
        Self::Bishop,
        Self::Queen,
        Self::Knight,
        Self::King,
        Self::Pawn,
    ];

    /// Its name, with a capital: `Rook`.
    pub const fn name(self) -> &'static str {
        ["Blocker", "Rook", "Bishop", "Queen", "Knight", "King", "Pawn"][self as usize]
    }
}

/// A chess piece of either side, or a blocker, which has no side.
///
/// It is displayed as the readers take it, where a piece that names no colour is White's.
///
/// ```
/// use gridlab_engine::board::Side;
/// use gridlab_engine::control::{Kind, Piece};
///
/// assert_eq!(Piece::new(Kind::Rook, Side::White).to_string(), "Rook");
/// assert_eq!(Piece::new(Kind::Pawn, Side::White).to_string(), "white Pawn");
/// assert_eq!("black knight".parse(), Ok(Piece::new(Kind::Knight, Side::Black)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece(u8);

impl Piece {
    /// Something that only stands in the way.
    pub const BLOCKER: Self = Self(0);

    const BLACK: u8 = 8;

    /// That side's piece of that kind. A blocker ignores `side`.
    #[inline]
    pub const fn new(kind: Kind, side: Side) -> Self {
        match (kind, side) {
            (Kind::Blocker, _) | (_, Side::White) => Self(kind as u8),
            (Kind::Pawn, Side::Black) => Self(7 | Self::BLACK),
            (_, Side::Black) => Self(kind as u8 | Self::BLACK),
        }
    }

    /// How it attacks.
    pub const fn kind(self) -> Kind {
        match self.0 & 7 {
            7 => Kind::Pawn,
            code => Kind::ALL[code as usize],
        }
    }

    /// Whose it is. A blocker is nobody's.
    pub const fn side(self) -> Option<Side> {
        match self.0 {
            0 => None,
            Self::BLACK.. => Some(Side::Black),
            _ => Some(Side::White),
        }
    }

    /// How it is drawn.
    pub fn figure(self) -> Figure {
        let Some(side) = self.side() else { return Figure::Blocker };
        match self.kind() {
            Kind::Blocker => Figure::Blocker,
            Kind::Rook => Figure::Rook(side),
            Kind::Bishop => Figure::Bishop(side),
            Kind::Queen => Figure::Queen(side),
            Kind::Knight => Figure::Knight(side),
            Kind::King => Figure::King(side),
            Kind::Pawn => Figure::Pawn(side),
        }
    }

    /// The squares that it attacks from `from`, the `occupied` ones that stop its rays included.
    /// The board is that of `occupied`; from a square off it, nothing is attacked.
    ///
    /// ```
    /// use gridlab_engine::board::{Side, Square};
    /// use gridlab_engine::control::{Kind, Piece, SquareSet};
    ///
    /// let occupied = SquareSet::from(0x0104); // a2 and c1
    /// let attacks = Piece::new(Kind::Rook, Side::White).attacks(Square::new(0, 0), &occupied);
    /// assert_eq!(u64::try_from(attacks), Ok(0x0106)); // a2, b1 and c1
    /// ```
    pub fn attacks(self, from: Square, occupied: &SquareSet) -> SquareSet {
        let size = occupied.size();
        let mut attacks = SquareSet::empty(size);
        if !size.contains(from) {
            return attacks;
        }
        if let Ok(occupied) = u128::try_from(occupied) {
            let planes = [0, 1, 2].map(|plane| u128::from(self.0 >> plane & 1) << size.index(from));
            let sets = super::Bitboards::from_planes(planes, occupied);
            return SquareSet::small(size, kernel::small(size, &sets));
        }
        // One piece's rays cover far fewer squares than a large board has words.
        walk::rays(self, from, occupied, |square| _ = attacks.insert(square));
        attacks
    }

    /// Four bits. The low three say how it attacks, so the two pawns differ there: see
    /// `Bitboards::from_planes`. The fourth is set for Black.
    #[inline]
    pub(super) const fn code(self) -> u8 {
        self.0
    }

    #[inline]
    pub(super) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    /// Whether it is among the attackers, where `None` stands for both sides.
    pub(super) const fn plays_for(self, side: Option<Side>) -> bool {
        match side {
            None => true,
            Some(side) => self.0 / Self::BLACK == side as u8,
        }
    }
}

worded!(Kind, |kind| message!("control-kind", kind = kind.name()));

worded!(Piece, |piece| match (piece.side(), piece.kind()) {
    (Some(Side::Black), kind) => message!("control-black-piece", kind),
    (_, kind @ Kind::Pawn) => message!("control-white-piece", kind),
    (_, kind) => kind.into(),
});

/// As the readers take it.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = match (self.side(), self.kind()) {
            (Some(Side::Black), _) => "black ",
            (_, Kind::Pawn) => "white ",
            _ => "",
        };
        f.pad(&format!("{colour}{}", self.kind().name()))
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A piece is stored as the text that it is displayed as.
#[cfg(feature = "serde")]
impl serde::Serialize for Piece {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Piece {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
