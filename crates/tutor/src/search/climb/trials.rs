//! Further runs for a variant that has passed: other inputs, and other changes in its place.

use gridlab_judge::tutoring::LabCase;

use super::{Climb, MAX_WORK, unseen_tests};
use crate::search::shorter;
use crate::search::tally::Tally;
use crate::variants::{Test, with};

/// Weighing a repair may take so much more: for its rivals, and for each tally of far inputs.
const MAX_WORK_FOR_RIVALS: u64 = MAX_WORK / 4;
const MAX_WORK_FOR_TALLY: u64 = MAX_WORK / 8;
/// A tally runs so many cases at a time.
const CASES_AT_ONCE: usize = 16;

impl Climb<'_> {
    /// What `variant` does to the cases that were kept back, some of which have been seen since.
    pub fn on_others(&mut self, variant: &[usize], first_seen: usize) -> Option<Tally> {
        let others: Vec<&Test> = self.seen[first_seen..].iter().chain(&self.unseen).collect();
        Tally::of(variant, &others, &mut self.bench)
    }

    /// The same for as many of these `cases` as a little work allows.
    pub fn tally(&mut self, variant: &[usize], cases: &[LabCase]) -> Tally {
        let end = self.bench.work + MAX_WORK_FOR_TALLY;
        let mut tally = Tally::default();
        for tests in unseen_tests(cases, &self.seen).chunks(CASES_AT_ONCE) {
            let more = Tally::of(variant, &Vec::from_iter(tests), &mut self.bench);
            tally.add(more.unwrap_or_default());
            if more.is_none() || self.bench.work > end {
                break;
            }
        }
        tally
    }

    /// The changes up to `most_cost` that pass every case on top of `rest`, the likeliest first.
    pub fn rivals(&mut self, rest: &[usize], most_cost: f64) -> Vec<usize> {
        let is_open = |&change: &usize| {
            let variant = with(rest, change);
            let has_failed = self.tried.contains(&variant) && !self.passing.contains(&variant);
            self.ratings[change].cost <= most_cost && self.built.fits(rest, change) && !has_failed
        };
        let mut changes: Vec<usize> = (0..self.ratings.len()).filter(is_open).collect();
        changes.sort_by(|&one, &other| self.cost(&[one]).total_cmp(&self.cost(&[other])));
        let end = self.bench.work + MAX_WORK_FOR_RIVALS;
        let mut rivals = Vec::new();
        for batch in changes.chunks(self.bench.batch_size(&[&self.seen[0]])) {
            let variants = batch.iter().map(|&change| with(rest, change)).collect();
            let passing = shorter::passing(variants, &self.seen, &mut self.bench);
            for variant in passing.into_iter().flatten() {
                let change = variant.iter().copied().find(|change| !rest.contains(change));
                if self.bench.work <= end
                    && matches!(self.first_unseen_failure(&[variant]), Some(None))
                {
                    rivals.extend(change);
                }
            }
            if self.bench.work > end {
                break;
            }
        }
        rivals
    }
}
