use gridlab_messages::message;

use super::bits::bit;
use crate::ParseError;
use crate::board::{Size, Square};
use crate::wording::displayed;

/// The rules: a board, and how many marks in a row, column or diagonal win.
///
/// ```
/// use gridlab_engine::tictactoe::Game;
///
/// assert_eq!(Game::new("6x5".parse()?, 4)?.to_string(), "4 in a row on 6x5");
/// assert!(Game::new("9x9".parse()?, 5).is_err());
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Game {
    size: Size,
    k: u32,
}

impl Game {
    /// The most that the width, the height and k may be.
    pub const MAX_SIDE: u32 = 8;

    /// Three in a row on 3x3.
    pub const CLASSIC: Self = Self { size: Size::new(3, 3).unwrap(), k: 3 };

    /// The game of `k` or more in a row on a board of `size`.
    pub fn new(size: Size, k: u32) -> Result<Self, ParseError> {
        let max = Self::MAX_SIDE;
        if size.width().max(size.height()) > max {
            return Err(ParseError::new(message!("tictactoe-too-large", size = size.to_string()))
                .help(message!("tictactoe-too-large-help", max)));
        }
        if !(1..=max).contains(&k) {
            return Err(ParseError::new(message!("tictactoe-bad-k", k))
                .help(message!("tictactoe-bad-k-help", max)));
        }
        Ok(Self { size, k })
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many in a row win.
    pub const fn k(self) -> u32 {
        self.k
    }

    pub(super) fn cells(self) -> u64 {
        let row = (1 << self.size.width()) - 1;
        (0..self.size.height()).fold(0, |cells, y| cells | row << (8 * y))
    }

    /// Every run of k cells.
    pub(super) fn lines(self) -> impl Iterator<Item = u64> {
        // A line of one cell is the same in every direction.
        let ways = [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter();
        ways.take(if self.k == 1 { 1 } else { 4 }).flat_map(move |(dx, dy)| {
            self.size.squares().filter_map(move |start: Square| {
                (0..self.k as i32).try_fold(0, |line, step| {
                    Some(line | bit(self.size.step(start, (dx * step, dy * step))?))
                })
            })
        })
    }
}

displayed!(Game, |game| message!("tictactoe-game", k = game.k, size = game.size.to_string()));
