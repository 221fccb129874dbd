use std::{fmt, ops::Range, str::FromStr};

use gridlab_messages::message;

use super::MAX_COUNT;
use crate::ParseError;
use crate::queens::OutOfRange;
use crate::wording::displayed;

/// One of several equal shares of a count, written `I/K` and numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    of: u32,
}

impl Shard {
    /// The most shards that a count is split into.
    pub const MAX: u32 = 1_000_000;
    /// The count unsplit.
    pub const WHOLE: Self = Self { index: 1, of: 1 };

    /// Shard `index` of `of`, if there is such a shard.
    pub fn new(index: u32, of: u32) -> Option<Self> {
        ((1..=of).contains(&index) && of <= Self::MAX).then_some(Self { index, of })
    }

    /// Which shard this is, from 1.
    pub const fn index(self) -> u32 {
        self.index
    }

    /// How many shards there are.
    pub const fn of(self) -> u32 {
        self.of
    }

    pub(super) fn share_of(self, pieces: u64) -> Range<u64> {
        share(u64::from(self.index - 1), self.of.into(), pieces)
    }
}

/// One `of` so many equal runs of `pieces`, by its `index` from 0.
pub(super) fn share(index: u64, of: u64, pieces: u64) -> Range<u64> {
    let end = |index: u64| (u128::from(pieces) * u128::from(index) / u128::from(of)) as u64;
    end(index)..end(index + 1)
}

impl FromStr for Shard {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let shard = text
            .split_once('/')
            .and_then(|(index, of)| Self::new(index.trim().parse().ok()?, of.trim().parse().ok()?));
        shard.ok_or_else(|| {
            let max = Self::MAX;
            ParseError::new(message!("queens-not-a-shard", text))
                .help(message!("queens-not-a-shard-help", max))
        })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}

/// What a [`Tally`](super::Tally) counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Job {
    n: u32,
    unique: bool,
    shard: Shard,
}

impl Job {
    /// All solutions for `n` up to [`MAX_COUNT`].
    pub fn all(n: u32) -> Result<Self, OutOfRange> {
        OutOfRange::check(n, MAX_COUNT).map(|()| Self { n, unique: false, shard: Shard::WHOLE })
    }

    /// The classes of solutions that are turns or reflections of each other.
    pub fn unique(n: u32) -> Result<Self, OutOfRange> {
        Ok(Self { unique: true, ..Self::all(n)? })
    }

    /// Only `shard` of the same count.
    pub const fn with_shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// The number of queens.
    pub const fn n(self) -> u32 {
        self.n
    }

    /// Whether classes are counted.
    pub const fn is_unique(self) -> bool {
        self.unique
    }

    /// The share of the count.
    pub const fn shard(self) -> Shard {
        self.shard
    }

    /// The count that a sum over pieces stands for. A class adds 8 to a sum, by Burnside's lemma.
    pub(super) const fn count_of(self, sum: u128) -> u128 {
        if self.unique { sum / 8 } else { sum }
    }
}

displayed!(Job, |job| {
    let whole = message!("queens-job", unique = job.unique, n = job.n);
    if job.shard == Shard::WHOLE {
        whole
    } else {
        message!("queens-job-shard", shard = job.shard.to_string(), whole)
    }
});
