//! Finished builds, each a folder named by the hash of all that went into it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use gridlab_judge::{Error, fingerprint};

use super::scratch::Scratch;
use super::{Isolation, os};

/// Past this many, the oldest entries of a shelf go.
const KEPT: usize = 100;
/// An entry younger than this may be in use by another gridlab.
const IN_USE: Duration = Duration::from_secs(600);
/// Rewritten whenever the entry is used. An entry without it is damaged.
const STAMP: &str = "used";
/// Reading a larger file, such as a precompiled header, would slow every run.
const HASHED_BYTES: u64 = 1 << 20;
/// On Windows a virus scanner holds each new executable for a moment, and its folder cannot move.
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub(crate) struct Cache {
    folder: PathBuf,
    isolation: Isolation,
    /// How many entries this process has made.
    made: AtomicUsize,
    _temporary: Option<Scratch>,
}

/// Where gridlab keeps what it can make again: `GRIDLAB_CACHE`, else the user's cache folder.
pub fn cache_folder() -> Option<PathBuf> {
    let named = std::env::var_os("GRIDLAB_CACHE").filter(|name| !name.is_empty());
    named.map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("gridlab")))
}

/// Fails if `folder`'s disk is all but full, in which case a program's failure proves nothing.
pub(crate) fn check_room(folder: &Path, bytes: u64) -> Result<(), Error> {
    use std::io::Read;
    let mut probe = tempfile::tempfile_in(folder).map_err(Error::at(folder))?;
    std::io::copy(&mut std::io::repeat(1).take(bytes), &mut probe).map_err(Error::at(folder))?;
    Ok(())
}

impl Cache {
    /// Opens the user's cache, or a temporary one if that cannot be written.
    pub fn open(isolation: Isolation) -> Result<Self, Error> {
        let usable = |folder: PathBuf| {
            fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)).ok()?;
            std::path::absolute(folder).ok().map(os::plain_name)
        };
        // Another user may be unable to reach ours.
        if let Some(folder) = cache_folder().filter(|_| isolation.user.is_none()).and_then(usable) {
            return Ok(Self { folder, isolation, made: 0.into(), _temporary: None });
        }
        Self::temporary(isolation)
    }

    /// A new cache, which is removed when dropped.
    pub fn temporary(isolation: Isolation) -> Result<Self, Error> {
        let temporary = Scratch::new()?;
        os::publish(temporary.path(), isolation).map_err(Error::at(temporary.path()))?;
        Ok(Self {
            folder: temporary.path().into(),
            isolation,
            made: 0.into(),
            _temporary: Some(temporary),
        })
    }

    /// The entry `key` of `shelf`, which `make` fills if it is new. It appears whole or not at all.
    pub fn entry<E: From<Error>>(
        &self,
        shelf: &str,
        key: &str,
        make: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let shelf = self.folder.join(shelf);
        let entry = shelf.join(key);
        let failed = Error::at(&shelf);
        if is_whole(&entry) {
            return Ok(entry);
        }
        fs::create_dir_all(&shelf).map_err(&failed)?;
        let draft =
            tempfile::Builder::new().prefix("draft-").tempdir_in(&shelf).map_err(&failed)?;
        os::hand_over(draft.path(), self.isolation).map_err(&failed)?;
        make(draft.path())?;
        self.publish(draft.path()).map_err(&failed)?;
        fs::write(draft.path().join(STAMP), contents(draft.path())).map_err(&failed)?;

        settle(draft.path(), &entry).map_err(&failed)?;
        // Looking over the shelf for every build of a large class would take quadratic time.
        if self.made.fetch_add(1, Relaxed) % KEPT < 2 {
            prune(&shelf);
        }
        Ok(entry)
    }

    fn publish(&self, path: &Path) -> std::io::Result<()> {
        os::publish(path, self.isolation)?;
        if path.symlink_metadata()?.is_dir() {
            fs::read_dir(path)?.try_for_each(|entry| self.publish(&entry?.path()))?;
        }
        Ok(())
    }
}

/// Makes `draft` the `entry`. Another gridlab may have made the same meanwhile, which is as good.
fn settle(draft: &Path, entry: &Path) -> std::io::Result<()> {
    let mut pause = Duration::from_millis(1);
    loop {
        let Err(error) = fs::rename(draft, entry) else { return Ok(()) };
        if is_whole(entry) {
            return Ok(());
        }
        if pause > LONGEST_PAUSE {
            return Err(error);
        }
        let _ = fs::remove_dir_all(entry);
        std::thread::sleep(pause);
        pause *= 2;
    }
}

/// The fingerprint of an entry's files, which a cleaner, a power cut or a bad disk would change.
fn contents(entry: &Path) -> String {
    let files = fs::read_dir(entry).into_iter().flatten().flatten();
    let describe = |file: fs::DirEntry| {
        let metadata = file.metadata().ok().filter(|_| file.file_name() != STAMP)?;
        let contents = if metadata.is_dir() {
            contents(&file.path())
        } else if metadata.is_file() && metadata.len() <= HASHED_BYTES {
            fingerprint([&*fs::read(file.path()).ok()?])
        } else {
            format!("{} {:?}", metadata.len(), metadata.modified().ok())
        };
        Some(format!("{:?} {contents}", file.file_name()))
    };
    let mut parts: Vec<String> = files.filter_map(describe).collect();
    parts.sort();
    fingerprint(parts.iter().map(String::as_bytes))
}

pub(crate) fn is_whole(entry: &Path) -> bool {
    let stamp = entry.join(STAMP);
    let whole = fs::read_to_string(&stamp).is_ok_and(|stamped| stamped == contents(entry));
    if whole && let Ok(file) = fs::File::options().append(true).open(stamp) {
        let _ = file.set_modified(SystemTime::now());
    }
    whole
}

fn prune(shelf: &Path) {
    let age = |entry: &Path| {
        let stamp = fs::metadata(entry.join(STAMP)).or_else(|_| fs::metadata(entry)).ok()?;
        stamp.modified().ok()?.elapsed().ok()
    };
    let entries = fs::read_dir(shelf).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<_> = entries.filter_map(|entry| Some((age(&entry)?, entry))).collect();
    entries.sort();
    for (rank, (age, entry)) in entries.iter().enumerate() {
        let abandoned = !entry.join(STAMP).exists();
        if *age > IN_USE && (rank >= KEPT || abandoned) {
            let _ = fs::remove_dir_all(entry);
        }
    }
}
