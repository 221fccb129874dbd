//! `gridlab_engine::control`

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};
use std::str::FromStr;

use gridlab_engine::board;
use gridlab_engine::control::{
    Bitboards, Board, CHESS_SIZE, DEFAULT_SIZE, Heat, Kind, Piece, PlaceError, Scope, SquareSet,
    TooLarge, count, count_batch,
};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

has_only_fields!(Bitboards<u64> {
    occupied: u64,
    straight: u64,
    diagonal: u64,
    knights: u64,
    kings: u64,
    white_pawns: u64,
    black_pawns: u64,
});
implements!(Bitboards<u64>: Auto, Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
const _: fn(&Bitboards<u64>) -> u64 = <Bitboards<u64>>::attacks;

implements!(Board: Auto, Clone, Debug, PartialEq, Eq, Hash);
const _: fn(board::Size) -> Board = Board::new;
fn board_from_pieces(
    size: board::Size,
    pieces: impl IntoIterator<Item = (board::Square, Piece)>,
) -> Result<Board, PlaceError> {
    Board::from_pieces(size, pieces)
}
const _: fn(&Board) -> board::Size = Board::size;
const _: fn(&Board) -> &SquareSet = Board::occupied;
const _: fn(&mut Board, board::Square, Piece) -> Result<(), PlaceError> = Board::place;
const _: fn(&mut Board, board::Square) -> Option<Piece> = Board::remove;
const _: fn(&Board, board::Square) -> Option<Piece> = Board::piece_at;
fn board_pieces(this: &Board) -> impl Iterator<Item = (board::Square, Piece)> + '_ {
    Board::pieces(this)
}
const _: fn(&Board, Scope) -> SquareSet = Board::controlled;
const _: fn(&Board, board::Side) -> SquareSet = Board::attacks;
const _: fn(&Board, board::Square, Option<board::Side>) -> SquareSet = Board::attackers;
const _: fn(&Board, Option<board::Side>) -> Option<Bitboards<u128>> = Board::bitboards;
const _: fn(&Board, Scope) -> Heat = Board::heat;
const _: fn(&Board, Scope) -> board::Picture = Board::picture;
const _: fn(&Board, &Heat) -> board::Picture = Board::heat_picture;
const _: fn(&Board, board::Square, Option<board::Side>) -> board::Picture =
    Board::attackers_picture;
const _: fn(&str, Option<board::Size>) -> Result<Board, gridlab_engine::ParseError> = Board::read;
const _: fn(&str, Option<board::Size>) -> Result<Board, gridlab_engine::ParseError> =
    Board::read_line;
const _: fn(&str) -> bool = Board::is_on_line;
const _: fn(&str) -> Result<Board, gridlab_engine::ParseError> = Board::from_fen;
const _: fn(&Board) -> String = Board::to_fen;
const _: fn(Board, &str) -> Result<Board, gridlab_engine::ParseError> = Board::with_pieces;

implements!(Heat: Auto, Clone, Debug, PartialEq, Eq, Serialize);
const _: fn(&Heat, board::Square) -> u8 = Heat::at;
const _: fn(&Heat) -> u8 = Heat::max;
fn heat_iter(this: &Heat) -> impl Iterator<Item = (board::Square, u8)> + '_ {
    Heat::iter(this)
}

has_only_variants!(Kind { Blocker, Rook, Bishop, Queen, Knight, King, Pawn });
implements!(Kind: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash);
const _: [Kind; 7] = Kind::ALL;
const fn kind_name(this: Kind) -> &'static str {
    Kind::name(this)
}

implements!(Piece:
    Auto, Clone, Copy, PartialEq, Eq, Hash, Display, Debug, Serialize, Deserialize<'static>,
    FromStr<Err = gridlab_engine::ParseError>,
);
const _: Piece = Piece::BLOCKER;
const fn piece_new(kind: Kind, side: board::Side) -> Piece {
    Piece::new(kind, side)
}
const fn piece_kind(this: Piece) -> Kind {
    Piece::kind(this)
}
const fn piece_side(this: Piece) -> Option<board::Side> {
    Piece::side(this)
}
const _: fn(Piece) -> board::Figure = Piece::figure;
const _: fn(Piece, board::Square, &SquareSet) -> SquareSet = Piece::attacks;

fn match_place_error(value: PlaceError) {
    match value {
        PlaceError::OffBoard(a, b) => is::<(board::Square, board::Size)>((a, b)),
        PlaceError::Taken(a, b) => is::<(board::Square, Piece)>((a, b)),
    }
}
implements!(PlaceError: Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);

has_only_fields!(Scope { side: Option<board::Side>, defended: bool });
implements!(Scope:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, Default, PartialEq, Eq, Hash,
);

implements!(SquareSet:
    Auto, Clone, PartialEq, Eq, Hash, Extend<board::Square>, From<u64>, BitOrAssign<SquareSet>,
    BitOr<SquareSet, Output = SquareSet>, BitAndAssign<SquareSet>,
    BitAnd<SquareSet, Output = SquareSet>, BitXorAssign<SquareSet>,
    BitXor<SquareSet, Output = SquareSet>, SubAssign<SquareSet>,
    Sub<SquareSet, Output = SquareSet>, Not<Output = SquareSet>, Debug, Serialize,
);
implements!(u64:
    TryFrom<SquareSet, Error = TooLarge>, TryFrom<&'static SquareSet, Error = TooLarge>,
);
implements!(u128:
    TryFrom<SquareSet, Error = TooLarge>, TryFrom<&'static SquareSet, Error = TooLarge>,
);
implements!(&'static SquareSet:
    BitOr<SquareSet, Output = SquareSet>, BitAnd<SquareSet, Output = SquareSet>,
    BitXor<SquareSet, Output = SquareSet>, Sub<SquareSet, Output = SquareSet>,
    Not<Output = SquareSet>,
);
const _: fn(board::Size) -> SquareSet = SquareSet::empty;
const _: fn(board::Size) -> SquareSet = SquareSet::full;
const _: fn(board::Size, u128) -> Option<SquareSet> = SquareSet::from_bits;
const _: fn(&SquareSet) -> board::Size = SquareSet::size;
const _: fn(&SquareSet) -> usize = SquareSet::len;
const _: fn(&SquareSet) -> bool = SquareSet::is_empty;
const _: fn(&SquareSet, board::Square) -> bool = SquareSet::contains;
const _: fn(&mut SquareSet, board::Square) -> bool = SquareSet::insert;
const _: fn(&mut SquareSet, board::Square) -> bool = SquareSet::remove;
fn square_set_iter(this: &SquareSet) -> impl Iterator<Item = board::Square> + '_ {
    SquareSet::iter(this)
}

const _: TooLarge = TooLarge;
implements!(TooLarge: Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);

const _: board::Size = CHESS_SIZE;
const _: board::Size = DEFAULT_SIZE;
const _: fn(board::Size, &[(board::Square, Piece)], Scope) -> Result<usize, PlaceError> = count;
const _: fn(board::Size, &[Bitboards<u128>], bool) -> Option<Vec<u32>> = count_batch;
