//! The score of a program that was tried on a whole exercise.

use gridlab_messages::Message;

use super::claim::{Worlds, claim};
use super::cost::{cost, too_good, worlds_run};
use super::{Moves, earns_points, first_required_failure, partial};
use crate::referee::{Case, Plan};
use crate::{Claim, Cost, Exercise, GroupResult, Points, Source, Trial};

/// What a score is worked out from.
pub(crate) struct Evidence<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a Source,
    pub plan: &'a Plan,
    pub trials: &'a [Trial],
    pub groups: &'a [GroupResult],
    /// The moves of the teacher's solution, where they are the yardstick.
    pub teacher: Option<&'a Moves>,
    /// Whether hidden worlds get their rows of cost. They count for the points either way.
    pub reveal: bool,
}

#[derive(Default)]
pub(crate) struct Score {
    pub earned: Option<f64>,
    pub possible: Option<f64>,
    pub points: Vec<Points>,
    pub cost: Option<Cost>,
    pub claim: Option<Claim>,
    pub notes: Vec<Message>,
}

pub(crate) fn score(evidence: &Evidence) -> Score {
    let Evidence { exercise, source, .. } = *evidence;
    let whole_cost = evidence.cost(|_| true);
    let open_cost = evidence.cost(|trial| !trial.hidden);

    // A false claim is shown a size, so hidden worlds have no say in it.
    let claimed_family = exercise.family().filter(|_| evidence.takes_claim());
    let claim = claimed_family.and_then(|family| {
        let worlds = exercise.shape().map_or(Worlds::Family(family), Worlds::Shape);
        let open: Vec<&Trial> = evidence.trials.iter().filter(|trial| !trial.hidden).collect();
        let run = worlds_run(family, &open);
        claim(&source.header(), &source.later_comments(), worlds, open_cost.as_ref(), &run)
    });

    let points = evidence.points(whole_cost.as_ref(), claim.as_ref());
    let cost = if evidence.reveal { whole_cost } else { open_cost };
    let mut notes = Vec::from_iter(cost.as_ref().and_then(too_good));
    notes.extend(cost.as_ref().and_then(|_| super::least::unsearched(exercise)));
    Score {
        earned: Some(hundredths(points.iter().map(|part| part.earned).sum())),
        possible: Some(exercise.max_score()),
        points,
        cost: cost.map(|cost| if exercise.spec.withhold_formula { cost.withhold() } else { cost }),
        claim,
        notes,
    }
}

impl Evidence<'_> {
    fn cost(&self, counts: fn(&&Trial) -> bool) -> Option<Cost> {
        let trials: Vec<&Trial> = self.trials.iter().filter(counts).collect();
        earns_points(self.groups).then(|| cost(self.exercise, self.plan, &trials, self.teacher))?
    }

    fn takes_claim(&self) -> bool {
        let is_measured = |case: &Case| {
            !case.hidden && case.placement().is_some_and(|placement| placement.every_start)
        };
        (self.exercise.has_formula() || self.exercise.shape().is_some())
            && self.plan.cases.iter().any(is_measured)
    }

    fn points(&self, cost: Option<&Cost>, claim: Option<&Claim>) -> Vec<Points> {
        let spec = &self.exercise.spec;
        let part = |name: &str, possible: f64, share: f64| {
            let earned = if earns_points(self.groups) { hundredths(possible * share) } else { 0.0 };
            Points { name: name.into(), earned, possible }
        };
        let mut points = Vec::new();
        for (group, result) in spec.groups.iter().zip(self.groups) {
            points.push(part(&result.name, group.points.0, result.passed().into()));
        }

        if spec.partial {
            for (part, share) in
                points.iter_mut().zip(partial::shares(self.plan, self.groups, self.trials))
            {
                part.earned = hundredths(part.possible * share);
            }
        }

        // With nothing to measure or to claim, those points come for being right.
        let is_right = first_required_failure(self.groups).is_none();
        let efficiency = cost.map_or(is_right.into(), |cost| cost.efficiency);
        let claim_holds = claim.is_some_and(|claim| claim.holds == Some(true));
        let earns_claim = if self.takes_claim() { claim_holds } else { is_right };
        let extras = [
            part("efficiency", spec.points.efficiency.0, efficiency),
            part("claim", spec.points.claim.0, earns_claim.into()),
        ];
        points.extend(extras.into_iter().filter(|extra| extra.possible > 0.0));
        points
    }
}

fn hundredths(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
