//! What a variant does to cases that the search did not see.

use crate::variants::{Bench, Test};

/// A change may break one varied input for so many that it puts right, as that may be invalid.
const GAINED_FOR_ONE_BROKEN: usize = 40;

/// How many cases a variant puts right, leaves wrong, and breaks.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub gained: usize,
    pub still_wrong: usize,
    pub broken: usize,
    all: usize,
}

impl Tally {
    pub fn of(variant: &[usize], tests: &[&Test], bench: &mut Bench) -> Option<Self> {
        let outcomes = bench.run(&[Vec::new(), variant.into()], tests)?;
        let pairs = outcomes[0].iter().zip(&outcomes[1]);
        let count = |both| {
            pairs.clone().filter(|(own, changed)| (own.passes(), changed.passes()) == both).count()
        };
        Some(Self {
            gained: count((false, true)),
            still_wrong: count((false, false)),
            broken: count((true, false)),
            all: tests.len(),
        })
    }

    pub fn add(&mut self, more: Self) {
        self.gained += more.gained;
        self.still_wrong += more.still_wrong;
        self.broken += more.broken;
        self.all += more.all;
    }

    pub fn wrong(self) -> usize {
        self.still_wrong + self.broken
    }

    /// Whether it fails a smaller share of its cases than `other`.
    pub fn is_better_than(self, other: Self) -> bool {
        self.wrong() * other.all < other.wrong() * self.all
    }

    /// Whether all are right, or so many came right that it was no chance.
    pub fn is_convincing(self) -> bool {
        let breaks_few = GAINED_FOR_ONE_BROKEN * self.broken <= self.gained;
        self.wrong() == 0 || 4 * self.gained >= self.all && breaks_few
    }
}
