//! A warm process that runs one program on case after case, each from fresh state, under limits.

use std::io;
use std::path::Path;
use std::time::Duration;

use gridlab_engine::Cancelled;
use gridlab_judge::Error;
use gridlab_judge::host::{
    Conversation, Ending, Excess, Exit, Feed, Limits, Observed, Run, Runner, Sharing, Turn,
    is_greeting,
};
use gridlab_messages::message;

use super::meter::{Allowance, Heard, Meter};
use super::os::{self, Cell, Process, Role};
use super::streams::Streams;
use super::{Isolation, cache};
use crate::toolchain::Launch;

const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;

pub(super) struct ProcessRunner {
    launch: Launch,
    /// The memory that the language's runtime takes, or none if the program is an executable.
    runtime_bytes: Option<u64>,
    limits: Limits,
    isolation: Isolation,
    sharing: Sharing,
    /// Whether the program's source gives no reason to doubt that its state can be put back.
    can_restore: bool,
    was_shared: bool,
    slow_starts: u64,
    /// If so, it reserves terabytes that it never uses, and only the meter limits its memory.
    is_sanitized: bool,
    process: Option<Box<dyn Process>>,
    /// Whether that process was started for cases with standard input.
    has_input: bool,
    /// What it has sent that is not yet a whole line.
    pending: Vec<u8>,
    /// Dropped after the process, which holds its files.
    streams: Streams,
}

/// What the wait for a runner's next line brought.
enum Next {
    Line(Vec<u8>),
    Exited(Exit),
    /// The runner must be killed for this.
    Fatal(Ending),
}

/// How a case came to its end.
enum End {
    ByItself(Ending),
    Killed(Ending),
}

impl Runner for ProcessRunner {
    fn run(
        &mut self,
        feed: Feed,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let mut conversation = Conversation::new(feed, self.limits.output_bytes());
        let observed = self.observe(&mut conversation, cpu, cancelled);
        if observed.is_err() || conversation.keeps_process() && self.sharing == Sharing::Nothing {
            self.process = None;
        }
        conversation.finish(observed?, |max_bytes| {
            self.streams.take(max_bytes).map_err(Error::at(self.streams.folder()))
        })
    }

    /// A full disk loses a program's output.
    fn check_health(&self) -> Result<(), Error> {
        cache::check_room(self.streams.folder(), 1 << 20)
    }

    fn was_shared(&self) -> bool {
        self.was_shared
    }

    fn slow_starts(&self) -> u64 {
        self.slow_starts
    }
}

impl ProcessRunner {
    pub fn new(
        launch: Launch,
        runtime_bytes: Option<u64>,
        limits: Limits,
        isolation: Isolation,
    ) -> Result<Self, Error> {
        Ok(Self {
            launch,
            runtime_bytes,
            limits,
            isolation,
            sharing: Sharing::Process,
            can_restore: false,
            was_shared: false,
            slow_starts: 0,
            is_sanitized: false,
            process: None,
            has_input: false,
            pending: Vec::new(),
            streams: Streams::new(isolation)?,
        })
    }

    pub fn sharing(self, sharing: Sharing, can_restore: bool) -> Self {
        Self { sharing, can_restore, ..self }
    }

    pub fn sanitized(self) -> Self {
        Self { is_sanitized: true, sharing: Sharing::Nothing, ..self }
    }

    /// Whether the runner is asked to put back its state. Cases with input are few and long, so
    /// they gain nothing over a fork.
    fn restores(&self) -> bool {
        self.sharing == Sharing::Process && self.can_restore && !(os::forks() && self.has_input)
    }

    /// The folder that the program runs in.
    pub fn folder(&self) -> &Path {
        self.streams.folder()
    }

    fn memory_bytes(&self) -> u64 {
        self.limits.memory_bytes() + self.runtime_bytes.unwrap_or(0)
    }

