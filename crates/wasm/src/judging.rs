//! One attempt at a judgement.

use gridlab_engine::Watch;
use gridlab_engine::robot::World;
use gridlab_judge::{
    Error, Exercise, Help, Judgement, Language, Pipeline, Request, Selection, Source,
};
use gridlab_messages::message;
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
    #[serde(default)]
    quick: bool,
    #[serde(default)]
    replay: bool,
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
    let source = read_source(job)?;
    let exercise = open_exercise(job.exercise.as_deref(), zip)?;
    let world = job.world.as_deref().map(read_world).transpose()?;
    let mut request = Request::new(exercise.as_ref());
    request.seed = job.seed.unwrap_or(Request::DEFAULT_SEED);
    request.quick = job.quick;
    request.replay = job.replay;
    request.most_help = job.help;
    request.selection = match (&job.case, &world) {
        (Some(id), _) => Selection::Case(id),
        (None, Some((world, start))) => Selection::World(world, *start),
        (None, None) => Selection::All,
    };

    let pipeline = Pipeline::new(host.clone()).with_tutor(gridlab_tutor::Rules);
    let judged = match job.verdict_only {
        true => pipeline.run_in_steps(&source, request, watch, &|_| false),
        false => pipeline.run(&source, request, watch),
    };
    if let Some(need) = host.take_need() {
        return Ok(Attempt::Lacks(need));
    }
    let judgement = judged?;
    let exercise = match exercise {
        Some(exercise) => Some(exercise),
        None => open_exercise(judgement.report.exercise.as_deref(), &[])?,
    };
    Ok(Attempt::Done(Box::new(Judged { judgement, exercise })))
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
