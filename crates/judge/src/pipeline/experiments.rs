//! What a [`Lab`] offers to a search: cases by their handles, builds of its own making, and rulings.

use std::cell::RefCell;
use std::time::Duration;

use gridlab_engine::Watch;

use super::prepare::{self, Prepared};
use super::tutoring::Lab;
use super::{Pipeline, Request, further, schedule};
use crate::host::{Build, Ending, Feed, Host, Limits, Program, Recording, Runner};
use crate::referee::{Case, Conditions, Plan, Setup};
use crate::{Error, Record, Source, Trial, Verdict, adapter, compiler};

/// Enough for a copy that records only its first steps.
const RECORDING_CPU: Duration = Duration::from_secs(2);

/// One case that a changed program can be tried on.
#[derive(Clone)]
pub struct LabCase(Case);

impl LabCase {
    /// As a [`Trial::id`] has it.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Whether gridlab made it by changing a teacher's input, so that it may be invalid.
    pub fn is_varied(&self) -> bool {
        self.id().starts_with(further::VARIED)
    }

    /// Its standard input, unless it has a robot.
    pub fn input(&self) -> Option<String> {
        match &self.0.setup {
            Setup::Stdio(puzzle) => Some(puzzle.input()),
            Setup::Robot(_) => None,
        }
    }

    /// Its right output, if there is only one.
    pub fn expected(&self) -> Option<String> {
        match &self.0.setup {
            Setup::Stdio(puzzle) => Some(puzzle.right_output().filter(|right| right.is_only)?.text),
            Setup::Robot(_) => None,
        }
    }

    /// A larger case of an exercise takes more work.
    pub fn size(&self) -> u64 {
        match &self.0.setup {
            Setup::Stdio(puzzle) => puzzle.size(),
            Setup::Robot(placement) => placement.world.room_count() as u64,
        }
    }
}

/// What a referee made of one run. It is lenient: an answer counts wherever it stands.
pub struct Tried {
    /// That of its failure, or accepted.
    pub verdict: Verdict,
    /// What it printed or displayed, or else what ended it.
    pub said: String,
    /// What it printed on standard error.
    pub stderr: String,
}

impl<H: Host> Pipeline<H> {
    /// Lends `work` a lab for `source`, which has no trials. None if `source` does not build.
    pub fn experiment<T>(
        &self,
        source: &Source,
        request: Request,
        watch: &dyn Watch,
        work: impl FnOnce(&Lab) -> T,
    ) -> Result<Option<T>, Error> {
        let Prepared { exercise, plan, built, .. } =
            prepare::prepare(self, source, request, watch)?;
        let (Ok(program), Some(plan)) = (&built, &plan) else { return Ok(None) };
        let exercise = exercise.as_deref();
        let program = &**program;
        let host = self.host();
        Ok(Some(work(&Lab { source, trials: &[], program, host, exercise, plan, request, watch })))
    }
}

impl Lab<'_> {
    /// The required cases that are not hidden, smallest first. Of very many, an even spread.
    pub fn open_cases(&self) -> Vec<LabCase> {
        self.checked_cases().into_iter().map(LabCase).collect()
    }

    /// Every required case that the request may tell of. A repair must not rest on these.
    pub fn revealed_cases(&self) -> Vec<LabCase> {
        let is_told = |case: &&Case| {
            (self.request.reveal || !case.hidden) && !self.plan.groups[case.group].bonus
        };
        self.plan.cases.iter().filter(is_told).cloned().map(LabCase).collect()
    }

    /// Cases that are none of the exercise's own in this run, if any can be made.
    pub fn further_cases(&self) -> Vec<LabCase> {
        let made = |exercise| further::cases(self.host, exercise, self.plan, self.watch);
        self.exercise.and_then(made).into_iter().flatten().map(LabCase).collect()
    }

    /// Many inputs that are less like the open ones than those, and so more often invalid.
    pub fn far_cases(&self) -> Vec<LabCase> {
        let made = |exercise| further::far_cases(self.host, exercise, self.plan, self.watch);
        self.exercise.and_then(made).into_iter().flatten().map(LabCase).collect()
    }

    /// The case of `trial`.
    pub fn case_of(&self, trial: &Trial) -> Option<LabCase> {
        self.case(trial).map(LabCase)
    }

    /// What each runner is confined by.
    pub fn limits(&self) -> Limits {
        self.plan.limits
    }

    /// Builds what `finish` makes of `source` with its driver. The error lists the lines of the
    /// main file that the compiler refused.
    pub fn build_with(
        &self,
        source: &Source,
        finish: &dyn Fn(&Source) -> Source,
    ) -> Result<Box<dyn Program>, Vec<u32>> {
        let refused = RefCell::new(None);
        let compile = |whole: &Source| {
            // An adapter would build again, only to explain the failure.
            if let Some((log, _)) = refused
                .borrow()
                .as_ref()
                .filter(|(_, lines): &&(String, Vec<u32>)| !lines.is_empty())
            {
                return Ok(Err(compiler::compile_error(log, whole)));
            }
            let whole = finish(whole);
            Ok(match self.host.build(&whole, self.watch)? {
                Build::Program(program) => Ok(program),
                Build::Rejected(log) => {
                    let failure = compiler::compile_error(&log, &whole);
                    let lines = compiler::error_lines(&log, &whole);
                    refused.replace(Some((log, lines)));
                    Err(failure)
                }
            })
        };
        let built = match self.exercise {
            Some(exercise) => adapter::build(source, exercise, &compile),
            None => compile(source),
        };
        let lines = || refused.take().map(|(_, lines)| lines).unwrap_or_default();
        built.ok().and_then(Result::ok).ok_or_else(lines)
    }

    /// Rules on what `runner` does in `case`, within `cpu`. None if it cannot be run.
    pub fn rule(&self, case: &LabCase, runner: &mut dyn Runner, cpu: Duration) -> Option<Tried> {
        let cancelled = || self.is_cancelled();
        let conditions = Conditions { cpu, ..self.plan.conditions(0, &cancelled) };
        let ruling = case.0.rule(runner, &conditions).ok()?;
        let verdict = ruling.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict);
        let said = match (ruling.record, ruling.run.ending) {
            (_, Ending::Raised(text)) => text,
            (Record::Text(exchange), _) => exchange.output,
            (Record::Robot(walk), _) => walk.messages.join("\n"),
            (Record::Hidden, _) => String::new(),
        };
        Some(Tried { verdict, said, stderr: ruling.run.stderr })
    }

    /// What `copy` records of its steps in `case`. None for a robot's.
    pub fn record(&self, copy: &Source, case: &LabCase) -> Option<Recording> {
        let input = case.input()?;
        let program = self.build(copy)?;
        let mut runner = program.runner(self.plan.limits.for_recording()).ok()?;
        let run = runner.run(Feed::Input(&input), RECORDING_CPU, &|| self.is_cancelled());
        Some(run.ok()?.recording)
    }

    /// How many cases the judge checked `source` on, the `further` ones too, if it is right in all.
    pub fn passes_all(&self, source: &Source, further: &[LabCase]) -> Option<usize> {
        let mut cases = self.checked_cases();
        cases.extend(further.iter().map(|case| case.0.clone()));
        cases.sort_by_key(|case| case.group);
        let plan = Plan { until_failure: true, cases, ..self.plan.clone() };
        let program = self.build(source)?;
        let threads = self.request.threads;
        let (attempts, _) = schedule::run(self.host, &*program, &plan, threads, self.watch).ok()?;
        attempts.iter().all(|attempt| attempt.trial.failure.is_none()).then_some(plan.cases.len())
    }
}
