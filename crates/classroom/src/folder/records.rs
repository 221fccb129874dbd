//! What is remembered of each finished student. Nothing is reused before it is verified.

use std::collections::BTreeSet;
use std::fs;

use gridlab_engine::board::Picture;
use gridlab_judge::{Error, fingerprint};
use serde::{Deserialize, Serialize};

use super::pages::without_preface;
use super::{Folder, remove};
use crate::download::STATE;
use crate::grades::Internal;
use crate::{Download, Student};

/// Raised whenever a record changes its form, or a submission would be graded differently.
const RECORD_FORMAT: u32 = 2;

/// A student, with all that `grades.json` leaves out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    student: Student,
    internal: Internal,
    pictures: Vec<Option<Picture>>,
}

impl From<&Student> for Stored {
    fn from(student: &Student) -> Self {
        let pictures = student.results.iter().map(|graded| graded.picture.clone()).collect();
        Self { student: student.clone(), internal: student.internal.clone(), pictures }
    }
}

impl From<Stored> for Student {
    fn from(stored: Stored) -> Self {
        let mut student = Self { internal: stored.internal, ..stored.student };
        for (graded, picture) in student.results.iter_mut().zip(stored.pictures) {
            graded.picture = picture;
        }
        student
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: u32,
    /// The fingerprint of all that the grade depends on.
    key: String,
    /// The fingerprint of the report.
    report: Option<String>,
    stored: Stored,
}

fn record_of(slug: &str) -> String {
    format!("{STATE}/{slug}.json")
}

/// Holds the whole class, as the last finished run graded it.
pub(crate) fn class_file() -> String {
    format!("{STATE}/class")
}

impl Folder {
    /// For when the files and reports that the stored class speaks of are about to change.
    pub(crate) fn forget_class(&self) -> Result<(), Error> {
        remove(&self.path.join(class_file()))
    }

    /// The student, if already graded from what `key` stands for.
    pub(crate) fn recall(&self, slug: &str, key: &str) -> Option<Student> {
        let record: Record = self.read_sealed(&record_of(slug))?;
        let student = Student::from(record.stored);
        let is_current = record.format == RECORD_FORMAT && record.key == key;
        (is_current && record.report == self.report_sum(&student)).then_some(student)
    }

    /// To be called once the student's report is written.
    pub(crate) fn remember(&self, slug: &str, key: &str, student: &Student) -> Result<(), Error> {
        let record = Record {
            format: RECORD_FORMAT,
            key: key.into(),
            report: self.report_sum(student),
            stored: student.into(),
        };
        self.save_sealed(&record_of(slug), &record)
    }

    fn report_sum(&self, student: &Student) -> Option<String> {
        let page = fs::read_to_string(self.path.join(student.report.as_ref()?)).ok()?;
        Some(fingerprint([without_preface(&page).as_bytes()]))
    }

    pub(crate) fn forget(&self, slug: &str) -> Result<(), Error> {
        remove(&self.path.join(record_of(slug)))?;
        remove(&self.path.join(Self::report_of(slug)))
    }

    /// Removes what earlier runs wrote for students who are not in `download`.
    pub(crate) fn forget_others(&self, download: &Download) -> Result<(), Error> {
        let submissions = download.submissions.iter();
        let present: BTreeSet<&str> = submissions.map(|submission| &*submission.slug).collect();
        for record in fs::read_dir(self.path.join(STATE)).into_iter().flatten().flatten() {
            let name = record.file_name().to_string_lossy().into_owned();
            let slug = name.strip_suffix(".json");
            let slug = slug.filter(|slug| !slug.is_empty() && !slug.contains('.'));
            if let Some(slug) = slug.filter(|slug| !present.contains(slug)) {
                let _ = fs::remove_dir_all(self.path.join(Self::files_of(slug)));
                self.forget(slug)?;
            }
        }
        Ok(())
    }
}
