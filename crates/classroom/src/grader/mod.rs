//! From a download to grades: several students at once, each finished for good.

mod assess;
mod luck;

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use gridlab_engine::{Cancelled, Quiet, Watch};
use gridlab_judge::{Error, Exercise, Judgement, fingerprint};
use gridlab_native::{Confinement, Isolation, Judge};

use crate::copies::Given;
use crate::download::{Stop, Submission};
use crate::error::request;
use crate::find::{self, Catalogue};
use crate::grades::Internal;
use crate::{Download, Folder, Grades, ManualPart, Student, Task};

/// How many of a student's files the overview links.
const LISTED_FILES: usize = 30;

/// Makes a student's report from the judgements and the student's name.
pub type Page<'a> = dyn Fn(&[Judgement], &str) -> String + Sync + 'a;

/// Grades submissions on some exercises.
pub struct Grader {
    judge: Judge,
    exercises: Vec<Exercise>,
    catalogue: Catalogue,
    given: Given,
    seed: u64,
    is_confined: bool,
    /// The fingerprint of all that every grade depends on.
    key: String,
    /// Held for writing by a program that must run alone.
    machine: RwLock<()>,
}

impl Grader {
    /// A grader for `exercises`, whose seeded cases are made from `seed`.
    pub fn new(exercises: Vec<Exercise>, seed: u64, isolation: Isolation) -> Result<Self, Error> {
        for (index, exercise) in exercises.iter().enumerate() {
            if exercises[..index].iter().any(|other| other.name() == exercise.name()) {
                let cause = format!("the exercise {} is given twice", exercise.name());
                return Err(request(cause, "name each exercise once"));
            }
        }
        let mut parts = vec![env!("CARGO_PKG_VERSION").into(), format!("{seed} {isolation:?}")];
        for exercise in &exercises {
            let partial = exercise.gives_partial_credit().to_string();
            parts.extend([exercise.name().into(), exercise.fingerprint(), partial]);
        }
        Ok(Self {
            judge: Judge::new(isolation)?,
            catalogue: Catalogue::new(&exercises)?,
            given: Given::of(&exercises),
            is_confined: isolation.confine && Confinement::available().files,
            key: fingerprint(parts.iter().map(String::as_bytes)),
            machine: RwLock::default(),
            exercises,
            seed,
        })
    }

    /// Grades everyone whom `folder` does not already remember, and writes their reports there.
    ///
    /// If the machine fails one student, that one is marked with [`Student::fault`] and the rest
    /// go on. If `folder` cannot be written, grading stops.
    pub fn grade(
        &self,
        download: &Download,
        folder: &Folder,
        threads: usize,
        page: &Page,
        watch: &dyn Watch,
    ) -> Result<Grades, Error> {
        folder.forget_class()?;
        let submissions = &download.submissions;
        let (next, done, broken) =
            (AtomicUsize::new(0), AtomicUsize::new(0), AtomicBool::new(false));
        let work = || -> Result<Vec<Student>, Error> {
            let mut students = Vec::new();
            while let Some(submission) = submissions.get(next.fetch_add(1, SeqCst))
                && !broken.load(SeqCst)
            {
                let student = self.student(download, submission, folder, page, &Quiet(watch));
                students.push(student.inspect_err(|_| broken.store(true, SeqCst))?);
                watch.progress(done.fetch_add(1, SeqCst) as u64 + 1, submissions.len() as u64);
            }
            Ok(students)
        };
        let shares = std::thread::scope(|scope| {
            let workers: Vec<_> =
                (0..threads.clamp(1, submissions.len())).map(|_| scope.spawn(work)).collect();
            let joined = workers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.collect::<Result<Vec<_>, _>>()
        })?;
        folder.forget_others(&submissions.iter().map(|submission| &*submission.slug).collect())?;

        let exercises: Vec<Task> = self.exercises.iter().map(task).collect();
        let mut grades = Grades {
            format: Grades::FORMAT,
            seed: self.seed,
            max_score: exercises.iter().map(|task| task.max_score).sum(),
            exercises,
            students: shares.into_iter().flatten().collect(),
            notes: download.notes.iter().cloned().map(Into::into).collect(),
            copies: Vec::new(),
        };
        grades.sort();
        Ok(grades)
    }

    fn student(
        &self,
        download: &Download,
        submission: &Submission,
        folder: &Folder,
        page: &Page,
        watch: &dyn Watch,
    ) -> Result<Student, Error> {
        if watch.cancelled() {
            return Err(Cancelled.into());
        }
        let Submission { owner, slug, late, attachments, .. } = submission;
        let named = |student: Student| Student {
            id: owner.id.clone(),
            name: owner.name.clone(),
            late: *late,
            days_late: (!late).then_some(0),
            automatic_score: student.score,
            internal: Internal {
                site: owner.site,
                attachments: attachments.clone(),
                shared_report: student.report.clone(),
                ..student.internal
            },
            ..student
        };
        let unpacked =
            match download.unpack(submission, &folder.path().join(Folder::files_of(slug))) {
                Ok(unpacked) => unpacked,
                Err(Stop::Refused(why)) => {
                    folder.forget(slug)?;
                    return Ok(named(Student {
                        reason: Some(format!("Refused. {why}").into()),
                        ..Student::default()
                    }));
                }
                Err(Stop::Failed(error)) => return Err(error),
            };
        let key = fingerprint([self.key.as_bytes(), owner.name.as_bytes(), &unpacked.digest]);
        if let Some(student) = folder.recall(slug, &key) {
            return Ok(named(student));
        }

        folder.forget(slug)?;
        let (mut student, judgements) =
            self.assess(&unpacked, &[&download.path, folder.path()], watch)?;
        student.internal.digest = fingerprint([&unpacked.digest[..]]);
        student.folder = (!unpacked.files.is_empty()).then(|| Folder::files_of(slug));
        let own = unpacked.files.into_iter().filter(|file| !find::is_generated(file));
        student.files = own.take(LISTED_FILES).collect();
        if !judgements.is_empty() {
            let report = Folder::report_of(slug);
            folder.save(&report, page(&judgements, &owner.name))?;
            student.report = Some(report);
        }
        if !student.fault {
            folder.remember(slug, &key, &student)?;
        }
        Ok(named(student))
    }
}

fn task(exercise: &Exercise) -> Task {
    let parts =
        exercise.manual_parts().map(|(name, points)| ManualPart { name: name.into(), points });
    let manual: Vec<ManualPart> = parts.collect();
    Task {
        name: exercise.name().into(),
        title: exercise.title().into(),
        max_score: exercise.max_score() + manual.iter().map(|part| part.points).sum::<f64>(),
        manual,
    }
}
