//! From the cases that were run to the verdict and the points.

use crate::plan::{Case, Plan};
use crate::yardstick::Moves;
use crate::{Exercise, GroupResult, Points, Report, Source, Tally, Trial, Verdict, robot};

/// Fills in the report's counts, groups, failure and verdict.
pub(crate) fn tally(report: &mut Report, plan: &Plan, trials: &[Trial]) {
    let count = |in_group: &dyn Fn(usize) -> bool| {
        let run = || trials.iter().filter(|trial| in_group(trial.group));
        Tally {
            total: plan.cases.iter().filter(|case| in_group(case.group)).count(),
            run: run().count(),
            passed: run().filter(|trial| trial.failure.is_none()).count(),
        }
    };
    report.cases = count(&|_| true);
    let result = |(index, group): (usize, &crate::plan::Group)| GroupResult {
        name: group.name.clone(),
        bonus: group.bonus,
        cases: count(&|group| group == index),
        failure: trials.iter().filter(|it| it.group == index).find_map(|it| it.failure.clone()),
    };
    report.groups = plan.groups.iter().enumerate().map(result).collect();
    let mut required = report.groups.iter().filter(|group| !group.bonus);
    report.failure = report.failure.take().or_else(|| required.find_map(|it| it.failure.clone()));
    report.verdict = report.failure.as_ref().map_or(Verdict::Accepted, |failure| failure.verdict);
}

/// What a score is worked out from.
pub(crate) struct Evidence<'a> {
    pub plan: &'a Plan,
    pub trials: &'a [Trial],
    pub teacher: Option<&'a Moves>,
    /// Whether hidden worlds get their rows of cost. They count for the points either way.
    pub reveal: bool,
}

/// Fills in the cost, the claim and the points of a report on all of `exercise`.
pub(crate) fn award(report: &mut Report, exercise: &Exercise, source: &Source, evidence: Evidence) {
    let (spec, Evidence { plan, trials, teacher, reveal }) = (&exercise.spec, evidence);
    let earns = report.groups.first().is_some_and(GroupResult::passed);
    let is_right = f64::from(u8::from(report.verdict == Verdict::Accepted));

    let [whole, open] = [true, false].map(|with_hidden| {
        let trials: Vec<_> = trials.iter().filter(|it| with_hidden || !it.hidden).collect();
        robot::cost(spec.family.filter(|_| earns)?, plan, &trials, teacher)
    });
    // A false claim is shown a size, so hidden worlds have no say in it.
    let is_measured = |it: &Case| !it.hidden && it.placement().is_some_and(|it| it.every_start);
    let takes_claim =
        spec.family.filter(|&it| robot::has_formula(it) && plan.cases.iter().any(is_measured));
    report.claim =
        takes_claim.and_then(|family| robot::claim(&source.header(), family, open.as_ref()));
    if takes_claim.is_some() && report.claim.is_none() {
        report.notes.extend(robot::misplaced(source));
    }
    let claim_holds = report.claim.as_ref().is_some_and(|claim| claim.holds == Some(true));
    // With nothing to measure or to claim, those points come for being right.
    let efficiency = whole.as_ref().map_or(is_right, |cost| cost.efficiency);
    let claim = if takes_claim.is_some() { f64::from(u8::from(claim_holds)) } else { is_right };
    let cost = if reveal { whole } else { open };
    report.notes.extend(cost.as_ref().and_then(robot::too_good));
    report.cost = cost.map(|cost| if spec.withhold_formula { cost.withhold() } else { cost });

    let groups = spec.groups.iter().zip(&report.groups);
    let groups = groups
        .map(|(it, result)| (&*result.name, it.points.0, f64::from(u8::from(result.passed()))));
    let extras = [
        ("efficiency", spec.points.efficiency.0, efficiency),
        ("claim", spec.points.claim.0, claim),
    ];
    let hundredths = |points: f64| (points * 100.0).round() / 100.0;
    let part = |(name, possible, share): (&str, f64, f64)| {
        let earned = if earns { hundredths(possible * share) } else { 0.0 };
        Points { name: name.into(), earned, possible }
    };
    report.points =
        groups.chain(extras.into_iter().filter(|extra| extra.1 > 0.0)).map(part).collect();
    report.score = Some(hundredths(report.points.iter().map(|part| part.earned).sum()));
    report.max_score = Some(exercise.max_score());
}
