//! The work that runs a teacher's programs. Like a judgement, it is a function of a journal.

use std::collections::BTreeSet;

use gridlab_authoring::project::Project;
use gridlab_authoring::template::is_own_starter;
use gridlab_authoring::{Draft, Observation, check_some, inputs, variants};
use gridlab_course::Course;
use gridlab_engine::Watch;
use gridlab_judge::{Error, Exercise, Failure, Language, Pipeline, Request, Source};
use gridlab_text::shorten;
use gridlab_view::pages::author::results;
use serde::Deserialize;
use serde_json::{Value, json};

use super::content::{Contents, base64};
use super::edit::course_name;
use crate::host::{JournalHost, can_build};

const SEED: u64 = Request::DEFAULT_SEED;
const MAX_OUTPUTS: usize = 200;
const MAX_OUTPUT_CHARACTERS: usize = 2000;
const NEW_INPUTS: usize = 5;

#[derive(Deserialize)]
pub(crate) struct Job {
    files: Contents,
    #[serde(flatten)]
    work: Work,
}

#[derive(Deserialize)]
#[serde(tag = "work", rename_all = "kebab-case")]
enum Work {
    /// What the solution prints in each case that has no expected output.
    Outputs {
        exercise: String,
    },
    /// `exercise check`, without its variants.
    Check {
        exercise: String,
    },
    Variants {
        exercise: String,
    },
    /// More cases like those that it has.
    Inputs {
        exercise: String,
        seed: u64,
    },
    /// The students' zip of the course, whose folder may have a `name`.
    Pack {
        name: Option<String>,
    },
}

/// The answer, a `problem` as HTML, or what the journal lacks.
pub(crate) fn attempt(job: Job, host: &JournalHost, watch: &dyn Watch) -> Value {
    let pipeline = Pipeline::new(host.clone());
    let project = job.files.into_project();
    let answer = work(&pipeline, &project, job.work, watch);
    match host.take_need() {
        Some(need) => json!(need),
        None => answer.unwrap_or_else(|error| json!({ "problem": results::problem(error) })),
    }
}

fn work(
    pipeline: &Pipeline<JournalHost>,
    project: &Project,
    work: Work,
    watch: &dyn Watch,
) -> Result<Value, Error> {
    let open = |name: &str| project.exercise(name)?.open();
    Ok(match work {
        Work::Outputs { exercise } => outputs(pipeline, &project.exercise(&exercise)?, watch)?,
        Work::Check { exercise } => {
            let found = check(pipeline, &open(&exercise)?, watch)?;
            json!({ "html": results::findings(&found), "isSound": !found.iter().any(Observation::is_fault) })
        }
        Work::Variants { exercise } => {
            let found = variants::search(pipeline, &open(&exercise)?, SEED, 1, watch)?;
            json!({ "html": found.map(|found| results::variants(&exercise, &found)).unwrap_or_default() })
        }
        Work::Inputs { exercise, seed } => {
            json!({ "cases": inputs::similar(pipeline, &open(&exercise)?, NEW_INPUTS, seed, watch)? })
        }
        Work::Pack { name } => pack(
            pipeline,
            &Course::from_files(course_name(project, name), project.files().clone())?,
            watch,
        )?,
    })
}

/// A language's tools are a large download, so they are fetched only for what the teacher has written.
fn check(
    pipeline: &Pipeline<JournalHost>,
    exercise: &Exercise,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let solved_in: Vec<Language> = exercise.solutions().map(|solution| solution.language).collect();
    let tries = |source: &Source| {
        let is_edited_starter = || {
            exercise.starters().any(|starter| starter == *source)
                && !is_own_starter(source, exercise)
        };
        solved_in.contains(&source.language) && can_build(source.language) || is_edited_starter()
    };
    let mut found = check_some(pipeline, exercise, Request::new(None), &tries, watch)?;
    found.extend(
        exercise
            .solutions()
            .filter_map(|solution| Observation::if_untried(pipeline.host(), &solution)),
    );
    Ok(found)
}

fn outputs(
    pipeline: &Pipeline<JournalHost>,
    draft: &Draft,
    watch: &dyn Watch,
) -> Result<Value, Error> {
    // The check says what is wrong with an exercise that does not open.
    let exercise = draft.open().ok().filter(|exercise| exercise.kind() == "plain");
    let solution = exercise.as_ref().and_then(|exercise| exercise.answering_solution().ok()?);
    let Some(solution) = solution.filter(|solution| can_build(solution.language)) else {
        return Ok(json!({ "outputs": {} }));
    };
    let cases = draft.cases().into_iter().take(MAX_OUTPUTS).filter(|case| case.expected.is_none());
    let paths: Vec<String> = cases.map(|case| case.path).collect();
    let inputs: Vec<String> =
        paths.iter().map(|path| draft.text(path).unwrap_or_default()).collect();
    let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
    let outputs = match pipeline.outputs(&solution, exercise.as_ref(), &inputs, watch)? {
        Ok(outputs) => outputs,
        Err(failure) => return Ok(json!({ "outputs": {}, "html": results::unbuilt(&failure) })),
    };
    let shown = |output: Result<String, Failure>| match output {
        Ok(text) => json!({ "text": shorten(text.trim_matches('\n'), MAX_OUTPUT_CHARACTERS) }),
        Err(failure) => json!({ "text": failure.summary(), "failed": true }),
    };
    Ok(
        json!({ "outputs": Value::from_iter(paths.into_iter().zip(outputs.into_iter().map(shown))) }),
    )
}

fn pack(
    pipeline: &Pipeline<JournalHost>,
    course: &Course,
    watch: &dyn Watch,
) -> Result<Value, Error> {
    course.check_pages(&gridlab_view::pages::topic_names().collect::<Vec<_>>())?;
    let exercises = course.exercises()?;
    let mut languages: BTreeSet<Language> = Language::EVERY
        .iter()
        .copied()
        .filter(|&language| course.spec().allows(language))
        .collect();
    let mut faults = Vec::new();
    for exercise in exercises.iter().filter(|exercise| !exercise.is_built_in()) {
        languages.extend(exercise.checker()?.map(|checker| checker.language));
        let found = check(pipeline, exercise, watch)?.into_iter().filter(Observation::is_fault);
        faults.extend(found.map(|fault| (exercise.title().to_owned(), fault)));
    }
    let html = results::packed(&course.spec().notes(&exercises), &faults);
    // Students are never given an exercise that is known to be faulty.
    let zip = faults.is_empty().then(|| course.pack(pipeline, SEED, 1, watch)).transpose()?;
    Ok(
        json!({ "html": html, "zip": zip.map(|pack| base64(&pack.zip)), "name": course.name(), "languages": languages }),
    )
}
