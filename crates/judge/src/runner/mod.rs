//! A warm process that runs one program on case after case, each from fresh state, under limits.

mod ending;
pub(crate) mod meter;
mod streams;
pub(crate) mod wire;

use std::io;
use std::time::Duration;

use gridlab_engine::Cancelled;

pub(crate) use self::ending::Ending;
use self::meter::{Allowance, Excess, Heard, Meter};
use self::streams::Streams;
use self::wire::Event;
pub(crate) use self::wire::{Call, Window};
use crate::build::Program;
use crate::exercise::Limits;
use crate::os::{self, Cell, Exit, Process, Role};
use crate::{Error, Isolation, cache};

const SIGKILL: i32 = 9;
/// What each line from a runner counts for against the output limit, beyond its length.
const LINE_COST: u64 = 32;
/// Short lines print so slowly that time runs out first. Past this, printing was the cause.
const FLOOD: u64 = 128 << 10;

/// The robot's side of a case.
pub(crate) trait Channel {
    /// The doors of the robot's room, as [`wire`] sends them.
    fn doors(&self) -> u8;

    /// Hears a call from a line of the program. False ends the case.
    fn hear(&mut self, call: Call, line: u32) -> bool;
}

/// What one case gives a program.
pub(crate) enum Feed<'a> {
    Robot(&'a mut dyn Channel),
    Input(&'a str),
}

/// What a program did in one case.
#[derive(Default)]
pub(crate) struct Ran {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// Where it was when it crashed or was slow, or 0.
    pub line: u32,
    pub frames: Vec<u64>,
    pub cpu: Duration,
    pub asleep: Duration,
    /// Whether it had to be killed.
    pub killed: bool,
}

pub(crate) struct Runner<'a> {
    program: &'a Program,
    isolation: Isolation,
    limits: Limits,
    process: Option<Box<dyn Process>>,
    has_input: bool,
    pending: Vec<u8>,
    /// Dropped after the process, which holds its files.
    streams: Streams,
}

/// What the wait for a runner's next line brought.
enum Next {
    Event(Event),
    Exited(Exit),
    /// The runner must be killed for this.
    Fatal(Ending),
}

impl<'a> Runner<'a> {
    /// A runner whose processes will have the memory and output of `limits`.
    pub fn new(program: &'a Program, limits: Limits, isolation: Isolation) -> Result<Self, Error> {
        let streams = Streams::new(isolation)?;
        let (process, pending) = (None, Vec::new());
        Ok(Self { program, isolation, limits, process, has_input: false, pending, streams })
    }

