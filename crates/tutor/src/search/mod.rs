//! The search for a repair: up to three small edits that make the program right.
//!
//! [`cases`] keeps some cases from it, [`candidates`] orders the edits, [`climb`] tries them alone
//! and together, and [`support`], [`evidence`] and [`nearest`] tell what the runs show. It is bounded
//! by counted work.

mod candidates;
mod cases;
mod climb;
mod evidence;
mod nearest;
mod priors;
mod shorter;
mod spacing;
mod support;

use gridlab_judge::tutoring::{Lab, LabCase};
use gridlab_judge::{Cause, Evidence, Trial};
use gridlab_messages::{Message, message};
use gridlab_syntax::Edit;

use self::candidates::Candidate;
pub(crate) use self::cases::Cases;
use self::climb::{Climb, MAX_WORK};
use self::nearest::Baseline;
pub(crate) use self::priors::cost;
use crate::finding::{Finding, Hit};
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
    for _ in 0..MAX_JUDGED {
        let Some(variant) = climb.next_repair() else { break };
        let found = judged(lab, shown, &cases.further, &baseline, &mut climb.bench, &variant);
        if found.is_some() {
            return found;
        }
    }
    let varied = cases.further.iter().filter(|case| case.is_varied()).count();
    if varied > 0
        && let Some((variant, wrong)) = nearest::all_but_right(&baseline, &mut climb, varied)
        && let Some(mut found) = judged(lab, shown, &[], &baseline, &mut climb.bench, &variant)
    {
        found.observations.push(message!("tutor-varied-still-wrong", wrong, varied));
        return Some(found);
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
    variant: &[usize],
) -> Option<Found> {
    let chosen = || variant.iter().map(|&index| &candidates[index]);
    let edits: Vec<Edit> = chosen().flat_map(|candidate| candidate.edits.clone()).collect();
    let places = chosen().map(|candidate| candidate.findings.len()).sum();
    let repair = repair::judged(lab, &edits, places, further)?;

    let findings = spacing::findings(candidates, variant, tests, bench);
    let after = bench.record(variant, &[&tests[0]]).and_then(|mut all| all.pop());
    let after = after.filter(|_| tests[0].case.id() == shown.id);
    let rounds =
        after.and_then(|after| evidence::rounds(lab.source, shown, &findings, &before[0], &after));

    let supported = support::supported(candidates, variant, tests, bench);
    let of_change =
        |change: &usize| vec![supported.contains(change); candidates[*change].findings.len()];
    let mut are_supported = variant.iter().flat_map(of_change);
    let (mut findings, others): (Vec<Finding>, Vec<Finding>) =
        findings.into_iter().partition(|_| are_supported.next() == Some(true));
    if findings.is_empty() {
        let together = Finding::from_runs("changes-together", "first", Hit::default());
        findings.push(Finding { place: others[0].place.clone(), ..together });
    }
    let repaired = Some(Repaired { findings, others, repair });
    Some(Found { repaired, observations: rounds.into_iter().collect(), ..Found::default() })
}
