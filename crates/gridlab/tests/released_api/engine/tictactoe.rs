//! `gridlab_engine::tictactoe`

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::Not;
use std::str::FromStr;

use gridlab_engine::board;
use gridlab_engine::tictactoe::{
    Census, Fifteen, Game, Hand, IllegalMove, MoveValue, Player, Position, Solution, Status,
    Threat, Value, census, choose_move, classic_positions, solve, solve_every_move,
};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

has_fields!(Census {
    positions: u64,
    unfinished: u64,
    classes: u64,
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
});
implements!(Census:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, Default, PartialEq, Eq,
);
const _: usize = Census::MAX_SQUARES;

implements!(Fifteen: Auto, Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Position) -> Option<Fifteen> = Fifteen::of;
const _: fn(board::Square) -> Option<u8> = Fifteen::number;
const _: fn(u8) -> Option<board::Square> = Fifteen::square;
const _: fn(&mut board::Picture) = Fifteen::label;
const _: fn(Fifteen, Player) -> Hand = Fifteen::hand;
fn fifteen_free(this: Fifteen) -> impl Iterator<Item = u8> {
    Fifteen::free(this)
}
fn fifteen_winning_numbers(this: Fifteen, player: Player) -> impl Iterator<Item = u8> {
    Fifteen::winning_numbers(this, player)
}

implements!(Game: Auto, Serialize, Clone, Copy, Debug, PartialEq, Eq, Hash, Display);
const _: u32 = Game::MAX_SIDE;
const _: Game = Game::CLASSIC;
const _: fn(board::Size, u32) -> Result<Game, gridlab_engine::ParseError> = Game::new;
const fn game_size(this: Game) -> board::Size {
    Game::size(this)
}
const fn game_k(this: Game) -> u32 {
    Game::k(this)
}

implements!(Hand: Auto, Clone, Copy, Debug, Default, PartialEq, Eq);
fn hand_numbers(this: Hand) -> impl Iterator<Item = u8> {
    Hand::numbers(this)
}
fn hand_pair_sums(this: Hand) -> impl Iterator<Item = u8> {
    Hand::pair_sums(this)
}
fn hand_pairs(this: Hand, sum: u8) -> impl Iterator<Item = [u8; 2]> {
    Hand::pairs(this, sum)
}

fn match_illegal_move(value: IllegalMove) {
    match value {
        IllegalMove::GameOver => {}
        IllegalMove::OffBoard(a) => is::<board::Square>(a),
        IllegalMove::Taken(a) => is::<board::Square>(a),
    }
}
implements!(IllegalMove: Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);

has_fields!(MoveValue { square: board::Square, value: Value, plies: Option<u32> });
implements!(MoveValue: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

has_only_variants!(Player { X, O });
implements!(Player:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash,
    Not<Output = Player>, FromStr<Err = gridlab_engine::ParseError>, Display,
);
implements!(board::Figure: From<Player>);
const _: [Player; 2] = Player::ALL;

implements!(Position:
    Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize,
    FromStr<Err = gridlab_engine::ParseError>,
);
const _: fn(Position) -> board::Picture = Position::picture;
const fn position_start(game: Game) -> Position {
    Position::start(game)
}
const fn position_game(this: Position) -> Game {
    Position::game(this)
}
const fn position_to_move(this: Position) -> Player {
    Position::to_move(this)
}
const _: fn(Position, board::Square) -> Option<Player> = Position::at;
const _: fn(Position) -> Status = Position::status;
fn position_moves(this: Position) -> impl Iterator<Item = board::Square> {
    Position::moves(this)
}
const _: fn(Position, board::Square) -> Result<Position, IllegalMove> = Position::play;
const _: fn(Position, Player) -> Vec<Threat> = Position::threats;
const _: fn(&str, Option<board::Size>, u32) -> Result<Position, gridlab_engine::ParseError> =
    Position::parse;

has_fields!(Solution {
    to_move: Player,
    value: Value,
    best: Option<board::Square>,
    plies: Option<u32>,
    moves: Vec<MoveValue>,
});
implements!(Solution: Auto, Serialize, Deserialize<'static>, Clone, Debug, PartialEq, Eq);

fn match_status(value: Status) {
    match value {
        Status::Playing => {}
        Status::Won(a) => is::<Player>(a),
        Status::Drawn => {}
    }
}
implements!(Status: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

has_only_fields!(Threat { square: board::Square, line: Vec<board::Square> });
implements!(Threat: Auto, Serialize, Deserialize<'static>, Clone, Debug, PartialEq, Eq);

has_only_variants!(Value { Win, Draw, Loss, Unknown });
implements!(Value:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Not<Output = Value>,
    Display,
);

const _: fn(Game) -> Option<Census> = census;
const _: fn(Position, &dyn gridlab_engine::Watch) -> Option<board::Square> = choose_move;
const _: fn() -> Vec<Position> = classic_positions;
const _: fn(Position, &dyn gridlab_engine::Watch) -> Solution = solve;
const _: fn(Position, &dyn gridlab_engine::Watch) -> Solution = solve_every_move;
