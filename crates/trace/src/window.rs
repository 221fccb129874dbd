//! Which of a run's steps are recorded. All is bounded by work, so a trace is the same everywhere.

use gridlab_judge::Language;

/// A run of so many steps is kept whole.
const WHOLE: u64 = 150_000;
/// Of a longer one, so many are kept at its start, and about so many at its end.
const PART: u64 = 40_000;
/// Of one that does not end, so many are kept at its start, and so many where it is stopped.
const ENDLESS_PART: u64 = 10_000;
/// More than lie between two counts of any recorder.
const UNCOUNTED: u64 = 10_000;

/// A recorder tells the steps before `head`, counts those before `resume`, tells the rest, and
/// stops the program at `stop`. Each part that is told also ends when it has cost `work`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub head: u64,
    pub resume: u64,
    pub stop: u64,
    /// In characters written, or as much time.
    pub work: u64,
}

impl Window {
    /// Only the first steps, which is quick.
    pub const BEGINNING: Self = Self { head: 5000, resume: 5000, stop: 5000, work: 2_000_000 };

    /// For a run whose length is not yet known.
    pub fn first(language: Language, is_endless: bool) -> Self {
        let (most_counted, work) = match language {
            Language::Python => (5_000_000, 60_000_000),
            Language::Java => (50_000_000, 120_000_000),
            _ => (200_000_000, 120_000_000),
        };
        if is_endless {
            let resume = most_counted / 10;
            return Self { head: ENDLESS_PART, resume, stop: resume + ENDLESS_PART, work };
        }
        Self { head: WHOLE, resume: most_counted, stop: most_counted + ENDLESS_PART, work }
    }

    /// For the same run again, now that `recorded` steps are known to fit, and `counted` were made.
    pub fn with_end(self, recorded: u64, counted: u64) -> Self {
        let part = PART.min(recorded / 3).max(1);
        let resume = counted.saturating_sub(part).max(part);
        Self { head: part, resume, stop: counted + UNCOUNTED, ..self }
    }
}
