//! The student's program: judged on every save, and shown only to those who have the token.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridlab_engine::Watch;
use gridlab_engine::robot::World;
use gridlab_judge::{Exercise, Judgement, Language, Request, Selection, Source};
use gridlab_messages::message;
use gridlab_native::{Isolation, Judge, exercise_named_in, open_exercise, request_on};
use gridlab_trace::{Options, repair_of};
use gridlab_view::pages::{Form, Problem, judged};
use gridlab_view::report::stepping;
use serde_json::{Value, json};

use super::guard::Token;
use crate::error::CommandError;
use crate::input::{self, Input};
use crate::saves::Saves;

/// What the command line said to judge. No request can change it.
pub struct Assignment {
    pub file: PathBuf,
    pub exercise: Option<PathBuf>,
    pub language: Option<Language>,
    pub seed: u64,
}

pub struct Program {
    assignment: Assignment,
    judge: Judge,
    token: Token,
    news: Mutex<News>,
}

#[derive(Clone, Default)]
struct News {
    /// How many judgements there have been. A save may have two: the verdict, and then the help.
    count: u64,
    is_judging: bool,
    /// As the last exercise that was known has it.
    withholds_formula: bool,
    latest: Option<Arc<Judged>>,
}

struct Judged {
    outcome: Result<Judgement, Problem>,
    exercise: Option<Exercise>,
}

impl Program {
    /// Begins to judge every save. A file or an exercise that is not there is refused at once.
    pub fn watch(assignment: Assignment) -> Result<Arc<Self>, CommandError> {
        if assignment.file == Path::new("-") {
            return Err(CommandError::input(message!("server-needs-file")));
        }
        if !assignment.file.is_dir() {
            Input::read(&assignment.file, Source::MAX_BYTES)?;
        }
        let exercise = assignment.exercise.as_deref().map(open_exercise).transpose()?;
        let withholds_formula = exercise.as_ref().is_some_and(Exercise::withholds_formula);
        let program = Arc::new(Self {
            assignment,
            judge: Judge::new(Isolation::default())?,
            token: Token::new()?,
            news: Mutex::new(News { is_judging: true, withholds_formula, ..News::default() }),
        });
        let watcher = program.clone();
        std::thread::spawn(move || watcher.on_every_save());
        Ok(program)
    }

    pub fn token(&self) -> &str {
        self.token.as_str()
    }

    pub(super) fn admits(&self, token: &str) -> bool {
        self.token.matches(token)
    }

    pub(super) fn withholds_formula(&self) -> bool {
        self.news().withholds_formula
    }

    fn news(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn on_every_save(&self) {
        loop {
            self.news().is_judging = true;
            let saves = Saves::since_now(std::slice::from_ref(&self.assignment.file));
            let mut exercise = None;
            let outcome = self.judge_file(&mut exercise, &saves).map_err(Problem::from);
            if saves.any() {
                continue;
            }
            self.publish(outcome, exercise);
            saves.wait();
        }
    }

    fn publish(&self, outcome: Result<Judgement, Problem>, exercise: Option<Exercise>) {
        let named = || Exercise::built_in(outcome.as_ref().ok()?.report.exercise.as_ref()?).ok();
        let exercise = exercise.or_else(named);
        let withholds_formula =
            exercise.as_ref().map_or(self.withholds_formula(), Exercise::withholds_formula);
        let latest = Some(Arc::new(Judged { outcome, exercise }));
        let count = self.news().count + 1;
        *self.news() = News { count, is_judging: false, withholds_formula, latest };
    }

    /// Sets `exercise` as soon as it is known, so that its task is shown whatever fails later.
    fn judge_file(
        &self,
        exercise: &mut Option<Exercise>,
        watch: &dyn Watch,
    ) -> Result<Judgement, CommandError> {
        let Assignment { file, exercise: given, language, .. } = &self.assignment;
        *exercise = given.as_deref().map(open_exercise).transpose()?;
        let source = input::program(file, *language, exercise.as_ref(), &self.judge)?;
        if given.is_none() {
            *exercise = exercise_named_in(&source)?;
        }
        let on_verdict = |verdict: &Judgement| {
            self.publish(Ok(verdict.clone()), exercise.clone());
            true
        };
        let request = self.request(exercise.as_ref());
        Ok(self.judge.pipeline().run_in_steps(&source, request, watch, &on_verdict)?)
    }

    fn request<'a>(&self, exercise: Option<&'a Exercise>) -> Request<'a> {
        let mut request = request_on(exercise);
        request.seed = self.assignment.seed;
        request.threads = rayon::current_num_threads();
        request
    }

    pub(super) fn answer(
        &self,
        question: &str,
        form: &Form,
        watch: &dyn Watch,
    ) -> Result<Value, CommandError> {
        let news = self.news().clone();
        let latest = news.latest.as_deref();
        let judgement = latest.and_then(|latest| latest.outcome.as_ref().ok());
        let exercise = latest.and_then(|latest| latest.exercise.as_ref());
        match (question, judgement) {
            ("news", _) => {
                // With some of the token, so that a page can tell a restarted server's first apart.
                let version = format!("{}-{}", &self.token()[..4], news.count);
                let is_new = form.text("after") != Some(&version);
                let file = &self.assignment.file;
                Ok(json!({
                    "missing": (!file.exists()).then(|| file.display().to_string()),
                    "version": version,
                    "judging": news.is_judging,
                    "summary": judged::summary(judgement),
                    "html": latest.filter(|_| is_new).map(|latest| judged::html(latest.outcome.as_ref(), exercise)),
                }))
            }
            ("case", Some(judgement)) => Ok(judged::case(judgement, exercise, form)?),
            ("alone", Some(judgement)) => self.run_alone(judgement, exercise, form, watch),
            _ => Ok(json!({})),
        }
    }

    /// Runs the last program that was judged on the form's `case`, `input` or `world`.
    fn run_alone(
        &self,
        whole: &Judgement,
        exercise: Option<&Exercise>,
        form: &Form,
        watch: &dyn Watch,
    ) -> Result<Value, CommandError> {
        let read_world = |text| Input::argument("world", text).parse(World::read);
        let world = form.text("world").map(read_world).transpose()?;
        let input = form.text("input").unwrap_or_default();
        let mut request = self.request(exercise);
        request.quick = true;
        request.selection = match (form.text("case"), &world) {
            (Some(id), _) => Selection::Case(id),
            (None, Some((world, start))) => Selection::World(world, *start),
            (None, None) if form.text("typing").is_some() => Selection::Typed(input),
            (None, None) => Selection::Input(input),
        };
        let options = Options { trace: form.text("trace").is_some(), repair: repair_of(whole) };
        let alone =
            gridlab_trace::run(self.judge.pipeline(), &whole.source, request, options, watch)?;
        Ok(stepping::data(&alone))
    }
}
