//! The programs that a student has for one exercise.

use gridlab_engine::Watch;
use gridlab_judge::find::{Candidate, Purpose};
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Judgement, Verdict};
use gridlab_messages::{Message, message};

use super::Grader;
use super::luck::Checked;
use crate::Graded;
use crate::grades::Traits;

/// What is kept of each program for the overview, which bounds the memory that a class takes.
const HEADER_CHARACTERS: usize = 1500;
const PICTURED_SQUARES: usize = 200;
/// The most programs of one student that are judged for one exercise.
const MAX_RIVALS: usize = 4;
/// The same, with those that are parts of others.
const MAX_JUDGED: usize = 12;

/// What has been found of one student's work.
#[derive(Default)]
pub(super) struct Findings {
    pub judgements: Vec<Judgement>,
    pub results: Vec<Graded>,
    /// Why there can be no score.
    pub doubts: Vec<Message>,
    pub notes: Vec<Message>,
}

impl<H: Host> Grader<'_, H> {
    /// Judges the programs that fit the exercise with this `index`. Returns the score, if it is sure.
    pub(super) fn judge_rivals(
        &self,
        programs: &[&Candidate],
        index: usize,
        findings: &mut Findings,
        watch: &dyn Watch,
    ) -> Result<Option<f64>, Error> {
        let exercise = self.exercises[index].name();
        let wholes = programs.iter().filter(|own| !programs.iter().any(|other| other.imports(own)));
        if wholes.count() > MAX_RIVALS || programs.len() > MAX_JUDGED {
            let names = Candidate::names(programs);
            findings.doubts.push(message!("grader-which-program", names, exercise));
            return Ok(None);
        }
        let mut checks = Vec::new();
        for program in programs {
            checks.push(match self.judge_twins(program, &self.exercises[index], watch) {
                Err(Error::Request { cause, .. }) => Err(cause),
                checked => Ok(checked?),
            });
        }
        let reports = checks.iter().map(|check| Some(&check.as_ref().ok()?.judgement.report));
        let kept = Candidate::unbeaten(programs, &reports.collect::<Vec<_>>());

        let earlier_doubts = findings.doubts.len();
        let mut scores = Vec::new();
        for (at, check) in checks.into_iter().enumerate().filter(|(at, _)| kept.contains(at)) {
            match check {
                Ok(checked) => {
                    scores.extend(checked.judgement.report.score);
                    self.record(programs[at], index, checked, findings);
                }
                Err(cause) => {
                    let file = programs[at].source.name();
                    findings.doubts.push(message!("grader-cannot-judge", file, cause));
                }
            }
        }
        let names = Candidate::names(&Vec::from_iter(kept.iter().map(|&at| programs[at])));
        if scores.iter().any(|score| *score != scores[0]) {
            let scores = Message::all_of(scores.iter().map(|&score| Message::verbatim(score)));
            findings.doubts.push(message!("grader-rivals-differ", names, exercise, scores));
        } else if scores.len() > 1 {
            findings.notes.push(message!("grader-rivals-agree", names, exercise));
        } else if kept[0] > 0 {
            let other = programs[0].source.name();
            findings.notes.push(message!("grader-imported-is-better", names, other));
        }
        Ok(scores.first().copied().filter(|_| findings.doubts.len() == earlier_doubts))
    }

    fn record(&self, program: &Candidate, index: usize, checked: Checked, findings: &mut Findings) {
        let Checked { judgement, note, suspicion } = checked;
        let file = program.source.name();
        let exercise = self.exercises[index].name();
        let has_failed = judgement.report.failure.is_some();
        match self.finder.other_purpose(program, index).filter(|_| has_failed) {
            Some(Purpose::Unknown(other)) if judgement.report.score == Some(0.0) => {
                findings.doubts.push(message!("grader-for-other", file, exercise, other));
            }
            Some(Purpose::Other(other) | Purpose::Unknown(other)) => {
                findings.notes.push(message!("grader-for-other", file, exercise, other));
            }
            Some(Purpose::OtherFileName) => {
                findings.notes.push(message!("grader-named-for-other", file, exercise))
            }
            Some(Purpose::Robot) => {
                findings.notes.push(message!("grader-for-robot", file, exercise))
            }
            None => {}
        }
        findings.notes.extend(note);
        findings.results.push(graded(&judgement, suspicion.is_some()));
        findings.doubts.extend(doubt(program, &judgement).or(suspicion));
        findings.judgements.push(judgement);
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

/// Why a failure may come from how the program was found rather than from the student.
fn doubt(program: &Candidate, judgement: &Judgement) -> Option<Message> {
    let file = program.source.name();
    match (judgement.report.verdict, &program.needs) {
        (Verdict::CompileError | Verdict::Crash, Some(other)) => {
            Some(message!("grader-needs", file, other))
        }
        (Verdict::CompileError, None) if program.is_guessed => {
            Some(message!("grader-guessed", file))
        }
        _ => judgement.excuse().cloned().or_else(|| {
            let doubt = judgement.report.failure.as_ref()?.doubt.as_ref()?;
            Some(message!("answer-for-teacher", file, doubt))
        }),
    }
}

fn graded(judgement: &Judgement, suspect: bool) -> Graded {
    let failed = judgement.featured().filter(|_| judgement.report.failure.is_some());
    let picture = failed.and_then(|trial| trial.picture());
    let source = &judgement.source;
    Graded {
        file: source.name().into(),
        other_files: source.files()[1..].iter().map(|file| file.name().into()).collect(),
        header: gridlab_text::shorten(&source.header(), HEADER_CHARACTERS),
        report: judgement.report.clone(),
        suspect,
        picture: picture.filter(|picture| picture.size.area() <= PICTURED_SQUARES),
        traits: Traits::of(judgement),
    }
}
