//! One student's grading in two steps, of which the second needs only that student's files.

use gridlab_engine::Watch;
use gridlab_judge::find::is_generated;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, fingerprint};
use gridlab_messages::message;
use serde::{Deserialize, Serialize};

use super::{Grader, Page};
use crate::download::{Stop, Submission, Unpacked};
use crate::{Download, Folder, Student};

/// How many of a student's files the overview links.
const LISTED_FILES: usize = 30;

/// A submission that is unpacked in the output folder, and is not yet judged.
#[derive(Debug, Serialize, Deserialize)]
pub struct Pending {
    slug: String,
    name: String,
    /// The fingerprint of all that the grade depends on.
    key: String,
    files: Vec<String>,
    digest: [u8; 32],
}

impl Pending {
    /// Whose it is.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The files that judging it may read, by their paths in the output folder.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let own = self.files.iter().filter(|file| !is_generated(file));
        own.map(|file| format!("{}/{file}", Folder::files_of(&self.slug)))
    }

    /// The files that judging it may write. A diagnosis also reads those that exist.
    pub fn records(&self) -> [String; 3] {
        Folder::records_of(&self.slug)
    }
}

pub(super) enum Standing {
    Done(Box<Student>),
    Pending(Pending),
}

impl<H: Host> Grader<'_, H> {
    /// Unpacks the submission with this `index`. None if `folder` remembers it, or it is refused.
    pub fn pending(
        &self,
        download: &Download,
        index: usize,
        folder: &Folder,
    ) -> Result<Option<Pending>, Error> {
        Ok(match self.look_up(download, &download.submissions[index], folder, self.diagnoses)? {
            Standing::Done(_) => None,
            Standing::Pending(pending) => Some(pending),
        })
    }

    pub(super) fn look_up(
        &self,
        download: &Download,
        submission: &Submission,
        folder: &Folder,
        needs_diagnosis: bool,
    ) -> Result<Standing, Error> {
        let Submission { owner, slug, .. } = submission;
        let unpacked = download.unpack(submission, folder.storage(), &Folder::files_of(slug));
        let Unpacked { files, digest, .. } = match unpacked {
            Ok(unpacked) => unpacked,
            Err(Stop::Refused(why)) => {
                folder.forget(slug)?;
                let reason = Some(message!("grader-refused", why));
                return Ok(Standing::Done(Student { reason, ..Student::default() }.into()));
            }
            Err(Stop::Failed(error)) => return Err(error),
        };
        let key = fingerprint([self.key.as_bytes(), owner.name.as_bytes(), &digest]);
        let failed_in_this_run = || folder.recall(slug, &self.key_of_fault(&key)?);
        match folder.recall(slug, &key).or_else(failed_in_this_run) {
            Some(student) if needs_diagnosis && student.awaits_diagnosis() => {}
            Some(student) => return Ok(Standing::Done(student.into())),
            None => folder.forget(slug)?,
        }
        let name = owner.name.clone();
        Ok(Standing::Pending(Pending { slug: slug.clone(), name, key, files, digest }))
    }

    /// Judges the `pending` submission, and writes its report and its record in `folder`.
    pub fn judge(
        &self,
        pending: &Pending,
        folder: &Folder,
        page: &Page,
        watch: &dyn Watch,
    ) -> Result<Student, Error> {
        let Pending { slug, name, key, files, digest } = pending;
        let unpacked = Unpacked {
            storage: folder.storage(),
            folder: Folder::files_of(slug),
            files: files.clone(),
            digest: *digest,
        };
        if let Some(mut student) = folder.recall(slug, key).filter(|_| self.diagnoses) {
            for (index, judgement) in self.diagnose(&mut student, &unpacked, watch)? {
                let new = || page(std::slice::from_ref(&judgement), name);
                folder.replace_program(&Folder::report_of(slug), index, new)?;
            }
            folder.remember(slug, key, &student)?;
            return Ok(student);
        }
        let (mut student, judgements) = self.assess(&unpacked, watch)?;
        student.internal.digest = fingerprint([&digest[..]]);
        student.folder = (!files.is_empty()).then(|| Folder::files_of(slug));
        let own = files.iter().filter(|file| !is_generated(file));
        student.files = own.take(LISTED_FILES).cloned().collect();
        if !judgements.is_empty() {
            let report = Folder::report_of(slug);
            folder.save_report(&report, || page(&judgements, name))?;
            student.report = Some(report);
        }
        let key = if student.fault { self.key_of_fault(key) } else { Some(key.clone()) };
        if let Some(key) = key {
            folder.remember(slug, &key, &student)?;
        }
        Ok(student)
    }

    fn key_of_fault(&self, key: &str) -> Option<String> {
        self.run.map(|run| format!("{key} {run}"))
    }
}
