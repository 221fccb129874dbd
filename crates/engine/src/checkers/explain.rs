//! The lesson: three ways to number the board, and the shifts that find the moves.

use gridlab_messages::{Message, message};

use super::bits::{self, BOARD, STEPS, shift};
use super::picture::empty_picture;
use super::{Position, SquareNumber};
use crate::board::{Picture, Side, Square};

/// How the padded board finds a position's moves.
///
/// ```
/// use gridlab_engine::checkers::Position;
///
/// let explanation = Position::START.explain();
/// let steps: Vec<_> = explanation.numberings.iter().map(|n| n.steps.clone()).collect();
/// assert_eq!(steps, [vec![7, 9], vec![3, 4, 5], vec![4, 5]]);
/// assert_eq!(explanation.shifts[0].arrivals, 0b1111 << 13);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Explanation {
    /// The 8x8 array, the players' 32 squares, and the padded bits.
    pub numberings: [Numbering; 3],
    /// The set of all squares. In every set here, a square is its [`SquareNumber::bit`].
    pub board: u64,
    /// The pieces of the side that is not to move.
    pub enemies: u64,
    /// The empty squares.
    pub empty: u64,
    /// A shift for each direction in which some piece may go.
    pub shifts: Vec<Shift>,
}

/// One way to number the squares.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Numbering {
    /// The board with those numbers, titled with the numbering's name.
    pub picture: Picture,
    /// Every amount by which a diagonal step changes the number.
    pub steps: Vec<u32>,
}

/// All the pieces going one way at once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shift {
    /// 4 or 5 for a shift to higher bits, -4 or -5 for one to lower bits.
    pub by: i32,
    /// Whether this way is backwards, so that only kings take it.
    pub kings_only: bool,
    /// The pieces that may go this way.
    pub movers: u64,
    /// The movers after one shift, some of them on unused bits.
    pub shifted: u64,
    /// Where a capture is due, the enemies among `shifted`, to be shifted once more.
    pub jumped: Option<u64>,
    /// The empty squares that are reached.
    pub arrivals: u64,
    /// The start and the end of each step or first jump.
    pub hops: Vec<(SquareNumber, SquareNumber)>,
}

impl Position {
    /// Shows the sets from which the moves come.
    pub fn explain(self) -> Explanation {
        let board = self.board;
        let shift_by = |step: i32| {
            let by = if self.side == Side::Black { step } else { -step };
            let movers = board.movers(step);
            let shifted = shift(movers, by) & ((1 << bits::WIDTH) - 1);
            let jumped = self.must_capture().then_some(shifted & board.them);
            let arrivals = jumped.map_or(shifted, |jumped| shift(jumped, by)) & board.empty();
            let back = if jumped.is_some() { -2 * by } else { -by };
            let hop =
                |to: u32| [to.wrapping_add_signed(back), to].map(SquareNumber::from_bit).into();
            let hops = bits::each(arrivals).map(hop).collect();
            Shift { by, kings_only: step < 0, movers, shifted, jumped, arrivals, hops }
        };
        Explanation {
            numberings: [
                numbering(message!("checkers-numbering-array"), |square| {
                    Some((7 - square.y) * 8 + square.x)
                }),
                numbering(message!("checkers-numbering-squares"), |square| {
                    SquareNumber::of(square).map(SquareNumber::get)
                }),
                numbering(message!("checkers-numbering-bits"), |square| {
                    SquareNumber::of(square).map(SquareNumber::bit)
                }),
            ],
            board: BOARD,
            enemies: board.them,
            empty: board.empty(),
            shifts: STEPS.into_iter().map(shift_by).filter(|shift| shift.movers != 0).collect(),
        }
    }
}

fn numbering(name: Message, number: impl Fn(Square) -> Option<u32>) -> Numbering {
    let (mut picture, mut steps) = (empty_picture(name), Vec::new());
    for square in picture.size.squares() {
        let Some(here) = number(square) else { continue };
        picture.labels.push((square, here.to_string()));
        let below = [(-1, -1), (1, -1)].map(|way| number(picture.size.step(square, way)?));
        steps.extend(below.into_iter().flatten().map(|there| there - here));
    }
    steps.sort_unstable();
    steps.dedup();
    Numbering { picture, steps }
}
