//! The output folder, which also remembers what is finished.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridlab_engine::board::Picture;
use gridlab_judge::{Error, random_seed};
use serde::{Deserialize, Serialize};

use crate::download::STATE;
use crate::error::{request, writing};
use crate::{Download, Grades, Student, feedback, table};

const REPORTS: &str = "reports";
const FILES: &str = "files";
const FEEDBACK: [&str; 2] = ["feedback.zip", "feedback-teams.zip"];
/// Raised whenever a record changes its form, or a submission would be graded differently.
const RECORD_FORMAT: u32 = 1;

/// Where grades are written. Only one gridlab at a time may have it open.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

/// A finished student.
#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// The fingerprint of all that the grade depends on.
    key: String,
    student: Student,
    pictures: Vec<Option<Picture>>,
}

impl Folder {
    /// Opens or makes the folder at `path`, unless writing there would change `download`.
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
        Ok(Self { path: path.into(), _lock: lock })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Records the seed to grade with: the one `given`, else the last run's, else a random one.
    pub fn seed(&self, given: Option<u64>) -> Result<u64, Error> {
        let file = format!("{STATE}/seed");
        let last = || fs::read_to_string(self.path.join(&file)).ok()?.trim().parse().ok();
        let seed = given.or_else(last).unwrap_or_else(random_seed);
        self.save(&file, format!("{seed}\n")).map(|()| seed)
    }

    /// Writes the file `name` in it, whole or not at all.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = self.path.join(name);
        gridlab_text::save(&path, contents).map_err(writing(&path))
    }

    /// Writes `grades.json`, `grades.csv` and, for Moodle, the zips of reports. Returns their names.
    pub fn save_grades(&self, grades: &Grades) -> Result<Vec<&'static str>, Error> {
        let mut written = vec!["grades.csv", "grades.json"];
        let [csv, json] = [0, 1].map(|index| self.path.join(written[index]));
        gridlab_text::save_with(&csv, |file| table::write(grades, file)).map_err(writing(&csv))?;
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

    pub(crate) fn files_of(slug: &str) -> String {
        format!("{FILES}/{slug}")
    }

    pub(crate) fn report_of(slug: &str) -> String {
        format!("{REPORTS}/{slug}.html")
    }

    fn record_of(slug: &str) -> String {
        format!("{STATE}/{slug}.json")
    }

    /// The student, if already graded from what `key` stands for.
    pub(crate) fn recall(&self, slug: &str, key: &str) -> Option<Student> {
        let bytes = fs::read(self.path.join(Self::record_of(slug))).ok()?;
        let Record { format, key: stored, mut student, pictures } =
            serde_json::from_slice(&bytes).ok()?;
        student.results.iter_mut().zip(pictures).for_each(|(it, picture)| it.picture = picture);
        let has_report = student.report.iter().all(|report| self.path.join(report).is_file());
        (format == RECORD_FORMAT && stored == key && has_report).then_some(student)
    }

    /// To be called once the student's report is written.
    pub(crate) fn remember(&self, slug: &str, key: &str, student: &Student) -> Result<(), Error> {
        let pictures = student.results.iter().map(|it| it.picture.clone()).collect();
        let record =
            Record { format: RECORD_FORMAT, key: key.into(), student: student.clone(), pictures };
        self.save(&Self::record_of(slug), serde_json::to_vec(&record).map_err(writing(&self.path))?)
    }

    pub(crate) fn forget(&self, slug: &str) -> Result<(), Error> {
        [Self::record_of(slug), Self::report_of(slug)]
            .iter()
            .try_for_each(|it| remove(&self.path.join(it)))
    }

    /// Removes what earlier runs wrote for students who are not in `download`.
    pub(crate) fn forget_others(&self, download: &Download) -> Result<(), Error> {
        let present: BTreeSet<&str> = download.submissions.iter().map(|it| &*it.slug).collect();
        for record in fs::read_dir(self.path.join(STATE)).into_iter().flatten().flatten() {
            let name = record.file_name().to_string_lossy().into_owned();
            let slug = name.strip_suffix(".json").filter(|it| !it.is_empty() && !it.contains('.'));
            if let Some(slug) = slug.filter(|slug| !present.contains(slug)) {
                let _ = fs::remove_dir_all(self.path.join(Self::files_of(slug)));
                self.forget(slug)?;
            }
        }
        Ok(())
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
