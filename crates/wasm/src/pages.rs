//! The questions of the site's pages, which `gridlab_view::pages` answers.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use gridlab_course::{AskKind, Course};
use gridlab_engine::Watch;
use gridlab_engine::checkers::Endgames;
use gridlab_messages::message;
use gridlab_view::pages::opening::{self, SourceFile, Upload};
use gridlab_view::pages::{
    Bundle, Form, Links, Problem, Services, Visit, course, judged, workshop,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::can_build;
use crate::judging::{Judged, open_exercise};
use crate::worker::Worker;

/// The longest that a page's search may take.
const SEARCH_TIME: Duration = Duration::from_secs(30);

/// A `query` holds fields, as an address does.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub(crate) enum Question {
    /// Every page, when the site is built.
    Documents { bundle: Bundle },
    /// The part of an Explore page that changes.
    Fragment { name: String, query: String, seed: u64 },
    /// A built-in exercise, or the packed one that comes with the question.
    Exercise { name: String },
    /// The course whose zip comes with the question, and perhaps one of its pages.
    Course { file: String, page: Option<course::Page> },
    /// One of its exercises.
    CourseExercise { file: String, name: String },
    /// The file to hand in for one of its parts.
    HandIn { file: String, handing: course::Handing },
    /// Whether the file that comes with the question is of this kind.
    Answer { kind: AskKind },
    /// An answer to a question of an exercise's quiz.
    Quiz { name: String, index: usize, given: String },
    /// The program in the files whose bytes come with the question, one after another.
    Program { files: Vec<Chosen>, current: Vec<SourceFile> },
    /// A program's files as a zip.
    Zip { folder: String, files: Vec<SourceFile> },
    /// One of an exercise's cases, before any run.
    UnrunCase { name: String, id: String },
    /// The last judgement.
    Report,
    /// One of its cases.
    Case { query: String },
}

/// A file that the student opens.
#[derive(Deserialize)]
pub(crate) struct Chosen {
    name: String,
    length: usize,
}

fn uploads(files: Vec<Chosen>, bytes: &[u8]) -> Vec<Upload> {
    let mut bytes = bytes.iter().copied();
    let upload = |Chosen { name, length }| Upload {
        path: name,
        bytes: bytes.by_ref().take(length).collect(),
    };
    files.into_iter().map(upload).collect()
}

/// A mistake that the page can show is an answer like any other.
pub(crate) fn answer(
    question: Question,
    file: &[u8],
    last: Option<&Judged>,
    worker: &'static dyn Worker,
) -> Value {
    try_answer(question, file, last, worker).unwrap_or_else(|problem| problem.to_json())
}

fn try_answer(
    question: Question,
    file: &[u8],
    last: Option<&Judged>,
    worker: &'static dyn Worker,
) -> Result<Value, Problem> {
    let tab = |bundle, seed| Tab { bundle, seed, deadline: Deadline::after(SEARCH_TIME, worker) };
    let last = last.map(|last| (&last.judgement, last.exercise.as_ref()));
    let last = last.ok_or_else(|| {
        Problem::new(message!("site-report-gone")).help(message!("site-report-gone-help"))
    });
    Ok(match question {
        Question::Documents { bundle } => {
            let visit = Visit { form: Form::read(""), file, services: &tab(bundle, 1) };
            json!(gridlab_view::pages::documents(&visit)?)
        }
        Question::Fragment { name, query, seed } => {
            let services = &tab(Bundle::default(), seed);
            let visit = Visit { form: Form::read(&query), file, services };
            json!({ "html": gridlab_view::pages::fragment(&name, &visit)? })
        }
        Question::Exercise { name } => {
            let exercise = open_exercise(Some(&name), file)?.expect("it has a name");
            workshop::exercise(&exercise, can_build)
        }
        Question::Course { file: name, page } => {
            let visit =
                Visit { form: Form::read(""), file: &[], services: &tab(Bundle::default(), 1) };
            course::outline(&Course::from_zip(&name, file)?, page, &visit)?
        }
        Question::CourseExercise { file: zip, name } => {
            course::exercise(&Course::from_zip(&zip, file)?, &name, can_build)?
        }
        Question::HandIn { file: name, handing } => {
            course::hand_in(&Course::from_zip(&name, file)?, handing)?
        }
        Question::Answer { kind } => course::check_answer(kind, file)?,
        Question::Quiz { name, index, given } => {
            let exercise = open_exercise(Some(&name), file)?.expect("it has a name");
            workshop::quiz_answer(&exercise, index, &given)?
        }
        Question::Program { files, current } => {
            json!(opening::open(uploads(files, file), &current)?)
        }
        Question::Zip { folder, files } => json!({ "bytes": opening::zip(&folder, &files)? }),
        Question::UnrunCase { name, id } => {
            let exercise = open_exercise(Some(&name), file)?.expect("it has a name");
            workshop::unrun_case(&exercise, &id)?
        }
        Question::Report => {
            last.map(|(judgement, exercise)| workshop::report(judgement, exercise))?
        }
        Question::Case { query } => {
            let (judgement, exercise) = last?;
            judged::case(judgement, exercise, &Form::read(&query))?
        }
    })
}

/// A browser's tab, for the time of one question.
struct Tab {
    bundle: Bundle,
    seed: u64,
    deadline: Deadline,
}

impl Services for Tab {
    fn watch(&self) -> &dyn Watch {
        &self.deadline
    }

    fn timer(&self, time: Duration) -> Box<dyn Watch> {
        Box::new(Deadline::after(time, self.deadline.worker))
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn endgames(&self) -> Option<Arc<Endgames>> {
        static SOLVED: OnceLock<Arc<Endgames>> = OnceLock::new();
        SOLVED.get().cloned().or_else(|| {
            let tables = Endgames::solve(&self.deadline).ok()?;
            Some(SOLVED.get_or_init(|| tables.into()).clone())
        })
    }

    fn has_program(&self) -> bool {
        true
    }

    fn links(&self) -> Links {
        Links::Static(self.bundle.clone())
    }
}

struct Deadline {
    end: Duration,
    worker: &'static dyn Worker,
}

impl Deadline {
    fn after(time: Duration, worker: &'static dyn Worker) -> Self {
        Self { end: worker.now() + time, worker }
    }
}

impl Watch for Deadline {
    fn progress(&self, done: u64, total: u64) {
        self.worker.progress(done, total);
    }

    fn cancelled(&self) -> bool {
        self.worker.now() >= self.end
    }
}