    /// Runs one case within `cpu`, unless `cancelled` comes true first.
    pub fn run(
        &mut self,
        feed: Feed,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Ran, Error> {
        let mut ran = Ran::default();
        let played = self.play(feed, cpu, &mut ran, cancelled);
        if played.is_err() || ran.killed {
            self.process = None;
        }
        played?;
        let folder = self.streams.folder().to_owned();
        let most = self.limits.output_bytes();
        let written = self.streams.written().map_err(Error::at(&folder))?;
        if written > most || (written > FLOOD && ran.ending == Ending::Over(Excess::Cpu)) {
            ran.ending = Ending::Output;
        }
        let kept = if ran.ending == Ending::Finished && self.has_input { most } else { 1 << 16 };
        [ran.stdout, ran.stderr] = self.streams.take(kept).map_err(Error::at(&folder))?;
        Ok(ran)
    }

    /// Fails if the disk is too full for a program's output to be trusted.
    pub fn check_room(&self) -> Result<(), Error> {
        cache::check_room(self.streams.folder(), 1 << 20)
    }

    fn play(
        &mut self,
        mut feed: Feed,
        cpu: Duration,
        ran: &mut Ran,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<(), Error> {
        let has_input = matches!(feed, Feed::Input(_));
        if self.process.is_none() || self.has_input != has_input {
            self.has_input = has_input;
            if let Some(ending) = self.start(cancelled)? {
                (ran.ending, ran.killed) = (ending, true);
                return Ok(());
            }
        }
        let doors = match &feed {
            Feed::Robot(channel) => channel.doors(),
            Feed::Input(input) => {
                self.streams.set_input(input).map_err(Error::at(self.streams.folder()))?;
                0
            }
        };
        self.process.iter_mut().for_each(|process| process.allow_fork());
        self.send(wire::START + doors);

        let memory_bytes = self.limits.memory_bytes() + self.program.overhead_bytes;
        let mut meter = Meter::start(Allowance { cpu, asleep: cpu * 2, memory_bytes });
        let mut said = 0;
        let mut first_cause = None;
        let last = loop {
            let cause = match self.next(&mut meter, &mut said, cancelled)? {
                Next::Event(Event::End { peak_bytes, .. }) if peak_bytes > memory_bytes => {
                    break Ending::Over(Excess::Memory);
                }
                Next::Event(Event::End { exit, .. }) => break ending(exit)?,
                Next::Exited(exit) => {
                    self.process = None;
                    break ending(exit)?;
                }
                Next::Fatal(ending) => {
                    ran.killed = true;
                    break ending;
                }
                Next::Event(event) => self.hear(event, &mut feed, first_cause.is_some(), ran)?,
            };
            first_cause = first_cause.or(cause);
            if ran.killed {
                break Ending::Garbled;
            }
        };
        (ran.ending, ran.cpu, ran.asleep) = (first_cause.unwrap_or(last), meter.cpu, meter.asleep);
        Ok(())
    }

    /// Acts on an event in the course of a case, and returns the ending that it causes, if any.
    fn hear(
        &mut self,
        event: Event,
        feed: &mut Feed,
        is_over: bool,
        ran: &mut Ran,
    ) -> Result<Option<Ending>, Error> {
        let (cause, line) = match event {
            Event::Call(call, line) => {
                let replies = matches!(call, Call::Move(_));
                let (doors, cause) = match feed {
                    _ if is_over => (None, None),
                    Feed::Input(_) => (None, Some(Ending::NoRobot)),
                    Feed::Robot(channel) => match channel.hear(call, line) {
                        true => (Some(channel.doors()), None),
                        false => (None, Some(Ending::Stopped)),
                    },
                };
                let reply = doors.map_or(wire::REFUSED, |doors| wire::MOVED + doors);
                ran.killed = (replies && !self.send(reply)) || (!replies && cause.is_some());
                if cause.is_none() {
                    return Ok(None);
                }
                (cause, line)
            }
            Event::At(line) => (None, line),
            Event::Frames(frames) => {
                ran.frames = frames;
                return Ok(None);
            }
            Event::Input(line) => (Some(Ending::Over(Excess::Input)), line),
            Event::Memory(line) => (Some(Ending::Over(Excess::Memory)), line),
            Event::Crash(text, line) => (Some(Ending::Raised(text)), line),
            Event::Fault(cause) => return Err(runner_failed(&cause)),
            Event::Ready | Event::End { .. } => {
                ran.killed = true;
                return Ok(None);
            }
        };
        if !is_over {
            ran.line = line;
        }
        Ok(cause)
    }

    /// Starts the process. Returns the ending of a program that cannot even be loaded.
    fn start(&mut self, cancelled: &dyn Fn() -> bool) -> Result<Option<Ending>, Error> {
        let mut launch = self.program.launch(self.limits).env("GRIDLAB_RUNNER", "1");
        for (name, set) in [("GRIDLAB_INPUT", self.has_input), ("GRIDLAB_FORK", os::forks())] {
            launch.env.extend(set.then(|| (name, "1".into())));
        }
        let cell = Cell {
            role: Role::Run,
            folder: self.streams.folder(),
            isolation: self.isolation,
            data_bytes: self.limits.memory_bytes() * 2 + (1 << 30),
            file_bytes: self.limits.output_bytes() + 1,
        };
        self.pending.clear();
        let spawned = self.streams.errors().and_then(|errors| os::spawn(&launch, &cell, errors));
        let failed = |error| runner_failed(&format!("{}: {error}", launch.program.display()));
        self.process = Some(spawned.map_err(failed)?);

        let patience = Duration::from_secs(10);
        let allowance =
            Allowance { cpu: patience, asleep: patience, memory_bytes: cell.data_bytes };
        let next = self.next(&mut Meter::start(allowance), &mut 0, cancelled)?;
        let [_, errors] = self.streams.take(2000).map_err(Error::at(self.streams.folder()))?;
        match next {
            Next::Event(Event::Ready) => Ok(None),
            Next::Event(Event::Fault(cause)) => Err(runner_failed(&cause)),
            // Loading fails so when the program's global arrays are over the limit.
            Next::Exited(Exit::Signal(11)) if self.program.is_native => {
                Ok(Some(Ending::Over(Excess::Memory)))
            }
            Next::Fatal(ending) if self.program.is_native => Ok(Some(ending)),
            _ => {
                let printed = String::from_utf8_lossy(&self.pending);
                Err(runner_failed(&format!("it did not start\n{printed}{errors}")))
            }
        }
    }

    fn send(&mut self, byte: u8) -> bool {
        self.process.as_mut().is_some_and(|process| process.send(byte))
    }

    /// Waits for the next line. `said` counts what lines other than moves have cost so far.
    fn next(
        &mut self,
        meter: &mut Meter,
        said: &mut u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Next, Error> {
        let process = self.process.as_deref_mut().expect("the runner is started");
        let failed = |error: io::Error| runner_failed(&error.to_string());
        let most = self.limits.output_bytes();
        let mut searched = 0;
        loop {
            if *said + self.pending.len() as u64 > most {
                return Ok(Next::Fatal(Ending::Output));
            }
            if let Some(length) = self.pending[searched..].iter().position(|&byte| byte == b'\n') {
                let end = std::mem::take(&mut searched) + length;
                let event = Event::read(&self.pending[..end]);
                if event.is_none() && end > 0 {
                    return Ok(Next::Fatal(Ending::Garbled));
                }
                self.pending.drain(..=end);
                if end > 8 + LINE_COST as usize
                    || !matches!(event, Some(Event::Call(Call::Move(_), _)))
                {
                    *said += end as u64 + LINE_COST;
                }
                match event {
                    Some(event) => return Ok(Next::Event(event)),
                    None => continue,
                }
            }
            searched = self.pending.len();
            match meter.listen(process, &mut self.pending).map_err(failed)? {
                Heard::Bytes => {}
                Heard::Tick if cancelled() => return Err(Cancelled.into()),
                Heard::Tick if self.streams.written().map_err(failed)? > most => {
                    return Ok(Next::Fatal(Ending::Output));
                }
                Heard::Tick => {}
                Heard::Exited(exit) => return Ok(Next::Exited(exit)),
                Heard::Over(Excess::Starved) => {
                    return Err(Error::system("this machine is too busy to run the program"));
                }
                Heard::Over(excess) => return Ok(Next::Fatal(Ending::Over(excess))),
            }
        }
    }
}

fn ending(exit: Exit) -> Result<Ending, Error> {
    match exit {
        Exit::Code(0) => Ok(Ending::Finished),
        Exit::Signal(SIGKILL) => Err(Error::System {
            cause: "something outside gridlab killed the program".into(),
            help: Some("the machine may be out of memory; try again, with --threads 1".into()),
        }),
        exit => Ok(Ending::Exited(exit)),
    }
}

fn runner_failed(cause: &str) -> Error {
    Error::system(format!("cannot run the program: {}", cause.trim_end()))
}
