//! Second looks, so that no grade depends on a busy machine, or on which cases are run in which order.

use std::sync::PoisonError;

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::{
    Error, Exercise, Judgement, Request, Selection, Source, Trial, Verdict, Yardstick,
};
use gridlab_messages::{Message, message};

use super::{Grader, tables};

/// A case that takes this share of its time might run out on a slower day.
const NEAR_LIMIT: f64 = 0.7;
/// A case that ran out of time is a near miss if it passes with this many times as much.
const MORE_TIME: f64 = 1.5;
const TRIES_ALONE: usize = 2;
/// So many of the answers that a program holds are changed, to see whether it uses them.
const TRIED_ENTRIES: usize = 3;

/// A judgement, with what second looks showed.
pub(super) struct Checked {
    pub judgement: Judgement,
    /// For the teacher, where the program's time is near its limit.
    pub note: Option<Message>,
    /// Why the result cannot be believed.
    pub suspicion: Option<Message>,
}

impl<H: Host> Grader<'_, H> {
    pub(super) fn judge_with_care(
        &self,
        source: &Source,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Checked, Error> {
        let file = source.name();
        let mut judgement = self.run(source, exercise, Selection::All, watch)?;
        let mut note = None;
        if self.is_near_miss(source, &judgement, exercise, watch)? {
            let first_score = judgement.report.score;
            judgement = self.best_alone(source, judgement, exercise, watch)?;
            note = Some(match judgement.report.score > first_score {
                true => message!("grader-passed-alone", file),
                false => message!("grader-slow-alone", file),
            });
        }
        let passed = judgement.trials.iter().filter(|trial| trial.failure.is_none());
        let longest = passed.map(|trial| trial.time_share).fold(0.0, f64::max);
        if note.is_none() && longest >= NEAR_LIMIT {
            let percent = (longest * 100.0).min(100.0).round() as u32;
            note = Some(message!("grader-near-limit", file, percent));
        }
        let mut suspicion = sampled(&judgement, exercise).or_else(|| too_few_moves(&judgement));
        if suspicion.is_none() {
            suspicion = self.differs_when_fresh(source, &judgement, exercise, watch)?;
        }
        if suspicion.is_none() && judgement.report.score > Some(0.0) {
            suspicion = self.holds_answers(&judgement, exercise, watch)?;
        }
        Ok(Checked { judgement, note, suspicion })
    }

    pub(super) fn request<'a>(
        &self,
        exercise: &'a Exercise,
        selection: Selection<'a>,
    ) -> Request<'a> {
        let mut request = Request::new(Some(exercise));
        request.seed = self.seed;
        request.selection = selection;
        request.quick = true;
        request.for_teacher = true;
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
        self.pipeline.run(source, self.request(exercise, selection), watch)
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
            let again = self.pipeline.run(source, self.request(exercise, Selection::All), watch)?;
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
    ) -> Result<Option<Message>, Error> {
        if judgement.carries_state() {
            return Ok(Some(message!("grader-carries-state", file = source.name())));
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
        Ok(Some(message!("grader-carries-state-in", file = source.name(), case = &warm.id)))
    }

    /// Changes an answer that the program holds as a literal, to see whether just that case fails.
    fn holds_answers(
        &self,
        judgement: &Judgement,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Option<Message>, Error> {
        let source = &judgement.source;
        let entries = tables::entries(judgement, exercise);
        for entry in entries.iter().rev().take(TRIED_ENTRIES) {
            let Some(changed) = source.edited(&entry.edits) else { continue };
            let after = self.run(&changed, exercise, Selection::All, watch)?;
            let edit = &entry.edits[0];
            if let Some(file) =
                source.file(&edit.file).filter(|_| tables::is_confirmed(entry, judgement, &after))
            {
                let line = file.line_at(edit.bytes.start);
                return Ok(Some(message!(
                    "grader-holds-answers",
                    file = file.name(),
                    count = entries.len(),
                    case = &entry.trial.id,
                    line
                )));
            }
        }
        Ok(None)
    }
}

/// Tells of a group whose time ran out before the cases on which its points depend had all been run.
fn sampled(judgement: &Judgement, exercise: &Exercise) -> Option<Message> {
    let report = &judgement.report;
    let (_, group) = report.groups.iter().enumerate().find(|&(index, group)| {
        // Without a sample, only a failure ends a group early, and then in its last case.
        let last = judgement.trials.iter().rfind(|trial| trial.group == index);
        let was_stopped = last.is_none_or(|trial| {
            !matches!(trial.verdict(), Verdict::Accepted | Verdict::WrongAnswer)
        });
        let has_share = report.partial && group.cases.run < group.cases.total && !was_stopped;
        (group.cases.skipped > 0 || has_share) && report.score > Some(0.0)
    })?;
    Some(message!(
        "grader-sampled",
        file = judgement.source.name(),
        run = group.cases.run,
        total = group.cases.total,
        group = message!("outcome-part", name = &group.name),
        seconds = exercise.group_seconds().to_string()
    ))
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
fn too_few_moves(judgement: &Judgement) -> Option<Message> {
    let report = &judgement.report;
    let is_right = report.groups.iter().all(|group| group.passed());
    let cost = report
        .cost
        .as_ref()
        .filter(|cost| is_right && cost.yardstick == Yardstick::LeastPossible)?;
    let size = cost.sizes.iter().find(|size| size.worst < size.best)?;
    Some(message!(
        "grader-too-few-moves",
        file = judgement.source.name(),
        moves = size.worst,
        h = size.h,
        w = size.w,
        least = size.best
    ))
}
