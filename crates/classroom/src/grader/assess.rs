//! One student's files, from finding the programs to a score or the reason for none.

use std::path::Path;

use gridlab_engine::Watch;
use gridlab_judge::{Error, Exercise, Judgement, Verdict};

use super::Grader;
use super::luck::Checked;
use crate::download::Unpacked;
use crate::error::request;
use crate::find::{self, Candidate};
use crate::grades::{Internal, Traits, rounded};
use crate::text::listed;
use crate::{Graded, Student};

/// What is kept of each program for the overview, which bounds the memory that a class takes.
const HEADER_CHARACTERS: usize = 1500;
const PICTURED_SQUARES: u32 = 200;
/// The most programs of one student that are judged for one exercise.
const MAX_RIVALS: usize = 4;

/// What has been found of one student's work.
#[derive(Default)]
struct Findings {
    judgements: Vec<Judgement>,
    results: Vec<Graded>,
    /// Why there can be no score.
    doubts: Vec<String>,
    notes: Vec<String>,
}

impl Grader {
    /// Finds and judges one student's programs, none of which may be able to read `private`.
    pub(crate) fn assess(
        &self,
        unpacked: &Unpacked,
        private: &[&Path],
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let ungraded = |reason: String, fault| {
            (Student { reason: Some(reason.into()), fault, ..Student::default() }, Vec::new())
        };
        let candidates = match find::candidates(unpacked) {
            Ok(candidates) => candidates,
            Err(reason) => return Ok(ungraded(reason, false)),
        };
        let candidates = find::sift(candidates, &self.exercises, &self.catalogue);
        let judged = self.keep_private(&candidates, private);
        match judged.and_then(|()| self.judge_all(&candidates, watch)) {
            Err(Error::System { cause, help }) => {
                let cause = gridlab_text::shorten(&cause.to_string(), 500);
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
        let matching = find::match_up(candidates, &self.catalogue, &self.judge)?;
        let mut findings = Findings::default();
        let mut undecided = Vec::new();
        let mut total = 0.0;
        for (index, programs) in matching.by_exercise.iter().enumerate() {
            let name = self.exercises[index].name();
            let score = match programs.len() {
                0 if matching.unplaced.is_empty() => {
                    findings.notes.push(format!("No program for {name}."));
                    Some(0.0)
                }
                0 => None,
                _ => self.judge_rivals(programs, index, &mut findings, watch)?,
            };
            total += score.unwrap_or(0.0);
            undecided.extend(score.is_none().then(|| name.to_owned()));
        }
        let Findings { judgements, results, mut doubts, mut notes } = findings;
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
        let marks = judgements.iter().rev().filter_map(|judgement| {
            Some((judgement.report.exercise.clone()?, self.given.marks(judgement)))
        });
        let student = Student {
            score: doubts.is_empty().then_some(rounded(total)),
            reason: (!doubts.is_empty()).then(|| doubts.join(" ").into()),
            notes: notes.into_iter().map(Into::into).collect(),
            results,
            internal: Internal { undecided, marks: marks.collect(), ..Internal::default() },
            ..Student::default()
        };
        Ok((student, judgements))
    }

    /// Judges the programs that fit the exercise with this `index`. Returns the score, if it is sure.
    fn judge_rivals(
        &self,
        programs: &[&Candidate],
        index: usize,
        findings: &mut Findings,
        watch: &dyn Watch,
    ) -> Result<Option<f64>, Error> {
        let name = self.exercises[index].name();
        let which = format!("No telling which of {} is for {name}", names(programs));
        if programs.len() > MAX_RIVALS {
            findings.doubts.push(format!("{which}."));
            return Ok(None);
        }
        let earlier_doubts = findings.doubts.len();
        let mut scores = Vec::new();
        for program in programs {
            scores.extend(self.judge_one(program, index, findings, watch)?);
        }
        if scores.iter().any(|score| *score != scores[0]) {
            let scores: Vec<String> = scores.iter().map(f64::to_string).collect();
            let scores = listed(scores.iter().map(|score| &**score));
            findings.doubts.push(format!("{which}; they earn {scores}."));
        } else if scores.len() > 1 {
            findings.notes.push(format!("{which}, but they earn the same."));
        }
        Ok(scores.first().copied().filter(|_| findings.doubts.len() == earlier_doubts))
    }

    fn judge_one(
        &self,
        program: &Candidate,
        index: usize,
        findings: &mut Findings,
        watch: &dyn Watch,
    ) -> Result<Option<f64>, Error> {
        let source = &program.source;
        let exercise = &self.exercises[index];
        let Checked { judgement, note, suspicion } =
            match self.judge_twins(program, exercise, watch) {
                Err(error @ Error::Request { .. }) => {
                    findings.doubts.push(format!("{}: {error}.", source.name()));
                    return Ok(None);
                }
                checked => checked?,
            };
        let other = self.catalogue.other_exercise(source, index);
        if let Some(other) = other.filter(|_| judgement.report.failure.is_some()) {
            let name = exercise.name();
            findings
                .notes
                .push(format!("{} fails {name}, and says that it is for {other}.", source.name()));
        }
        let score = judgement.report.score;
        findings.notes.extend(note);
        findings.results.push(graded(&judgement, suspicion.is_some()));
        findings.doubts.extend(doubt(program, &judgement).or(suspicion));
        findings.judgements.push(judgement);
        Ok(score)
    }

    /// Files that differ only in comments differ only in their claims, so the best claim counts.
    fn judge_twins(
        &self,
        program: &Candidate,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Checked, Error> {
        let mut best = self.judge_with_care(&program.source, exercise, watch)?;
        for twin in program.twins.iter().take(MAX_RIVALS) {
            let report = &best.judgement.report;
            if report.cost.is_none()
                || report.claim.as_ref().is_some_and(|claim| claim.holds == Some(true))
            {
                break;
            }
            let other = self.judge_with_care(twin, exercise, watch)?;
            if other.judgement.report.score > report.score {
                best = other;
            }
        }
        Ok(best)
    }
}

fn names(programs: &[&Candidate]) -> String {
    listed(programs.iter().map(|program| program.source.name())).to_string()
}

/// Why a failure may come from how the program was found rather than from the student.
fn doubt(program: &Candidate, judgement: &Judgement) -> Option<String> {
    let name = program.source.name();
    match (judgement.report.verdict, &program.needs) {
        (Verdict::CompileError | Verdict::Crash, Some(other)) => {
            Some(format!("{name} needs {other}, which gridlab could not make a part of it."))
        }
        (Verdict::CompileError, None) if program.guessed => {
            Some(format!("{name} looks like a program, but does not compile as it stands."))
        }
        _ => judgement.excuse().map(|excuse| format!("{name} {excuse}.")),
    }
}

fn graded(judgement: &Judgement, suspect: bool) -> Graded {
    let failed = judgement.featured().filter(|_| judgement.report.failure.is_some());
    let picture = failed.and_then(|trial| trial.picture());
    Graded {
        file: judgement.source.name().to_owned(),
        other_files: judgement.source.other_files().map(String::from).collect(),
        header: gridlab_text::shorten(&judgement.source.header(), HEADER_CHARACTERS),
        report: judgement.report.clone(),
        suspect,
        traits: Traits::of(judgement),
        picture: picture.filter(|it| it.size.width() * it.size.height() <= PICTURED_SQUARES),
    }
}
