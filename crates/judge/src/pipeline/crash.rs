//! What a crash leaves for the tutor to explain.

use gridlab_messages::message;
use gridlab_text::shorten;

use crate::protocol::{Ending, Exit, Run};
use crate::referee::Signal;
use crate::{Complaint, Failure, Verdict};

/// `failure`, with what ended `run` if it is a crash. A signal of many causes gets only help.
pub(super) fn described(failure: Failure, run: &Run) -> Failure {
    let headline = match &run.ending {
        _ if failure.verdict != Verdict::Crash => return failure,
        Ending::Raised(text) => text.lines().next().unwrap_or_default(),
        Ending::Exited(Exit::Signal(number)) => match Signal::of(*number, &run.stderr) {
            Some(Signal::StackOverflow) => "signal: stack overflow",
            Some(Signal::DivisionByZero) => "signal: division by zero",
            Some(Signal::BadAddress) => return failure.help(message!("tutor-bad-address")),
            Some(Signal::Abort) => return failure.help(message!("tutor-abort")),
            Some(Signal::Trap) => return failure.help(message!("tutor-trap")),
            None => return failure,
        },
        _ => return failure,
    };
    let complaint = Complaint { headline: shorten(headline, 300), ..Complaint::default() };
    Failure { complaint: Some(complaint.into()), ..failure }
}
