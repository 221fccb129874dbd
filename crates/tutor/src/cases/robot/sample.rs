use gridlab_judge::{Trial, Walk};

/// A case, and how the program did in it.
pub(super) struct Sample<'a> {
    pub walk: &'a Walk,
    pub passed: bool,
    /// The number that it displayed.
    pub answer: Option<i64>,
    pub h: i64,
    pub w: i64,
}

impl<'a> Sample<'a> {
    pub fn of(trial: &'a Trial) -> Option<Self> {
        let walk = trial.walk()?;
        let answer = match &trial.failure {
            Some(failure) => failure.got.as_i64(),
            None => Some(walk.expected()),
        };
        let size = walk.world.size();
        let passed = trial.failure.is_none();
        Some(Self { walk, passed, answer, h: size.height().into(), w: size.width().into() })
    }
}
