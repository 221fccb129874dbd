//! One student's files, from finding the programs to a score or the reason for none.

use std::io::Read;

use gridlab_engine::Watch;
use gridlab_judge::find::{Candidate, Matching};
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Exercise, Judgement};
use gridlab_messages::{Message, message};

use super::Grader;
use super::hand_ins::HandIns;
use super::rivals::Findings;
use crate::Student;
use crate::copies::Given;
use crate::download::Unpacked;
use crate::grades::{Internal, rounded};
use crate::text::listed;

/// What may be a student's programs.
struct Programs {
    /// For each exercise, what a hand-in file has for it, or why that is no program.
    labelled: Vec<Option<Result<Vec<Candidate>, Message>>>,
    /// Those that came in any other way.
    others: Vec<Candidate>,
    /// Whether an exercise that has no program was surely left undone.
    is_complete: bool,
}

impl Programs {
    fn all(&self) -> impl Iterator<Item = &Candidate> {
        self.labelled.iter().flatten().flatten().flatten().chain(&self.others)
    }

    /// The `matching` of the others, with the labelled programs in their exercises' places.
    fn over<'a>(&'a self, mut matching: Matching<'a>) -> Matching<'a> {
        for (rivals, labelled) in matching.by_exercise.iter_mut().zip(&self.labelled) {
            if let Some(labelled) = labelled {
                *rivals = labelled.iter().flatten().collect();
            }
        }
        if self.is_complete && matching.by_exercise.iter().all(|rivals| !rivals.is_empty()) {
            matching.unplaced.clear();
        }
        matching
    }
}

impl<H: Host> Grader<'_, H> {
    /// Finds and judges one student's programs. The judgements hold only what the student is told.
    pub(super) fn assess(
        &self,
        unpacked: &Unpacked,
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let hand_ins = HandIns::among(unpacked);
        let (mut student, judgements) = self.judge_programs(unpacked, &hand_ins, watch)?;
        student.hand_in = hand_ins.summary();
        student.notes.extend(hand_ins.notes);
        Ok((student, judgements))
    }

    fn judge_programs(
        &self,
        unpacked: &Unpacked,
        hand_ins: &HandIns,
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let ungraded = |reason, fault| {
            (Student { reason: Some(reason), fault, ..Student::default() }, Vec::new())
        };
        let programs = match self.programs(unpacked, hand_ins) {
            Ok(programs) => programs,
            Err(reason) => return Ok(ungraded(reason, false)),
        };
        let mut languages = programs.all().map(|program| program.source.language);
        match languages.try_for_each(self.guard).and_then(|()| self.judge_all(&programs, watch)) {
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

    /// The programs among a student's files, or else why there are none to judge.
    fn programs(&self, unpacked: &Unpacked, hand_ins: &HandIns) -> Result<Programs, Message> {
        let open = |path: &str| Ok(Box::new(unpacked.open(path)?) as Box<dyn Read>);
        let labelled = |exercise: &Exercise| {
            let program = hand_ins.program(exercise.name())?;
            Some(self.finder.candidates(&program.files, &open).map(|mut found| {
                if found.iter().any(|one| one.source.name() == program.main) {
                    found.retain(|one| one.source.name() == program.main);
                }
                found
            }))
        };
        let labelled: Vec<_> = self.exercises.iter().map(labelled).collect();
        let others = self.finder.candidates(&hand_ins.other_files(), &open);
        let is_for_these = labelled.iter().any(Option::is_some) || !hand_ins.has_programs();
        let needs_program = !self.exercises.is_empty() || unpacked.files.is_empty();
        let others = match others {
            Err(reason) if hand_ins.is_empty() && needs_program => return Err(reason),
            Err(_) if !is_for_these => {
                return Err(message!("hand-in-other-part", parts = listed(hand_ins.parts())));
            }
            others => others.unwrap_or_default(),
        };
        Ok(Programs { labelled, others, is_complete: !hand_ins.is_empty() })
    }

    fn judge_all(
        &self,
        programs: &Programs,
        watch: &dyn Watch,
    ) -> Result<(Student, Vec<Judgement>), Error> {
        let mut findings = Findings::default();
        let matching = programs.over(self.finder.match_up(&programs.others, self.pipeline)?);
        let mut undecided = Vec::new();
        let mut total = 0.0;
        for (index, rivals) in matching.by_exercise.iter().enumerate() {
            let exercise = self.exercises[index].name();
            let score = match (rivals.len(), &programs.labelled[index]) {
                (_, Some(Err(reason))) => {
                    findings.doubts.push(reason.clone());
                    None
                }
                (0, _) if matching.unplaced.is_empty() => {
                    findings.notes.push(message!("grader-no-program", exercise));
                    Some(0.0)
                }
                (0, _) => None,
                _ => self.judge_rivals(rivals, index, &mut findings, watch)?,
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
        notes.extend(not_graded(&programs.others, &matching));
        if judgements.is_empty() && !programs.is_complete {
            doubts.append(&mut notes);
        }
        let marks = judgements.iter().rev().filter_map(|Judgement { report, source, .. }| {
            let given = self.given.get_or_init(|| Given::of(&self.exercises));
            Some((report.exercise.clone()?, given.marks(source, report.failure.as_ref())))
        });
        let student = Student {
            score: doubts.is_empty().then_some(rounded(total)),
            reason: (!doubts.is_empty()).then(|| Message::joined(doubts, " ")),
            notes,
            results,
            internal: Internal { undecided, marks: marks.collect(), ..Internal::default() },
            ..Student::default()
        };
        Ok((student, judgements.into_iter().map(Judgement::for_student).collect()))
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
