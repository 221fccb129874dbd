//! A folder on disk, as the grading of a class reaches it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gridlab_classroom::{Fill, Folder, Reader, Storage, writing};
use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use gridlab_text::pattern;

/// How long another gridlab is waited for. A marker's change takes less, and grading a class more.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Disk {
    path: PathBuf,
    _lock: Option<File>,
}

impl Disk {
    pub fn at(path: &Path) -> Self {
        Self { path: path.into(), _lock: None }
    }

    /// The path of a file that is about to be written, with the folders above it made.
    fn prepare(&self, path: &str) -> io::Result<PathBuf> {
        let path = self.path.join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

impl Storage for Disk {
    fn path(&self) -> &Path {
        &self.path
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Reader + '_>> {
        let path = self.path.join(path);
        // Reading a pipe or a device may never end.
        if !fs::metadata(&path)?.is_file() {
            return Err(ErrorKind::InvalidInput.into());
        }
        Ok(Box::new(File::open(path)?))
    }

    fn create(&self, path: &str) -> io::Result<Box<dyn Write + '_>> {
        Ok(Box::new(File::create_new(self.prepare(path)?)?))
    }

    fn replace(&self, path: &str, fill: &mut Fill) -> io::Result<()> {
        gridlab_text::save_with(&self.prepare(path)?, |file| fill(file))
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let path = self.path.join(path);
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_dir() => fs::remove_dir_all(path),
            Ok(_) => fs::remove_file(path),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn list(&self, path: &str) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(self.path.join(path))?;
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }
}

/// Opens or makes the output folder at `path`, unless writing there would change `submissions`.
pub fn open_output(path: &Path, submissions: &Path) -> Result<Folder, Error> {
    let name = path.display().to_string();
    if path.exists() && !path.is_dir() {
        let cause = message!("folder-is-a-file", path = name);
        return Err(refusal(cause, message!("folder-is-a-file-help")));
    }
    if let (Ok(out), Ok(input)) = (path.canonicalize(), submissions.canonicalize()) {
        let mut ours =
            [Folder::STATE, Folder::REPORTS, Folder::FILES].into_iter().chain(Folder::FEEDBACK);
        let is_used = fs::read_dir(&out).is_ok_and(|mut files| files.next().is_some());
        let is_theirs = out.starts_with(&input) && is_used && !out.join(Folder::STATE).is_dir();
        if out == input || is_theirs || ours.any(|name| input.starts_with(out.join(name))) {
            let cause = message!("folder-among-submissions", path = name);
            return Err(refusal(cause, message!("folder-among-submissions-help")));
        }
    }
    lock(path)
}

/// Opens an output folder that gridlab has graded into.
pub fn reopen_output(path: &Path) -> Result<Folder, Error> {
    if !path.join(Folder::STATE).is_dir() {
        let cause = message!("folder-unfinished", path = path.display().to_string());
        return Err(refusal(cause, message!("folder-unfinished-help")));
    }
    lock(path)
}

/// Only one gridlab at a time may have an output folder open.
fn lock(path: &Path) -> Result<Folder, Error> {
    let disk = Disk::at(path);
    Folder::check(&disk)?;
    let lock = disk.prepare(&format!("{}/lock", Folder::STATE)).and_then(File::create);
    let lock = lock.map_err(writing(path))?;
    let start = Instant::now();
    // A file system without locks is no reason to refuse.
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if start.elapsed() > PATIENCE {
            let cause = message!("folder-busy", path = path.display().to_string());
            return Err(refusal(cause, message!("folder-busy-help")));
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    remove_drafts(path);
    Ok(Folder::new(Disk { _lock: Some(lock), ..disk }))
}

/// Removes the unfinished files that a killed run left.
fn remove_drafts(path: &Path) {
    let folders =
        ["", Folder::STATE, Folder::REPORTS].map(|folder| fs::read_dir(path.join(folder)));
    for file in folders.into_iter().flatten().flatten().flatten() {
        if pattern!(r"^\.gridlab-\w{6}$").is_match(&file.file_name().to_string_lossy()) {
            let _ = fs::remove_file(file.path());
        }
    }
}

fn refusal(cause: Message, help: Message) -> Error {
    Error::Request { cause, help }
}
