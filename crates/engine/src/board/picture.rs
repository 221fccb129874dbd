use gridlab_messages::Message;

use super::{Direction, Figure, Size, Square};

/// What a board looks like, as plain data. Topics make pictures, and renderers draw them.
///
/// ```
/// use gridlab_engine::board::{Figure, Ground, Mark, Picture, Side, Square};
///
/// let title = gridlab_engine::Message::verbatim("A rook on a1");
/// let mut picture = Picture::new("8x8".parse()?, Ground::Chequered, title);
/// picture.pieces.push((Square::new(0, 0), Figure::Rook(Side::White)));
/// picture.marks.push((Square::new(0, 1), Mark::Reached));
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Picture {
    /// The board's size.
    pub size: Size,
    /// What the empty board looks like.
    pub ground: Ground,
    /// How rows and columns are labelled.
    pub axes: Axes,
    /// What the picture shows, in words, for those who cannot see it.
    pub title: Message,
    /// Squares that are not part of the board.
    pub holes: Vec<Square>,
    /// Walls, each on one side of a square.
    pub walls: Vec<(Square, Direction)>,
    /// What stands on the board.
    pub pieces: Vec<(Square, Figure)>,
    /// Squares singled out. Of two marks on a square, the later shows.
    pub marks: Vec<(Square, Mark)>,
    /// A few characters on a square, such as its number.
    pub labels: Vec<(Square, String)>,
    /// Lines across the board.
    pub paths: Vec<Path>,
}

impl Picture {
    /// An empty board without axes.
    pub fn new(size: Size, ground: Ground, title: Message) -> Self {
        Self {
            size,
            ground,
            axes: Axes::None,
            title,
            holes: Vec::new(),
            walls: Vec::new(),
            pieces: Vec::new(),
            marks: Vec::new(),
            labels: Vec::new(),
            paths: Vec::new(),
        }
    }

    /// The same picture with its rows and columns labelled.
    pub fn with_axes(self, axes: Axes) -> Self {
        Self { axes, ..self }
    }
}

/// What an empty board looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Ground {
    /// Squares of one colour.
    Grid,
    /// Light and dark squares, `a1` dark.
    Chequered,
    /// Rooms with walls between some of them.
    Rooms,
    /// A surface on which paths run anywhere, not from square to square.
    Plane,
}

/// How rows and columns are labelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Axes {
    /// Not at all.
    None,
    /// `x` and `y`, from 0.
    Numbers,
    /// Letters and numbers, from `a1`.
    Names,
}

/// Why a square is singled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Mark {
    /// Attacked, reachable or visited.
    Reached,
    /// The square in question: a start, a target, the last move.
    Focus,
    /// A good choice.
    Good,
    /// A mistake or a conflict.
    Bad,
    /// A shade of a heat map, from 1 to [`Mark::HOTTEST`].
    Heat(u8),
}

impl Mark {
    /// The strongest [`Mark::Heat`].
    pub const HOTTEST: u8 = 8;
}

/// A place on the board, in squares from its lower left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Rightwards.
    pub x: f64,
    /// Upwards.
    pub y: f64,
}

impl From<Square> for Point {
    /// The square's centre.
    fn from(square: Square) -> Self {
        Self { x: f64::from(square.x) + 0.5, y: f64::from(square.y) + 0.5 }
    }
}

/// A line through points.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Path {
    /// What the line stands for.
    pub stroke: Stroke,
    /// Its corners, in order.
    pub points: Vec<Point>,
}

impl Path {
    /// A line through points, or through the centres of squares.
    pub fn new(stroke: Stroke, points: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        Self { stroke, points: points.into_iter().map(Into::into).collect() }
    }
}

/// What a line stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Stroke {
    /// The way that something went.
    Trail,
    /// An attack, or a move that is not allowed.
    Conflict,
    /// A faint aid to the eye.
    Guide,
    /// A wall that does not follow the sides of squares.
    Wall,
}
