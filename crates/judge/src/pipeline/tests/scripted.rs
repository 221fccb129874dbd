//! A host whose programs are closures, and whose time passes only when they say so.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use gridlab_engine::Watch;

use crate::host::{
    Build, Conversation, Ending, Feed, Host, Limits, Observed, Program, Run, Runner, Turn,
};
use crate::{Error, Source};

type Script = Arc<dyn Fn(&mut Stage) -> Ending + Send + Sync>;

#[derive(Clone)]
pub struct Scripted {
    /// The program, or the compiler's refusal.
    script: Result<Script, &'static str>,
}

impl Scripted {
    pub fn running(script: impl Fn(&mut Stage) -> Ending + Send + Sync + 'static) -> Self {
        Self { script: Ok(Arc::new(script)) }
    }

    /// Does what its program does.
    pub fn act(&self, stage: &mut Stage) -> Ending {
        self.script.as_ref().unwrap()(stage)
    }

    pub fn rejecting(log: &'static str) -> Self {
        Self { script: Err(log) }
    }
}

impl Host for Scripted {
    fn build(&self, _source: &Source, _watch: &dyn Watch) -> Result<Build, Error> {
        Ok(match &self.script {
            Ok(script) => Build::Program(Box::new(script.clone())),
            Err(log) => Build::Rejected(log.to_string()),
        })
    }

    fn in_parallel(&self, threads: usize, work: &(dyn Fn() + Sync)) {
        (0..threads).for_each(|_| work());
    }
}

impl Program for Script {
    fn runner(&self, limits: Limits) -> Result<Box<dyn Runner + '_>, Error> {
        Ok(Box::new(ScriptRunner { script: self.clone(), limits, cases: 0 }))
    }

    fn log(&self) -> String {
        String::new()
    }
}

struct ScriptRunner {
    script: Script,
    limits: Limits,
    cases: usize,
}

impl Runner for ScriptRunner {
    fn run(&mut self, feed: Feed, _cpu: Duration, _: &dyn Fn() -> bool) -> Result<Run, Error> {
        let Self { script, limits, cases } = self;
        let conversation = Conversation::new(feed, limits.output_bytes());
        let mut stage = Stage {
            doors: conversation.opening() - b'A',
            conversation,
            printed: String::new(),
            cpu: Duration::ZERO,
            earlier_cases: *cases,
        };
        *cases += 1;
        let ending = script(&mut stage);
        let observed = Observed {
            ending,
            was_killed: false,
            cpu: stage.cpu,
            asleep: Duration::ZERO,
            printed_bytes: stage.printed.len() as u64,
        };
        stage.conversation.finish(observed, |_| Ok([stage.printed.into(), Vec::new()]))
    }
}

/// What a script acts on in one case.
pub struct Stage<'a> {
    conversation: Conversation<'a>,
    doors: u8,
    printed: String,
    pub cpu: Duration,
    /// How many its runner has run before.
    pub earlier_cases: usize,
}

impl Stage<'_> {
    pub fn has_input(&self) -> bool {
        self.conversation.input().is_some()
    }

    pub fn input(&self) -> &str {
        self.conversation.input().unwrap().trim()
    }

    pub fn send(&mut self, line: &str) -> Turn {
        self.conversation.hear(line.as_bytes()).unwrap()
    }

    pub fn can_move(&self, direction: char) -> bool {
        self.doors >> "NSEW".find(direction).unwrap() & 1 == 1
    }

    /// Moves from line 3 of the program. False if that is refused.
    pub fn go(&mut self, direction: char) -> bool {
        let Turn::Reply(reply @ b'a'..) = self.send(&format!("move 3 {direction}")) else {
            return false;
        };
        self.doors = reply - b'a';
        true
    }

    /// Returns how many moves that took.
    pub fn go_to_wall(&mut self, direction: char) -> usize {
        (0..).take_while(|_| self.can_move(direction) && self.go(direction)).count()
    }

    /// Displays from line 9 of the program, and ends.
    pub fn display(&mut self, message: impl Display) -> Ending {
        self.send(&format!("say 9 {message}"));
        Ending::Finished
    }

    /// Prints, and ends.
    pub fn print(&mut self, text: impl Display) -> Ending {
        self.printed += &format!("{text}\n");
        Ending::Finished
    }
}
