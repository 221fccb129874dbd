//! Second looks, so that no grade depends on a busy machine or on the order of the cases.

use std::sync::PoisonError;

use gridlab_engine::Watch;
use gridlab_judge::{
    Error, Exercise, Judgement, Request, Selection, Source, Trial, Verdict, Yardstick,
};

use super::Grader;

/// A case that takes this share of its time might run out on a slower day.
const NEAR_LIMIT: f64 = 0.7;
/// A case that ran out of time is a near miss if it passes with this many times as much.
const MORE_TIME: f64 = 1.5;
const TRIES_ALONE: usize = 2;

/// A judgement, with what second looks showed.
pub(super) struct Checked {
    pub judgement: Judgement,
    /// For the teacher, where the program's time is near its limit.
    pub note: Option<String>,
    /// Why the result cannot be believed.
    pub suspicion: Option<String>,
}

impl Grader {
    pub(super) fn judge_with_care(
        &self,
        source: &Source,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Checked, Error> {
        let name = source.name();
        let mut judgement = self.run(source, exercise, Selection::All, watch)?;
        let mut note = None;
        if self.is_near_miss(source, &judgement, exercise, watch)? {
            let first_score = judgement.report.score;
            judgement = self.best_alone(source, judgement, exercise, watch)?;
            let outcome = match judgement.report.score > first_score {
                true => "It ran out once, and earned this score when it ran again alone",
                false => {
                    "It ran out again alone, but passes that case with half as much time again"
                }
            };
            note = Some(format!("{name} is near the time limit. {outcome}."));
        }
        let passed = judgement.trials.iter().filter(|trial| trial.failure.is_none());
        let longest = passed.map(|trial| trial.time_share).fold(0.0, f64::max);
        if note.is_none() && longest >= NEAR_LIMIT {
            let percent = (longest * 100.0).min(100.0);
            note =
                Some(format!("{name} is near the time limit: one case took {percent:.0}% of it."));
        }
        let suspicion = match too_few_moves(&judgement) {
            None => self.differs_when_fresh(source, &judgement, exercise, watch)?,
            found => found,
        };
        Ok(Checked { judgement, note, suspicion })
    }

    fn request<'a>(&self, exercise: &'a Exercise, selection: Selection<'a>) -> Request<'a> {
        let mut request = Request::new(Some(exercise));
        request.seed = self.seed;
        request.selection = selection;
        request.quick = true;
        request
    }

    fn run(
        &self,
        source: &Source,
        exercise: &Exercise,
        selection: Selection,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        let _shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        self.judge.run(source, self.request(exercise, selection), watch)
    }

    /// Whether the first case that ran out of time passes with a little more. An endless loop
    /// does not, and so never keeps the rest of the class waiting.
    fn is_near_miss(
        &self,
        source: &Source,
        judgement: &Judgement,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<bool, Error> {
        let Some(slow) = first_too_slow(judgement) else { return Ok(false) };
        let roomy = exercise.clone().with_more_time(MORE_TIME);
        match self.run(source, &roomy, Selection::Case(&slow.id), watch) {
            // A hidden case cannot be asked for by itself.
            Err(Error::Request { .. }) => {
                let again = self.run(source, &roomy, Selection::All, watch)?;
                Ok(again.report.score > judgement.report.score)
            }
            again => Ok(again?.trials.iter().all(|trial| trial.failure.is_none())),
        }
    }

    /// The best of `best` and a few more runs, during which no other program is judged.
    fn best_alone(
        &self,
        source: &Source,
        mut best: Judgement,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        for _ in 0..TRIES_ALONE {
            let again = self.judge.run(source, self.request(exercise, Selection::All), watch)?;
            if again.report.score >= best.report.score {
                best = again;
            }
            if first_too_slow(&best).is_none() {
                break;
            }
        }
        Ok(best)
    }

    /// Runs again, in a process of its own, the case that a robot passed with the least effort.
    fn differs_when_fresh(
        &self,
        source: &Source,
        judgement: &Judgement,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Option<String>, Error> {
        if judgement.carries_state() {
            return Ok(Some(format!(
                "{} does something else in a fresh process, so it may carry answers from case to case.",
                source.name()
            )));
        }
        let has_points = judgement.report.score > Some(0.0);
        let Some(warm) = easiest_walk(judgement).filter(|_| has_points) else { return Ok(None) };
        let outcome = |trial: &Trial| (trial.verdict(), trial.walk().map(|walk| walk.moves));
        let afresh = || -> Result<_, Error> {
            let again = self.run(source, exercise, Selection::Case(&warm.id), watch)?;
            let trial = again.trials.first().filter(|trial| trial.verdict() != Verdict::TimeLimit);
            Ok(trial.map(outcome))
        };
        let Some(fresh) = afresh()?.filter(|&fresh| fresh != outcome(warm)) else {
            return Ok(None);
        };
        // A program that chooses its way at random differs in every run.
        if fresh.0 == Verdict::Accepted && afresh()? != Some(fresh) {
            return Ok(None);
        }
        Ok(Some(format!(
            "{} does something else in case {} in a fresh process, so it may carry answers from case to case.",
            source.name(),
            warm.id
        )))
    }
}

fn first_too_slow(judgement: &Judgement) -> Option<&Trial> {
    judgement.trials.iter().find(|trial| trial.verdict() == Verdict::TimeLimit)
}

/// The passed case with the fewest moves for its size; of equals, the last.
fn easiest_walk(judgement: &Judgement) -> Option<&Trial> {
    let effort = |trial: &Trial| {
        let walk = trial.walk().filter(|_| trial.failure.is_none())?;
        let size = walk.world.size();
        Some((walk.moves + 1) * 1000 / u64::from(size.width() + size.height()))
    };
    let walks = judgement.trials.iter().rev().filter_map(|trial| Some((effort(trial)?, trial)));
    walks.min_by_key(|&(effort, _)| effort).map(|(_, trial)| trial)
}

/// A program that fails some case may save moves by assuming a size. A right one cannot.
fn too_few_moves(judgement: &Judgement) -> Option<String> {
    let report = &judgement.report;
    let is_right = report.groups.iter().all(|group| group.passed());
    let cost = report
        .cost
        .as_ref()
        .filter(|cost| is_right && cost.yardstick == Yardstick::LeastPossible)?;
    let size = cost.sizes.iter().find(|size| size.worst < size.best)?;
    Some(format!(
        "{} takes {} moves at h = {}, w = {}, which is fewer than the proved least, {}.",
        judgement.source.name(),
        size.worst,
        size.h,
        size.w,
        size.best
    ))
}
