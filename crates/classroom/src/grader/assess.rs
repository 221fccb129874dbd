//! One student's files, from finding the programs to a score or the reason for none.

use std::path::Path;

use gridlab_engine::Watch;
use gridlab_judge::{Error, Exercise, Judgement, Request, Verdict};

use super::Grader;
use crate::download::Unpacked;
use crate::error::request;
use crate::find::{self, Candidate};
use crate::grades::rounded;
use crate::text::listed;
use crate::{Graded, Student};

/// What is kept of each program for the overview, which bounds the memory that a class takes.
const HEADER_CHARACTERS: usize = 1500;
const PICTURED_SQUARES: u32 = 200;

impl Grader {
    /// Finds and judges one student's programs, none of which may be able to read `private`.
    pub(crate) fn assess(
        &self,
        unpacked: &Unpacked,
        private: &[&Path],
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let ungraded = |reason, fault| {
            (Student { reason: Some(reason), fault, ..Student::default() }, Vec::new())
        };
        let mut candidates = match find::candidates(unpacked) {
            Ok(candidates) => candidates,
            Err(reason) => return Ok(ungraded(reason, false)),
        };
        let is_own =
            |it: &Candidate| !self.exercises.iter().any(|exercise| it.is_starter(exercise));
        if candidates.iter().any(is_own) {
            candidates.retain(is_own);
        }
        let judged = self.keep_private(&candidates, private);
        match judged.and_then(|()| self.judge_all(&candidates, watch)) {
            Err(Error::System { cause, help }) => {
                let cause = gridlab_text::shorten(&cause, 500);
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
        let names = |them: &[&Candidate]| listed(them.iter().map(|it| &*it.source.name));
        let matching = find::match_up(candidates, &self.catalogue, &self.judge)?;
        let (mut judgements, mut doubts, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (index, (exercise, programs)) in
            self.exercises.iter().zip(&matching.by_exercise).enumerate()
        {
            let name = exercise.name();
            match programs[..] {
                [] if matching.unplaced.is_empty() => notes.push(format!("No program for {name}.")),
                [] => {}
                [program] => match self.judge_one(program, exercise, watch) {
                    Ok(judgement) => {
                        doubts.extend(doubt(program, &judgement));
                        let other = self.catalogue.other_exercise(&program.source, index);
                        let other = other.filter(|_| judgement.report.failure.is_some());
                        notes.extend(other.map(|other| {
                            format!(
                                "{} fails {name}, and says that it is for {other}.",
                                program.source.name
                            )
                        }));
                        judgements.push(judgement);
                    }
                    Err(error @ Error::Request { .. }) => {
                        doubts.push(format!("{}: {error}.", program.source.name))
                    }
                    Err(error) => return Err(error),
                },
                _ => doubts.push(format!("No telling which of {} is for {name}.", names(programs))),
            }
        }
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
        let total = rounded(judgements.iter().filter_map(|it| it.report.score).sum());
        let student = Student {
            score: doubts.is_empty().then_some(total),
            reason: (!doubts.is_empty()).then(|| doubts.join(" ")),
            notes,
            results: judgements.iter().map(graded).collect(),
            ..Student::default()
        };
        Ok((student, judgements))
    }

    fn judge_one(
        &self,
        program: &Candidate,
        exercise: &Exercise,
        watch: &dyn Watch,
    ) -> Result<Judgement, Error> {
        let mut request = Request::on(Some(exercise));
        request.quick = true;
        (request.seed, request.threads) = (self.seed, 1);
        self.judge.run(&program.source, request, watch)
    }
}

/// Why a failure may come from how the program was found rather than from the student.
fn doubt(program: &Candidate, judgement: &Judgement) -> Option<String> {
    let name = &program.source.name;
    match (judgement.report.verdict, &program.needs) {
        (Verdict::CompileError | Verdict::Crash, Some(other)) => {
            Some(format!("{name} needs {other}, and gridlab judges one file alone."))
        }
        (Verdict::CompileError, None) if program.guessed => {
            Some(format!("{name} looks like a program, but does not compile as it stands."))
        }
        _ => judgement.excuse().map(|excuse| format!("{name} {excuse}.")),
    }
}

fn graded(judgement: &Judgement) -> Graded {
    let failed = judgement.featured().filter(|_| judgement.report.failure.is_some());
    let picture = failed.and_then(|trial| trial.picture());
    Graded {
        file: judgement.source.name.clone(),
        header: gridlab_text::shorten(&judgement.source.header(), HEADER_CHARACTERS),
        report: judgement.report.clone(),
        picture: picture.filter(|it| it.size.width() * it.size.height() <= PICTURED_SQUARES),
    }
}
