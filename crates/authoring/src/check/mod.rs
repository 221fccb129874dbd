//! Proves a teacher's exercise: its solutions pass, and its starters run and fail.

mod answers;
mod helpers;
mod quiz;
mod shape;
mod shortcuts;

use std::borrow::Cow;

use gridlab_engine::Watch;
use gridlab_judge::contents::picture_addresses;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Pipeline, Purpose, Report, Request, Source, Verdict};
use gridlab_messages::{Message, message};

use crate::Observation;
use crate::template::has_leftover_task;

/// Tries all that `exercise` holds. Its keys, worlds and cases were checked when it was opened.
pub fn check(
    pipeline: &Pipeline<impl Host>,
    exercise: &Exercise,
    seed: u64,
    threads: usize,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let mut request = Request::new(Some(exercise));
    request.seed = seed;
    request.threads = threads;
    check_some(pipeline, exercise, request, &|_| true, watch)
}

/// The same with the seed and the threads of `request`. Of the starters, the solutions and the
/// quiz's programs, it runs only those that it `tries`.
pub fn check_some<'a>(
    pipeline: &Pipeline<impl Host>,
    exercise: &'a Exercise,
    mut request: Request<'a>,
    tries: &dyn Fn(&Source) -> bool,
    watch: &dyn Watch,
) -> Result<Vec<Observation>, Error> {
    let answers = answers::check(pipeline, exercise, watch)?;
    if answers.iter().any(Observation::is_fault) {
        return Ok(answers);
    }
    request.exercise = Some(exercise);
    request.reveal = true;
    let seed = request.seed;
    let ready = pipeline.with_helpers(Cow::Borrowed(exercise), request, watch)?;
    let mut observations = of_files(&ready, seed)?;
    observations.extend(of_pictures(exercise));
    observations.extend(answers);
    observations.extend(shortcuts::check(&ready, seed, watch)?);
    observations.extend(helpers::check(pipeline, &ready, seed, watch)?);
    observations.extend(shape::check(exercise)?);
    for starter in exercise.starters().filter(tries) {
        if let Some(note) = Observation::if_untried(pipeline.host(), &starter) {
            observations.push(note);
            continue;
        }
        request.purpose = Purpose::CheckStarter;
        observations.push(of_starter(&starter, &pipeline.run(&starter, request, watch)?.report));
    }
    for solution in exercise.solutions().filter(tries) {
        request.purpose = Purpose::CheckSolution;
        observations.push(of_solution(&solution, &pipeline.run(&solution, request, watch)?.report));
    }
    observations.extend(quiz::check(pipeline, exercise, tries, watch)?);
    Ok(observations)
}

/// The pictures that students would not see.
fn of_pictures(exercise: &Exercise) -> Vec<Observation> {
    let statement = exercise.statement().map(|text| ("statement.md", text));
    let hints = exercise.hints().into_iter().map(|text| ("hints.md", text));
    let mut observations = Vec::new();
    for (file, text) in statement.into_iter().chain(hints) {
        for address in picture_addresses(&text) {
            let message = match address.split_once(':') {
                Some(("data", _)) => continue,
                Some(("http" | "https", _)) => message!("authoring-picture-elsewhere", address),
                _ if exercise.picture(&address).is_some() => continue,
                _ => message!("authoring-picture-missing", address),
            };
            observations.push(Observation::new(file, Some(false), message));
        }
    }
    observations
}

/// What the exercise holds, what it holds in vain, and what it lacks.
fn of_files(exercise: &Exercise, seed: u64) -> Result<Vec<Observation>, Error> {
    let cases = exercise.list_cases(seed)?;
    let total = cases.len();
    let hidden = cases.iter().filter(|case| case.hidden).count();
    let points = exercise.max_score().to_string();
    let has_worlds = exercise.family().is_some();
    let summary = message!("authoring-summary", total, hidden, points, has_worlds);
    let mut observations = vec![Observation::new("exercise.toml", Some(true), summary)];
    for file in exercise.unused_files() {
        observations.push(Observation::new(file, Some(false), message!("authoring-unused-file")));
    }
    if has_leftover_task(exercise) {
        observations.push(Observation::new(
            "statement.md",
            None,
            message!("authoring-leftover-task"),
        ));
    }
    let has_solution = exercise.solutions().next().is_some();
    for (file, is_there, message) in [
        ("statement.md", exercise.statement().is_some(), message!("authoring-no-statement")),
        ("hints.md", !exercise.hints().is_empty(), message!("authoring-no-hints")),
        ("starters/", exercise.starters().next().is_some(), message!("authoring-no-starter")),
        ("solutions/", has_solution, message!("authoring-no-solution")),
    ] {
        if !is_there {
            observations.push(Observation::new(file, None, message));
        }
    }
    Ok(observations)
}

fn of_starter(starter: &Source, report: &Report) -> Observation {
    let (ok, message) = match &report.failure {
        None => (false, message!("authoring-starter-passes")),
        Some(failure) if failure.verdict == Verdict::CompileError => {
            (false, Message::verbatim(failure))
        }
        Some(failure) => {
            (true, message!("authoring-starter-fails", verdict = failure.verdict.name()))
        }
    };
    Observation {
        verdict: Some(report.verdict),
        ..Observation::new(starter.name(), Some(ok), message)
    }
}

fn of_solution(solution: &Source, report: &Report) -> Observation {
    let passes = || {
        let [score, most] =
            [report.score, report.max_score].map(|points| points.unwrap_or_default().to_string());
        let short = report.points.iter().filter(|part| part.earned < part.possible);
        let short: Vec<_> = short.map(|part| &*part.name).collect();
        message!(
            "authoring-solution-passes",
            score,
            most,
            count = short.len(),
            lost = short.join(", ")
        )
    };
    let message = report.failure.as_ref().map_or_else(passes, Message::verbatim);
    let observation = Observation::new(solution.name(), Some(report.failure.is_none()), message);
    Observation { verdict: Some(report.verdict), score: report.score, ..observation }
}
