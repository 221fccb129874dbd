//! Temporary folders. One that a killed gridlab leaves is removed by a later one.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use gridlab_judge::Error;
use tempfile::TempDir;

use super::os;

const PREFIX: &str = "gridlab-scratch-";
/// A younger folder may be one that its maker is about to lock.
const SETTLED: Duration = Duration::from_secs(60);

/// A folder that is removed when dropped, and locked until then.
pub(crate) struct Scratch {
    _lock: Option<File>,
    folder: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self, Error> {
        Self::within(&os::plain_name(std::env::temp_dir()))
    }

    fn within(parent: &Path) -> Result<Self, Error> {
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent);
        let folder = folder.map_err(Error::at(parent))?;
        Ok(Self { _lock: lock(folder.path()), folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

fn lock(folder: &Path) -> Option<File> {
    // Windows cannot lock a folder.
    let opened = if cfg!(windows) { File::create(folder.join("lock")) } else { File::open(folder) };
    opened.ok().filter(|file| file.try_lock().is_ok())
}

/// Removes the scratch folders in `parent` that no process holds.
pub(crate) fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let age = || {
            entry
                .metadata()
                .ok()
                .filter(|metadata| metadata.is_dir())?
                .modified()
                .ok()?
                .elapsed()
                .ok()
        };
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && age().is_some_and(|age| age > SETTLED)
            && let Some(_lock) = lock(&entry.path())
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_old_folders_that_nobody_holds_are_swept() {
        let parent = tempfile::tempdir().unwrap();
        let held = Scratch::within(parent.path()).unwrap();
        let [left, young, other] = ["gridlab-scratch-left", "gridlab-scratch-new", "gridlab-notes"]
            .map(|name| parent.path().join(name));
        [&left, &young, &other].map(fs::create_dir).into_iter().for_each(Result::unwrap);
        for old in [held.path(), &left, &other] {
            File::open(old).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        }
        sweep(parent.path());
        assert_eq!(
            [held.path(), &left, &young, &other].map(Path::exists),
            [true, false, true, true]
        );
    }
}
