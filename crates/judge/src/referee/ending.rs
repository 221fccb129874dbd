//! The verdict on how a run ended, whatever its answer.

use gridlab_messages::{Message, message};
use gridlab_text::shorten;

use super::Conditions;
use crate::protocol::{Ending, Excess, Exit, Run};
use crate::{Failure, Verdict};

/// An ending that is no failure after an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowed {
    /// With this status, which is not 0.
    Status(i32),
    /// It went wrong only after it asked for input that no case has.
    AskedAgain,
    /// It ran into a limit while it printed one solution after another.
    Unfinished,
}

impl Allowed {
    /// The status that a program chose to end with.
    pub fn status_of(run: &Run) -> Option<Self> {
        match &run.ending {
            Ending::Exited(Exit::Code(code)) if !ran_out_of_memory(run) => {
                Some(Self::Status(*code))
            }
            // Python's `sys.exit("Bye")`, which its runner tells as an exception to keep the text.
            Ending::Raised(text) if text.starts_with("SystemExit:") => Some(Self::Status(1)),
            _ => None,
        }
    }

    pub fn note(self) -> Message {
        match self {
            Self::Status(status) => message!("answer-note-status", status),
            Self::AskedAgain => message!("answer-note-asks-again"),
            Self::Unfinished => message!("answer-note-unfinished"),
        }
    }
}

fn ran_out_of_memory(run: &Run) -> bool {
    run.stderr.contains("memory allocation of")
}

/// What went wrong in the running itself. The help for a crash is left to the diagnosis.
pub(crate) fn failure_of(run: &Run, conditions: &Conditions) -> Option<Failure> {
    let failure = match &run.ending {
        Ending::Finished | Ending::Stopped => return None,
        Ending::Exited(_) if ran_out_of_memory(run) => over(Excess::Memory, conditions),
        Ending::Over(excess) => over(*excess, conditions),
        Ending::Exited(Exit::Signal(signal)) => signalled(*signal, &run.stderr),
        Ending::Exited(Exit::Code(status)) => {
            crash(message!("ending-status", status)).help(message!("ending-status-help"))
        }
        Ending::Raised(text) => raised(text),
        Ending::Output => {
            let megabytes = conditions.limits.output_mb.0.to_string();
            Failure::new(Verdict::OutputLimit, message!("ending-output", megabytes))
                .help(message!("ending-output-help"))
        }
        Ending::NoRobot => {
            crash(message!("ending-no-robot")).help(message!("ending-no-robot-help"))
        }
        Ending::Garbled => crash(message!("ending-garbled")).help(message!("ending-garbled-help")),
    };
    Some(failure.at(run.location))
}

/// How a run of one of the teacher's own programs ended, where that is not as it should.
pub(crate) fn helper_fault(run: &Run) -> Message {
    let what = match &run.ending {
        Ending::Finished => message!("ending-helper-status", status = 0),
        Ending::Exited(Exit::Code(status)) => message!("ending-helper-status", status),
        Ending::Exited(Exit::Signal(signal)) => message!("ending-helper-signal", signal),
        Ending::Raised(text) => {
            Message::verbatim(shorten(text.lines().next().unwrap_or_default(), 300))
        }
        Ending::Over(Excess::Memory) => message!("ending-helper-memory"),
        Ending::Over(_) => message!("ending-helper-time"),
        Ending::Output => message!("ending-helper-output"),
        Ending::Stopped | Ending::NoRobot | Ending::Garbled => message!("ending-helper-robot"),
    };
    run.location.map_or(what.clone(), |at| message!("ending-helper-line", what, line = at.line))
}

fn crash(message: Message) -> Failure {
    Failure::new(Verdict::Crash, message)
}

fn over(excess: Excess, conditions: &Conditions) -> Failure {
    let seconds = conditions.cpu.as_secs_f64();
    let time = |message, help| Failure::new(Verdict::TimeLimit, message).help(help);
    match excess {
        Excess::Memory => {
            let megabytes = conditions.limits.memory_mb.0.to_string();
            Failure::new(Verdict::MemoryLimit, message!("ending-memory", megabytes))
                .help(message!("ending-memory-help"))
        }
        Excess::Input => time(message!("ending-input"), message!("ending-input-help")),
        Excess::Sleep => time(
            message!("ending-sleep", seconds = (2.0 * seconds).to_string()),
            message!("ending-sleep-help"),
        ),
        Excess::Cpu | Excess::Starved => time(
            message!("ending-time", seconds = seconds.to_string()),
            message!("ending-time-help"),
        ),
    }
}

fn raised(text: &str) -> Failure {
    let (headline, traceback) = text.split_once('\n').unwrap_or((text, ""));
    let detail = (traceback.lines().count() > 1).then(|| shorten(traceback, 1500));
    Failure { detail, ..crash(message!("ending-raised", error = shorten(headline, 300))) }
}

fn signalled(signal: i32, stderr: &str) -> Failure {
    let what = match Signal::of(signal, stderr) {
        Some(Signal::StackOverflow) => message!("ending-stack"),
        Some(Signal::BadAddress) => message!("ending-address"),
        Some(Signal::DivisionByZero) => message!("ending-division"),
        Some(Signal::Abort) => message!("ending-abort"),
        Some(Signal::Trap) => message!("ending-trap"),
        None => return crash(message!("ending-signal", signal)),
    };
    // What aborts says why on its last line.
    let last_line = stderr.lines().rfind(|line| !line.trim().is_empty());
    let detail = last_line.filter(|_| signal == SIGABRT).map(|line| shorten(line, 300));
    Failure { detail, ..crash(what) }
}

const SIGABRT: i32 = 6;

/// What a signal that ends a program means.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    StackOverflow,
    BadAddress,
    DivisionByZero,
    Abort,
    Trap,
}

impl Signal {
    pub fn of(number: i32, stderr: &str) -> Option<Self> {
        match number {
            _ if stderr.contains("overflowed its stack") => Some(Self::StackOverflow),
            7 | 10 | 11 => Some(Self::BadAddress),
            8 => Some(Self::DivisionByZero),
            SIGABRT => Some(Self::Abort),
            4 | 5 => Some(Self::Trap),
            _ => None,
        }
    }
}
