//! Proves a teacher's exercise: its solutions pass, and its starters run and fail.

use gridlab_engine::Watch;
use serde::Serialize;

use crate::request::Purpose;
use crate::{Error, Exercise, Failure, Judge, Report, Request, Source, Verdict};

/// One thing that [`Judge::check`] looked at.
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
    fn new(file: &str, ok: Option<bool>, message: impl Into<String>) -> Self {
        Self { file: file.into(), ok, message: message.into(), verdict: None, score: None }
    }
}

impl Judge {
    /// Tries all that `exercise` holds. Its keys, worlds and cases were checked when it was opened.
    pub fn check(
        &self,
        exercise: &Exercise,
        seed: u64,
        threads: usize,
        watch: &dyn Watch,
    ) -> Result<Vec<Finding>, Error> {
        let purpose = Purpose::CheckSolution;
        let request =
            Request { seed, threads, reveal: true, purpose, ..Request::on(Some(exercise)) };
        let cases = exercise.cases(seed)?;
        let hidden = cases.iter().filter(|case| case.hidden).count();
        let worlds = if exercise.spec.family.is_some() { "; every world is connected" } else { "" };
        let (total, points) = (cases.len(), exercise.max_score());
        let summary = format!("cases: {total}, hidden: {hidden}, points: {points}{worlds}");
        let mut findings = vec![Finding::new("exercise.toml", Some(true), summary)];
        let unused = exercise.unused_files().into_iter();
        findings
            .extend(unused.map(|it| Finding::new(it, Some(false), "no group's `files` names it")));
        let parts = [
            ("statement.md", exercise.statement().is_some(), "there is no statement"),
            ("hints.md", !exercise.hints().is_empty(), "there are no hints"),
            ("starters/", exercise.starters().next().is_some(), "there is no starter"),
            (
                "solutions/",
                exercise.solutions().next().is_some(),
                "add one, to prove that it can be solved",
            ),
        ];
        findings.extend(parts.iter().filter(|it| !it.1).map(|it| Finding::new(it.0, None, it.2)));

        for starter in exercise.starters() {
            findings.push(match self.tools(starter.language) {
                Ok(_) => {
                    let request = Request { purpose: Purpose::CheckStarter, ..request };
                    of_starter(&starter, &self.run(&starter, request, watch)?.report)
                }
                Err(error) => Finding::new(&starter.name, None, format!("not tried: {error}")),
            });
        }
        for solution in exercise.solutions() {
            findings.push(of_solution(&solution, &self.run(&solution, request, watch)?.report));
        }
        Ok(findings)
    }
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
