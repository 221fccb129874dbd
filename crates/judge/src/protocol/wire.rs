//! The protocol between the judge and a runner, over the runner's first standard input and output.
//!
//! The runner moves those aside, and gives the program the file `out` as its standard output. Its
//! standard input is the file `in` if `GRIDLAB_INPUT` is set, and otherwise never delivers.
//!
//! The judge sends single bytes. Doors are four bits: north 1, south 2, east 4, west 8.
//!
//! | Byte | Meaning |
//! |---|---|
//! | `A` + doors | Start a case |
//! | `a` + doors | The move is made |
//! | `!` | The move is refused: end the case |
//!
//! The runner sends lines `VERB NUMBER TEXT`, with `\\` and `\n` escaped in the text. The number is
//! the source line, or 0; in file N of a program, counted from the main one as 0, it is `LINE:N`.
//! [`Event::read`] lists the verbs. Only `move` gets a reply. A `step` is
//! a move into a room whose doors the runner has been told in this case, so it needs none.
//!
//! As at a keyboard, a read of standard input gets one line, unless it asks for more than 8 KiB.
//! The runner first flushes the program's output. It sends `read 0 GIVEN PRINTED`, which count bytes,
//! for each of the first 64 reads that follows new output, and for the first two that find the end.
//!
//! A program that records its steps sends them as `trace` lines, which `recording.rs` keeps.
//!
//! A case comes to its end in one of three ways.
//! - `end`: it ran in a forked copy, which has ended. Runners fork if `GRIDLAB_FORK` is set.
//! - `done`: the process stays, and puts back its state for the next case. Runners may do so if
//!   `GRIDLAB_WARM` is set; Java's always does.
//! - The runner exits, and is started anew.

use gridlab_messages::{Message, message};

use super::Exit;
use super::printed::Request;
use crate::{Error, Location};

pub(super) const START: u8 = b'A';
pub(super) const MOVED: u8 = b'a';
pub(super) const REFUSED: u8 = b'!';

/// `adapter/driver/start.py` prints this.
pub(super) const DRIVER_START: &str = "\x1egridlab driver\n";

/// `stdout` without what a script printed before its driver began.
pub(crate) fn after_driver_start(stdout: &str) -> &str {
    match stdout.split_once(DRIVER_START) {
        Some((_, after)) => after,
        None => stdout,
    }
}

/// Whether a runner's first `line` says that it is ready. Fails if it says why it is not.
pub fn is_greeting(line: &[u8]) -> Result<bool, Error> {
    match Event::read(line) {
        Some(Event::Fault(cause)) => Err(Error::runner(&cause)),
        event => Ok(event == Some(Event::Ready)),
    }
}

/// What a program asks of the robot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Call {
    /// To go in the direction that this text names.
    Move(String),
    /// A question about a door, told only when its text is no direction.
    Ask(String),
    /// To display a message.
    Say(String),
    /// To be put in a certain kind of world.
    Declare(Declaration),
}

/// What a running program says that it is for. Only an adapter understands it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// One word, such as `size`.
    pub name: String,
    /// The rest, such as `3 4`.
    pub value: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Ready,
    Call(Call, Option<Location>),
    /// A move that waits for no reply.
    Step(String, Option<Location>),
    /// Where a slow program is.
    At(Option<Location>),
    /// The same as offsets in the executable, innermost first; also sent on a crash.
    Frames(Vec<u64>),
    /// Where a program is at a tick of its time, which is sent often once a case takes long.
    Busy(Option<Location>),
    /// It asks for more of its input.
    Read(Request),
    /// It read standard input, where the case has none.
    Input(Option<Location>),
    Crash(String, Option<Location>),
    Memory(Option<Location>),
    /// The runner itself failed.
    Fault(String),
    End {
        exit: Exit,
        peak_bytes: u64,
    },
    /// The case is over, with this status, in a process that will run the next one too.
    Done(i32),
}

impl Event {
    pub fn read(line: &[u8]) -> Option<Self> {
        let line = String::from_utf8_lossy(line);
        let (verb, rest) = line.split_once(' ')?;
        let (number, text) = rest.split_once(' ').unwrap_or((rest, ""));
        let (number, file) = number.split_once(':').unwrap_or((number, "0"));
        let file = file.parse().ok()?;
        let number: i32 = number.parse().ok()?;
        let line = (number > 0).then_some(Location { file, line: number as u32 });
        let text = unescape(text);
        let crash = |cause: Message| Self::Crash(cause.to_string(), line);
        Some(match verb {
            "move" => Self::Call(Call::Move(text), line),
            "step" => Self::Step(text, line),
            "ask" => Self::Call(Call::Ask(text), line),
            "say" => Self::Call(Call::Say(text), line),
            "declare" => {
                let (name, value) = text.split_once(' ')?;
                let declaration = Declaration { name: name.into(), value: value.into() };
                Self::Call(Call::Declare(declaration), line)
            }
            "ready" => Self::Ready,
            "at" => Self::At(line),
            "busy" => Self::Busy(line),
            "frames" => Self::Frames(
                text.split(' ').flat_map(|at| u64::from_str_radix(at, 16)).take(32).collect(),
            ),
            "read" => {
                let (given, printed) = text.split_once(' ')?;
                Self::Read(Request { given: given.parse().ok()?, printed: printed.parse().ok()? })
            }
            "input" => Self::Input(line),
            "crash" => Self::Crash(text, line),
            "uncaught" if text.is_empty() => crash(message!("runner-uncaught")),
            "uncaught" => crash(message!("runner-uncaught-with", what = text)),
            "no-main" => crash(message!("runner-no-main")),
            "memory" => Self::Memory(line),
            "fault" => Self::Fault(text),
            "done" => Self::Done(number),
            // The number is the exit status, or minus the signal; the text is the peak in KiB.
            "end" => Self::End {
                exit: if number < 0 {
                    Exit::Signal(number.saturating_neg())
                } else {
                    Exit::Code(number)
                },
                peak_bytes: text.parse::<u64>().ok()?.saturating_mul(1024),
            },
            _ => return None,
        })
    }
}

fn unescape(text: &str) -> String {
    if !text.contains('\\') {
        return text.to_owned();
    }
    text.split(r"\\").map(|part| part.replace(r"\n", "\n")).collect::<Vec<_>>().join(r"\")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_keep_their_text() {
        let said =
            Event::Call(Call::Say("a\nb\\n \u{fffd}".into()), Some(Location { file: 2, line: 7 }));
        assert_eq!(Event::read(b"say 7:2 a\\nb\\\\n \xff"), Some(said));
    }

    #[test]
    fn any_line_is_read_or_refused() {
        let words = ["end", "declare", "frames", "move", " ", " ", "-2147483648", "9", "\\", "é"];
        let mut random = oorandom::Rand32::new(1);
        let read = (0..20_000).filter_map(|_| {
            let line: String = (0..6).map(|_| words[random.rand_range(0..10) as usize]).collect();
            Event::read(line.as_bytes())
        });
        assert!(read.count() > 0);
    }
}
