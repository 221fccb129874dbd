//! What is remembered of each finished student. Nothing is reused before it is verified.

use std::collections::BTreeSet;

use gridlab_engine::board::Picture;
use gridlab_judge::{Error, fingerprint};
use gridlab_messages::Locale;
use serde::{Deserialize, Serialize};

use super::judged::whole_copy;
use super::{Folder, state_file};
use crate::Student;
use crate::grades::{Internal, Traits};

/// Raised whenever a record changes its form, or a submission would be graded differently.
const RECORD_FORMAT: u32 = 4;

/// A student, with all that `grades.json` leaves out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    student: Student,
    internal: Internal,
    pictures: Vec<Option<Picture>>,
    #[serde(default)]
    traits: Vec<Traits>,
}

impl From<&Student> for Stored {
    fn from(student: &Student) -> Self {
        let pictures = student.results.iter().map(|graded| graded.picture.clone()).collect();
        let traits = student.results.iter().map(|graded| graded.traits.clone()).collect();
        Self { student: student.clone(), internal: student.internal.clone(), pictures, traits }
    }
}

impl From<Stored> for Student {
    fn from(stored: Stored) -> Self {
        let mut student = Self { internal: stored.internal, ..stored.student };
        for (graded, picture) in student.results.iter_mut().zip(stored.pictures) {
            graded.picture = picture;
        }
        let mut traits = stored.traits.into_iter();
        for graded in &mut student.results {
            graded.traits = traits.next().unwrap_or_else(|| Traits::of_stored(&graded.report));
        }
        let last = student.files.last().cloned().zip(student.internal.attachment.take());
        student.internal.attachments.extend(last);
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
    format!("{slug}.json")
}

impl Folder {
    /// The name under which the whole class is remembered, as the last finished run graded it.
    pub(crate) const CLASS: &str = "class";

    /// For when the files and reports that the stored class speaks of are about to change.
    pub fn forget_class(&self) -> Result<(), Error> {
        self.withdraw_uploads()?;
        self.remove(&state_file(Self::CLASS))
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
        let page = self.judged_page(student.report.as_ref()?, Locale::english()).ok()?;
        Some(fingerprint([page.as_bytes()]))
    }

    /// The files in which a student may be remembered.
    pub(crate) fn records_of(slug: &str) -> [String; 3] {
        let report = Self::report_of(slug);
        [state_file(&record_of(slug)), whole_copy(&report), report]
    }

    pub(crate) fn forget(&self, slug: &str) -> Result<(), Error> {
        Self::records_of(slug).iter().try_for_each(|file| self.remove(file))
    }

    /// Removes what earlier runs wrote for all students but those with the slugs `present`.
    pub(crate) fn forget_others(&self, present: &BTreeSet<&str>) -> Result<(), Error> {
        for name in self.storage.list(Self::STATE).unwrap_or_default() {
            let slug = name.strip_suffix(".json");
            let slug = slug.filter(|slug| !slug.is_empty() && !slug.contains('.'));
            if let Some(slug) = slug.filter(|slug| !present.contains(slug)) {
                self.remove(&Self::files_of(slug))?;
                self.forget(slug)?;
            }
        }
        Ok(())
    }
}
