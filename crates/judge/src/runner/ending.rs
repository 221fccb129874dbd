//! How a case ended, in words that a beginner can act on.

use std::time::Duration;

use gridlab_text::shorten;

use super::Ran;
use super::meter::Excess;
use crate::exercise::Limits;
use crate::os::Exit;
use crate::{Failure, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    Finished,
    /// The robot's channel ended it, and knows why.
    Stopped,
    Exited(Exit),
    /// An exception or a panic: its message, then its traceback.
    Raised(String),
    Over(Excess),
    Output,
    /// It called the robot in a case that has none.
    NoRobot,
    /// It broke the protocol.
    Garbled,
}

impl Ran {
    /// What went wrong in the running itself, whatever the answer.
    pub fn failure(&self, limits: Limits, cpu: Duration) -> Option<Failure> {
        let seconds = cpu.as_secs_f64();
        let crash = |message: &str| Failure::new(Verdict::Crash, message);
        let time = |message: &str| Failure::new(Verdict::TimeLimit, message);
        let memory = || {
            let message =
                format!("The program needed more than {} MB of memory.", limits.memory_mb.0);
            Failure::new(Verdict::MemoryLimit, message).help(
                "Look for a list that grows for ever, or an array far larger than it needs to be.",
            )
        };
        let failure = match &self.ending {
            Ending::Finished | Ending::Stopped => return None,
            Ending::Exited(_) if self.stderr.contains("memory allocation of") => memory(),
            Ending::Over(Excess::Memory) => memory(),
            Ending::Exited(Exit::Signal(signal)) => {
                let tail = self.stderr.lines().rev().find(|line| !line.trim().is_empty());
                let detail = tail.filter(|_| *signal == 6).map(|line| shorten(line, 300));
                Failure { detail, ..signalled(*signal, &self.stderr) }
            }
            Ending::Exited(Exit::Code(code)) => {
                crash(&format!("The program ended with status {code}, which means that it failed."))
                    .help("End with status 0: return 0 from main, or exit(0).")
            }
            Ending::Raised(text) => {
                let (headline, traceback) = text.split_once('\n').unwrap_or((text, ""));
                Failure {
                    help: advice(headline).map(Into::into),
                    detail: (traceback.lines().count() > 1).then(|| shorten(traceback, 1500)),
                    ..crash(&format!("The program crashed: {}", shorten(headline, 300)))
                }
            }
            Ending::Over(Excess::Input) => time("The program is waiting for input that never comes.")
                .help("Nobody types here. Remove what reads the keyboard; the robot learns its world by asking about doors."),
            Ending::Over(Excess::Sleep) => {
                time(&format!("The program did nothing for {} s, and did not end.", 2.0 * seconds))
                    .help("It is asleep or waiting for input. Remove any pause, and any read from the keyboard.")
            }
            Ending::Over(Excess::Cpu | Excess::Starved) => {
                time(&format!("The program was still running after {seconds} s of processor time."))
                    .help("Look for a loop that never ends: something in it must change its condition.")
            }
            Ending::Output => {
                let message = format!("The program kept printing, past its {} MB or its time.", limits.output_mb.0);
                Failure::new(Verdict::OutputLimit, message)
                    .help("Look for a loop that prints or displays, and never ends.")
            }
            Ending::NoRobot => crash("The program called the robot, but this exercise has none.")
                .help("Read standard input, and print the answer."),
            Ending::Garbled => crash("The program disturbed the robot's connection to gridlab.")
                .help("Use only the robot's own functions, and leave other open files alone."),
        };
        Some(failure.at(self.line))
    }
}

const ZERO: &str = "Check each / and %: the number after it must not be 0.";
const ENDLESS_RECURSION: &str = "A function calls itself without end. Give it a case that returns, and make sure it is reached.";

fn signalled(signal: i32, stderr: &str) -> Failure {
    let (what, help) = match signal {
        _ if stderr.contains("overflowed its stack") => ("its stack overflowed", ENDLESS_RECURSION),
        7 | 10 | 11 => (
            "it used memory that is not its own (a segmentation fault)",
            "Look for an index outside its array, a pointer that was never set, or a function that calls itself without end.",
        ),
        8 => ("it divided by zero", ZERO),
        6 => (
            "it aborted",
            "Look for an assertion that failed, or a write past the end of an array.",
        ),
        4 | 5 => (
            "it reached a place that it cannot go on from",
            "Look for a function that ends without returning its value.",
        ),
        _ => {
            return Failure::new(
                Verdict::Crash,
                format!("The program was ended by signal {signal}."),
            );
        }
    };
    Failure::new(Verdict::Crash, format!("The program crashed: {what}.")).help(help)
}

fn advice(headline: &str) -> Option<&'static str> {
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
        (
            &["'can_move' is not", "'move_robot' is not", "'display' is not"],
            "Begin with: from robot import can_move, move_robot, display",
        ),
        (
            &["'canMove'", "'moveRobot'"],
            "In Python, the robot's functions are can_move, move_robot and display.",
        ),
        (&["by zero"], ZERO),
        (
            &["NameError"],
            "Check the name's spelling, and that it is given a value before this line.",
        ),
        (&["with overflow"], "A number left its type's range. An unsigned one cannot go below 0."),
    ];
    let matches = |signs: &[&str]| signs.iter().any(|sign| headline.contains(sign));
    ADVICE.iter().find(|advice| matches(advice.0)).map(|advice| advice.1)
}
