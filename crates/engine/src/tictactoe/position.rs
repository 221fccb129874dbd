use std::fmt;

use gridlab_messages::{Message, message};

use super::bits::{self, bit};
use super::{Game, Player};
use crate::ParseError;
use crate::board::{Figure, Square};
use crate::wording::displayed;

/// A position that play can reach. It is written top row first, as `X.O/.../...`.
///
/// ```
/// use gridlab_engine::tictactoe::{Game, Player, Position, Status};
///
/// let position = Position::start(Game::CLASSIC).play("b2".parse()?)?;
/// assert_eq!(position.to_string(), ".../.X./...");
/// assert_eq!((position.to_move(), position.status()), (Player::O, Status::Playing));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    marks: [u64; 2],
}

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Status {
    /// There is a move to make.
    Playing,
    /// This player has k in a row.
    Won(Player),
    /// The board is full, and nobody has won.
    Drawn,
}

/// A line that one more mark would complete.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Threat {
    /// The empty square.
    pub square: Square,
    /// The whole line, from one end to the other.
    pub line: Vec<Square>,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The square is outside the board.
    OffBoard(Square),
    /// The square has a mark.
    Taken(Square),
}

displayed!(IllegalMove, |illegal| match illegal {
    IllegalMove::GameOver => message!("tictactoe-game-over"),
    IllegalMove::OffBoard(square) => message!("tictactoe-off-board", square = square.to_string()),
    IllegalMove::Taken(square) => message!("tictactoe-square-taken", square = square.to_string()),
});

impl Position {
    /// The empty board.
    pub const fn start(game: Game) -> Self {
        Self { game, marks: [0; 2] }
    }

    /// The position with X's and O's `marks`, or the reason why no game reaches it.
    pub(super) fn new(game: Game, marks: [u64; 2]) -> Result<Self, ParseError> {
        let refuse = |why: Message, help: Message| {
            Err(ParseError::new(message!("tictactoe-unreachable", why)).help(help))
        };
        let [x, o] = marks.map(u64::count_ones);
        if x != o && x != o + 1 {
            let help = message!("tictactoe-wrong-counts-help");
            return refuse(message!("tictactoe-wrong-counts", x, o), help);
        }
        let (position, k) = (Self { game, marks }, game.k());
        let (next, last) = (position.to_move(), !position.to_move());
        let shared = |player| position.full_lines(player).reduce(|a, b| a & b);
        let why = match (shared(next), shared(last)) {
            (Some(_), Some(_)) => message!("tictactoe-two-winners", k),
            (Some(_), None) => message!(
                "tictactoe-moved-after-win",
                last = last.to_string(),
                next = next.to_string(),
                k
            ),
            (None, Some(0)) => message!("tictactoe-no-last-move", last = last.to_string()),
            _ => return Ok(position),
        };
        refuse(why, message!("tictactoe-after-win-help"))
    }

    /// The rules.
    pub const fn game(self) -> Game {
        self.game
    }

    /// Whose turn it is, or would be if the game were not over.
    pub const fn to_move(self) -> Player {
        Player::ALL[(self.marks[0] | self.marks[1]).count_ones() as usize % 2]
    }

    /// Whose mark is on `square`.
    pub fn at(self, square: Square) -> Option<Player> {
        let cell = if self.game.size().contains(square) { bit(square) } else { 0 };
        Player::ALL.into_iter().find(|&player| self.marks(player) & cell != 0)
    }

    /// Whether the game goes on.
    pub fn status(self) -> Status {
        let last = !self.to_move();
        match self.full_lines(last).next() {
            Some(_) => Status::Won(last),
            None if self.empty() == 0 => Status::Drawn,
            None => Status::Playing,
        }
    }

    /// The legal moves, row by row from `a1`. A finished game has none.
    pub fn moves(self) -> impl Iterator<Item = Square> {
        let open = if self.status() == Status::Playing { self.empty() } else { 0 };
        bits::each(open).map(bits::square)
    }

    /// The position after the side to move marks `square`.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.status() != Status::Playing {
            Err(IllegalMove::GameOver)
        } else if !self.game.size().contains(square) {
            Err(IllegalMove::OffBoard(square))
        } else if self.at(square).is_some() {
            Err(IllegalMove::Taken(square))
        } else {
            Ok(self.with(bit(square)))
        }
    }

    /// The lines in which `player` lacks one mark, on a square that is empty.
    pub fn threats(self, player: Player) -> Vec<Threat> {
        let threat = |line: u64| {
            let lacking = line & !self.marks(player);
            (lacking & self.empty() != 0 && !bits::several(lacking)).then(|| Threat {
                square: bits::square(lacking),
                line: bits::each(line).map(bits::square).collect(),
            })
        };
        self.game.lines().filter_map(threat).collect()
    }

    pub(super) fn marks(self, player: Player) -> u64 {
        self.marks[player as usize]
    }

    /// The marks of the side to move, then the other's.
    pub(super) fn sides(self) -> [u64; 2] {
        [self.marks(self.to_move()), self.marks(!self.to_move())]
    }

    pub(super) fn empty(self) -> u64 {
        self.game.cells() & !(self.marks[0] | self.marks[1])
    }

    /// The position after a move that is known to be legal.
    pub(super) fn with(mut self, cell: u64) -> Self {
        self.marks[self.to_move() as usize] |= cell;
        self
    }

    pub(super) fn full_lines(self, player: Player) -> impl Iterator<Item = u64> {
        self.game.lines().filter(move |line| line & !self.marks(player) == 0)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.game().size();
        let letter = |x, y| self.at(Square::new(x, y)).map_or('.', |p| Figure::from(p).letter());
        let row = |y| (0..size.width()).map(|x| letter(x, y)).collect();
        f.pad(&(0..size.height()).rev().map(row).collect::<Vec<String>>().join("/"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Position {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
