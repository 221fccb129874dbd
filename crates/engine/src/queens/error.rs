use crate::Cancelled;

/// A number of queens that an operation does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("n must be from 1 to {max}, and {n} is not")]
#[non_exhaustive]
pub struct OutOfRange {
    /// What was asked for.
    pub n: u32,
    /// The most that would work.
    pub max: u32,
}

impl OutOfRange {
    pub(super) fn check(n: u32, max: u32) -> Result<(), Self> {
        if (1..=max).contains(&n) { Ok(()) } else { Err(Self { n, max }) }
    }
}

/// Why long work on a board of limited size has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It never began.
    #[error(transparent)]
    OutOfRange(#[from] OutOfRange),
    /// Its watch stopped it.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
