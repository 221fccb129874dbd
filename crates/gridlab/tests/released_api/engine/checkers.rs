//! `gridlab_engine::checkers`

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::sync::Arc;

use gridlab_engine::board;
use gridlab_engine::checkers::{
    Analysis, Endgames, Ending, Engine, Explanation, Game, Kernel, Level, Move, Numbering, Perft,
    PerftError, Position, Shift, SquareNumber, Value,
};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

has_fields!(Analysis {
    line: Vec<Move>,
    score: i32,
    proved: Option<Value>,
    exact: bool,
    depth: u32,
    nodes: u64,
});
implements!(Analysis: Auto, Serialize, Clone, Debug, PartialEq, Eq);

implements!(Endgames: Auto, PartialEq, Eq, Debug);
const _: u32 = Endgames::PIECES;
const _: fn(&dyn gridlab_engine::Watch) -> Result<Endgames, gridlab_engine::Cancelled> =
    Endgames::solve;
const _: fn(&Endgames, Position) -> Option<Value> = Endgames::value;
const _: fn(&Endgames) -> Vec<u8> = Endgames::to_bytes;
const _: fn(Vec<u8>) -> Option<Endgames> = Endgames::from_bytes;

fn match_ending(value: Ending) {
    match value {
        Ending::Won(a) => is::<board::Side>(a),
        Ending::Repetition => {}
        Ending::FortyMoves => {}
    }
}
implements!(Ending: Auto, Serialize, Clone, Copy, Debug, PartialEq, Eq, Display);

implements!(Engine: Auto);
const _: fn(&mut Engine, &Game, Level, u64, &dyn gridlab_engine::Watch) -> Option<Move> =
    Engine::choose;
const _: u32 = Engine::MAX_DEPTH;
const _: fn(usize) -> Engine = Engine::new;
const _: fn(&Engine, Position) -> bool = Engine::wants_endgames;
const _: fn(&mut Engine, Arc<Endgames>) = Engine::set_endgames;
const _: fn(&mut Engine, &Game, u32, &dyn gridlab_engine::Watch) -> Analysis = Engine::analyse;

has_fields!(Explanation {
    numberings: [Numbering; 3],
    board: u64,
    enemies: u64,
    empty: u64,
    shifts: Vec<Shift>,
});
implements!(Explanation: Auto, Serialize, Clone, Debug, PartialEq);

implements!(Game: Auto, Clone, Debug, PartialEq, Eq);
const _: fn(Position) -> Game = Game::new;
const _: fn(&Game) -> Position = Game::position;
const _: fn(&Game) -> &[Position] = Game::positions;
const _: fn(&Game) -> &[Move] = Game::moves;
const _: fn(&mut Game, Move) -> Result<(), gridlab_engine::ParseError> = Game::play;
const _: fn(&mut Game) -> Option<Move> = Game::undo;
const _: fn(&Game) -> Option<Ending> = Game::ending;
const _: fn(&Game, usize) -> usize = Game::move_number;

implements!(Kernel: Auto, Clone, Copy, Debug, PartialEq, Eq, Default);
const _: fn() -> Vec<Kernel> = Kernel::available;
const _: fn() -> Kernel = Kernel::best;
const fn kernel_name(this: Kernel) -> &'static str {
    Kernel::name(this)
}

has_only_variants!(Level { Beginner, Easy, Medium, Hard, Expert });
implements!(Level:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord,
    Display,
);
const _: [Level; 5] = Level::ALL;
const fn level_name(this: Level) -> &'static str {
    Level::name(this)
}

implements!(Move: Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize);
const _: fn(Move) -> SquareNumber = Move::from;
const _: fn(Move) -> SquareNumber = Move::to;
const _: fn(Move) -> bool = Move::is_capture;
fn move_captured(this: Move) -> impl Iterator<Item = SquareNumber> {
    Move::captured(this)
}
fn move_route(this: Move) -> impl Iterator<Item = SquareNumber> {
    Move::route(this)
}

has_fields!(Numbering { picture: board::Picture, steps: Vec<u32> });
implements!(Numbering: Auto, Serialize, Clone, Debug, PartialEq);

implements!(Perft: Auto, Clone, Copy, Debug, Default);
const _: u32 = Perft::MAX_DEPTH;
const _: fn() -> Perft = Perft::new;
const _: fn(Perft, usize) -> Perft = Perft::with_table;
const _: fn(Perft, Kernel) -> Perft = Perft::with_kernel;
const _: fn(Perft, Position, u32, &dyn gridlab_engine::Watch) -> Result<u64, PerftError> =
    Perft::count;
const _: fn(
    Perft,
    Position,
    u32,
    &dyn gridlab_engine::Watch,
) -> Result<Vec<(Move, u64)>, PerftError> = Perft::divide;

fn match_perft_error(value: PerftError) {
    match value {
        PerftError::TooDeep => {}
        PerftError::TooMany => {}
        PerftError::Cancelled(a) => is::<gridlab_engine::Cancelled>(a),
        _ => {}
    }
}
implements!(PerftError:
    Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display,
    From<gridlab_engine::Cancelled>,
);

implements!(Position:
    Auto, FromStr<Err = gridlab_engine::ParseError>, Display, Debug, Serialize,
    Deserialize<'static>, Clone, Copy, PartialEq, Eq, Hash,
);
const _: fn(Position) -> Explanation = Position::explain;
const _: fn(Position) -> bool = Position::must_capture;
const _: fn(Position, &str) -> Result<Move, gridlab_engine::ParseError> = Position::read_move;
const _: fn(Position, &[Move]) -> board::Picture = Position::picture;
const _: Position = Position::START;
const fn position_side_to_move(this: Position) -> board::Side {
    Position::side_to_move(this)
}
const fn position_piece_count(this: Position) -> u32 {
    Position::piece_count(this)
}
const _: fn(Position, SquareNumber) -> Option<board::Figure> = Position::piece_on;
const _: fn(Position) -> Vec<Move> = Position::moves;
const _: fn(Position, Move) -> Option<Position> = Position::after;

has_fields!(Shift {
    by: i32,
    kings_only: bool,
    movers: u64,
    shifted: u64,
    jumped: Option<u64>,
    arrivals: u64,
    hops: Vec<(SquareNumber, SquareNumber)>,
});
implements!(Shift: Auto, Serialize, Clone, Debug, PartialEq, Eq);

implements!(SquareNumber:
    Auto, Serialize, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display,
);
const fn square_number_new(number: u32) -> Option<SquareNumber> {
    SquareNumber::new(number)
}
const fn square_number_of(square: board::Square) -> Option<SquareNumber> {
    SquareNumber::of(square)
}
fn square_number_all() -> impl Iterator<Item = SquareNumber> {
    SquareNumber::all()
}
const fn square_number_get(this: SquareNumber) -> u32 {
    SquareNumber::get(this)
}
const fn square_number_square(this: SquareNumber) -> board::Square {
    SquareNumber::square(this)
}
const fn square_number_bit(this: SquareNumber) -> u32 {
    SquareNumber::bit(this)
}

fn match_value(value: Value) {
    match value {
        Value::Loss(a) => is::<u32>(a),
        Value::Draw => {}
        Value::Win(a) => is::<u32>(a),
    }
}
implements!(Value: Auto, Serialize, Clone, Copy, Debug, PartialEq, Eq, Ord, PartialOrd);
const fn value_plies(this: Value) -> Option<u32> {
    Value::plies(this)
}
