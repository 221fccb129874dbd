//! `gridlab_engine::queens`

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use gridlab_engine::board;
use gridlab_engine::queens::{
    Board, Conflict, Effort, Ending, Error, Flaw, Job, Kernel, Line, MAX_COMPARE, MAX_COUNT,
    MAX_FIND, MergeError, OutOfRange, Placement, Position, Representation, Shard, Solutions, Tally,
    Trials, compare, count, find, find_seeded, merge,
};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

implements!(Board:
    Auto, Clone, Debug, PartialEq, Eq, Display, FromStr<Err = gridlab_engine::ParseError>,
);
const _: fn(u32) -> Result<Board, OutOfRange> = Board::empty;
const _: fn(&Board) -> u32 = Board::n;
const _: fn(&mut Board, board::Square) = Board::place;
const _: fn(&mut Board, board::Square) = Board::block;
fn board_queens(this: &Board) -> impl Iterator<Item = board::Square> + Clone {
    Board::queens(this)
}
fn board_blocked(this: &Board) -> impl Iterator<Item = board::Square> + Clone {
    Board::blocked(this)
}
const _: fn(&Board) -> Option<Conflict> = Board::conflict;
const _: fn(&Board) -> Result<Placement, Flaw> = Board::check;
const _: fn(
    &Board,
    u64,
    &dyn gridlab_engine::Watch,
) -> Result<Option<Placement>, gridlab_engine::Cancelled> = Board::complete;
const _: fn(&Board, &dyn gridlab_engine::Watch) -> Result<Option<Placement>, Error> = Board::first;
const _: fn(&Board, &dyn gridlab_engine::Watch) -> Result<u128, gridlab_engine::Cancelled> =
    Board::count;
const _: fn(&Board) -> board::Picture = Board::picture;
const _: fn(&Board, &Placement) -> board::Picture = Board::picture_completed;

has_only_fields!(Conflict { queens: [board::Square; 2], line: Line });
implements!(Conflict:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Display,
);

