//! One program on one case, as its runner saw it.

use std::time::Duration;

use super::{Call, Recording};
use crate::{Error, Location};
use gridlab_engine::board::Square;
use gridlab_engine::robot::World;

/// Runs one program on case after case, each from fresh state.
pub trait Runner {
    /// Runs one case within `cpu`, unless `cancelled` comes true first.
    fn run(
        &mut self,
        feed: Feed,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error>;

    /// Fails if the host is in no state for a program's failure to prove anything.
    fn check_health(&self) -> Result<(), Error> {
        Ok(())
    }

    /// Whether the last case ran in a process that serves several, where state may leak.
    fn was_shared(&self) -> bool {
        false
    }

    /// How many processes it has had to start, on a system that cannot fork.
    fn slow_starts(&self) -> u64 {
        0
    }
}

/// How much a runner's cases may have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sharing {
    /// One process, whose state is put back between them. This is the quickest way.
    Process,
    /// Nothing: each has a process of its own.
    Nothing,
}

/// What one case gives a program.
pub enum Feed<'a> {
    /// A robot, and no standard input.
    Robot(&'a mut dyn Channel),
    /// A robot, and keys on standard input for a program that waits for some.
    RobotAndKeys(&'a mut dyn Channel, &'a str),
    /// Standard input, and no robot.
    Input(&'a str),
    /// What has been typed so far. A program that asks for more is [stopped](Ending::Stopped).
    Typed(&'a str),
}

/// The robot's side of a case.
pub trait Channel {
    /// The doors of the robot's room: north 1, south 2, east 4, west 8.
    fn doors(&self) -> u8;

    /// The world and the room where the robot starts, for a host that keeps runs by their cases.
    fn world(&self) -> Option<(&World, Square)> {
        None
    }

    /// Takes a call from a line of the program. False ends the case.
    fn hear(&mut self, call: Call, location: Option<Location>) -> bool;
}

/// What a program did in one case.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// The first cause of its end.
    pub ending: Ending,
    /// What it printed.
    pub stdout: String,
    /// What it printed to standard error.
    pub stderr: String,
    /// Its prompts: the requests, among the first 64, before which it had printed something new.
    /// This and the next are evidence that not every runner can give.
    pub reads: Vec<InputRead>,
    /// How many bytes of `stdout` it had printed when it first asked for input after the last line.
    pub asked_past_end: Option<usize>,
    /// Where it was when it crashed or was slow.
    pub location: Option<Location>,
    /// The same as addresses in a compiled program, innermost first.
    pub frames: Vec<u64>,
    /// The line that it was on at each tick of its time, if its runner can tell.
    pub busy_lines: Vec<Location>,
    /// Its time on a processor.
    pub cpu: Duration,
    /// Its time asleep.
    pub asleep: Duration,
    /// Whether it had to be killed.
    pub was_killed: bool,
    /// Its steps, if it was changed to record them.
    pub recording: Recording,
}

impl Run {
    /// One that ended so, and of which nothing else is known.
    pub fn of(ending: Ending) -> Self {
        Self {
            ending,
            stdout: String::new(),
            stderr: String::new(),
            reads: Vec::new(),
            asked_past_end: None,
            location: None,
            frames: Vec::new(),
            busy_lines: Vec::new(),
            cpu: Duration::ZERO,
            asleep: Duration::ZERO,
            was_killed: false,
            recording: Recording::default(),
        }
    }
}

/// A program's request for a line of its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputRead {
    /// The line, from 0.
    pub line: usize,
    /// How many bytes of [`Run::stdout`] it had printed by then.
    pub printed: usize,
}

/// How a case ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The program ended well.
    Finished,
    /// The robot's channel ended it, and knows why; or it waits for more to be typed.
    Stopped,
    /// By a signal, or with a status other than 0.
    Exited(Exit),
    /// By an exception or a panic: its message, then its traceback.
    Raised(String),
    /// It passed a limit.
    Over(Excess),
    /// It printed or displayed too much.
    Output,
    /// It called the robot in a case that has none.
    NoRobot,
    /// It broke the protocol.
    Garbled,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// With this status.
    Code(i32),
    /// By this signal, numbered as on Linux.
    Signal(i32),
}

/// The limit that a program passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Excess {
    /// Time on a processor.
    Cpu,
    /// Time asleep.
    Sleep,
    /// It is waiting on standard input.
    Input,
    /// Memory.
    Memory,
    /// It got too little of the machine to reach any other limit.
    Starved,
}

impl From<Exit> for Ending {
    fn from(exit: Exit) -> Self {
        if exit == Exit::Code(0) { Self::Finished } else { Self::Exited(exit) }
    }
}
