//! `gridlab_engine::magic`

use std::fmt::{Debug, Display};
use std::str::FromStr;

use gridlab_engine::board;
use gridlab_engine::magic::{
    BuildError, Cell, Flaw, Grid, Line, Reading, Repair, Verdict, build, check, read,
};
use serde::{Deserialize, Serialize};

use crate::{Auto, is};

fn match_build_error(value: BuildError) {
    match value {
        BuildError::Impossible => {}
        BuildError::OutOfRange(a) => is::<usize>(a),
    }
}
implements!(BuildError: Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);

has_only_fields!(Cell { row: usize, column: usize });
implements!(Cell:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Display,
);

fn match_flaw(value: Flaw) {
    match value {
        Flaw::Sum { line, sum, expected } => is::<(Line, i64, i64)>((line, sum, expected)),
        Flaw::OutOfRange { number, at, max } => is::<(i64, Cell, i64)>((number, at, max)),
        Flaw::Repeated { number, at, first } => is::<(i64, Cell, Cell)>((number, at, first)),
        Flaw::Missing { number } => is::<i64>(number),
        _ => {}
    }
}
implements!(Flaw:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Display,
);

implements!(Grid:
    Auto, Clone, Debug, PartialEq, Eq, Serialize, FromStr<Err = gridlab_engine::ParseError>,
);
const _: usize = Grid::MAX_ORDER;
const _: usize = Grid::MAX_PICTURE_ORDER;
const _: i64 = Grid::MAX_NUMBER;
const _: fn(Vec<i64>) -> Option<Grid> = Grid::new;
const fn grid_order(this: &Grid) -> usize {
    Grid::order(this)
}
fn grid_rows(this: &Grid) -> impl Iterator<Item = &[i64]> {
    Grid::rows(this)
}
const fn grid_magic_sum(this: &Grid) -> i64 {
    Grid::magic_sum(this)
}
const _: fn(&Grid) -> Option<board::Picture> = Grid::picture;

fn match_line(value: Line) {
    match value {
        Line::Row(a) => is::<usize>(a),
        Line::Column(a) => is::<usize>(a),
        Line::Diagonal => {}
        Line::Antidiagonal => {}
    }
}
implements!(Line:
    Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq, Display,
);

has_fields!(Reading { grid: Grid, skipped: Vec<&'static str> });
implements!(Reading: Auto, Clone, Debug, PartialEq, Eq);

has_only_fields!(Repair { at: Cell, number: i64 });
implements!(Repair: Auto, Serialize, Deserialize<'static>, Clone, Copy, Debug, PartialEq, Eq);

has_fields!(Verdict {
    flaws: Vec<Flaw>,
    flaw_count: usize,
    common_sum: Option<i64>,
    repair: Option<Repair>,
});
implements!(Verdict: Auto, Serialize, Deserialize<'static>, Clone, Debug, Default, PartialEq, Eq);
const _: fn(&Verdict) -> bool = Verdict::is_magic;
const _: fn(&Verdict, &Grid) -> Option<board::Picture> = Verdict::picture;

const _: fn(usize) -> Result<Grid, BuildError> = build;
const _: fn(&Grid) -> Verdict = check;
const _: fn(&str) -> Result<Reading, gridlab_engine::ParseError> = read;
