//! How far each request that is being answered has come, for the page that waits for it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use gridlab_engine::Watch;

/// The parts that are done and all the parts, by the name that the page gave its request.
#[derive(Default)]
pub struct Jobs(Mutex<HashMap<String, [u64; 2]>>);

/// Keeps the progress that it hears, until it is dropped.
pub struct Job<'a> {
    jobs: &'a Jobs,
    name: &'a str,
    watch: &'a dyn Watch,
}

impl Jobs {
    /// `watch` still decides when the work is cancelled.
    pub fn follow<'a>(&'a self, name: &'a str, watch: &'a dyn Watch) -> Job<'a> {
        Job { jobs: self, name, watch }
    }

    /// 0 of 0 if nothing is known.
    pub fn progress(&self, name: &str) -> [u64; 2] {
        self.known().get(name).copied().unwrap_or_default()
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, [u64; 2]>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watch for Job<'_> {
    fn progress(&self, done: u64, total: u64) {
        self.jobs.known().insert(self.name.into(), [done, total]);
    }

    fn cancelled(&self) -> bool {
        self.watch.cancelled()
    }
}

impl Drop for Job<'_> {
    fn drop(&mut self) {
        self.jobs.known().remove(self.name);
    }
}

#[test]
fn progress_is_kept_only_while_its_work_lasts() {
    let jobs = Jobs::default();
    let job = jobs.follow("a", &());
    job.progress(1, 4);
    assert_eq!([jobs.progress("a"), jobs.progress("b")], [[1, 4], [0, 0]]);
    drop(job);
    assert!(jobs.known().is_empty());
}
