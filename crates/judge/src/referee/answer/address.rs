//! How the same place is found again in another case's output.

use std::collections::HashMap;

use super::reading::{Mention, Reading, Sort};
use super::way::Way;

/// Places are counted so far from either end.
const REACH: usize = 12;

/// Such as "the second number from the end", or "the last number after `Total:`".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address {
    way: Way,
    /// If it has one, only the mentions with that label are counted.
    label: Option<u64>,
    from_end: bool,
    count: usize,
}

impl Address {
    pub(super) fn way(self) -> Way {
        self.way
    }

    /// The index of the mention that is here.
    pub(super) fn find(self, reading: &Reading) -> Option<usize> {
        let is_counted = |mention: &Mention| {
            mention.way == self.way && self.label.is_none_or(|label| label == mention.label)
        };
        let mentions = reading.mentions.iter().enumerate();
        let mut counted =
            mentions.filter(|(_, mention)| is_counted(mention)).map(|(index, _)| index);
        if self.from_end { counted.nth_back(self.count) } else { counted.nth(self.count) }
    }

    /// The one whose mentions are worth most in all. Of equals, one with a label wins, and then
    /// the one that comes later in the text.
    pub(super) fn best(readings: &[&Reading], worth: impl Fn(&Mention) -> usize) -> Option<Self> {
        let mut totals: HashMap<Self, (usize, usize, usize)> = HashMap::new();
        for reading in readings {
            for (address, index) in Self::all_in(reading) {
                let mention = &reading.mentions[index];
                let earlier = usize::MAX - totals.len();
                let (total, lateness, _) = totals.entry(address).or_insert((0, 0, earlier));
                *total += worth(mention);
                *lateness += mention.span().end;
            }
        }
        let rank = |(address, (total, lateness, earlier)): &(Self, (usize, usize, usize))| {
            (*total, address.label.is_some(), *lateness, *earlier)
        };
        totals.into_iter().max_by_key(rank).map(|(address, _)| address)
    }

    /// Each address of each mention, with the mention's index.
    fn all_in(reading: &Reading) -> Vec<(Self, usize)> {
        let mut all = Vec::new();
        let length = reading.mentions.len();
        for from_end in [true, false] {
            let mut counts: HashMap<(Way, Option<u64>), usize> = HashMap::new();
            for step in 0..length {
                let index = if from_end { length - 1 - step } else { step };
                let Mention { way, label, .. } = reading.mentions[index];
                // A word is told from the program's own only by all the others.
                let unlabelled = (reading.sort != Sort::Words).then_some(None);
                for label in [Some(label)].into_iter().chain(unlabelled) {
                    let count = counts.entry((way, label)).or_default();
                    if *count < REACH {
                        all.push((Self { way, label, from_end, count: *count }, index));
                    }
                    *count += 1;
                }
            }
        }
        all
    }
}
