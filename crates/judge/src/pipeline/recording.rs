//! Runs changed copies of a program on the one case of a judgement, and keeps what they record.

use std::borrow::Cow;
use std::cell::RefCell;
use std::time::Duration;

use gridlab_engine::Watch;
use gridlab_messages::message;

use super::attempt::attempt_under;
use super::trials::in_own_names;
use super::{Pipeline, Request, prepare};
use crate::exercise::Kind;
use crate::host::{Build, Host};
use crate::protocol::{Feed, Recording, Run, Runner};
use crate::referee::{Conditions, Plan};
use crate::{Error, Exercise, Help, Judgement, Source, Trial, adapter, compiler};

/// What recording may add to a case's time.
const RECORDING_CPU: Duration = Duration::from_secs(15);

/// One case, ready to be run again.
pub struct Rerunner<'a> {
    host: &'a dyn Host,
    exercise: Option<Cow<'a, Exercise>>,
    plan: Plan,
    watch: &'a dyn Watch,
}

/// What a changed copy did.
pub struct Recorded {
    /// The case. Its answer is read without the help of other cases.
    pub trial: Trial,
    /// Empty if the copy records nothing.
    pub recording: Recording,
}

impl<H: Host> Pipeline<H> {
    /// The only case of `judgement`, which was made for `request`. None if the program came to
    /// no case. It fails if the student may not see the case.
    pub fn rerunner<'a>(
        &'a self,
        judgement: &Judgement,
        request: Request<'a>,
        watch: &'a dyn Watch,
    ) -> Result<Option<Rerunner<'a>>, Error> {
        let [trial] = &judgement.trials[..] else { return Ok(None) };
        let prepared = prepare::prepare(self, &judgement.source, request, watch)?;
        let exercise = prepared.exercise;
        if trial.hidden || request.help(exercise.as_deref()) < Help::Case {
            return Err(Error::request(message!("trace-hidden"), message!("trace-hidden-help")));
        }
        Ok(prepared.plan.map(|mut plan| {
            plan.allowances.keys = judgement.keys;
            plan.limits = plan.limits.for_recording();
            Rerunner { host: &self.host, exercise, plan, watch }
        }))
    }
}

impl Rerunner<'_> {
    /// What the exercise is about, if there is one.
    pub fn kind(&self) -> Option<Kind> {
        self.exercise.as_ref().map(|exercise| *exercise.spec.kind.get_ref())
    }

    /// Builds and runs `source`, with time to record. A refusal is all the compiler's words.
    pub fn run(&self, source: &Source) -> Result<Result<Recorded, String>, Error> {
        let refusals = RefCell::new(String::new());
        let compile = |source: &Source| {
            Ok(match self.host.build(source, self.watch)? {
                Build::Program(program) => Ok(program),
                Build::Rejected(log) => {
                    refusals.borrow_mut().push_str(&log);
                    Err(compiler::compile_error(&log, source))
                }
            })
        };
        let built = match &self.exercise {
            Some(exercise) => adapter::build(source, exercise, &compile)?,
            None => compile(source)?,
        };
        let Ok(program) = built else { return Ok(Err(refusals.take())) };

        let runner = program.runner(self.plan.limits)?;
        let mut keeper = Keeper { runner, recording: Recording::default() };
        let cancelled = || self.watch.cancelled();
        let usual = self.plan.conditions(0, &cancelled);
        let conditions = Conditions { cpu: usual.cpu + RECORDING_CPU, ..usual };
        let mut trial =
            attempt_under(&conditions, &self.plan.cases[0], &self.plan, &mut keeper)?.trial;
        trial.failure = trial.failure.map(|failure| in_own_names(failure, source));
        Ok(Ok(Recorded { trial, recording: keeper.recording }))
    }
}

/// A runner that takes the recording out of a run, before a referee sees that.
struct Keeper<'a> {
    runner: Box<dyn Runner + 'a>,
    recording: Recording,
}

impl Runner for Keeper<'_> {
    fn run(
        &mut self,
        feed: Feed,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let mut run = self.runner.run(feed, cpu, cancelled)?;
        self.recording = std::mem::take(&mut run.recording);
        Ok(run)
    }
}
