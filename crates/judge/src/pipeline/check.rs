//! Proves a teacher's exercise: its solutions pass, and its starters run and fail.

use std::borrow::Cow;

use gridlab_engine::Watch;
use serde::Serialize;

use super::request::Purpose;
use super::{Pipeline, Request};
use crate::host::Host;
use crate::{Error, Exercise, Failure, Report, Source, Verdict, referee};

/// One thing that [`Pipeline::check`] looked at.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The path within the exercise's folder.
    pub file: String,
    /// Whether it is as it should be; none where there is only something to note.
    pub ok: Option<bool>,
    /// What was found.
    pub message: String,
    /// What a starter or a solution got.
    pub verdict: Option<Verdict>,
    /// A solution's points.
    pub score: Option<f64>,
}

impl Finding {
    pub(super) fn new(file: &str, ok: Option<bool>, message: impl Into<String>) -> Self {
        Self { file: file.into(), ok, message: message.into(), verdict: None, score: None }
    }
}

impl<H: Host> Pipeline<H> {
    /// Tries all that `exercise` holds. Its keys, worlds and cases were checked when it was opened.
    pub fn check(
        &self,
        exercise: &Exercise,
        seed: u64,
        threads: usize,
        watch: &dyn Watch,
    ) -> Result<Vec<Finding>, Error> {
        let request = Request { seed, threads, reveal: true, ..Request::new(Some(exercise)) };
        let equipped = self.equip(Cow::Borrowed(exercise), request, watch)?;
        let mut findings = of_files(&equipped, seed)?;
        findings.extend(self.check_helpers(&equipped, seed, watch)?);
        findings.extend(super::check_shape::findings(exercise)?);
        for starter in exercise.starters() {
            if let Err(error) = self.host.check_tools(starter.language) {
                findings.push(Finding::new(&starter.name, None, format!("not tried: {error}")));
                continue;
            }
            let request = Request { purpose: Purpose::CheckStarter, ..request };
            findings.push(of_starter(&starter, &self.run(&starter, request, watch)?.report));
        }
        for solution in exercise.solutions() {
            let request = Request { purpose: Purpose::CheckSolution, ..request };
            findings.push(of_solution(&solution, &self.run(&solution, request, watch)?.report));
        }
        findings.extend(self.check_quiz(exercise, watch)?);
        Ok(findings)
    }
}

/// What the exercise holds, what it holds in vain, and what it lacks.
fn of_files(exercise: &Exercise, seed: u64) -> Result<Vec<Finding>, Error> {
    let cases = referee::cases(exercise, seed)?;
    let total = cases.len();
    let hidden = cases.iter().filter(|case| case.hidden).count();
    let points = exercise.max_score();
    let worlds = if exercise.family().is_some() { "; every world is connected" } else { "" };
    let summary = format!("cases: {total}, hidden: {hidden}, points: {points}{worlds}");
    let mut findings = vec![Finding::new("exercise.toml", Some(true), summary)];
    for file in exercise.unused_files() {
        findings.push(Finding::new(file, Some(false), "no group's `files` names it"));
    }
    let has_solution = exercise.solutions().next().is_some();
    for (file, is_there, message) in [
        ("statement.md", exercise.statement().is_some(), "there is no statement"),
        ("hints.md", !exercise.hints().is_empty(), "there are no hints"),
        ("starters/", exercise.starters().next().is_some(), "there is no starter"),
        ("solutions/", has_solution, "add one, to prove that it can be solved"),
    ] {
        if !is_there {
            findings.push(Finding::new(file, None, message));
        }
    }
    Ok(findings)
}

fn of_starter(starter: &Source, report: &Report) -> Finding {
    let (ok, message) = match &report.failure {
        None => (false, "it passes, which leaves the student nothing to do".into()),
        Some(failure) if failure.verdict == Verdict::CompileError => (false, failure.to_string()),
        Some(failure) => {
            (true, format!("runs, and fails as it should ({})", failure.verdict.name()))
        }
    };
    Finding { verdict: Some(report.verdict), ..Finding::new(&starter.name, Some(ok), message) }
}

fn of_solution(solution: &Source, report: &Report) -> Finding {
    let passes = || {
        let [score, most] = [report.score, report.max_score].map(Option::unwrap_or_default);
        let short = report.points.iter().filter(|part| part.earned < part.possible);
        let short: Vec<_> = short.map(|part| &*part.name).collect();
        let lost = if short.is_empty() { "" } else { "; it loses points for " };
        format!("passes, with {score} of {most}{lost}{}", short.join(", "))
    };
    let message = report.failure.as_ref().map_or_else(passes, Failure::to_string);
    let finding = Finding::new(&solution.name, Some(report.failure.is_none()), message);
    Finding { verdict: Some(report.verdict), score: report.score, ..finding }
}
