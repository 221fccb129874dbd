use gridlab_messages::message;

use crate::Cancelled;
use crate::wording::displayed;

/// A number of queens that an operation does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct OutOfRange {
    /// What was asked for.
    pub n: u32,
    /// The most that would work.
    pub max: u32,
}

displayed!(OutOfRange, |error| message!("queens-out-of-range", max = error.max, n = error.n));

impl OutOfRange {
    pub(super) fn check(n: u32, max: u32) -> Result<(), Self> {
        if (1..=max).contains(&n) { Ok(()) } else { Err(Self { n, max }) }
    }
}

/// Why long work on a board of limited size has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It never began.
    OutOfRange(#[from] OutOfRange),
    /// Its watch stopped it.
    Cancelled(#[from] Cancelled),
}

displayed!(Error, |error| match error {
    Error::OutOfRange(cause) => cause.into(),
    Error::Cancelled(cause) => cause.into(),
});
