//! One attempt at a judgement.

use gridlab_engine::Watch;
use gridlab_engine::robot::World;
use gridlab_judge::{
    Error, Exercise, Help, Judgement, Language, Pipeline, Repair, Request, Selection, Source,
};
use gridlab_messages::message;
use gridlab_trace::{Alone, Options};
use gridlab_view::pages::opening::SourceFile;
use serde::Deserialize;

use crate::host::{JournalHost, Need};

/// What to judge. `site/judge/run.js` describes the fields.
#[derive(Debug, Deserialize)]
pub(crate) struct Job {
    name: String,
    source: String,
    #[serde(default)]
    files: Vec<SourceFile>,
    exercise: Option<String>,
    seed: Option<u64>,
    case: Option<String>,
    world: Option<String>,
    input: Option<String>,
    #[serde(default)]
    typing: bool,
    #[serde(default)]
    trace: bool,
    repaired: Option<Repair>,
    #[serde(default)]
    quick: bool,
    #[serde(default)]
    help: Help,
    /// Whether to stop where the tutor would begin.
    #[serde(default, rename = "verdictOnly")]
    verdict_only: bool,
}

pub(crate) enum Attempt {
    Done(Box<Judged>),
    Lacks(Need),
}

/// A finished judgement.
pub struct Judged {
    /// The report, and every case.
    pub judgement: Judgement,
    /// None if the program ran in a world of its own, or failed before it could tell.
    pub exercise: Option<Exercise>,
}

/// The packed exercise in the file `name` if there is a `zip`, and else the built-in one.
pub(crate) fn open_exercise(name: Option<&str>, zip: &[u8]) -> Result<Option<Exercise>, Error> {
    if zip.is_empty() {
        return name.map(Exercise::built_in).transpose();
    }
    Exercise::from_zip(name.unwrap_or("exercise.zip"), zip).map(Some)
}

pub(crate) fn attempt(
    job: &Job,
    zip: &[u8],
    host: &JournalHost,
    watch: &dyn Watch,
) -> Result<Attempt, Error> {
    let exercise = open_exercise(job.exercise.as_deref(), zip)?;
    let judged = with_request(job, exercise.as_ref(), host, |pipeline, source, request| match job
        .verdict_only
    {
        true => pipeline.run_in_steps(source, request, watch, &|_| false),
        false => pipeline.run(source, request, watch),
    })?;
    let judgement = match judged {
        Ok(judgement) => judgement,
        Err(need) => return Ok(Attempt::Lacks(need)),
    };
    let exercise = match exercise {
        Some(exercise) => Some(exercise),
        None => open_exercise(judgement.report.exercise.as_deref(), &[])?,
    };
    Ok(Attempt::Done(Box::new(Judged { judgement, exercise })))
}

/// The same for a run that may be traced, and that a worker does not keep.
pub(crate) fn attempt_alone(
    job: &Job,
    zip: &[u8],
    host: &JournalHost,
    watch: &dyn Watch,
) -> Result<Result<Alone, Need>, Error> {
    let exercise = open_exercise(job.exercise.as_deref(), zip)?;
    let options = Options { trace: job.trace, repair: job.repaired.as_ref() };
    with_request(job, exercise.as_ref(), host, |pipeline, source, request| {
        gridlab_trace::run(pipeline, source, request, options, watch)
    })
}

/// What `work` makes of the job, unless the journal lacks something.
fn with_request<T>(
    job: &Job,
    exercise: Option<&Exercise>,
    host: &JournalHost,
    work: impl FnOnce(&Pipeline<JournalHost>, &Source, Request) -> Result<T, Error>,
) -> Result<Result<T, Need>, Error> {
    let source = read_source(job)?;
    let world = job.world.as_deref().map(read_world).transpose()?;
    let mut request = Request::new(exercise);
    request.seed = job.seed.unwrap_or(Request::DEFAULT_SEED);
    request.quick = job.quick;
    request.most_help = job.help;
    request.selection = match (&job.case, &world, &job.input) {
        (Some(id), ..) => Selection::Case(id),
        (_, Some((world, start)), _) => Selection::World(world, *start),
        (.., Some(input)) if job.typing => Selection::Typed(input),
        (.., Some(input)) => Selection::Input(input),
        _ => Selection::All,
    };
    let done =
        work(&Pipeline::new(host.clone()).with_tutor(gridlab_tutor::Rules), &source, request);
    host.take_need().map_or_else(|| done.map(Ok), |need| Ok(Err(need)))
}

fn read_source(job: &Job) -> Result<Source, Error> {
    let mut source = read_file(&job.name, &job.source, None)?;
    for SourceFile { name, text } in &job.files {
        source.add_file(name, &read_file(name, text, Some(source.language))?);
    }
    Ok(source)
}

fn read_file(name: &str, text: &str, language: Option<Language>) -> Result<Source, Error> {
    if text.len() as u64 > Source::MAX_BYTES {
        return Err(Error::request(
            message!("browser-source-too-large", file = name, megabytes = Source::MAX_BYTES >> 20),
            message!("browser-source-too-large-help"),
        ));
    }
    Source::new(name, &gridlab_text::decode(text.as_bytes()), language)
}

fn read_world(text: &str) -> Result<(World, gridlab_engine::board::Square), Error> {
    World::read(text)
        .map_err(|error| Error::file(message!("browser-own-world").to_string(), text, error))
}
