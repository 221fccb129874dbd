//! Which changes of a repair have evidence besides the repair itself.
//!
//! Several guesses may make up for each other, and leave the real mistake alone.

use gridlab_judge::Verdict;

use super::candidates::Candidate;
use crate::rule::Certainty;
use crate::variants::{Bench, Outcome, Test, Variant, with};

/// The changes of `variant` that the source shows or that then take a broken run further, and the
/// others. The last guess is always among those, since any change that repairs also helps.
pub(super) fn split(
    candidates: &[Candidate],
    variant: &[usize],
    tests: &[Test],
    bench: &mut Bench,
) -> (Variant, Variant) {
    let tests: Vec<&Test> = tests.iter().collect();
    let needs_no_run = |&change: &usize| {
        let candidate = &candidates[change];
        candidate.is_misprint() || candidate.findings[0].sign.certainty < Certainty::Guess
    };
    let (mut supported, mut others): (Variant, Variant) =
        variant.iter().copied().partition(needs_no_run);
    while others.len() > 1 {
        let longer = others.iter().map(|&change| with(&supported, change));
        let variants: Vec<Variant> = [supported.clone()].into_iter().chain(longer).collect();
        let outcomes = bench.run(&variants, &tests).unwrap_or_default();
        let helper = outcomes.iter().skip(1).position(|after| helps(&outcomes[0], after));
        let Some(helper) = helper else { break };
        others.remove(helper);
        supported = variants[helper + 1].clone();
    }
    (supported, others)
}

/// Whether no case is broken, and one that had no answer gets further. A wrong answer may come
/// right by chance.
fn helps(before: &[Outcome], after: &[Outcome]) -> bool {
    let pairs = || before.iter().zip(after);
    let is_further = |(old, new): (&Outcome, &Outcome)| match old.verdict {
        Verdict::WrongAnswer => old.said.trim() == "None" && new.passes(),
        _ => new.nearness() > old.nearness(),
    };
    pairs().all(|(old, new)| !old.passes() || new.passes()) && pairs().any(is_further)
}
