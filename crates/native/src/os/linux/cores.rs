use std::sync::Mutex;

use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

static CLAIMED: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// A core that this thread keeps to, and that no other thread of ours has claimed.
pub(in crate::os) struct Core {
    number: usize,
    before: CpuSet,
}

impl Core {
    pub fn claim() -> Option<Self> {
        let before = sched_getaffinity(None).ok()?;
        let mut claimed = CLAIMED.lock().ok()?;
        // The core that the kernel chose is likely the one least used by other programs.
        let current = sched_getcpu();
        let number = (current..CpuSet::MAX_CPU)
            .chain(0..current.min(CpuSet::MAX_CPU))
            .find(|&core| before.is_set(core) && !claimed.contains(&core))?;
        let mut only = CpuSet::new();
        only.set(number);
        sched_setaffinity(None, &only).ok()?;
        claimed.push(number);
        Some(Self { number, before })
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        let _ = sched_setaffinity(None, &self.before);
        if let Ok(mut claimed) = CLAIMED.lock() {
            claimed.retain(|&core| core != self.number);
        }
    }
}
