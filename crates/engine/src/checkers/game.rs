use gridlab_messages::message;

use super::{Move, Position};
use crate::ParseError;
use crate::board::Side;
use crate::wording::displayed;

/// Plies with no capture and no man moved after which a game is drawn.
pub(super) const IDLE_LIMIT: usize = 80;

/// A position and the moves that led to it.
///
/// ```
/// use gridlab_engine::checkers::{Game, Position};
///
/// let mut game = Game::new(Position::START);
/// let first = game.position().read_move("11-15")?;
/// game.play(first)?;
/// assert_eq!(game.undo(), Some(first));
/// assert_eq!(game.position(), Position::START);
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// One more than there are moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

/// How a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Ending {
    /// This side has won, because the other cannot move.
    Won(Side),
    /// Drawn: the position stands for the third time.
    Repetition,
    /// Drawn: each side has made 40 moves with no capture and no man moved.
    FortyMoves,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The first position, then the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Makes a move, if it is legal. The draw rules do not stop it: see [`Game::ending`].
    pub fn play(&mut self, played: Move) -> Result<(), ParseError> {
        let position = self.position();
        if position.after(played).is_none() {
            return Err(ParseError::new(message!(
                "checkers-not-legal-in",
                played = played.to_string(),
                position = position.to_string()
            )));
        }
        self.push(played);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.positions.pop();
        Some(last)
    }

    /// How the game has ended, by the draw rules too, if it has.
    pub fn ending(&self) -> Option<Ending> {
        let (now, idle) = (self.position(), self.idle());
        if now.moves().is_empty() {
            Some(Ending::Won(!now.side))
        } else if idle.iter().filter(|&&earlier| earlier == now).count() >= 3 {
            Some(Ending::Repetition)
        } else {
            (idle.len() > IDLE_LIMIT).then_some(Ending::FortyMoves)
        }
    }

    /// The number that the move at index `ply` has in print, where Black's move opens each pair.
    pub fn move_number(&self, ply: usize) -> usize {
        (ply + usize::from(self.positions[0].side == Side::White)) / 2 + 1
    }

    pub(super) fn push(&mut self, legal: Move) {
        self.positions.push(self.position().apply(legal));
        self.moves.push(legal);
    }

    /// The positions since the last capture or move of a man, the present one included.
    pub(super) fn idle(&self) -> &[Position] {
        let mut plies = self.positions.iter().zip(&self.moves);
        let last = plies.rposition(|(position, &played)| !position.is_reversible(played));
        &self.positions[last.map_or(0, |ply| ply + 1)..]
    }
}

displayed!(Ending, |ending| match ending {
    Ending::Won(winner) => message!("checkers-won", winner, loser = !winner),
    Ending::Repetition => message!("checkers-repetition"),
    Ending::FortyMoves => message!("checkers-forty-moves"),
});
