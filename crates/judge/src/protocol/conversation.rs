//! The judge's side of one case. A host carries the lines, and does as each [`Turn`] says.

use std::time::Duration;

use super::printed::{self, Request};
use super::recording::{OUTPUT_LIMITS, Recording};
use super::wire::{self, Event};
use super::{Call, Ending, Excess, Exit, Feed, Run};
use crate::{Error, Location};

/// What each line from a runner counts for against the output limit, beyond its length.
const LINE_COST: u64 = 32;
/// Moves, reads and time have limits of their own, so their lines are free up to this length.
const MAX_FREE_LINE: usize = 40;
/// Enough to tell where a case's time goes.
const MAX_BUSY_LINES: usize = 100;
/// More than a runner sends.
const MAX_REQUESTS: usize = 100;
/// Short lines print so slowly that time runs out first. Past this, printing was the cause.
const FLOOD_BYTES: u64 = 128 << 10;
/// How much is kept of printing that is not the answer.
const CHATTER_BYTES: u64 = 1 << 16;

/// One case in progress.
pub struct Conversation<'a> {
    feed: Feed<'a>,
    max_output_bytes: u64,
    /// What the lines so far count for against that.
    said_bytes: u64,
    /// The first thing that went wrong. What follows is only its echo.
    cause: Option<Ending>,
    location: Option<Location>,
    frames: Vec<u64>,
    busy_lines: Vec<Location>,
    requests: Vec<Request>,
    recording: Recording,
    keeps_process: bool,
}

/// What a host must do after a line from the runner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Wait for the next line.
    Listen,
    /// Send this byte, then wait for the next line.
    Reply(u8),
    /// The case is over, and the runner is ready for another.
    Ended {
        /// How the program ended.
        exit: Exit,
        /// The most memory that it held.
        peak_bytes: u64,
    },
    /// The case is over, and the program must be killed.
    Kill(Ending),
}

/// What a host saw of a case, beside the runner's lines.
#[derive(Clone, Debug)]
pub struct Observed {
    /// How the case ended at last.
    pub ending: Ending,
    /// Whether the host had to kill the program.
    pub was_killed: bool,
    /// The program's time on a processor.
    pub cpu: Duration,
    /// Its time asleep.
    pub asleep: Duration,
    /// How much it printed, on both streams.
    pub printed_bytes: u64,
}

impl<'a> Conversation<'a> {
    /// A case that gives `feed`, and allows so much output.
    pub fn new(feed: Feed<'a>, max_output_bytes: u64) -> Self {
        Self {
            feed,
            max_output_bytes,
            said_bytes: 0,
            cause: None,
            location: None,
            frames: Vec::new(),
            busy_lines: Vec::new(),
            requests: Vec::new(),
            recording: Recording::default(),
            keeps_process: false,
        }
    }

