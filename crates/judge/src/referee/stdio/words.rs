//! A program's output as words, whatever its spacing.

use gridlab_engine::{ParseError, Place};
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
pub(super) fn unreadable(output: &str, wanted: &str) -> Failure {
    if output.trim().is_empty() {
        return Failure::new(Verdict::NoAnswer, "The program printed nothing.")
            .help(format!("Print {wanted}."));
    }
    let message = format!("The program printed \"{}\", which is not {wanted}.", brief(output));
    let help =
        "Print the answer alone, with no prompt or label. Anything else can go to standard error.";
    Failure { got: brief(output).into(), ..Failure::new(Verdict::NoAnswer, message).help(help) }
}

pub(super) fn wrong(message: impl Into<String>, got: impl Into<Value>) -> Failure {
    Failure { got: got.into(), ..Failure::new(Verdict::WrongAnswer, message.into()) }
}

pub(super) fn expecting(expected: impl Into<Value>, failure: Failure) -> Failure {
    Failure { expected: expected.into(), ..failure }
}

/// An input that is one number, from 1 to `max`.
pub(super) fn read_n(text: &str, max: u32) -> Result<u32, ParseError> {
    text.trim().parse().ok().filter(|n| (1..=max).contains(n)).ok_or_else(|| {
        let error = ParseError::new(format!("a case is one whole number, from 1 to {max}"));
        error.at(Place::of(text.trim().lines().next().unwrap_or(text), text))
    })
}
