//! Changes that put right only the spacing of the output.
//!
//! A bound or a test can do that by chance. Its rule's sentence would then tell of a mistake in the
//! working, which the runs do not show.

use gridlab_judge::Verdict;

use super::candidates::{Candidate, Rating};
use crate::finding::Finding;
use crate::rule::{Rule, Sign};
use crate::variants::{Bench, Outcome, Test};

/// The rules whose edits change what an expression works out.
const WORKING: &[&str] =
    &["off-by-one", "wrong-condition", "wrong-operator", "wrong-value", "wrong-variable"];
/// The signs whose sentences are about words, and those about where lines end.
const WORDING: &[&str] = &["wrong-format/words", "wrong-format/expected"];
const LINE_ENDS: &[&str] = &["wrong-format/line-end", "missing-step/line-end"];
/// What is added to the cost of an edit that is about something else than is wrong.
const BESIDE_COST: f64 = 3.0;

/// Whether some of the `outcomes` fail, and `is_alike` holds of each and its right output.
fn all_failures(tests: &[Test], outcomes: &[Outcome], is_alike: fn(&str, &str) -> bool) -> bool {
    let holds = |(test, outcome): (&Test, &Outcome)| {
        outcome.verdict == Verdict::WrongAnswer
            && test.case.expected().is_some_and(|right| is_alike(&right, &outcome.said))
    };
    let mut failing = tests.iter().zip(outcomes).filter(|(_, run)| !run.passes()).peekable();
    failing.peek().is_some() && failing.all(holds)
}

fn has_same_signs(one: &str, other: &str) -> bool {
    one.split_whitespace().flat_map(str::chars).eq(other.split_whitespace().flat_map(str::chars))
}

fn has_same_lines(one: &str, other: &str) -> bool {
    one.matches('\n').count() == other.matches('\n').count()
}

/// Whether a change only spaced out otherwise what is wrong anyway. That can wait for the rest.
pub(super) fn is_premature(test: &Test, old: &Outcome, new: &Outcome) -> bool {
    let is_alike = |one: &str, other: &str| one.split_whitespace().eq(other.split_whitespace());
    [old, new].iter().all(|run| run.verdict == Verdict::WrongAnswer)
        && is_alike(&old.said, &new.said)
        && test.case.expected().is_some_and(|right| !has_same_signs(&right, &new.said))
}

/// Where only the spacing is wrong, puts the edits of the spacing first.
pub(super) fn rerate(
    candidates: &[Candidate],
    ratings: &mut [Rating],
    tests: &[Test],
    before: &[Outcome],
) {
    if !all_failures(tests, before, has_same_signs) {
        return;
    }
    let are_lines_right = all_failures(tests, before, has_same_lines);
    for (candidate, rating) in candidates.iter().zip(ratings) {
        let sign = candidate.findings[0].sign;
        if WORKING.contains(&sign.rule) || are_lines_right && LINE_ENDS.contains(&&*sign.kind()) {
            rating.cost += BESIDE_COST;
        }
    }
}

/// The findings of a variant's changes. One that is needed only for the spacing is told as that.
pub(super) fn findings(
    candidates: &[Candidate],
    variant: &[usize],
    tests: &[Test],
    bench: &mut Bench,
) -> Vec<Finding> {
    let all: Vec<&Test> = tests.iter().collect();
    let after = bench.run(&[variant.into()], &all).and_then(|mut runs| runs.pop());
    let after = after.unwrap_or_default();
    let mut findings = Vec::new();
    for &change in variant {
        let own = &candidates[change].findings;
        let is_loose = || after.iter().zip(tests).any(|(run, test)| is_right_but_unlike(test, run));
        let mut is_spacing = || {
            let without = variant.iter().copied().filter(|&other| other != change).collect();
            let outcomes = bench.run(&[without], &all);
            outcomes.is_some_and(|outcomes| all_failures(tests, &outcomes[0], has_same_signs))
        };
        let sign = own[0].sign;
        let name = match sign.kind().as_str() {
            _ if WORKING.contains(&sign.rule) && is_spacing() => Some("decides"),
            kind if WORDING.contains(&kind) && is_spacing() => Some("spacing"),
            // Where any gap will do, the runs do not show that it must be a line's end.
            "wrong-format/line-end" if is_loose() => Some("spacing"),
            _ => None,
        };
        let sign = name.and_then(format_sign).unwrap_or(sign);
        findings.extend(own.iter().map(|&finding| Finding { sign, ..finding.clone() }));
    }
    findings
}

fn is_right_but_unlike(test: &Test, run: &Outcome) -> bool {
    let right = test.case.expected().filter(|_| run.passes());
    right.is_some_and(|right| !has_same_lines(&right, &run.said))
}

fn format_sign(name: &str) -> Option<&'static Sign> {
    Rule::named("wrong-format")?.signs.iter().find(|sign| sign.name.as_deref() == Some(name))
}