    /// The program's standard input, if it has any.
    pub fn input(&self) -> Option<&'a str> {
        match self.feed {
            Feed::Input(input) | Feed::Typed(input) | Feed::RobotAndKeys(_, input) => Some(input),
            Feed::Robot(_) => None,
        }
    }

    /// The byte that starts the case.
    pub fn opening(&self) -> u8 {
        match &self.feed {
            Feed::Robot(channel) | Feed::RobotAndKeys(channel, _) => wire::START + channel.doors(),
            Feed::Input(_) | Feed::Typed(_) => wire::START,
        }
    }

    /// Whether `unread_bytes` more from the runner would pass the output limit.
    pub fn overflows(&self, unread_bytes: usize) -> bool {
        self.said_bytes + unread_bytes as u64 > self.max_output_bytes
    }

    /// Whether the case ended in a process that will run the next one too.
    pub fn keeps_process(&self) -> bool {
        self.keeps_process
    }

    /// Takes one line from the runner, without its end.
    pub fn hear(&mut self, line: &[u8]) -> Result<Turn, Error> {
        if self.overflows(line.len()) {
            return Ok(Turn::Kill(Ending::Output));
        }
        if self.recording.take_line(line) {
            let is_full = self.recording.log.len() as u64 > OUTPUT_LIMITS * self.max_output_bytes;
            return Ok(if is_full { Turn::Kill(Ending::Output) } else { Turn::Listen });
        }
        let event = Event::read(line);
        let is_free = matches!(
            event,
            Some(Event::Call(Call::Move(_), _) | Event::Step(..) | Event::Busy(_) | Event::Read(_))
        );
        if !is_free || line.len() > MAX_FREE_LINE {
            self.said_bytes += line.len() as u64 + LINE_COST;
        }
        match event {
            None if line.is_empty() => {}
            None | Some(Event::Ready) => return Ok(Turn::Kill(Ending::Garbled)),
            Some(Event::End { exit, peak_bytes }) => return Ok(Turn::Ended { exit, peak_bytes }),
            Some(Event::Done(status)) => {
                self.keeps_process = true;
                return Ok(Turn::Ended { exit: Exit::Code(status), peak_bytes: 0 });
            }
            Some(Event::Step(direction, line)) => {
                // If it is refused, the program learns so at the next move that it waits for.
                self.answer(Call::Move(direction), line);
            }
            Some(Event::Fault(cause)) => return Err(Error::runner(&cause)),
            Some(Event::Call(call, line)) => return Ok(self.answer(call, line)),
            Some(Event::Frames(frames)) => self.frames = frames,
            Some(Event::At(line)) if self.cause.is_none() => self.location = line,
            Some(Event::Busy(line)) if self.busy_lines.len() < MAX_BUSY_LINES => {
                self.busy_lines.extend(line)
            }
            Some(Event::Read(request)) if matches!(self.feed, Feed::Typed(typed) if request.given >= typed.len()) =>
            {
                self.requests.push(request);
                return Ok(Turn::Kill(Ending::Stopped));
            }
            Some(Event::Read(request)) if self.requests.len() < MAX_REQUESTS => {
                self.requests.push(request)
            }
            Some(Event::At(_) | Event::Busy(_) | Event::Read(_)) => {}
            Some(Event::Input(line)) => self.blame(Ending::Over(Excess::Input), line),
            Some(Event::Memory(line)) => self.blame(Ending::Over(Excess::Memory), line),
            Some(Event::Crash(text, line)) => self.blame(Ending::Raised(text), line),
        }
        Ok(Turn::Listen)
    }

    fn answer(&mut self, call: Call, line: Option<Location>) -> Turn {
        let waits = matches!(call, Call::Move(_));
        if self.cause.is_some() {
            return if waits { Turn::Reply(wire::REFUSED) } else { Turn::Listen };
        }
        self.recording.note(&call);
        let cause = match &mut self.feed {
            Feed::Input(_) | Feed::Typed(_) => Ending::NoRobot,
            Feed::Robot(channel) | Feed::RobotAndKeys(channel, _) => {
                match (channel.hear(call, line), waits) {
                    (true, true) => return Turn::Reply(wire::MOVED + channel.doors()),
                    (true, false) => return Turn::Listen,
                    (false, _) => Ending::Stopped,
                }
            }
        };
        self.blame(cause.clone(), line);
        // A program that waits for a reply ends itself when it is refused.
        if waits { Turn::Reply(wire::REFUSED) } else { Turn::Kill(cause) }
    }

    fn blame(&mut self, cause: Ending, line: Option<Location>) {
        if self.cause.is_none() {
            self.cause = Some(cause);
            self.location = line;
        }
    }

    /// The whole run. `take_printed` gives up to so many bytes of standard output and of error.
    pub fn finish(
        self,
        observed: Observed,
        take_printed: impl FnOnce(u64) -> Result<[Vec<u8>; 2], Error>,
    ) -> Result<Run, Error> {
        let Observed { ending, was_killed, cpu, asleep, printed_bytes } = observed;
        let prints_answer = matches!(self.feed, Feed::Input(_) | Feed::Typed(_));
        let input = self.input().unwrap_or_default();
        let has_cause = self.cause.is_some();
        let ending = match self.cause.unwrap_or(ending) {
            _ if printed_bytes > self.max_output_bytes => Ending::Output,
            Ending::Over(Excess::Cpu) if printed_bytes > FLOOD_BYTES => Ending::Output,
            ending => ending,
        };
        // A program may answer, and then fail as it asks for more.
        let may_have_answered = match ending {
            Ending::Finished | Ending::Exited(Exit::Code(_)) => true,
            _ => self.requests.iter().any(|request| request.given >= input.len()),
        };
        let is_answer = prints_answer && may_have_answered;
        let kept_bytes = if is_answer { self.max_output_bytes } else { CHATTER_BYTES };
        let bytes = take_printed(kept_bytes)?;
        let [stdout, stderr] = bytes.each_ref().map(|bytes| printed::text_of(bytes));
        let (reads, asked_past_end) = printed::reads(&self.requests, input, &bytes[0], &stdout);
        // A runner says where it is after a second, which a flood may or may not last.
        let is_flood = ending == Ending::Output && !has_cause;
        let (location, frames) =
            if is_flood { (None, Vec::new()) } else { (self.location, self.frames) };
        let busy_lines = self.busy_lines;
        let mut recording = self.recording;
        if !recording.log.is_empty() {
            [recording.printed, _] = bytes;
        }
        Ok(Run {
            ending,
            stdout,
            stderr,
            reads,
            asked_past_end,
            location,
            frames,
            busy_lines,
            cpu,
            asleep,
            was_killed,
            recording,
        })
    }
}
