use std::fmt;

use gridlab_messages::message;

use super::Engine;
use super::tree::{Tree, Window};
use crate::Watch;
use crate::checkers::{Game, Move};
use crate::wording::worded;

/// How well [`Engine::choose`] plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Level {
    /// Looks one move ahead, and often gives a man away.
    Beginner,
    /// Sees simple shots, and plays loosely.
    Easy,
    /// Looks five plies ahead.
    Medium,
    /// Looks ten plies ahead.
    Hard,
    /// Searches until its watch cancels, and plays endings of four pieces perfectly.
    Expert,
}

impl Level {
    /// All five, weakest first.
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert"][self as usize]
    }

    /// Its depth, and the most by which chance may raise a move's score.
    const fn handicap(self) -> Option<(i32, u32)> {
        [Some((1, 300)), Some((2, 70)), Some((5, 20)), Some((10, 5)), None][self as usize]
    }
}

worded!(Level, |level| message!("checkers-level", level = level.name()));

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Engine {
    /// The move that a player of this `level` makes, if any is legal. Below [`Level::Expert`],
    /// `seed` varies the play, and the search takes a moment and needs no watch.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        watch: &dyn Watch,
    ) -> Option<Move> {
        let moves = game.position().moves();
        if moves.len() < 2 {
            return moves.first().copied();
        }
        let Some((depth, luck)) = level.handicap() else {
            return self.analyse(game, Self::MAX_DEPTH, watch).line.first().copied();
        };
        // What a deep search left in this engine's memory would make a weak level strong.
        let forgetful = Self::new(1);
        let mut tree = Tree::new(&forgetful, game);
        let mut random = oorandom::Rand32::new(seed ^ game.position().digest());
        moves.into_iter().max_by_key(|&candidate| {
            let score = tree.try_move(candidate, 0, depth - 1, Window::ALL);
            let is_proved = score.abs() > super::PROVED;
            score + if is_proved { 0 } else { random.rand_range(0..luck) as i32 }
        })
    }
}