    fn observe(
        &mut self,
        conversation: &mut Conversation,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Observed, Error> {
        let failed_to_load = self.start(conversation, cancelled)?;
        let memory_bytes = self.memory_bytes();
        let mut meter = Meter::start(Allowance { cpu, asleep: cpu * 2, memory_bytes });
        let end = match failed_to_load {
            Some(ending) => End::Killed(ending),
            None => self.converse(conversation, &mut meter, cancelled)?,
        };
        let (ending, was_killed) = match end {
            End::ByItself(ending) => (ending, false),
            End::Killed(ending) => (ending, true),
        };
        if was_killed {
            self.process = None;
        }
        self.was_shared |= self.sharing == Sharing::Process && conversation.keeps_process();
        let printed_bytes = self.streams.written().map_err(Error::at(self.streams.folder()))?;
        Ok(Observed { ending, was_killed, cpu: meter.cpu, asleep: meter.asleep, printed_bytes })
    }

    /// Carries lines and replies, from the case's start to its end.
    fn converse(
        &mut self,
        conversation: &mut Conversation,
        meter: &mut Meter,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<End, Error> {
        if let Some(input) = conversation.input() {
            self.streams.set_input(input).map_err(Error::at(self.streams.folder()))?;
        }
        self.process().allow_fork();
        self.process().send(conversation.opening());
        loop {
            let turn = match self.next(conversation, meter, cancelled)? {
                Next::Line(line) => conversation.hear(&line)?,
                Next::Fatal(ending) => Turn::Kill(ending),
                Next::Exited(exit) => {
                    self.process = None;
                    return ending_of(exit).map(End::ByItself);
                }
            };
            match turn {
                Turn::Listen => {}
                Turn::Reply(byte) if self.process().send(byte) => {}
                Turn::Reply(_) => return Ok(End::Killed(Ending::Garbled)),
                Turn::Kill(ending) => return Ok(End::Killed(ending)),
                Turn::Ended { peak_bytes, .. } if peak_bytes > self.memory_bytes() => {
                    return Ok(End::ByItself(Ending::Over(Excess::Memory)));
                }
                Turn::Ended { exit, .. } => return ending_of(exit).map(End::ByItself),
            }
        }
    }

    /// Starts a process, unless one that fits is running. Returns the ending of a program that
    /// cannot even be loaded.
    fn start(
        &mut self,
        conversation: &Conversation,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Ending>, Error> {
        let has_input = conversation.input().is_some();
        if self.process.is_some() && self.has_input == has_input {
            return Ok(None);
        }
        self.has_input = has_input;
        let data_bytes = self.limits.memory_bytes() * 2 + (1 << 30);
        self.spawn(if self.is_sanitized && cfg!(unix) { u64::MAX } else { data_bytes })?;

        let patience = Duration::from_secs(10);
        let allowance = Allowance { cpu: patience, asleep: patience, memory_bytes: data_bytes };
        let next = self.next(conversation, &mut Meter::start(allowance), cancelled)?;
        let [_, errors] = self.streams.take(2000).map_err(Error::at(self.streams.folder()))?;
        let is_executable = self.runtime_bytes.is_none();
        let first_line = match next {
            Next::Line(line) => line,
            // Loading fails so when the program's global arrays are over the limit.
            Next::Exited(Exit::Signal(SIGSEGV)) if is_executable => {
                return Ok(Some(Ending::Over(Excess::Memory)));
            }
            Next::Fatal(ending) if is_executable => return Ok(Some(ending)),
            Next::Exited(_) | Next::Fatal(_) => Vec::new(),
        };
        if is_greeting(&first_line)? {
            return Ok(None);
        }
        if is_executable && !first_line.is_empty() {
            return Ok(Some(Ending::Garbled));
        }
        let printed = [first_line, std::mem::take(&mut self.pending)].join(&b'\n');
        let printed = gridlab_text::decode([printed, errors].concat().trim_ascii());
        Err(Error::system(message!("native-not-started", printed)))
    }

    fn spawn(&mut self, data_bytes: u64) -> Result<(), Error> {
        let mut launch = self.launch.clone().env("GRIDLAB_RUNNER", "1");
        if self.has_input {
            launch = launch.env("GRIDLAB_INPUT", "1");
        }
        if os::forks() {
            launch = launch.env("GRIDLAB_FORK", "1");
        } else {
            self.slow_starts += 1;
        }
        self.was_shared = self.restores();
        if self.restores() {
            launch = launch.env("GRIDLAB_WARM", "1");
        }
        let cell = Cell {
            role: Role::Run,
            folder: self.streams.folder(),
            isolation: self.isolation,
            data_bytes,
            file_bytes: self.limits.output_bytes() + 1,
            cpu: self.limits.process_cpu(),
        };
        let spawned = self.streams.errors().and_then(|errors| os::spawn(&launch, &cell, errors));
        let failed = |error| Error::runner(&format!("{}: {error}", launch.program.display()));
        self.process = Some(spawned.map_err(failed)?);
        self.pending.clear();
        Ok(())
    }

    fn process(&mut self) -> &mut dyn Process {
        self.process.as_deref_mut().expect("the runner is started")
    }

    /// Waits for the next line.
    fn next(
        &mut self,
        conversation: &Conversation,
        meter: &mut Meter,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Next, Error> {
        let process = self.process.as_deref_mut().expect("the runner is started");
        let failed = |error: io::Error| Error::runner(&error.to_string());
        let mut searched = 0;
        loop {
            if conversation.overflows(self.pending.len()) {
                return Ok(Next::Fatal(Ending::Output));
            }
            if let Some(length) = self.pending[searched..].iter().position(|&byte| byte == b'\n') {
                let mut line: Vec<u8> = self.pending.drain(..=searched + length).collect();
                line.pop();
                return Ok(Next::Line(line));
            }
            searched = self.pending.len();
            match meter.listen(process, &mut self.pending).map_err(failed)? {
                Heard::Bytes => {}
                Heard::Tick if cancelled() => return Err(Cancelled.into()),
                Heard::Tick => {
                    if self.streams.written().map_err(failed)? > self.limits.output_bytes() {
                        return Ok(Next::Fatal(Ending::Output));
                    }
                }
                Heard::Exited(exit) => return Ok(Next::Exited(exit)),
                Heard::Over(Excess::Starved) => {
                    return Err(Error::system(message!("native-too-busy-to-run")));
                }
                Heard::Over(excess) => return Ok(Next::Fatal(Ending::Over(excess))),
            }
        }
    }
}

fn ending_of(exit: Exit) -> Result<Ending, Error> {
    if exit == Exit::Signal(SIGKILL) {
        return Err(Error::System {
            cause: message!("native-killed"),
            help: Some(message!("native-killed-help")),
        });
    }
    Ok(exit.into())
}
