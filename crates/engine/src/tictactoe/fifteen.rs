//! The duplicate representation: tic-tac-toe as picking numbers.

use super::{Game, Player, Position};
use crate::board::{Picture, Square};

/// The magic square, from the bottom row up as squares are counted.
const NUMBERS: [u8; 9] = [4, 9, 2, 3, 5, 7, 8, 1, 6];

/// A 3x3 position as a game of numbers. Each square is a number of the magic square, whose lines
/// are exactly the triples that sum to 15, so no geometry is needed to find a win.
///
/// ```
/// use gridlab_engine::tictactoe::{Fifteen, Player};
///
/// // X . O     8 1 6
/// // . X O     3 5 7
/// // . . .     4 9 2
/// let numbers = Fifteen::of("X.O/.XO/...".parse()?).unwrap();
/// assert!(numbers.hand(Player::X).pair_sums().eq([13]));
/// assert!(numbers.winning_numbers(Player::X).eq([2])); // 15 - 2 is 13
/// assert_eq!(Fifteen::square(2), Some("c1".parse()?));
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fifteen {
    hands: [Hand; 2],
}

/// One player's numbers, and the sums of their pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    numbers: u32,
    pair_sums: u32,
}

fn members(set: u32) -> impl Iterator<Item = u8> {
    (1..18).filter(move |number| set >> number & 1 != 0)
}

impl Hand {
    /// The numbers held, in order.
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        members(self.numbers)
    }

    /// The sums of two different numbers held, in order.
    pub fn pair_sums(self) -> impl Iterator<Item = u8> {
        members(self.pair_sums)
    }

    /// The pairs held that sum to `sum`.
    pub fn pairs(self, sum: u8) -> impl Iterator<Item = [u8; 2]> {
        let pairs = self.numbers().flat_map(move |a| self.numbers().map(move |b| [a, b]));
        pairs.filter(move |[a, b]| a < b && a + b == sum)
    }

    fn take(&mut self, number: u8) {
        // Shifting a set adds `number` to each of its members.
        self.pair_sums |= self.numbers << number;
        self.numbers |= 1 << number;
    }

    fn wins_with(self, number: u8) -> bool {
        self.pair_sums >> (15 - number) & 1 != 0
    }
}

impl Fifteen {
    /// The numbers of a position, if its game is [`Game::CLASSIC`].
    pub fn of(position: Position) -> Option<Self> {
        let mut hands = [Hand::default(); 2];
        for (square, number) in Self::numbering() {
            if let Some(player) = position.at(square) {
                hands[player as usize].take(number);
            }
        }
        (position.game() == Game::CLASSIC).then_some(Self { hands })
    }

    /// The number of a square of the 3x3 board.
    pub fn number(square: Square) -> Option<u8> {
        Self::numbering().find(|entry| entry.0 == square).map(|entry| entry.1)
    }

    /// The square of a number from 1 to 9.
    pub fn square(number: u8) -> Option<Square> {
        Self::numbering().find(|entry| entry.1 == number).map(|entry| entry.0)
    }

    /// Writes each square's number on a picture of the 3x3 board.
    pub fn label(picture: &mut Picture) {
        picture.labels = Self::numbering().map(|(at, number)| (at, number.to_string())).collect();
    }

    /// What `player` holds.
    pub fn hand(self, player: Player) -> Hand {
        self.hands[player as usize]
    }

    /// The numbers that nobody holds.
    pub fn free(self) -> impl Iterator<Item = u8> {
        members(0b11_1111_1110 & !(self.hands[0].numbers | self.hands[1].numbers))
    }

    /// The free numbers m for which 15 - m is among `player`'s pair sums.
    pub fn winning_numbers(self, player: Player) -> impl Iterator<Item = u8> {
        self.free().filter(move |&number| self.hand(player).wins_with(number))
    }

    fn numbering() -> impl Iterator<Item = (Square, u8)> {
        Game::CLASSIC.size().squares().zip(NUMBERS)
    }
}
