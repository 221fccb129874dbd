//! The search for a repair: up to three small edits that make the program right.
//!
//! [`cases`] keeps some cases from it, [`candidates`] orders the edits, [`climb`] tries them alone
//! and together, [`doubts`] weighs what passes, and [`evidence`] and [`nearest`] tell what the runs
//! show. It is bounded by counted work.

mod candidates;
mod cases;
mod climb;
mod doubts;
mod evidence;
mod nearest;
mod priors;
mod shorter;
mod spacing;
mod support;
mod tally;
mod twins;

use gridlab_judge::tutoring::{Lab, LabCase};
use gridlab_judge::{Cause, Evidence, Trial};
use gridlab_messages::{Message, message};
use gridlab_syntax::Edit;

use self::candidates::Candidate;
pub(crate) use self::cases::Cases;
use self::climb::{Climb, MAX_WORK};
use self::doubts::{Scales, Weighed};
use self::nearest::Baseline;
pub(crate) use self::priors::cost;
use crate::finding::Finding;
use crate::repair::{self, Change, Repaired};
use crate::variants::{Bench, Built};

/// The most variants that are really built, and judged on all the cases.
const MAX_JUDGED: usize = 3;
/// The most edits that are built one by one, where one build cannot hold them.
const MAX_ALONE: usize = 3;

/// The same, where they are all that is tried.
const MAX_INSTEAD: usize = 20;

/// What a search came to.
#[derive(Default)]
pub(crate) struct Found {
    pub repaired: Option<Repaired>,
    /// Without a repair: what the runs show to be wrong all the same.
    pub causes: Vec<Cause>,
    pub observations: Vec<Message>,
}

/// Searches among the edits of `findings`, for a program that fails in `shown`.
pub(crate) fn search(lab: &Lab, shown: &Trial, cases: &Cases, findings: &[Finding]) -> Found {
    let candidates = candidates::of(findings, lab.source);
    let changes: Vec<&[Edit]> = candidates.iter().map(|candidate| &candidate.edits[..]).collect();
    let built = Built::new(lab, &changes);
    let found = built.as_ref().and_then(|built| together(lab, shown, cases, &candidates, built));
    // Builds are all that is left with no search at all, and for a compiled program's other files.
    let most = if found.is_some() && lab.source.files().len() == 1 {
        MAX_ALONE
    } else {
        (lab.spare_builds() / 2).min(MAX_INSTEAD)
    };
    let held = built.as_ref().filter(|_| found.is_some());
    let mut found = found.unwrap_or_default();
    let others = candidates.iter().enumerate().filter(|&(index, candidate)| {
        held.is_none_or(|built| !built.holds(index) && candidate.is_outside_functions(lab.source))
    });
    let others: Vec<Change> = others.take(most).map(|(_, other)| other.findings.clone()).collect();
    if let Some(sample) =
        lab.sample(shown).filter(|_| found.repaired.is_none() && !others.is_empty())
    {
        found.repaired = repair::search(lab, &sample, &cases.further, &others, true).repaired;
    }
    found
}

/// None if the variants cannot be run, or do not fail as the program does.
fn together(
    lab: &Lab,
    shown: &Trial,
    cases: &Cases,
    candidates: &[Candidate],
    built: &Built,
) -> Option<Found> {
    let mut bench = Bench::new(lab, built, MAX_WORK)?;
    let (tests, before) = cases.measured(lab, &mut bench)?;
    before.iter().find(|outcome| !outcome.passes())?;
    let mut ratings = candidates::ratings(candidates, lab.source, &before);
    spacing::rerate(candidates, &mut ratings, &tests, &before);
    let mut climb =
        Climb::new(bench, built, ratings.clone(), tests.clone(), before.clone(), &cases.unseen);
    let baseline = Baseline { tests: &tests, before: &before, candidates, ratings: &ratings };
    let scales = Scales::new(lab, &baseline);
    for _ in 0..MAX_JUDGED {
        let Some(variant) = climb.next_repair() else { break };
        let weighed = scales.weigh(&mut climb, variant);
        let found = judged(lab, shown, &cases.further, &baseline, &mut climb.bench, &weighed);
        if found.is_some() {
            return found;
        }
    }
    let varied = cases.further.iter().filter(|case| case.is_varied()).count();
    if varied > 0
        && let Some((variant, wrong)) = nearest::all_but_right(&baseline, &mut climb, varied)
    {
        let weighed = scales.weigh(&mut climb, variant.clone());
        if let Some(mut found) = judged(lab, shown, &[], &baseline, &mut climb.bench, &weighed) {
            let still = message!("tutor-varied-still-wrong", wrong, varied);
            found.observations.extend((weighed.variant == variant).then_some(still));
            return Some(found);
        }
    }
    let mut found = nearest::found(lab, &baseline, &mut climb).unwrap_or_default();
    match evidence::unwritten(lab.source, &before) {
        Some(function) => found.causes.push(function.cause(Evidence::Cases)),
        None => found.observations.extend(evidence::only_in_failures(lab.source, &before)),
    }
    Some(found)
}

/// What to tell of `variant`, if the judge accepts the really edited source.
fn judged(
    lab: &Lab,
    shown: &Trial,
    further: &[LabCase],
    &Baseline { tests, before, candidates, .. }: &Baseline,
    bench: &mut Bench,
    Weighed { variant, guesses, doubt }: &Weighed,
) -> Option<Found> {
    let chosen = || variant.iter().map(|&index| &candidates[index]);
    let edits: Vec<Edit> = chosen().flat_map(|candidate| candidate.edits.clone()).collect();
    let places = chosen().map(|candidate| candidate.findings.len()).sum();
    let repair = repair::judged(lab, &edits, places, further)?;

    let findings = spacing::findings(candidates, variant, tests, bench);
    let may_tell_rounds = tests[0].case.id() == shown.id && doubt.is_none();
    let after = may_tell_rounds.then(|| bench.record(variant, &[&tests[0]])?.pop()).flatten();
    let rounds =
        after.and_then(|after| evidence::rounds(lab.source, shown, &findings, &before[0], &after));

    let is_told = |change: &usize| doubt.is_none() || !guesses.contains(change);
    let of_change = |change: &usize| vec![is_told(change); candidates[*change].findings.len()];
    let mut are_told = variant.iter().flat_map(of_change);
    let (mut findings, others): (Vec<Finding>, Vec<Finding>) =
        findings.into_iter().partition(|_| are_told.next() == Some(true));
    if findings.is_empty() {
        findings.extend(doubt.map(|doubt| doubt.finding(&others[0])));
    }
    let repaired = Some(Repaired { findings, others, repair });
    Some(Found { repaired, observations: rounds.into_iter().collect(), ..Found::default() })
}
