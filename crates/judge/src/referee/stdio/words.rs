//! A program's output as words, whatever its spacing.

use gridlab_engine::{ParseError, Place};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;
use serde_json::Value;

use crate::{Failure, Verdict};

/// Commas and brackets count as spaces, so that a printed list is an answer too.
pub(super) fn words(output: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;[](){}\u{feff}".contains(c);
    output.split(is_gap).filter(|word| !word.is_empty())
}

/// The output's words, if they are all whole numbers and there is one at least. `36.0` is whole.
pub(super) fn integers(output: &str) -> Option<Vec<i64>> {
    let whole = |word: &str| match word.split_once('.') {
        Some((whole, zeros)) if zeros.bytes().all(|byte| byte == b'0') => whole.parse().ok(),
        _ => word.parse().ok(),
    };
    words(output).map(whole).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

/// The output on one short line.
pub(super) fn brief(output: &str) -> String {
    shorten(&output.split_whitespace().take(100).collect::<Vec<_>>().join(" "), 100)
}

/// The failure of an output that is not the `wanted` sort of thing at all.
pub(super) fn unreadable(output: &str, wanted: Message) -> Failure {
    if output.trim().is_empty() {
        return Failure::new(Verdict::NoAnswer, message!("puzzle-silent"))
            .help(message!("puzzle-silent-help", wanted));
    }
    let got = brief(output);
    let failure = Failure::new(Verdict::NoAnswer, message!("puzzle-unreadable", got, wanted));
    Failure { got: got.into(), ..failure.help(message!("puzzle-unreadable-help")) }
}

pub(super) fn wrong(message: Message, got: impl Into<Value>) -> Failure {
    Failure { got: got.into(), ..Failure::new(Verdict::WrongAnswer, message) }
}

pub(super) fn expecting(expected: impl Into<Value>, failure: Failure) -> Failure {
    Failure { expected: expected.into(), ..failure }
}

/// An input that is one number, from 1 to `max`.
pub(super) fn read_n(text: &str, max: u32) -> Result<u32, ParseError> {
    text.trim().parse().ok().filter(|n| (1..=max).contains(n)).ok_or_else(|| {
        let error = ParseError::new(message!("cases-not-n", max));
        error.at(Place::of(text.trim().lines().next().unwrap_or(text), text))
    })
}
