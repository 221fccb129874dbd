//! The verdict on how a run ended, whatever its answer.

use gridlab_text::shorten;

use super::Conditions;
use crate::protocol::{Ending, Excess, Exit, Run};
use crate::{Failure, Verdict};

/// What went wrong in the running itself. The help for a crash is left to the diagnosis.
pub(crate) fn failure_of(run: &Run, conditions: &Conditions) -> Option<Failure> {
    let failure = match &run.ending {
        Ending::Finished | Ending::Stopped => return None,
        Ending::Exited(_) if run.stderr.contains("memory allocation of") => {
            over(Excess::Memory, conditions)
        }
        Ending::Over(excess) => over(*excess, conditions),
        Ending::Exited(Exit::Signal(signal)) => signalled(*signal, &run.stderr),
        Ending::Exited(Exit::Code(code)) => {
            crash(format!("The program ended with status {code}, which means that it failed."))
                .help("End with status 0: return 0 from main, or exit(0).")
        }
        Ending::Raised(text) => raised(text),
        Ending::Output => {
            let megabytes = conditions.limits.output_mb.0;
            let message =
                format!("The program kept printing, past its {megabytes} MB or its time.");
            Failure::new(Verdict::OutputLimit, message)
                .help("Look for a loop that prints or displays, and never ends.")
        }
        Ending::NoRobot => crash("The program called the robot, but this exercise has none.")
            .help("Read standard input, and print the answer."),
        Ending::Garbled => crash("The program disturbed the robot's connection to gridlab.")
            .help("Use only the robot's own functions, and leave other open files alone."),
    };
    Some(failure.at(run.location))
}

/// How a run of one of the teacher's own programs ended, where that is not as it should.
pub(crate) fn helper_fault(run: &Run) -> String {
    let what = match &run.ending {
        Ending::Finished => "it ended with status 0".into(),
        Ending::Exited(Exit::Code(code)) => format!("it ended with status {code}"),
        Ending::Exited(Exit::Signal(signal)) => format!("it crashed, with signal {signal}"),
        Ending::Raised(text) => shorten(text.lines().next().unwrap_or_default(), 300),
        Ending::Over(Excess::Memory) => "it needed too much memory".into(),
        Ending::Over(_) => "it took too long".into(),
        Ending::Output => "it printed too much".into(),
        Ending::Stopped | Ending::NoRobot | Ending::Garbled => "it called the robot".into(),
    };
    match run.location {
        Some(location) => format!("{what} (line {})", location.line),
        None => what,
    }
}

fn crash(message: impl Into<String>) -> Failure {
    Failure::new(Verdict::Crash, message.into())
}

fn over(excess: Excess, conditions: &Conditions) -> Failure {
    let seconds = conditions.cpu.as_secs_f64();
    let (verdict, message, help) = match excess {
        Excess::Memory => (
            Verdict::MemoryLimit,
            format!("The program needed more than {} MB of memory.", conditions.limits.memory_mb.0),
            "Look for a list that grows for ever, or an array far larger than it needs to be.",
        ),
        Excess::Input => (
            Verdict::TimeLimit,
            "The program is waiting for input that never comes.".into(),
            "Nobody types here. Remove what reads the keyboard; the robot learns its world by asking about doors.",
        ),
        Excess::Sleep => (
            Verdict::TimeLimit,
            format!("The program did nothing for {} s, and did not end.", 2.0 * seconds),
            "It is asleep or waiting for input. Remove any pause, and any read from the keyboard.",
        ),
        Excess::Cpu | Excess::Starved => (
            Verdict::TimeLimit,
            format!("The program was still running after {seconds} s of processor time."),
            "Look for a loop that never ends: something in it must change its condition.",
        ),
    };
    Failure::new(verdict, message).help(help)
}

fn raised(text: &str) -> Failure {
    let (headline, traceback) = text.split_once('\n').unwrap_or((text, ""));
    let detail = (traceback.lines().count() > 1).then(|| shorten(traceback, 1500));
    Failure { detail, ..crash(format!("The program crashed: {}", shorten(headline, 300))) }
}

fn signalled(signal: i32, stderr: &str) -> Failure {
    let what = match Signal::of(signal, stderr) {
        Some(Signal::StackOverflow) => "its stack overflowed",
        Some(Signal::BadAddress) => "it used memory that is not its own (a segmentation fault)",
        Some(Signal::DivisionByZero) => "it divided by zero",
        Some(Signal::Abort) => "it aborted",
        Some(Signal::Trap) => "it reached a place that it cannot go on from",
        None => return crash(format!("The program was ended by signal {signal}.")),
    };
    // What aborts says why on its last line.
    let last_line = stderr.lines().rfind(|line| !line.trim().is_empty());
    let detail = last_line.filter(|_| signal == SIGABRT).map(|line| shorten(line, 300));
    Failure { detail, ..crash(format!("The program crashed: {what}.")) }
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
