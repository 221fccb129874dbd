//! Values and best moves.

use std::{cmp::Reverse, fmt, ops::Not};

use gridlab_messages::message;

use super::lines::{OpenLines, ranked};
use super::prover::{Finding, Paused, Prover, UNLIMITED};
use super::{Player, Position, Status, bits, minimax, table};
use crate::Watch;
use crate::board::Square;
use crate::wording::worded;

/// How a game ends for one side if both play perfectly. `!value` is how it ends for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Value {
    /// This side can force a win.
    Win,
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss,
    /// The search was cancelled before it had a proof.
    Unknown,
}

/// What is proved about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Solution {
    /// The side that the value is for.
    pub to_move: Player,
    /// The position's value.
    pub value: Value,
    /// A move that keeps the value, unless that is unknown or the game is over.
    pub best: Option<Square>,
    /// With at most nine empty squares, the moves of both sides until a won or lost game ends.
    /// `best` is then the quickest win or the slowest loss.
    pub plies: Option<u32>,
    /// From [`solve_every_move`], each legal move, row by row from `a1`.
    pub moves: Vec<MoveValue>,
}

/// What a move leads to, for the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub square: Square,
    /// Its value.
    pub value: Value,
    /// As [`Solution::plies`], this move included.
    pub plies: Option<u32>,
}

/// The value of a position and a best move. If `watch` cancels, the value is [`Value::Unknown`].
///
/// ```
/// use gridlab_engine::tictactoe::{Game, Position, Value, solve};
///
/// let game = Game::new("4x4".parse()?, 4)?;
/// assert_eq!(solve(Position::start(game), &()).value, Value::Draw);
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
pub fn solve(position: Position, watch: &dyn Watch) -> Solution {
    let solution = short(position).unwrap_or_else(|| settle(position, &[], watch).0);
    Solution { moves: Vec::new(), ..solution }
}

/// Like [`solve`], with the value of every move. Those unproved when `watch` cancels are unknown.
///
/// ```
/// use gridlab_engine::tictactoe::{Value, solve_every_move};
///
/// let moves = solve_every_move("X../.../...".parse()?, &()).moves;
/// let safe = moves.iter().filter(|m| m.value == Value::Draw).map(|m| m.square.to_string());
/// assert!(safe.eq(["b2"]));
/// # Ok::<(), gridlab_engine::ParseError>(())
/// ```
pub fn solve_every_move(position: Position, watch: &dyn Watch) -> Solution {
    short(position).unwrap_or_else(|| settle(position, &Vec::from_iter(position.moves()), watch).0)
}

/// A move to play, unless the game is over: a best move, or if `watch` cancels the search, the
/// most promising one that it had not refuted.
pub fn choose_move(position: Position, watch: &dyn Watch) -> Option<Square> {
    short(position).map_or_else(|| Some(settle(position, &[], watch).1), |solution| solution.best)
}

/// The legal moves of an unfinished position, the most promising first.
fn promising(position: Position) -> impl Iterator<Item = u64> {
    let (lines, [mover, other]) = (Vec::from_iter(position.game().lines()), position.sides());
    let own = OpenLines::new(&lines, mover, other);
    let theirs = OpenLines::new(&lines, other, mover);
    let rest = position.empty() & !(own.wins | theirs.wins);
    let rest = ranked(rest, &own, &theirs);
    bits::each(own.wins).chain(bits::each(theirs.wins & !own.wins)).chain(rest)
}

/// Solves a position that is finished, or near enough to its end to try everything.
fn short(position: Position) -> Option<Solution> {
    let (value, plies) = match position.status() {
        Status::Won(_) => (Value::Loss, Some(0)),
        Status::Playing if position.empty().count_ones() > minimax::MAX_EMPTY => return None,
        _ => (Value::Draw, None),
    };
    let judge = |square| {
        let (value, plies) = minimax::value(position.with(bits::bit(square)));
        MoveValue { square, value: !value, plies: plies.map(|plies| plies + 1) }
    };
    let moves: Vec<MoveValue> = position.moves().map(judge).collect();
    let in_order =
        promising(position).filter_map(|cell| moves.iter().find(|m| bits::bit(m.square) == cell));
    let best = in_order.min_by_key(|m| match m.value {
        Value::Win => (0, m.plies, Reverse(None)),
        Value::Loss => (2, None, Reverse(m.plies)),
        _ => (1, None, Reverse(None)),
    });
    let (value, plies) = best.map_or((value, plies), |best| (best.value, best.plies));
    let best = best.map(|best| best.square);
    Some(Solution { to_move: position.to_move(), value, best, plies, moves })
}

