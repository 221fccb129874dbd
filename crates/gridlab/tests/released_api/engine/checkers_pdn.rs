//! `gridlab_engine::checkers::pdn`

use std::fmt::{Debug, Display};

use gridlab_engine::checkers;
use gridlab_engine::checkers::pdn::{
    Fault, FaultKind, MAX_NESTING, MAX_PLIES, MAX_TAGS, MAX_TEXT_BYTES, Reader, Record, read,
};
use serde::Serialize;

use crate::Auto;

has_fields!(Fault {
    kind: FaultKind,
    error: gridlab_engine::ParseError,
    written: Option<String>,
    alternatives: Vec<checkers::Move>,
});
implements!(Fault: Auto, Clone, Debug, PartialEq, Eq);

fn match_fault_kind(value: FaultKind) {
    match value {
        FaultKind::Illegal => {}
        FaultKind::Ambiguous => {}
        FaultKind::Unreadable => {}
        FaultKind::OtherGame => {}
        _ => {}
    }
}
implements!(FaultKind: Auto, Serialize, Clone, Copy, Debug, PartialEq, Eq);

implements!(Reader: Auto, Default);
const _: fn() -> Reader = Reader::new;
fn reader_read_line(this: &mut Reader, text: &str, found: impl FnMut(Record)) {
    Reader::read_line(this, text, found)
}
const _: fn(Reader) -> Option<Record> = Reader::finish;

implements!(Record: Auto, Display, Clone, Debug, PartialEq, Eq);
const _: fn(checkers::Game) -> Record = Record::new;
const _: fn(&Record) -> &checkers::Game = Record::game;
const _: fn(&Record) -> Option<&Fault> = Record::fault;
const _: fn(&Record) -> usize = Record::line;
const _: fn(&Record) -> &[(String, String)] = Record::tags;
fn record_tag<'s>(this: &'s Record, name: &str) -> Option<&'s str> {
    Record::tag(this, name)
}
const _: fn(&mut Record, &str, &str) = Record::set_tag;
fn record_comments(this: &Record, plies: usize) -> impl Iterator<Item = &str> {
    Record::comments(this, plies)
}

const _: usize = MAX_NESTING;
const _: usize = MAX_PLIES;
const _: usize = MAX_TAGS;
const _: usize = MAX_TEXT_BYTES;
const _: fn(&str) -> Vec<Record> = read;
