//! The output folder, which also remembers what is finished.

mod ownership;
mod pages;
mod records;
mod seal;
mod seed;

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use gridlab_judge::{Error, fingerprint};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::records::{Stored, class_file};
use crate::download::STATE;
use crate::error::{request, writing};
use crate::{Adjustments, Download, Graded, Grades, SourceLine, Student, feedback, table};

const REPORTS: &str = "reports";
const FILES: &str = "files";
const FEEDBACK: [&str; 2] = ["feedback.zip", "feedback-teams.zip"];
/// Holds the tables that someone else had changed, when gridlab came to write them again.
const KEPT: &str = "kept";

/// Where grades are written. Only one gridlab at a time may have it open.
pub struct Folder {
    path: PathBuf,
    /// What was mended or moved, for the teacher.
    notes: Mutex<Vec<String>>,
    _lock: File,
}

impl Folder {
    /// Opens or makes the folder at `path`, unless writing there would change `download` or
    /// replace a file that gridlab did not write.
    pub fn open(path: &Path, download: &Download) -> Result<Self, Error> {
        if path.exists() && !path.is_dir() {
            return Err(request(format!("{} is a file", path.display()), "give --out a folder"));
        }
        if let (Ok(out), Ok(input)) = (path.canonicalize(), download.path.canonicalize()) {
            let mut ours = [STATE, REPORTS, FILES].into_iter().chain(FEEDBACK);
            let is_used = fs::read_dir(&out).is_ok_and(|mut files| files.next().is_some());
            let is_theirs = out.starts_with(&input) && is_used && !out.join(STATE).is_dir();
            if out == input || is_theirs || ours.any(|name| input.starts_with(out.join(name))) {
                let cause = format!("writing to {} would change the submissions", path.display());
                return Err(request(cause, "give --out a new folder"));
            }
        }
        Self::lock(path)
    }

    pub(crate) fn lock(path: &Path) -> Result<Self, Error> {
        ownership::check(path)?;
        for part in [STATE, REPORTS, FILES] {
            fs::create_dir_all(path.join(part)).map_err(writing(path))?;
        }
        let lock = File::create(path.join(STATE).join("lock")).map_err(writing(path))?;
        // A file system without locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            let cause = format!("another gridlab is grading into {}", path.display());
            return Err(request(cause, "wait for it, or give --out another folder"));
        }
        remove_drafts(path);
        let folder = Self { path: path.into(), notes: Mutex::default(), _lock: lock };
        if fs::symlink_metadata(path.join(Adjustments::FILE)).is_err() {
            folder.save(Adjustments::FILE, Adjustments::blank())?;
        }
        Ok(folder)
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it has mended or moved since this was last asked.
    pub fn take_notes(&self) -> Vec<String> {
        std::mem::take(&mut self.notes.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn note(&self, note: String) {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).push(note);
    }

    /// Writes the file `name` in it, whole or not at all.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = self.path.join(name);
        gridlab_text::save(&path, contents).map_err(writing(&path))
    }

    /// Writes a table that a teacher may have edited. If so, the edited one is kept too.
    pub fn save_table(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        let sum_file = format!("{STATE}/{name}.check");
        let path = self.path.join(name);
        let old =
            if path.is_file() { fs::read(&path).map_err(writing(&path))? } else { Vec::new() };
        let old_sum = fingerprint([&*old]);
        let last_sum: Option<String> = self.read_sealed(&sum_file);
        if !old.is_empty() && old != contents && last_sum.as_ref() != Some(&old_sum) {
            let kept = format!("{KEPT}/{}-{name}", &old_sum[..8]);
            fs::create_dir_all(self.path.join(KEPT)).map_err(writing(&self.path))?;
            self.save(&kept, old)?;
            self.note(format!(
                "{name} may have been edited, and is now {kept}. Changes to grades belong in {}.",
                Adjustments::FILE
            ));
        }
        self.save(name, contents)?;
        self.save_sealed(&sum_file, &fingerprint([contents]))
    }

    pub(crate) fn save_sealed(&self, name: &str, value: &impl Serialize) -> Result<(), Error> {
        self.save(name, seal::seal(value))
    }

    /// None if the file is missing, or is not as it was written.
    pub(crate) fn read_sealed<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        seal::unseal(&fs::read_to_string(self.path.join(name)).ok()?)
    }

    /// Writes `grades.json`, `grades.csv` and, for a course site, the zips of reports. Returns their names.
    pub fn save_grades(&self, grades: &Grades) -> Result<Vec<&'static str>, Error> {
        let mut written = vec!["grades.csv", "grades.json"];
        let mut csv = Vec::new();
        table::write(grades, &mut csv).map_err(writing(&self.path))?;
        self.save_table("grades.csv", &csv)?;
        let json = self.path.join("grades.json");
        let saved = gridlab_text::save_with(&json, |file| {
            serde_json::to_writer(&mut *file, grades)?;
            file.write_all(b"\n")
        });
        saved.map_err(writing(&json))?;

        let zips = [feedback::by_participant(grades), feedback::by_team(grades)];
        for (name, entries) in FEEDBACK.into_iter().zip(zips) {
            let path = self.path.join(name);
            if entries.is_empty() {
                remove(&path)?;
            } else {
                gridlab_text::save_with(&path, |file| feedback::write(&entries, &self.path, file))
                    .map_err(writing(&path))?;
                written.push(name);
            }
        }
        Ok(written)
    }

    /// The lines of all the files of one of a student's programs.
    pub fn listing(&self, student: &Student, graded: &Graded) -> Vec<SourceLine> {
        let folder = self.path.join(student.folder.as_deref().unwrap_or_default());
        let mut lines = Vec::new();
        for file in [&graded.file].into_iter().chain(&graded.other_files) {
            let text = gridlab_text::decode(&fs::read(folder.join(file)).unwrap_or_default());
            let line = |(number, text): (usize, &str)| SourceLine {
                file: file.clone(),
                number,
                text: text.into(),
            };
            lines.extend((1..).zip(text.lines()).map(line));
        }
        lines
    }

    pub(crate) fn files_of(slug: &str) -> String {
        format!("{FILES}/{slug}")
    }

    pub(crate) fn report_of(slug: &str) -> String {
        format!("{REPORTS}/{slug}.html")
    }
}

fn remove(file: &Path) -> Result<(), Error> {
    match fs::remove_file(file) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(writing(file)(error)),
        _ => Ok(()),
    }
}

/// Removes the unfinished files that a killed run left.
fn remove_drafts(path: &Path) {
    let folders = ["", STATE, REPORTS].into_iter().flat_map(|it| fs::read_dir(path.join(it)));
    for file in folders.flatten().flatten() {
        if pattern!(r"^\.gridlab-\w{6}$").is_match(&file.file_name().to_string_lossy()) {
            let _ = fs::remove_file(file.path());
        }
    }
}
