//! `gridlab_engine`

mod board;
mod checkers;
mod checkers_pdn;
mod control;
mod magic;
mod queens;
mod ricochet;
mod robot;
mod tictactoe;

use std::fmt::{Debug, Display};

use gridlab_engine::{Cancelled, ParseError, Place, Quiet, Watch};

use crate::Auto;

const _: Cancelled = Cancelled;
implements!(Cancelled: Auto, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);
implements!(gridlab_engine::checkers::PerftError: From<Cancelled>);
implements!(gridlab_engine::queens::Error: From<Cancelled>);

has_fields!(ParseError { place: Option<Place>, cause: String, help: Option<String> });
implements!(ParseError: Auto, Clone, Debug, PartialEq, Eq, std::error::Error, Display);
fn parse_error_new(cause: impl Into<String>) -> ParseError {
    ParseError::new(cause)
}
const _: fn(ParseError, Place) -> ParseError = ParseError::at;
fn parse_error_help(this: ParseError, help: impl Into<String>) -> ParseError {
    ParseError::help(this, help)
}

has_only_fields!(Place { line: usize, column: usize, length: usize });
implements!(Place: Auto, Clone, Copy, Debug, PartialEq, Eq);
const fn place_line(line: usize) -> Place {
    Place::line(line)
}
const _: fn(&str, &str) -> Place = Place::of;

has_only_fields!(Quiet<'static> { 0: &'static dyn Watch });
implements!(Quiet<'static>: Send, Sync, Unpin, Clone, Copy);
implements!(Quiet<'_>: Watch);

struct LeastWatch;
impl Watch for LeastWatch {}
struct WholeWatch;
impl Watch for WholeWatch {
    fn progress(&self, _: u64, _: u64) {
        unimplemented!()
    }
    fn cancelled(&self) -> bool {
        unimplemented!()
    }
}
implements!(dyn Watch: Sync);
implements!((): Watch);
implements!(Quiet<'_>: Watch);
