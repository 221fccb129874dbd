//! The judge's host in a browser: it answers from the journal, and notes what that lacks.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use gridlab_engine::{Cancelled, Watch};
use gridlab_judge::host::{
    Build, Checker, Conversation, Feed, Host, Limits, Program, Run, Runner, Sharing, Tools,
    locations_in,
};
use gridlab_judge::{Error, Language, Location, Source, Trial};
use gridlab_messages::{Message, message};
use serde::Serialize;

use crate::checker::PythonChecker;
use crate::journal::{BuildRecord, Journal, Lookup, RunRecord};
use crate::listener::Listener;
use crate::recipe::{Recipe, Sources};
use crate::worker::{Order, Worker};

/// What JavaScript must add to the journal before the judge can go on.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Need {
    Build(Box<Recipe>),
    Locate(Vec<Lookup>),
    Run {},
}

#[derive(Clone)]
pub(crate) struct JournalHost(Arc<Replay>);

struct Replay {
    journal: Journal,
    /// Runs the cases that come after the journal's end. Only the sandbox has one.
    worker: Option<&'static dyn Worker>,
    position: Mutex<Position>,
}

#[derive(Default)]
struct Position {
    /// For each key, the indexes of the journal's runs that are not yet replayed, the next one last.
    runs: HashMap<String, Vec<usize>>,
    runners: usize,
    /// Made by the worker, after the journal's.
    new_builds: Vec<BuildRecord>,
    /// The first thing that was missing. What the judge makes without it is thrown away.
    need: Option<Need>,
}

impl JournalHost {
    pub fn new(journal: Journal, worker: Option<&'static dyn Worker>) -> Self {
        let mut position = Position::default();
        for (index, run) in journal.runs.iter().enumerate().rev() {
            position.runs.entry(run.key.clone()).or_default().push(index);
        }
        Self(Arc::new(Replay { journal, worker, position: Mutex::new(position) }))
    }

    pub fn journal(&self) -> &Journal {
        &self.0.journal
    }

    pub fn take_need(&self) -> Option<Need> {
        self.position().need.take()
    }

    fn position(&self) -> MutexGuard<'_, Position> {
        self.0.position.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The worker, unless something is missing already: then the judge is off its course.
    fn worker(&self) -> Option<&'static dyn Worker> {
        self.0.worker.filter(|_| self.position().need.is_none())
    }

    /// The build's number and record.
    fn find_build(&self, sources: &Sources) -> Option<(usize, BuildRecord)> {
        let position = self.position();
        let mut builds = self.journal().builds.iter().chain(&position.new_builds).enumerate();
        let (number, record) = builds.find(|(_, build)| build.key == sources.key)?;
        Some((number, record.clone()))
    }

    fn build_now(&self, sources: &Sources) -> Option<(usize, BuildRecord)> {
        let record = self.worker()?.build(sources);
        let record = serde_json::from_slice(&record).ok()?;
        self.position().new_builds.push(record);
        self.find_build(sources)
    }

    fn new_runner_id(&self) -> usize {
        let mut position = self.position();
        position.runners += 1;
        position.runners
    }

    fn next_run(&self, key: &str) -> Option<&RunRecord> {
        let index = self.position().runs.get_mut(key)?.pop()?;
        Some(&self.journal().runs[index])
    }

    /// Notes a need, and gives the error that ends this attempt.
    fn lack(&self, need: Need) -> Error {
        self.position().need.get_or_insert(need);
        Cancelled.into()
    }
}

pub(crate) fn can_build(language: Language) -> bool {
    matches!(language.tools(), Tools::Cpp | Tools::Python)
}

impl Host for JournalHost {
    fn build(&self, source: &Source, _watch: &dyn Watch) -> Result<Build, Error> {
        self.check_tools(source.language)?;
        let sources = Sources::of(source);
        let Some((build, record)) = self.find_build(&sources).or_else(|| self.build_now(&sources))
        else {
            return Err(self.lack(Need::Build(Recipe::of(source).into())));
        };
        Ok(if record.compiles {
            let language = source.language;
            Build::Program(Box::new(Built { host: self.clone(), build, language, record }))
        } else if record.was_too_large && self.journal().is_for_grade {
            return Err(Error::system(message!("teach-compiler-memory")));
        } else if record.was_too_large {
            Build::Rejected(format!("error: {}", message!("browser-compiler-memory")))
        } else {
            Build::Rejected(record.log)
        })
    }

    fn notes(&self, source: &Source, trials: &[Trial]) -> Vec<Message> {
        crate::notes::notes(source, trials, self.journal())
    }

