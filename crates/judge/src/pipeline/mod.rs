//! From a source file, an exercise and a host to a judgement: plan, build, run, cut down, report.

mod attempt;
mod budget;
mod confirm;
mod corrections;
mod crash;
mod experiments;
mod form;
mod further;
mod generate;
mod helpers;
mod hidden;
mod own_input;
mod prepare;
mod recording;
mod report;
mod request;
mod rerun;
mod schedule;
mod shrink;
#[cfg(test)]
mod tests;
mod trials;
pub mod tutoring;
mod yardstick;

use gridlab_engine::{Cancelled, Watch};

use self::helpers::Generations;
use self::prepare::Prepared;
pub use self::recording::{Recorded, Rerunner};
use self::report::Outcomes;
pub use self::request::{Purpose, Request, Selection};
pub use self::rerun::Rerun;
use self::tutoring::{Examination, Lab, Tutor};
use self::yardstick::Yardsticks;
use crate::host::Host;
use crate::{Error, Help, Judgement, Source};

/// Judges programs on a [`Host`]. One pipeline may serve many threads.
pub struct Pipeline<H> {
    host: H,
    tutor: Option<Box<dyn Tutor>>,
    yardsticks: Yardsticks,
    generations: Generations,
}

impl<H: Host> Pipeline<H> {
    /// A pipeline that builds and runs programs on `host`.
    pub fn new(host: H) -> Self {
        Self {
            host,
            tutor: None,
            yardsticks: Yardsticks::default(),
            generations: Generations::default(),
        }
    }

    /// The same pipeline, whose reports have `tutor`'s diagnosis.
    pub fn with_tutor(self, tutor: impl Tutor + 'static) -> Self {
        Self { tutor: Some(Box::new(tutor)), ..self }
    }

    /// Where it builds and runs programs.
    pub fn host(&self) -> &H {
        &self.host
    }

    /// Builds `source` and runs it.
    pub fn run(
        &self,
        source: &Source,
        request: Request,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        self.judge(source, request, watch, None)
    }

    /// The same, but where the tutor has a failure to look into, `on_verdict` first gets the
    /// judgement as it stands. If that returns false, the tutor is not asked.
    pub fn run_in_steps(
        &self,
        source: &Source,
        request: Request,
        watch: &dyn Watch,
        on_verdict: &dyn Fn(&Judgement) -> bool,
    ) -> Result<Judgement, Error> {
        self.judge(source, request, watch, Some(on_verdict))
    }

    fn judge(
        &self,
        source: &Source,
        request: Request,
        watch: &dyn Watch,
        on_verdict: Option<&dyn Fn(&Judgement) -> bool>,
    ) -> Result<Judgement, Error> {
        let (source, corrections) = corrections::correct(&self.host, source, watch)?;
        let source = &source;
        let Prepared { exercise, mut plan, built, mut notes } =
            prepare::prepare(self, source, request, watch)?;
        notes.extend(corrections);
        let mut trials = Vec::new();
        if let (Ok(program), Some(plan)) = (&built, &mut plan) {
            let trial_notes;
            (trials, trial_notes) =
                trials::run(&self.host, &**program, plan, source, request, watch)?;
            notes.extend(trial_notes);
        }
        notes.extend(self.host.notes(source, &trials));
        let teacher = match (&exercise, &plan) {
            (Some(exercise), Some(plan)) => {
                self.yardstick(exercise, plan, (source, &trials), request, watch)?
            }
            _ => None,
        };
        let exercise = exercise.as_deref();
        let judgement = |trials, examination| {
            report::judgement(Outcomes {
                source,
                request,
                exercise,
                plan: plan.as_ref(),
                early_failure: built.as_ref().err().cloned(),
                trials,
                examination,
                teacher: teacher.as_deref(),
                notes: notes.clone(),
            })
        };
        let examination = match (&self.tutor, &built, &plan) {
            (Some(tutor), Err(failure), _) => tutor.explain(source, failure),
            (Some(tutor), Ok(program), Some(plan)) => {
                let (program, host, trials) = (&**program, &self.host, &trials[..]);
                let lab = Lab { source, trials, program, host, exercise, plan, request, watch };
                let has_help = request.help(exercise) >= Help::Cause;
                if let Some((on_verdict, case)) =
                    on_verdict.filter(|_| has_help).zip(tutor.telling_case(&lab))
                {
                    let verdict = judgement(trials.to_vec(), Examination::of_case(case));
                    let verdict = Judgement { awaits_help: true, ..verdict };
                    if !on_verdict(&verdict) {
                        return Ok(verdict);
                    }
                }
                tutor.examine(&lab)
            }
            _ => Examination::default(),
        };
        if watch.cancelled() {
            return Err(Cancelled.into());
        }
        Ok(judgement(trials, examination))
    }
}
