use crate::Watch;

const STEPS_BETWEEN_ASKING: u64 = 1 << 20;

/// A search has used its steps or its memory, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spent;

/// Counts the steps of a search.
pub(super) struct Meter<'a> {
    spent: u64,
    limit: u64,
    next_asking: u64,
    watch: &'a dyn Watch,
}

impl<'a> Meter<'a> {
    pub fn new(limit: u64, watch: &'a dyn Watch) -> Self {
        Self { spent: 0, limit, next_asking: 0, watch }
    }

    pub fn spent(&self) -> u64 {
        self.spent.min(self.limit)
    }

    pub fn left(&self) -> u64 {
        self.limit - self.spent()
    }

    pub fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.spent = self.spent.saturating_add(steps as u64);
        if self.spent > self.limit {
            return Err(Spent);
        }
        if self.spent >= self.next_asking {
            if self.watch.cancelled() {
                return Err(Spent);
            }
            self.next_asking = self.spent + STEPS_BETWEEN_ASKING;
        }
        Ok(())
    }
}