has_fields!(Effort { representation: Representation, space: u128, tried: u64, ending: Ending });
implements!(Effort: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

has_only_variants!(Ending { Found, Exhausted, CutOff });
implements!(Ending: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

fn match_error(value: Error) {
    match value {
        Error::OutOfRange(a) => is::<OutOfRange>(a),
        Error::Cancelled(a) => is::<gridlab_engine::Cancelled>(a),
    }
}
implements!(Error:
    Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display, From<OutOfRange>,
    From<gridlab_engine::Cancelled>,
);

fn match_flaw(value: Flaw) {
    match value {
        Flaw::Conflict(a) => is::<Conflict>(a),
        Flaw::EmptyColumn(a) => is::<u32>(a),
    }
}
implements!(Flaw:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Display,
);

implements!(Job: Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, Display);
const _: fn(u32) -> Result<Job, OutOfRange> = Job::all;
const _: fn(u32) -> Result<Job, OutOfRange> = Job::unique;
const fn job_with_shard(this: Job, shard: Shard) -> Job {
    Job::with_shard(this, shard)
}
const fn job_n(this: Job) -> u32 {
    Job::n(this)
}
const fn job_is_unique(this: Job) -> bool {
    Job::is_unique(this)
}
const fn job_shard(this: Job) -> Shard {
    Job::shard(this)
}

implements!(Kernel: Auto, Clone, Copy, Default, Debug);
const _: fn() -> Vec<Kernel> = Kernel::available;
const _: fn() -> Kernel = Kernel::best;
const fn kernel_name(this: Kernel) -> &'static str {
    Kernel::name(this)
}

fn match_line(value: Line) {
    match value {
        Line::Column(a) => is::<u32>(a),
        Line::Row(a) => is::<u32>(a),
        Line::Falling(a) => is::<u32>(a),
        Line::Rising(a) => is::<u32>(a),
    }
}
implements!(Line:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Hash, Display,
);
const fn line_through(argument_0: board::Square, n: u32) -> [Line; 4] {
    Line::through(argument_0, n)
}

has_fields!(MergeError {
    mismatched: Vec<(usize, usize)>,
    repeated: Vec<(usize, usize)>,
    unfinished: Vec<usize>,
    missing: Vec<u32>,
});
implements!(MergeError: Auto, Clone, Debug, Default, PartialEq, Eq, std::error::Error, Display);

has_fields!(OutOfRange { n: u32, max: u32 });
implements!(OutOfRange: Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);
implements!(Error: From<OutOfRange>);

implements!(Placement:
    Auto, Serialize, Deserialize<'static>, Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord,
    TryFrom<Vec<u32>, Error = gridlab_engine::ParseError>, Display,
    FromStr<Err = gridlab_engine::ParseError>,
);
const _: fn(&Placement) -> Option<board::Picture> = Placement::picture;
const _: fn(&Placement) -> u32 = Placement::n;
const _: fn(&Placement) -> &[u32] = Placement::rows;
fn placement_queens(this: &Placement) -> impl Iterator<Item = board::Square> + Clone {
    Placement::queens(this)
}
const _: fn(&Placement) -> Option<Conflict> = Placement::conflict;

fn match_position(value: Position) {
    match value {
        Position::Placement(a) => is::<Placement>(a),
        Position::Board(a) => is::<Board>(a),
    }
}
implements!(Position: Auto, Clone, Debug, PartialEq, Eq, FromStr<Err = gridlab_engine::ParseError>);
const _: fn(&Position) -> Option<board::Picture> = Position::picture;
const _: fn(&Position) -> u32 = Position::n;
const _: fn(&Position) -> Option<Flaw> = Position::flaw;

has_only_variants!(Representation { Squares, Columns, Permutations, Backtracking });
implements!(Representation:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq,
);
const _: [Representation; 4] = Representation::ALL;

implements!(Shard:
    Auto, Clone, Copy, Debug, PartialEq, Eq, Hash, FromStr<Err = gridlab_engine::ParseError>,
    Display,
);
const _: u32 = Shard::MAX;
const _: Shard = Shard::WHOLE;
const _: fn(u32, u32) -> Option<Shard> = Shard::new;
const fn shard_index(this: Shard) -> u32 {
    Shard::index(this)
}
const fn shard_of(this: Shard) -> u32 {
    Shard::of(this)
}

implements!(Solutions: Auto, Clone, Debug, Iterator<Item = Placement>);
const _: fn(u32) -> Result<Solutions, OutOfRange> = Solutions::all;
const _: fn(u32) -> Result<Solutions, OutOfRange> = Solutions::unique;

implements!(Tally: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Job) -> Tally = Tally::new;
const fn tally_job(this: &Tally) -> Job {
    Tally::job(this)
}
const _: fn(&Tally) -> Option<u128> = Tally::count;
const _: fn(
    &mut Tally,
    u64,
    Kernel,
    &dyn gridlab_engine::Watch,
) -> Result<(), gridlab_engine::Cancelled> = Tally::advance;
const _: fn(
    &mut Tally,
    Kernel,
    &dyn gridlab_engine::Watch,
) -> Result<u128, gridlab_engine::Cancelled> = Tally::finish;

implements!(Trials: Auto, Clone, Debug);
const _: fn(Representation, u32) -> Result<Trials, OutOfRange> = Trials::new;
const _: fn(&Trials) -> u32 = Trials::n;
const _: fn(&Trials) -> &[board::Square] = Trials::queens;
const _: fn(&Trials) -> Option<Conflict> = Trials::conflict;
const _: fn(&Trials) -> bool = Trials::solved;
const _: fn(&mut Trials) -> bool = Trials::advance;
const _: fn(&Trials) -> board::Picture = Trials::picture;

const _: u32 = MAX_COMPARE;
const _: u32 = MAX_COUNT;
const _: u32 = MAX_FIND;
const _: fn(u32, u64, &dyn gridlab_engine::Watch) -> Result<Vec<Effort>, Error> = compare;
const _: fn(u32, &dyn gridlab_engine::Watch) -> Result<u128, Error> = count;
const _: fn(u32) -> Result<Option<Placement>, OutOfRange> = find;
const _: fn(u32, u64, &dyn gridlab_engine::Watch) -> Result<Option<Placement>, Error> = find_seeded;
const _: fn(&[Tally]) -> Result<u128, MergeError> = merge;
