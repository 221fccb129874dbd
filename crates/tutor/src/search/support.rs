//! Which changes of a repair the runs show to be mistakes.
//!
//! Changes that help only together may make up for each other, and leave the real mistake alone.

use gridlab_judge::Verdict;

use super::candidates::Candidate;
use crate::rule::Certainty;
use crate::variants::{Bench, Outcome, Test, Variant};

/// The changes of `variant` that the source shows, and those that then help one after another.
pub(super) fn supported(
    candidates: &[Candidate],
    variant: &[usize],
    tests: &[Test],
    bench: &mut Bench,
) -> Variant {
    let tests: Vec<&Test> = tests.iter().collect();
    let needs_no_run = |&change: &usize| {
        let candidate = &candidates[change];
        candidate.is_misprint() || candidate.findings[0].sign.certainty < Certainty::Guess
    };
    let (mut supported, mut others): (Variant, Variant) =
        variant.iter().copied().partition(needs_no_run);
    while others.len() > 1 {
        let with = |&change: &usize| {
            variant
                .iter()
                .copied()
                .filter(|own| *own == change || supported.contains(own))
                .collect()
        };
        let variants: Vec<Variant> =
            [supported.clone()].into_iter().chain(others.iter().map(with)).collect();
        let outcomes = bench.run(&variants, &tests).unwrap_or_default();
        let helper = outcomes.iter().skip(1).position(|after| helps(&outcomes[0], after));
        let Some(helper) = helper else { return supported };
        others.remove(helper);
        supported = variants[helper + 1].clone();
    }
    // The last one makes the program right.
    variant.into()
}

/// Whether no case is broken, and one gets further. A wrong answer that is only nearer does not.
fn helps(before: &[Outcome], after: &[Outcome]) -> bool {
    let pairs = || before.iter().zip(after);
    let is_further = |(old, new): (&Outcome, &Outcome)| {
        let is_still_wrong = old.verdict == Verdict::WrongAnswer && !new.passes();
        !is_still_wrong && new.nearness() > old.nearness()
    };
    pairs().all(|(old, new)| !old.passes() || new.passes()) && pairs().any(is_further)
}
