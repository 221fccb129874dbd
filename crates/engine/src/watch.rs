use gridlab_messages::message;

use crate::wording::displayed;

/// Follows long work, from any of its threads. `()` is the watch that does nothing.
pub trait Watch: Sync {
    /// Hears that `done` parts of `total` are finished.
    fn progress(&self, _done: u64, _total: u64) {}

    /// Asked many times a second: once it is true, the work stops.
    fn cancelled(&self) -> bool {
        false
    }
}

impl Watch for () {}

/// Lets a part of some work be cancelled, without its progress passing for the whole's.
#[derive(Clone, Copy)]
pub struct Quiet<'a>(pub &'a dyn Watch);

impl Watch for Quiet<'_> {
    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }
}

/// The work's [`Watch`] stopped it before it had a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Cancelled;

displayed!(Cancelled, |_cancelled| message!("board-cancelled"));