    fn spare_builds(&self, language: Language) -> usize {
        language.spare_builds()
    }

    fn build_checker(
        &self,
        source: &Source,
        _watch: &dyn Watch,
    ) -> Result<Result<Box<dyn Checker>, String>, Error> {
        Ok(Ok(Box::new(PythonChecker::new(self.clone(), source)?)))
    }

    fn check_tools(&self, language: Language) -> Result<(), Error> {
        if can_build(language) {
            return Ok(());
        }
        let here = Language::EVERY.iter().copied().filter(|&language| can_build(language));
        let languages = Message::one_of(here.map(Message::verbatim));
        let extension = language.extension();
        Err(Error::System {
            cause: message!("browser-no-compiler", language = language.to_string()),
            help: Some(message!("browser-no-compiler-help", languages, extension)),
        })
    }
}

struct Built {
    host: JournalHost,
    build: usize,
    language: Language,
    record: BuildRecord,
}

impl Program for Built {
    fn runner(&self, limits: Limits) -> Result<Box<dyn Runner + '_>, Error> {
        Ok(Box::new(JournalRunner::new(self, limits, None)))
    }

    fn runner_sharing(
        &self,
        limits: Limits,
        sharing: Sharing,
    ) -> Result<Box<dyn Runner + '_>, Error> {
        let sharing = self.host.journal().is_for_grade.then_some(sharing);
        Ok(Box::new(JournalRunner::new(self, limits, sharing)))
    }

    fn log(&self) -> String {
        self.record.log.clone()
    }

    fn locate(&self, frames: &[u64]) -> Option<Location> {
        frames.first()?;
        let mut known = self.host.journal().lookups.iter();
        if let Some(lookup) = known.find(|old| old.build == self.build && old.frames == frames) {
            return locations_in(&lookup.lines, self.language.extension()).next();
        }
        // The attempt goes on, so that one round finds every line that is wanted.
        if let Need::Locate(wanted) =
            self.host.position().need.get_or_insert(Need::Locate(Vec::new()))
        {
            wanted.push(Lookup {
                build: self.build,
                frames: frames.to_vec(),
                lines: String::new(),
            });
        }
        None
    }
}

struct JournalRunner<'a> {
    program: &'a Built,
    id: usize,
    limits: Limits,
    /// None where it is enough to put a program's state back, and nothing confirms that.
    sharing: Option<Sharing>,
}

impl<'a> JournalRunner<'a> {
    fn new(program: &'a Built, limits: Limits, sharing: Option<Sharing>) -> Self {
        Self { program, id: program.host.new_runner_id(), limits, sharing }
    }

    /// Differs for another program, input, world or limit.
    fn key(&self, feed: &Feed, cpu: Duration) -> String {
        let (channel, input) = match feed {
            Feed::Input(input) | Feed::Typed(input) => (None, Some(input)),
            Feed::Robot(channel) => (Some(channel), None),
            Feed::RobotAndKeys(channel, keys) => (Some(channel), Some(keys)),
        };
        let mut hasher = DefaultHasher::new();
        let limits = (cpu, self.limits.memory_bytes(), self.limits.output_bytes());
        (&self.program.record.key, input, limits).hash(&mut hasher);
        channel.and_then(|channel| channel.world()).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }
}

impl Runner for JournalRunner<'_> {
    fn was_shared(&self) -> bool {
        self.sharing == Some(Sharing::Process)
    }

    fn run(
        &mut self,
        feed: Feed,
        cpu: Duration,
        _cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let host = &self.program.host;
        if self.sharing == Some(Sharing::Nothing) {
            self.id = host.new_runner_id();
        }
        let key = self.key(&feed, cpu);
        let conversation = Conversation::new(feed, self.limits.output_bytes());
        let order = Order {
            key,
            build: self.program.build,
            runner: self.id,
            start: conversation.opening(),
            input: conversation.input(),
            seconds: cpu.as_secs_f64(),
            memory_bytes: self.limits.memory_bytes(),
            output_bytes: self.limits.output_bytes(),
        };
        let mut listener = Listener::new(conversation);

        if let Some(record) = host.next_run(&order.key) {
            listener.hear(record.told.as_bytes());
            return listener.finish(record);
        }
        let worker = host.worker().ok_or_else(|| host.lack(Need::Run {}))?;
        let record = worker.play(&order, &mut |bytes| listener.hear(bytes));
        let record = serde_json::from_slice(&record).map_err(|_| host.lack(Need::Run {}))?;
        listener.finish(&record)
    }
}
