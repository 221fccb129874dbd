//! From a download to grades: several students at once, each finished for good.

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use gridlab_engine::{Cancelled, Watch};
use gridlab_judge::{
    Confinement, Error, Exercise, Isolation, Judge, Judgement, Request, Verdict, fingerprint,
};

use crate::download::{Stop, Submission, Unpacked};
use crate::error::request;
use crate::find::{self, Candidate, Catalogue};
use crate::grades::rounded;
use crate::text::listed;
use crate::{Download, Folder, Graded, Grades, Student, Task};

/// What is kept of each student for the overview, which bounds the memory that a class takes.
const HEADER_CHARACTERS: usize = 1500;
const LISTED_FILES: usize = 30;
const PICTURED_SQUARES: u32 = 200;

/// Makes a student's report from the judgements and the student's name.
pub type Page<'a> = dyn Fn(&[Judgement], &str) -> String + Sync + 'a;

/// Grades submissions on some exercises.
pub struct Grader {
    judge: Judge,
    exercises: Vec<Exercise>,
    catalogue: Catalogue,
    seed: u64,
    is_confined: bool,
    /// The fingerprint of all that every grade depends on.
    key: String,
}

/// Passes on cancelling, but not one student's progress as if it were the class's.
struct Quiet<'a>(&'a dyn Watch);

impl Watch for Quiet<'_> {
    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }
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
        parts.extend(exercises.iter().flat_map(|it| [it.name().into(), it.fingerprint()]));
        Ok(Self {
            judge: Judge::new(isolation)?,
            catalogue: Catalogue::new(&exercises)?,
            is_confined: isolation.confine && Confinement::available().files,
            key: fingerprint(parts.iter().map(String::as_bytes)),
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
        folder.forget_others(download)?;

        let task = |it: &Exercise| Task {
            name: it.name().into(),
            title: it.title().into(),
            max_score: it.max_score(),
        };
        let mut students: Vec<_> = shares.into_iter().flatten().collect();
        students.sort_by(|a, b| a.name.cmp(&b.name));
        let mut grades = Grades {
            format: Grades::FORMAT,
            seed: self.seed,
            max_score: self.exercises.iter().map(Exercise::max_score).sum(),
            exercises: self.exercises.iter().map(task).collect(),
            students,
            notes: download.notes.clone(),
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
        let Submission { owner, slug, late, .. } = submission;
        let named = |student: Student| Student {
            id: owner.id.clone(),
            name: owner.name.clone(),
            site: owner.site,
            late: *late,
            ..student
        };
        let unpacked =
            match download.unpack(submission, &folder.path().join(Folder::files_of(slug))) {
                Ok(unpacked) => unpacked,
                Err(Stop::Refused(why)) => {
                    folder.forget(slug)?;
                    return Ok(named(Student {
                        reason: Some(format!("Refused. {why}")),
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

    /// Finds and judges one student's programs, none of which may be able to read `private`.
    pub(crate) fn assess(
        &self,
        unpacked: &Unpacked,
        private: &[&Path],
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let ungraded = |reason, fault| {
            (Student { reason: Some(reason), fault, ..Student::default() }, Vec::new())
        };
        let candidates = match find::candidates(unpacked) {
            Ok(candidates) => candidates,
            Err(reason) => return Ok(ungraded(reason, false)),
        };
        let judged = self.keep_private(&candidates, private);
        match judged.and_then(|()| self.judge_all(&candidates, watch)) {
            Err(Error::System { cause, help }) => {
                let cause = gridlab_text::shorten(&cause, 500);
                let help = help.map(|help| format!("; {help}")).unwrap_or_default();
                Ok(ungraded(format!("gridlab could not do its part: {cause}{help}."), true))
            }
            other => other,
        }
    }

    fn keep_private(&self, candidates: &[Candidate], private: &[&Path]) -> Result<(), Error> {
        for language in candidates.iter().map(|it| it.source.language).filter(|_| self.is_confined)
        {
            for path in private {
                // Where the tools are missing, no program will run.
                if self.judge.exposes(language, path).unwrap_or(false) {
                    return Err(request(
                        format!(
                            "{} lies among the tools for {language}, which students' programs can read",
                            path.display()
                        ),
                        "keep the submissions and the grades in another folder",
                    ));
                }
            }
        }
        Ok(())
    }

    fn judge_all(
        &self,
        candidates: &[Candidate],
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let names = |them: &[&Candidate]| listed(them.iter().map(|it| &*it.source.name));
        let matching = find::match_up(candidates, &self.catalogue, &self.judge)?;
        let (mut judgements, mut doubts, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (exercise, programs) in self.exercises.iter().zip(&matching.by_exercise) {
            let name = exercise.name();
            match programs[..] {
                [] if matching.unplaced.is_empty() => notes.push(format!("No program for {name}.")),
                [] => {}
                [program] => match self.judge_one(program, exercise, watch) {
                    Ok(judgement) => {
                        doubts.extend(doubt(program, &judgement));
                        judgements.push(judgement);
                    }
                    Err(error @ Error::Request { .. }) => {
                        doubts.push(format!("{}: {error}.", program.source.name))
                    }
                    Err(error) => return Err(error),
                },
                _ => doubts.push(format!("No telling which of {} is for {name}.", names(programs))),
            }
        }
        if !matching.unplaced.is_empty() {
            doubts.push(format!(
                "No telling which exercise goes with {}; a comment `gridlab: NAME` would say.",
                names(&matching.unplaced)
            ));
        }
        let is_placed = |it: &&Candidate| {
            matching
                .by_exercise
                .iter()
                .flatten()
                .chain(&matching.unplaced)
                .any(|placed| std::ptr::eq(*placed, *it))
        };
        let spare: Vec<_> = candidates.iter().filter(|it| !is_placed(it)).collect();
        notes.extend((!spare.is_empty()).then(|| format!("Not graded: {}.", names(&spare))));
        if judgements.is_empty() {
            doubts.append(&mut notes);
        }
        let total = rounded(judgements.iter().filter_map(|it| it.report.score).sum());
        let student = Student {
            score: doubts.is_empty().then_some(total),
            reason: (!doubts.is_empty()).then(|| doubts.join(" ")),
            notes,
            results: judgements.iter().map(graded).collect(),
            ..Student::default()
        };
        Ok((student, judgements))
    }

    fn judge_one(
        &self,
        program: &Candidate,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        let mut request = Request::on(Some(exercise));
        (request.seed, request.threads) = (self.seed, 1);
        self.judge.run(&program.source, request, watch)
    }
}

/// Why a failure may come from how the program was found rather than from the student.
fn doubt(program: &Candidate, judgement: &Judgement) -> Option<String> {
    let name = &program.source.name;
    match (judgement.report.verdict, &program.needs) {
        (Verdict::CompileError | Verdict::Crash, Some(other)) => {
            Some(format!("{name} needs {other}, and gridlab judges one file alone."))
        }
        (Verdict::CompileError, None) if program.guessed => {
            Some(format!("{name} looks like a program, but does not compile as it stands."))
        }
        _ => None,
    }
}

fn graded(judgement: &Judgement) -> Graded {
    let failed = judgement.featured().filter(|_| judgement.report.failure.is_some());
    let picture = failed.and_then(|trial| trial.picture());
    Graded {
        file: judgement.source.name.clone(),
        header: gridlab_text::shorten(&judgement.source.header(), HEADER_CHARACTERS),
        report: judgement.report.clone(),
        picture: picture.filter(|it| it.size.width() * it.size.height() <= PICTURED_SQUARES),
    }
}