/// Proves the values of an unfinished position and of `moves`. Also gives a move to play.
pub(super) fn settle(
    position: Position,
    moves: &[Square],
    watch: &dyn Watch,
) -> (Solution, Square) {
    let mut prover = Prover::new(position.game(), table::MAX_ENTRIES, watch);
    let children = moves.iter().map(|&square| position.with(bits::bit(square)));
    let mut inquiries: Vec<Inquiry> =
        [position].into_iter().chain(children).map(Inquiry::new).collect();
    // Turns of growing length, so that a hard question does not starve an easy one.
    let mut nodes = 256;
    while !prover.cancelled && inquiries.iter().any(|inquiry| inquiry.value() == Value::Unknown) {
        inquiries.iter_mut().for_each(|inquiry| inquiry.pursue(&mut prover, nodes));
        nodes += nodes / 2;
    }
    let (value, choice) = (inquiries[0].value(), bits::square(inquiries[0].choice));
    let moves = moves.iter().zip(&inquiries[1..]);
    let moves =
        moves.map(|(&square, child)| MoveValue { square, value: !child.value(), plies: None });
    let best = (value != Value::Unknown).then_some(choice);
    let to_move = position.to_move();
    (Solution { to_move, value, best, plies: None, moves: moves.collect() }, choice)
}

/// The two questions that make up a position's value: can the mover win, and can the other side?
struct Inquiry {
    sides: [u64; 2],
    can_win: [Option<bool>; 2],
    /// For each question, the least budget that has not been searched.
    budgets: [u8; 2],
    choice: u64,
}

impl Inquiry {
    fn new(position: Position) -> Self {
        let sides = position.sides();
        let can_win = match position.status() {
            Status::Won(_) => [Some(false), Some(true)],
            Status::Drawn => [Some(false); 2],
            // If the second player could win, the first could move anywhere and steal the method.
            Status::Playing if sides == [0; 2] => [None, Some(false)],
            Status::Playing => [None; 2],
        };
        Self { sides, can_win, budgets: [0; 2], choice: promising(position).next().unwrap_or(0) }
    }

    fn value(&self) -> Value {
        match self.can_win {
            [Some(true), _] => Value::Win,
            [_, Some(true)] => Value::Loss,
            [Some(false), Some(false)] => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// Gives each open question a turn. Searches on a rising budget find short wins, which a full
    /// search can overlook for long; the full search proves draws.
    fn pursue(&mut self, prover: &mut Prover, nodes: u64) {
        for full in [false, true] {
            for side in 0..2 {
                prover.allow(if full { 2 * nodes } else { nodes });
                while self.can_win[side].is_none() && self.value() == Value::Unknown {
                    let budget = if full { UNLIMITED } else { self.budgets[side] };
                    if self.ask(prover, side, budget).is_err() {
                        break;
                    }
                }
            }
        }
    }

    fn ask(&mut self, prover: &mut Prover, side: usize, budget: u8) -> Result<(), Paused> {
        let [mover, other] = self.sides;
        let finding = match side {
            0 => prover.attack(mover, other, budget)?,
            _ => prover.defend(other, mover, budget)?,
        };
        if (side == 0) == (finding == Finding::Win) {
            self.choice = prover.choice;
        }
        match finding {
            Finding::Open => self.budgets[side] += 1,
            proved => self.can_win[side] = Some(proved == Finding::Win),
        }
        Ok(())
    }
}

impl Not for Value {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }
}

worded!(Value, |value| message!("tictactoe-value", value = value.to_string()));

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["win", "draw", "loss", "unknown"][*self as usize])
    }
}
