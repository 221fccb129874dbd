//! The exact result of every position with up to four pieces, or five.

mod index;
mod solve;

use std::cmp::Ordering;
use std::fmt;

use super::position::mix;
use super::{Move, Position};
use crate::{Cancelled, Watch};

/// The result for the side to move, with no draw by repetition or move count. Better is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "result", content = "plies", rename_all = "lowercase"))]
pub enum Value {
    /// It loses, and can hold out for this many plies.
    Loss(u32),
    /// Neither side can force a win.
    Draw,
    /// It wins in this many plies.
    Win(u32),
}

impl Value {
    /// The plies until the loser has no move, unless it is a draw.
    pub const fn plies(self) -> Option<u32> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            Self::Draw => None,
        }
    }

    /// The value of the move that leads here, to the side that makes it.
    const fn one_ply_earlier(self) -> Self {
        match self {
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::Win(plies) => Self::Loss(plies + 1),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |value: &Self| match *value {
            Self::Loss(plies) => (0, plies),
            Self::Draw => (1, 0),
            Self::Win(plies) => (2, !plies),
        };
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Endgame tables: 8.5 MB for four pieces, and 199 MB for five.
///
/// ```no_run
/// use gridlab_engine::checkers::{Endgames, Value};
///
/// let tables = Endgames::solve(&())?;
/// assert_eq!(tables.value("B:W30:B25".parse()?), Some(Value::Win(13)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq)]
pub struct Endgames {
    pieces: u32,
    /// 0 for a draw, else one more than the plies to the end, which are odd for a win.
    plies: Vec<u8>,
}

impl Endgames {
    /// The most pieces of a position in the usual tables.
    pub const PIECES: u32 = 4;
    /// The same for the large ones.
    pub const MOST_PIECES: u32 = 5;

    /// The name and version of the stored form.
    const FORMAT: &[u8] = b"gridlab checkers endgames 1\n";

    /// Computes the usual tables, which takes about a second.
    pub fn solve(watch: &dyn Watch) -> Result<Self, Cancelled> {
        solve::up_to(Self::PIECES as usize, watch)
    }

    /// Computes the large tables, which takes about half a minute and 400 MB.
    pub fn solve_large(watch: &dyn Watch) -> Result<Self, Cancelled> {
        solve::up_to(Self::MOST_PIECES as usize, watch)
    }

    /// The exact value of `position`, if the tables cover as many pieces as it has.
    #[inline]
    pub fn value(&self, position: Position) -> Option<Value> {
        (position.piece_count() <= self.pieces).then(|| self.look_up(position))
    }

    /// The tables as bytes to store: the entries, a checksum and the format's version.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.plies, &checksum(&self.plies)[..], Self::FORMAT].concat()
    }

    /// The tables that [`Endgames::to_bytes`] stored, unless they are damaged or another version.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Option<Self> {
        let (plies, &sum) = bytes.strip_suffix(Self::FORMAT)?.split_last_chunk()?;
        let entries = plies.len();
        let fits = |&pieces: &u32| index::start(pieces as usize + 1) == entries;
        let pieces = [Self::PIECES, Self::MOST_PIECES].into_iter().find(fits)?;
        (sum == checksum(plies)).then(|| {
            bytes.truncate(entries);
            Self { pieces, plies: bytes }
        })
    }

    fn look_up(&self, position: Position) -> Value {
        let board = position.as_black();
        match (board.us, board.them) {
            (0, _) => Value::Loss(0),
            (_, 0) => Value::Win(1),
            _ => match u32::from(self.plies[index::of(board)]).checked_sub(1) {
                None => Value::Draw,
                Some(plies) if plies % 2 == 1 => Value::Win(plies),
                Some(plies) => Value::Loss(plies),
            },
        }
    }

    /// The quickest win, the slowest loss, or the draw that leaves the most room for a mistake.
    pub(super) fn best_move(&self, position: Position) -> Option<Move> {
        let merit = |&candidate: &Move| {
            let next = position.apply(candidate);
            let (mut replies, mut mistakes) = (0, 0);
            next.each_move(|reply| {
                replies += 1;
                mistakes += u32::from(self.look_up(next.apply(reply)) > Value::Draw);
            });
            let taken = candidate.jumps;
            (self.look_up(next).one_ply_earlier(), 1000 * mistakes / replies.max(1), taken)
        };
        position.moves().into_iter().rev().max_by_key(merit)
    }
}

impl fmt::Debug for Endgames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endgames").finish_non_exhaustive()
    }
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let (words, rest) = bytes.as_chunks();
    let words = words.iter().map(|&word| u64::from_le_bytes(word));
    words
        .chain(rest.iter().map(|&byte| byte.into()))
        .fold(0, |sum, word| mix(sum ^ word))
        .to_le_bytes()
}

#[cfg(test)]
pub(super) mod tests;
