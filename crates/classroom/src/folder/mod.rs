//! The output folder, which also remembers what is finished.

mod judged;
mod ownership;
mod pages;
mod records;
mod seal;
mod seed;
mod tables;

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use gridlab_judge::Error;
use gridlab_messages::Message;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::records::Stored;
pub(crate) use self::seal::read_sealed;
use crate::error::writing;
use crate::storage::{Fill, Storage};
use crate::{Graded, SourceLine, Student};

/// Where grades are written.
pub struct Folder {
    storage: Box<dyn Storage>,
    /// What was repaired or moved, for the teacher.
    notes: Mutex<Vec<Message>>,
}

impl Folder {
    /// The folder that marks gridlab's own output. It holds all that is remembered between runs.
    pub const STATE: &str = ".gridlab-grading";
    /// The folder of the students' pages.
    pub const REPORTS: &str = "reports";
    /// The folder of the unpacked submissions.
    pub const FILES: &str = "files";
    /// The teacher's page.
    pub const OVERVIEW: &str = "index.html";
    /// The grades for a spreadsheet.
    pub const TABLE: &str = "grades.csv";
    /// The grades for scripts.
    pub const JSON: &str = "grades.json";
    /// The teacher's changes to the grades.
    pub const ADJUSTMENTS: &str = "adjustments.csv";
    /// The grades for the first upload to the course site.
    pub const WORKSHEET: &str = "worksheet.csv";
    /// The grades for later uploads.
    pub const CHANGES: &str = "worksheet-changes.csv";
    /// The reports for the course site: by participant, and by team.
    pub const FEEDBACK: [&str; 2] = ["feedback.zip", "feedback-teams.zip"];

    /// The folder in `storage`, to which nothing else may write meanwhile. See [`Folder::check`].
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Box::new(storage), notes: Mutex::default() }
    }

    /// Its files.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.storage.path()
    }

    /// What it has repaired or moved since this was last asked.
    pub fn take_notes(&self) -> Vec<Message> {
        std::mem::take(&mut self.notes.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn note(&self, note: Message) {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner).push(note);
    }

    /// Writes the file `name` in it, whole or not at all.
    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        self.save_with(name, &mut |file| file.write_all(contents.as_ref()))
    }

    pub(crate) fn save_with(&self, name: &str, fill: &mut Fill) -> Result<(), Error> {
        self.storage.replace(name, fill).map_err(writing(&self.path().join(name)))
    }

    pub(crate) fn remove(&self, name: &str) -> Result<(), Error> {
        self.storage.remove(name).map_err(writing(&self.path().join(name)))
    }

    /// Remembers `value` under `name`, in [`Folder::STATE`].
    pub fn save_sealed(&self, name: &str, value: &impl Serialize) -> Result<(), Error> {
        self.save(&state_file(name), seal::seal(value))
    }

    /// What was remembered under `name`, unless it is missing or damaged.
    pub fn read_sealed<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        read_sealed(self.storage(), name)
    }

    /// One of a student's files, as it was unpacked.
    pub fn file_of(&self, student: &Student, file: &str) -> Option<Vec<u8>> {
        self.storage.read(&format!("{}/{file}", student.folder.as_ref()?)).ok()
    }

    /// The lines of one of a student's files.
    pub fn lines(&self, student: &Student, file: &str) -> Vec<SourceLine> {
        let text = gridlab_text::decode(&self.file_of(student, file).unwrap_or_default());
        let line = |(number, text): (usize, &str)| SourceLine {
            file: file.into(),
            number,
            text: text.into(),
        };
        (1..).zip(text.lines()).map(line).collect()
    }

    /// The lines of all the files of one of a student's programs.
    pub fn listing(&self, student: &Student, graded: &Graded) -> Vec<SourceLine> {
        let files = [&graded.file].into_iter().chain(&graded.other_files);
        files.flat_map(|file| self.lines(student, file)).collect()
    }

    pub(crate) fn files_of(slug: &str) -> String {
        format!("{}/{slug}", Self::FILES)
    }

    pub(crate) fn report_of(slug: &str) -> String {
        format!("{}/{slug}.html", Self::REPORTS)
    }
}

fn state_file(name: &str) -> String {
    format!("{}/{name}", Folder::STATE)
}
