//! A slip is often made twice in neighbouring places, and then neither change helps alone.

use super::candidates::Rating;
use crate::variants::{Built, Variant, with};

/// So many of the likeliest pairs are tried.
const MAX_PAIRS: usize = 200;
const MAX_LINES_APART: u32 = 2;

/// Pairs of changes of one rule that are near each other, the likeliest first.
pub(super) fn of(built: &Built, ratings: &[Rating]) -> Vec<Variant> {
    let is_single = |&change: &usize| ratings[change].lines.len() == 1 && built.holds(change);
    let mut singles: Vec<usize> = (0..ratings.len()).filter(is_single).collect();
    let place = |change: usize| (ratings[change].sign.rule, ratings[change].lines[0]);
    singles.sort_by_key(|&change| place(change));
    let mut pairs = Vec::new();
    for (at, &one) in singles.iter().enumerate() {
        let (rule, line) = place(one);
        let near = singles[at + 1..].iter().take_while(|&&other| {
            place(other).0 == rule && place(other).1 <= line + MAX_LINES_APART
        });
        for &other in near.filter(|&&other| built.fits(&[one], other)) {
            let is_same_edit = std::ptr::eq(ratings[one].sign, ratings[other].sign);
            if is_same_edit || place(other).1 == line {
                // The same slip again is much likelier than a second one.
                let second = if is_same_edit { 0.25 } else { 1.0 };
                let cost = ratings[one].cost + second * ratings[other].cost;
                pairs.push((cost, with(&[one], other)));
            }
        }
    }
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
    pairs.into_iter().take(MAX_PAIRS).map(|(_, pair)| pair).collect()
}
