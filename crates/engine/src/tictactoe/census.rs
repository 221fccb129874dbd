//! Counts of everything that can happen in a game.

use std::collections::{HashMap, HashSet};

use super::bits::{self, Symmetry};
use super::{Game, Position};

/// How many positions and games there are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Census {
    /// Positions that play can reach, the empty board included.
    pub positions: u64,
    /// Those in which there is a move to make.
    pub unfinished: u64,
    /// Positions, where rotations and reflections count as one.
    pub classes: u64,
    /// Sequences of moves from the empty board to the end.
    pub games: u64,
    /// Games that X wins.
    pub x_wins: u64,
    /// Games that O wins.
    pub o_wins: u64,
    /// Games that nobody wins.
    pub draws: u64,
}

impl Census {
    /// The most squares that [`census`] takes.
    pub const MAX_SQUARES: usize = 16;
}

/// Counts a game's positions and games, unless it has over [`Census::MAX_SQUARES`] squares.
///
/// ```
/// use gridlab_engine::tictactoe::{Game, census};
///
/// assert_eq!(census(Game::CLASSIC).unwrap().games, 255_168);
/// ```
pub fn census(game: Game) -> Option<Census> {
    let size = game.size();
    if size.area() > Census::MAX_SQUARES {
        return None;
    }
    let (lines, cells): (Vec<u64>, _) = (game.lines().collect(), game.cells());
    let mut census = Census::default();
    // Each class of this ply, the side to move first, with the number of ways to reach it.
    let mut layer = HashMap::from([([0u64; 2], 1u64)]);
    for ply in 0..=size.area() {
        let mut next = HashMap::new();
        for (sides @ [mover, other], ways) in layer {
            let fixes = |way: &Symmetry| sides.map(|side| way.apply(size, side)) == sides;
            let members = Symmetry::all(size).count() / Symmetry::all(size).filter(fixes).count();
            census.classes += 1;
            census.positions += members as u64;
            if lines.iter().any(|line| line & !other == 0) {
                *(if ply % 2 == 1 { &mut census.x_wins } else { &mut census.o_wins }) += ways;
            } else if ply == size.area() {
                census.draws += ways;
            } else {
                census.unfinished += members as u64;
                for cell in bits::each(cells & !(mover | other)) {
                    *next.entry(Symmetry::least(size, [other, mover | cell]).0).or_default() +=
                        ways;
                }
            }
        }
        layer = next;
    }
    Some(Census { games: census.x_wins + census.o_wins + census.draws, ..census })
}

/// Every position of the 3x3 game, finished ones included, those with fewer marks first.
///
/// ```
/// assert_eq!(gridlab_engine::tictactoe::classic_positions().len(), 5478);
/// ```
pub fn classic_positions() -> Vec<Position> {
    let mut positions = vec![Position::start(Game::CLASSIC)];
    let (mut seen, mut done) = (HashSet::new(), 0);
    while let Some(&position) = positions.get(done) {
        let children = position.moves().map(|square| position.with(bits::bit(square)));
        positions.extend(children.filter(|&child| seen.insert(child)));
        done += 1;
    }
    positions
}
