use gridlab_judge::{Failure, Trial, Verdict};
use serde_json::Value;

/// With fewer cases than this, a pattern may be chance.
pub(super) const MIN_CASES: usize = 3;

/// A case that the program ran to its end.
pub(super) struct Sample<'a> {
    pub input: String,
    pub output: &'a str,
    pub failure: Option<&'a Failure>,
}

impl<'a> Sample<'a> {
    pub fn of(trial: &'a Trial) -> Option<Self> {
        let exchange = trial.exchange()?;
        let output = exchange.whole_answer()?;
        let has_ended =
            matches!(trial.verdict(), Verdict::Accepted | Verdict::WrongAnswer | Verdict::NoAnswer);
        has_ended.then(|| Self { input: exchange.input(), output, failure: trial.failure.as_ref() })
    }

    /// The wrong answer that the referee read, if there is one.
    pub fn got(&self) -> Option<&Value> {
        let failure = self.failure.filter(|failure| failure.verdict == Verdict::WrongAnswer)?;
        Some(&failure.got)
    }
}
