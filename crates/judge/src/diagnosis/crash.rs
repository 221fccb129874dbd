//! What to try after a crash.

use super::meaning::Said;
use crate::language::Listing;
use crate::protocol::{Ending, Exit, Run};
use crate::referee::Signal;
use crate::{Cause, Failure, Source, Verdict};

const ZERO: &str = "Check each / and %: the number after it must not be 0.";
const ENDLESS_RECURSION: &str = "A function calls itself without end. Give it a case that returns, and make sure it is reached.";

/// `failure`, with help if it is a crash of a kind that is known.
pub(crate) fn explain_crash(failure: Failure, run: &Run) -> Failure {
    match advice(run) {
        Some(advice) if failure.verdict == Verdict::Crash => failure.help(advice),
        _ => failure,
    }
}

/// What the exception that ended a program means, where its language knows.
pub(crate) fn exception(failure: &Failure, source: &Source) -> Option<Cause> {
    if failure.verdict != Verdict::Crash {
        return None;
    }
    let listing = Listing::of(source);
    let exceptions = source.language.description().knowledge.exceptions;
    let message = failure.message.to_string();
    let said = Said::new(&message, "", failure.line, &listing);
    Some(Cause::new(failure.line, said.explain(exceptions, source, &listing)?))
}

fn advice(run: &Run) -> Option<&'static str> {
    match &run.ending {
        Ending::Raised(text) => exception_advice(text.lines().next()?),
        Ending::Exited(Exit::Signal(number)) => Signal::of(*number, &run.stderr).map(signal_advice),
        _ => None,
    }
}

fn signal_advice(signal: Signal) -> &'static str {
    match signal {
        Signal::StackOverflow => ENDLESS_RECURSION,
        Signal::BadAddress => {
            "Look for an index outside its array, a pointer that was never set, or a function that calls itself without end."
        }
        Signal::DivisionByZero => ZERO,
        Signal::Abort => "Look for an assertion that failed, or a write past the end of an array.",
        Signal::Trap => "Look for a function that ends without returning its value.",
    }
}

fn exception_advice(headline: &str) -> Option<&'static str> {
    const INDEX: &str =
        "An index is outside its list. Indexes run from 0 to one less than the length.";
    const INPUT: &str =
        "It read more input than there is. Compare what it reads with the statement.";
    const SANDBOX: &str =
        "Programs here may not use files or the network, or start other programs.";
    const ADVICE: &[(&[&str], &str)] = &[
        (&["RecursionError", "StackOverflowError"], ENDLESS_RECURSION),
        (&["IndexError", "IndexOutOfBounds", "index out of bounds", "_range_check"], INDEX),
        (&["EOFError", "NoSuchElementException"], INPUT),
        (&["PermissionError", "Permission denied", "not implemented", "not permitted"], SANDBOX),
        (
            &["ModuleNotFoundError"],
            "A program is one file, and may import `robot` and the standard library.",
        ),
        (&["by zero"], ZERO),
        (&["with overflow"], "A number left its type's range. An unsigned one cannot go below 0."),
    ];
    let matches = |signs: &[&str]| signs.iter().any(|sign| headline.contains(sign));
    ADVICE.iter().find(|(signs, _)| matches(signs)).map(|(_, advice)| *advice)
}
