use std::path::Path;

use gridlab_engine::Watch;

use crate::build::{Builder, Program};
use crate::plan::Plan;
use crate::prepare::Prepared;
use crate::robot::{self, Choice};
use crate::schedule::{self, Finished};
use crate::score::Evidence;
use crate::text::{self, topcoder};
use crate::yardstick::Yardsticks;
use crate::{
    Error, Failure, Isolation, Judgement, Language, Report, Request, Source, Trial, hidden, os,
    score,
};

/// Judges programs. One judge may serve many threads, which then share its tools and builds.
pub struct Judge {
    pub(crate) builder: Builder,
    pub(crate) isolation: Isolation,
    pub(crate) yardsticks: Yardsticks,
}

impl Judge {
    /// A judge that runs programs and their compilers under `isolation`.
    pub fn new(isolation: Isolation) -> Result<Self, Error> {
        crate::scratch::sweep(&std::env::temp_dir());
        Ok(Self { builder: Builder::new(isolation)?, isolation, yardsticks: Yardsticks::default() })
    }

    /// The compiler or interpreter for `language`, or what to install.
    pub fn tools(&self, language: Language) -> Result<String, Error> {
        self.builder.identity(language)
    }

    /// Whether `path` lies among the tools, which even a confined program in `language` may read.
    pub fn exposes(&self, language: Language, path: &Path) -> Result<bool, Error> {
        let Ok(path) = path.canonicalize() else { return Ok(false) };
        let system = os::ALWAYS_READABLE.iter().map(Into::into);
        let mut readable = self.builder.readable(language)?.into_iter().chain(system);
        Ok(readable.any(|folder| folder.canonicalize().is_ok_and(|it| path.starts_with(it))))
    }

    /// The exercise that a program's code implies: the one that a lab program's `Mode` means when
    /// it runs, or `under-control` for a class of that name.
    pub fn mode_of(&self, source: &Source) -> Result<Option<&'static str>, Error> {
        if !robot::may_choose(source) {
            return Ok(topcoder::has_class(source).then_some(topcoder::KIND));
        }
        let Ok(program) = self.builder.build(source, &())? else { return Ok(None) };
        Ok(match robot::choice(&program, self.isolation, &()) {
            Ok(Choice::Exercise(name)) => Some(name),
            Ok(_) | Err(Error::Request { .. }) => None,
            Err(error) => return Err(error),
        })
    }

    /// Builds `source` and runs it.
    pub fn run(
        &self,
        source: &Source,
        request: Request,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        let Prepared { exercise, plan, built, notes } = self.prepare(source, request, watch)?;
        let mut report = Report::blank(source.language, request.seed);
        report.exercise = exercise.as_ref().map(|exercise| exercise.name().into());
        report.notes.extend(notes);

        let mut trials = Vec::new();
        match (built, &plan) {
            (Ok(program), Some(plan)) => {
                trials = self.try_cases(&program, plan, source, request, &mut report, watch)?
            }
            (built, _) => report.failure = built.err(),
        }
        report.verdict = report.failure.as_ref().map_or(report.verdict, |failure| failure.verdict);
        if let Some(plan) = &plan {
            score::tally(&mut report, plan, &trials);
        }
        if let (Some(exercise), Some(plan)) = (&exercise, plan.as_ref().filter(|it| it.scored)) {
            let earns = report.groups[0].passed() && !plan.until_failure;
            let teacher = match earns {
                true => self.yardstick(exercise, plan, (source, &trials), request, watch)?,
                false => None,
            };
            let (teacher, reveal) = (teacher.as_deref(), request.reveal);
            let evidence = Evidence { plan, trials: &trials, teacher, reveal };
            score::award(&mut report, exercise, source, evidence);
        }
        if !request.reveal {
            hidden::conceal(&mut report, &mut trials);
        }
        report.notes.extend(exercise.as_ref().and_then(|it| robot::override_note(it, &trials)));
        report
            .notes
            .extend(robot::has_second_window(&trials).then(|| robot::SECOND_WINDOW_NOTE.into()));
        let title = exercise.map(|exercise| exercise.title().into());
        Ok(Judgement { report, source: source.clone(), title, trials })
    }

    fn try_cases(
        &self,
        program: &Program,
        plan: &Plan,
        source: &Source,
        request: Request,
        report: &mut Report,
        watch: &dyn Watch,
    ) -> Result<Vec<Trial>, Error> {
        let mut finished =
            schedule::run(plan, program, self.isolation, request.threads.max(1), watch)?;
        for group in finished.chunk_by_mut(|a, b| a.trial.group == b.trial.group) {
            let failed = group.iter_mut().find(|it| it.trial.failure.is_some());
            let is_shown = |it: &&mut Finished| request.reveal || !it.trial.hidden;
            if let Some(failed) =
                failed.filter(is_shown).filter(|_| plan.scored && !plan.until_failure)
            {
                text::shrink(failed, plan, program, self.isolation, watch)?;
            }
        }
        let mut reported = vec![false; plan.groups.len()];
        let place = |Finished { mut trial, frames }| {
            // Finding a line takes a process, so only each group's first failure gets one.
            if let Some(failure) = &mut trial.failure
                && !std::mem::replace(&mut reported[trial.group], true)
            {
                failure.line = program.locate(&frames).or(failure.line);
            }
            trial.failure.iter_mut().for_each(|failure| rename(failure, source));
            trial
        };
        let trials: Vec<Trial> = finished.into_iter().map(place).collect();
        report.notes.extend(program.warnings(source, reported.contains(&true)));
        Ok(trials)
    }
}

/// Makes a traceback call the file what the student calls it, and tell of no other code.
fn rename(failure: &mut Failure, source: &Source) {
    topcoder::leave_out_caller(failure, source);
    let ours = format!("program.{}", source.language.extension());
    failure.detail = failure.detail.take().map(|detail| detail.replace(&ours, &source.name));
}
