//! `gridlab_text`

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::io;
use std::io::{BufWriter, Read};
use std::path::Path;

use gridlab_text::{
    LineError, Lines, counted, decode, grouped, pattern, printable, save, save_with, shorten,
    suggest,
};

use crate::is;

fn match_line_error(value: LineError) {
    match value {
        LineError::Io(a) => is::<io::Error>(a),
        LineError::TooLong { line, max_bytes } => is::<(usize, usize)>((line, max_bytes)),
    }
}
implements!(LineError: Send, Sync, Unpin, Debug, std::error::Error, Display, From<io::Error>);

implements!(Lines<'static>: Unpin);
fn lines_new<'a>(source: impl Read + 'a, max_bytes: usize) -> Result<Lines<'a>, LineError> {
    Lines::new(source, max_bytes)
}
fn lines_next_line<'s, 'a>(
    this: &'s mut Lines<'a>,
) -> Result<Option<(usize, Cow<'s, str>)>, LineError> {
    Lines::next_line(this)
}

fn call_counted(number: impl ToString, noun: &str) -> String {
    counted(number, noun)
}
const _: fn(&[u8]) -> String = decode;
fn call_grouped(number: impl ToString) -> String {
    grouped(number)
}
const _: fn(&str) -> String = printable;
fn call_save(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    save(path, contents)
}
fn call_save_with(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    save_with(path, write)
}
const _: fn(&str, usize) -> String = shorten;
fn call_suggest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    suggest(typed, names)
}
