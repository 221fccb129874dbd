//! One student's files, from finding the programs to a score or the reason for none.

use std::io::Read;

use gridlab_engine::Watch;
use gridlab_judge::find::{Candidate, Matching};
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Judgement};
use gridlab_messages::{Message, message};

use super::Grader;
use super::rivals::Findings;
use crate::Student;
use crate::download::Unpacked;
use crate::grades::{Internal, rounded};

impl<H: Host> Grader<'_, H> {
    /// Finds and judges one student's programs.
    pub(super) fn assess(
        &self,
        unpacked: &Unpacked,
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let ungraded = |reason, fault| {
            (Student { reason: Some(reason), fault, ..Student::default() }, Vec::new())
        };
        let open = |path: &str| Ok(Box::new(unpacked.open(path)?) as Box<dyn Read>);
        let candidates = match self.finder.candidates(&unpacked.files, &open) {
            Ok(candidates) => candidates,
            Err(reason) => return Ok(ungraded(reason, false)),
        };
        let mut languages = candidates.iter().map(|program| program.source.language);
        match languages.try_for_each(self.guard).and_then(|()| self.judge_all(&candidates, watch)) {
            Err(Error::System { cause, help }) => {
                let cause = gridlab_text::shorten(&cause.to_string(), 500);
                let reason = match help {
                    Some(help) => message!("grader-fault-with-help", cause, help),
                    None => message!("grader-fault", cause),
                };
                Ok(ungraded(reason, true))
            }
            other => other,
        }
    }

    fn judge_all(
        &self,
        candidates: &[Candidate],
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let matching = self.finder.match_up(candidates, self.pipeline)?;
        let mut findings = Findings::default();
        let mut undecided = Vec::new();
        let mut total = 0.0;
        for (index, programs) in matching.by_exercise.iter().enumerate() {
            let exercise = self.exercises[index].name();
            let score = match programs.len() {
                0 if matching.unplaced.is_empty() => {
                    findings.notes.push(message!("grader-no-program", exercise));
                    Some(0.0)
                }
                0 => None,
                _ => self.judge_rivals(programs, index, &mut findings, watch)?,
            };
            total += score.unwrap_or(0.0);
            undecided.extend(score.is_none().then(|| exercise.to_owned()));
        }
        let Findings { judgements, results, mut doubts, mut notes } = findings;
        if !matching.unplaced.is_empty() {
            doubts.push(message!(
                "grader-which-exercise",
                names = Candidate::names(&matching.unplaced)
            ));
        }
        notes.extend(not_graded(candidates, &matching));
        if judgements.is_empty() {
            doubts.append(&mut notes);
        }
        let marks = judgements.iter().rev().filter_map(|Judgement { report, source, .. }| {
            Some((report.exercise.clone()?, self.given.marks(source, report.failure.as_ref())))
        });
        let student = Student {
            score: doubts.is_empty().then_some(rounded(total)),
            reason: (!doubts.is_empty()).then(|| Message::joined(doubts, " ")),
            notes,
            results,
            internal: Internal { undecided, marks: marks.collect(), ..Internal::default() },
            ..Student::default()
        };
        Ok((student, judgements))
    }
}

/// Tells of the programs that are for no exercise, and no part of one that is.
fn not_graded(candidates: &[Candidate], matching: &Matching) -> Option<Message> {
    let is_spare = |program: &&Candidate| {
        let mut placed = matching.by_exercise.iter().flatten().chain(&matching.unplaced);
        !placed.any(|other| std::ptr::eq(*other, *program) || other.imports(program))
    };
    let spare: Vec<_> = candidates.iter().filter(is_spare).collect();
    (!spare.is_empty()).then(|| message!("grader-not-graded", names = Candidate::names(&spare)))
}
