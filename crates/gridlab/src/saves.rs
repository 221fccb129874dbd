//! Noticing that a file was saved.
//!
//! It asks by name, ten times a second. That survives editors that save by renaming, and works on
//! network drives and under WSL, where the system sends no notice.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use gridlab_engine::Watch;

const INTERVAL: Duration = Duration::from_millis(100);

type Stamp = Option<(SystemTime, u64)>;

/// Some files as they were at one moment. As a [`Watch`], it cancels work that a save has outdated.
pub struct Saves {
    files: Vec<PathBuf>,
    then: Vec<Stamp>,
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| file.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok();
    files.iter().map(stamp).collect()
}

impl Saves {
    /// Starts from the files as they are, once an editor that is writing them has finished.
    pub fn since_now(files: &[PathBuf]) -> Self {
        let mut then = stamps(files);
        loop {
            std::thread::sleep(INTERVAL / 2);
            let now = stamps(files);
            if std::mem::replace(&mut then, now) == then {
                return Self { files: files.to_vec(), then };
            }
        }
    }

    /// Whether any has been saved since. A file that is missing is in the middle of being saved.
    pub fn any(&self) -> bool {
        stamps(&self.files).iter().zip(&self.then).any(|(now, then)| now.is_some() && now != then)
    }

    /// Waits for a save.
    pub fn wait(&self) {
        while !self.any() {
            std::thread::sleep(INTERVAL);
        }
    }
}

impl Watch for Saves {
    fn cancelled(&self) -> bool {
        self.any()
    }
}
