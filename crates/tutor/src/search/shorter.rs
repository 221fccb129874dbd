//! A variant can be right by a roundabout way, where one change only makes up for another.

use super::candidates::Rating;
use crate::variants::{Bench, Built, Test, Variant, with};

/// The most changes that are tried in the place of two.
const MAX_INSTEAD: usize = 80;

/// `variant` without one change, and with another on their lines in the place of two.
pub(super) fn than(variant: &[usize], built: &Built, ratings: &[Rating]) -> Vec<Variant> {
    let without = |gone: [usize; 2]| -> Variant {
        variant.iter().copied().filter(|change| !gone.contains(change)).collect()
    };
    let mut shorter: Vec<Variant> = variant.iter().map(|&one| without([one; 2])).collect();
    shorter.retain(|rest| !rest.is_empty());
    for (at, &one) in variant.iter().enumerate() {
        for &other in &variant[..at] {
            let rest = without([one, other]);
            let lines = [&ratings[one].lines[..], &ratings[other].lines[..]].concat();
            let is_there = |&change: &usize| {
                let Rating { places, lines: own, .. } = &ratings[change];
                *places == 1 && own.iter().any(|line| lines.contains(line))
            };
            let instead = (0..ratings.len()).filter(is_there);
            let instead = instead.filter(|&change| built.fits(&rest, change));
            shorter.extend(instead.take(MAX_INSTEAD).map(|change| with(&rest, change)));
        }
    }
    shorter
}

/// The `variants` that pass all the `tests`. None if the host cannot go on.
pub(super) fn passing(
    mut variants: Vec<Variant>,
    tests: &[Test],
    bench: &mut Bench,
) -> Option<Vec<Variant>> {
    for test in tests {
        if variants.is_empty() {
            break;
        }
        let mut outcomes = bench.run(&variants, &[test])?.into_iter();
        variants.retain(|_| outcomes.next().is_some_and(|own| own[0].passes()));
    }
    Some(variants)
}
