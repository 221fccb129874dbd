//! Noticing that a file was saved.
//!
//! It asks by name, ten times a second. That survives editors that save by renaming, and works on
//! network drives and under WSL, where the system sends no notice.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use gridlab_engine::Watch;

const INTERVAL: Duration = Duration::from_millis(100);
/// After so many intervals, a folder's programs are looked for again.
const INTERVALS_PER_SEARCH: usize = 10;

type Stamp = Option<(SystemTime, u64)>;

/// Some files as they were at one moment. As a [`Watch`], it cancels work that a save has outdated.
pub struct Saves {
    paths: Vec<PathBuf>,
    /// The same, with the files of a folder's programs in its place.
    files: Vec<PathBuf>,
    then: Vec<Stamp>,
}

fn stamps(files: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(stamp).collect()
}

fn files_of(paths: &[PathBuf]) -> Vec<PathBuf> {
    let files = |path: &Path| match path.is_dir() {
        true => gridlab_native::program_files(path).unwrap_or_default(),
        false => vec![path.into()],
    };
    paths.iter().flat_map(|path| files(path)).collect()
}

impl Saves {
    /// Starts from the files as they are, once an editor that is writing them has finished.
    /// A folder stands for the files of its programs.
    pub fn since_now(paths: &[PathBuf]) -> Self {
        let files = files_of(paths);
        let mut then = stamps(&files);
        loop {
            std::thread::sleep(INTERVAL / 2);
            let now = stamps(&files);
            if std::mem::replace(&mut then, now) == then {
                return Self { paths: paths.to_vec(), files, then };
            }
        }
    }

    /// Whether any has been saved since. A file that is missing is in the middle of being saved.
    pub fn any(&self) -> bool {
        stamps(&self.files).iter().zip(&self.then).any(|(now, then)| now.is_some() && now != then)
    }

    /// Waits for a save, or for a folder's program to gain or lose a file.
    pub fn wait(&self) {
        while files_of(&self.paths) == self.files {
            for _ in 0..INTERVALS_PER_SEARCH {
                if self.any() {
                    return;
                }
                std::thread::sleep(INTERVAL);
            }
        }
    }
}

impl Watch for Saves {
    fn cancelled(&self) -> bool {
        self.any()
    }
}
