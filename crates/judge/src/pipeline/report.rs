//! The report, computed once from finished outcomes.

use gridlab_messages::Message;

use super::tutoring::Examination;
use super::{Request, hidden};
use crate::outcome::featured;
use crate::referee::{Leak, Plan};
use crate::scoring::{self, Evidence, Moves, Score};
use crate::{Exercise, Failure, Judgement, Report, Source, Trial, Verdict, adapter};

/// All that building and running a program brought.
pub(super) struct Outcomes<'a> {
    pub source: &'a Source,
    pub request: Request<'a>,
    pub exercise: Option<&'a Exercise>,
    /// None if the program failed before it could tell what it is for.
    pub plan: Option<&'a Plan>,
    /// What kept the program from its first case.
    pub early_failure: Option<Failure>,
    pub trials: Vec<Trial>,
    pub examination: Examination,
    /// The moves of the teacher's solution, where they are the yardstick.
    pub teacher: Option<&'a Moves>,
    pub notes: Vec<Message>,
}

pub(super) fn judgement(outcomes: Outcomes) -> Judgement {
    // Hidden cases count in full, so they are scored before they are concealed.
    let score = score(&outcomes).unwrap_or_default();
    let Outcomes { source, request, exercise, plan, mut early_failure, mut trials, notes, .. } =
        outcomes;
    let Examination { diagnosis, help, remarks } = outcomes.examination;
    let is_text = trials.iter().any(|trial| trial.exchange().is_some());
    let hidden_failure = plan.filter(|_| request.for_teacher).and_then(|plan| {
        let groups = scoring::groups(plan, &trials);
        let failure = scoring::first_required_failure(&groups)?;
        trials.iter().find(|trial| trial.hidden && trial.failure.as_ref() == Some(failure)).cloned()
    });
    if !request.reveal {
        hidden::conceal(&mut trials);
    }
    for failure in trials.iter_mut().flat_map(|trial| &mut trial.failure).chain(&mut early_failure)
    {
        failure.referees_help = failure.help.clone();
    }
    for (index, help) in help {
        let of_trial = trials.get_mut(index).filter(|trial| request.reveal || !trial.hidden);
        let of_trial = of_trial.and_then(|trial| trial.failure.as_mut());
        if let Some(failure) = early_failure.as_mut().or(of_trial) {
            failure.help = Some(help);
        }
    }

    let groups = plan.map(|plan| scoring::groups(plan, &trials)).unwrap_or_default();
    let failure = early_failure.or_else(|| scoring::first_required_failure(&groups).cloned());
    let excuse = failure.as_ref().and_then(|failure| adapter::excuse(source, failure, &trials));
    let is_scored = score.earned.is_some() && scoring::earns_points(&groups);
    let copy_notes =
        exercise.filter(|_| is_scored).map(|exercise| exercise.copy_notes(request.seed));
    let found = |trial: &Trial| trial.found.clone();
    let shown = featured(&trials, diagnosis.as_ref(), failure.as_ref(), score.cost.as_ref());
    let first_found = || trials.iter().find_map(found).filter(|_| failure.is_none());
    let answer = shown.and_then(found).or_else(first_found);
    let report = Report {
        format: Report::FORMAT,
        exercise: exercise.map(|exercise| exercise.name().into()),
        language: source.language,
        seed: request.seed,
        verdict: failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict),
        score: score.earned,
        max_score: score.possible,
        cases: scoring::total(&groups),
        failure,
        diagnosis,
        help: request.students_help(exercise),
        answer,
        cost: score.cost,
        claim: score.claim,
        groups,
        points: score.points,
        partial: exercise.is_some_and(Exercise::gives_partial_credit),
        notes: [
            notes,
            remarks.iter().map(|remark| remark.sentence(Some(source.name()))).collect(),
            score.notes,
            adapter::notes(exercise, &trials),
            copy_notes.unwrap_or_default(),
        ]
        .concat(),
    };
    let title = exercise.map(|exercise| crate::Title::new(|| exercise.title()));
    let carries_state = plan.is_some_and(|plan| plan.allowances.leak == Some(Leak::ChangesPass));
    let source = source.clone();
    Judgement {
        report,
        source,
        title,
        trials,
        remarks,
        hidden_failure,
        excuse,
        carries_state,
        keys: plan.and_then(|plan| plan.allowances.keys),
        awaits_help: false,
        is_text,
    }
    .up_to(request.help(exercise))
}

/// None unless the plan is a whole exercise.
fn score(outcomes: &Outcomes) -> Option<Score> {
    let plan = outcomes.plan.filter(|plan| plan.scored)?;
    Some(scoring::score(&Evidence {
        exercise: outcomes.exercise?,
        source: outcomes.source,
        plan,
        trials: &outcomes.trials,
        groups: &scoring::groups(plan, &outcomes.trials),
        teacher: outcomes.teacher,
        reveal: outcomes.request.reveal,
    }))
}
