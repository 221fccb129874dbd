//! From a download to grades: several students at once, each finished for good.

mod assess;
mod diagnose;
mod hand_ins;
mod luck;
mod pending;
mod rivals;
mod tables;

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock, PoisonError, RwLock};

use gridlab_engine::{Cancelled, Quiet, Watch};
use gridlab_judge::find::Finder;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Judgement, Language, Pipeline, Title, fingerprint};
use gridlab_messages::message;

pub use self::pending::Pending;
use self::pending::Standing;
use crate::copies::Given;
use crate::download::{Stop, Submission};
use crate::grades::Internal;
use crate::{Download, Folder, Grades, ManualPart, Storage, Student, Task};

/// A group gets this many times its `group_seconds`, so that a slow program still runs every case.
const PATIENCE: f64 = 4.0;

/// Makes a student's report from the judgements and the student's name.
pub type Page<'a> = dyn Fn(&[Judgement], &str) -> String + Sync + 'a;

/// Fails if programs in a language must not be run, as when they could read the other submissions.
pub type Guard<'a> = dyn Fn(Language) -> Result<(), Error> + Sync + 'a;

/// Grades submissions on some exercises.
pub struct Grader<'a, H> {
    pipeline: &'a Pipeline<H>,
    exercises: Vec<Exercise>,
    finder: Finder<'a>,
    /// Made when first needed, since a tab makes a grader for each step.
    given: OnceLock<Given>,
    seed: u64,
    guard: &'a Guard<'a>,
    /// The fingerprint of all that every grade depends on.
    key: String,
    /// Names this run, if it remembers the students whom the machine failed.
    run: Option<&'a str>,
    /// Whether this is the second pass.
    diagnoses: bool,
    /// Held for writing by a program that must run alone.
    machine: RwLock<()>,
}

impl<'a, H: Host> Grader<'a, H> {
    /// A grader for `exercises`, whose seeded cases are made from `seed`.
    pub fn new(
        pipeline: &'a Pipeline<H>,
        exercises: &'a [Exercise],
        seed: u64,
    ) -> Result<Self, Error> {
        for (index, exercise) in exercises.iter().enumerate() {
            if exercises[..index].iter().any(|other| other.name() == exercise.name()) {
                let cause = message!("grader-exercise-twice", name = exercise.name());
                return Err(Error::request(cause, message!("grader-exercise-twice-help")));
            }
        }
        let mut parts = vec![env!("CARGO_PKG_VERSION").into(), seed.to_string()];
        for exercise in exercises {
            let partial = exercise.gives_partial_credit().to_string();
            parts.extend([exercise.name().into(), exercise.fingerprint(), partial]);
        }
        let patient = |exercise: &Exercise| exercise.clone().with_more_group_time(PATIENCE);
        Ok(Self {
            pipeline,
            exercises: exercises.iter().map(patient).collect(),
            finder: Finder::new(exercises)?,
            given: OnceLock::new(),
            seed,
            guard: &|_| Ok(()),
            key: fingerprint(parts.iter().map(String::as_bytes)),
            run: None,
            diagnoses: false,
            machine: RwLock::default(),
        })
    }

    /// The same, for a host that confines programs: `guard` is asked before any is built. Grades
    /// that were given without confinement are not reused.
    #[must_use]
    pub fn guarded_by(self, guard: &'a Guard<'a>) -> Self {
        Self { guard, key: format!("{} confined", self.key), ..self }
    }

    /// The same, for a `run` that several graders share: a student whom the machine failed is not
    /// tried again until a run has another name.
    #[must_use]
    pub fn in_run(self, run: &'a str) -> Self {
        Self { run: Some(run), ..self }
    }

    /// Grades and diagnoses the first submission of `download` alone, and unpacks it in `scratch`.
    pub fn grade_one(
        &self,
        download: &Download,
        scratch: &dyn Storage,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        match download.unpack(&download.submissions[0], scratch, Folder::FILES) {
            Ok(unpacked) => {
                let (mut student, mut judgements) = self.assess(&unpacked, &())?;
                for (index, diagnosed) in self.diagnose(&mut student, &unpacked, &())? {
                    judgements[index] = diagnosed;
                }
                Ok((student, judgements))
            }
            Err(Stop::Refused(why)) => {
                Ok((Student { reason: Some(why), ..Student::default() }, Vec::new()))
            }
            Err(Stop::Failed(error)) => Err(error),
        }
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
        let students = self.each(submissions.len(), threads, watch, |index| {
            self.student(download, &submissions[index], folder, page, &Quiet(watch))
        })?;
        folder.forget_others(&submissions.iter().map(|submission| &*submission.slug).collect())?;

        let exercises: Vec<Task> = self.exercises.iter().map(task).collect();
        let mut grades = Grades {
            format: Grades::FORMAT,
            seed: self.seed,
            max_score: exercises.iter().map(|task| task.max_score).sum(),
            exercises,
            students,
            notes: download.notes.clone(),
            manual: Vec::new(),
            copies: Vec::new(),
        };
        grades.sort();
        Ok(grades)
    }

    /// What `work` gives for each of `count` submissions, in any order. The first error ends it.
    fn each<T: Send>(
        &self,
        count: usize,
        threads: usize,
        watch: &dyn Watch,
        work: impl Fn(usize) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let next = AtomicUsize::new(0);
        let results = Mutex::new(Vec::new());
        let first_error = OnceLock::new();
        self.pipeline.host().side_by_side(threads.min(count).max(1), &|| {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
            for index in indexes.take_while(|&index| index < count && first_error.get().is_none()) {
                match work(index) {
                    Ok(result) => {
                        let mut results = results.lock().unwrap_or_else(PoisonError::into_inner);
                        results.push(result);
                        watch.progress(results.len() as u64, count as u64);
                    }
                    Err(error) => drop(first_error.set(error)),
                }
            }
        });
        let results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
        first_error.into_inner().map_or(Ok(results), Err)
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
        let Submission { owner, late, attachments, .. } = submission;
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
        Ok(named(match self.look_up(download, submission, folder, false)? {
            Standing::Done(student) => *student,
            Standing::Pending(pending) => self.judge(&pending, folder, page, watch)?,
        }))
    }
}

fn task(exercise: &Exercise) -> Task {
    let parts =
        exercise.manual_parts().map(|(name, points)| ManualPart { name: name.into(), points });
    let manual: Vec<ManualPart> = parts.collect();
    Task {
        name: exercise.name().into(),
        title: Title::new(|| exercise.title()),
        max_score: exercise.max_score() + manual.iter().map(|part| part.points).sum::<f64>(),
        manual,
    }
}
