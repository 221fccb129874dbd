//! From a program's trials to its diagnosis: gather the findings, test them, and tell what stands.

use gridlab_judge::tutoring::{Examination, Lab, Tutor};
use gridlab_judge::{Cause, Diagnosis, Evidence, Failure, Source, Verdict};
use gridlab_messages::{Message, message};

use crate::cases::{self, Pattern};
use crate::dialect::Subject;
use crate::repair::Repaired;
use crate::rule::{Certainty, Sign};
use crate::suspects::{odd_lines, repaired_lines, search, standing, suspects};
use crate::{checks, crash_values, signs, undefined};

/// The tutor that knows gridlab's [rules](crate::Rule), for a [`Pipeline`](gridlab_judge::Pipeline).
#[derive(Clone, Copy, Debug)]
pub struct Rules;

impl Tutor for Rules {
    fn explain(&self, source: &Source, failure: &Failure) -> Examination {
        let is_unbuilt = failure.verdict == Verdict::CompileError;
        let Some(finding) = signs::explained(&Subject::new(source), failure) else {
            let help =
                (is_unbuilt && failure.help.is_none()).then(|| (0, message!("tutor-first-error")));
            return Examination { help: help.into_iter().collect(), ..Examination::default() };
        };
        let causes =
            vec![finding.cause(if is_unbuilt { Evidence::Compiler } else { Evidence::Crash })];
        let diagnosis = Some(Diagnosis { case: None, observations: Vec::new(), causes });
        Examination { diagnosis, help: vec![(0, finding.message())], ..Examination::default() }
    }

    fn telling_case(&self, lab: &Lab) -> Option<String> {
        Some(cases::most_telling(lab, lab.first_failed()?).id.clone())
    }

    fn examine(&self, lab: &Lab) -> Examination {
        let Some(first) = lab.first_failed() else {
            return Examination { diagnosis: None, help: later_crashes(lab), remarks: luck(lab) };
        };
        let is_doubted = first.failure.as_ref().is_some_and(|failure| failure.doubt.is_some());
        // The program may well be right. But an answer that cannot be read often has a cause.
        if is_doubted && first.verdict() != Verdict::NoAnswer {
            return Examination::default();
        }
        let subject = Subject::in_lab(lab);
        let shown = cases::most_telling(lab, first);
        let Some(failure) = &shown.failure else { return Examination::default() };
        // Only the first failure's line was looked up in a compiled program.
        let location = failure.location().or(first.failure.as_ref().and_then(Failure::location));
        let failure = failure.clone().at(location);

        let mut observations = Vec::from_iter(crash_values::observation(lab, shown, &failure));
        let mut explained = Vec::new();
        for pattern in cases::patterns(lab, &subject, shown) {
            match pattern {
                Pattern::Seen(observation) => observations.push(observation),
                Pattern::Explained(finding) => explained.push(finding.cause(Evidence::Cases)),
            }
        }
        let mut undefined = undefined::find(lab, &subject, shown, &failure);
        if undefined.causes.is_empty() {
            undefined.causes.extend(signs::explained(&subject, &failure));
        }
        let suspects = suspects(lab, &subject, &failure);
        let search = search(lab, shown, &suspects);
        observations.extend(search.observations.clone());

        let mut causes = standing(&suspects, &search);
        let is_unreached = |cause: &mut Cause| {
            let end = cause.file.clone().zip(cause.line).filter(|_| cause.rule == "missing-return");
            end.is_some_and(|end| undefined.unreached_ends.contains(&end))
        };
        let unreached: Vec<Cause> = causes.extract_if(.., is_unreached).collect();
        observations.extend(repaired_lines(&causes, &search));
        causes.append(&mut explained);
        for finding in &undefined.causes {
            let cause = finding.cause(Evidence::Crash);
            let is_told = |told: &Cause| told.rule == cause.rule && told.span == cause.span;
            // A mistake that the source shows has said why the program broke. A guess has not.
            let is_guessed =
                |repaired: &Repaired| repaired.findings[0].sign.certainty > Certainty::Sure;
            match &search.repaired {
                _ if causes.iter().any(is_told) => {}
                None => causes.push(cause),
                Some(repaired) if is_guessed(repaired) => {
                    observations.push(cause.sentence(Some(lab.source.name())))
                }
                Some(_) => {}
            }
        }
        if !causes.is_empty() && causes.iter().all(|cause| cause.span.is_none()) {
            // With no line to look at, the referee's word on this case is still of use.
            observations.extend(failure.help);
        }
        let mut remarks =
            if causes.is_empty() { odd_lines(&suspects, &search) } else { Vec::new() };
        // A run has shown that these make no difference here.
        remarks.extend(unreached);
        for harmless in undefined.harmless.iter().map(|finding| finding.cause(Evidence::Source)) {
            causes.retain(|cause| {
                cause.repair.is_some()
                    || (&cause.rule, cause.span) != (&harmless.rule, harmless.span)
            });
            remarks.push(harmless);
        }
        let mut help = later_crashes(lab);
        help.extend(
            lab.index_of(first)
                .zip(causes.first().map(|cause| cause.sentence(Some(lab.source.name())))),
        );
        let diagnosis = Some(Diagnosis { case: Some(shown.id.clone()), observations, causes });
        Examination { diagnosis, help, remarks }
    }
}

/// Help for each group whose first failure is a crash, as a bonus may be.
fn later_crashes(lab: &Lab) -> Vec<(usize, Message)> {
    let groups = lab.trials.chunk_by(|one, other| one.group == other.group);
    let help = groups.filter_map(|trials| {
        let first = trials.iter().find(|trial| trial.failure.is_some())?;
        let failure = first.failure.as_ref().filter(|failure| failure.complaint.is_some())?;
        Some((
            lab.index_of(first)?,
            signs::explained(&Subject::new(lab.source), failure)?.message(),
        ))
    });
    help.collect()
}

/// Remarks on a program that passed, on what makes it right only by luck.
fn luck(lab: &Lab) -> Vec<Cause> {
    let warnings = lab.warnings();
    let words = ["uninitialized", "return", "non-void"];
    let is_warned = warnings
        .iter()
        .any(|warning| words.iter().any(|word| warning.complaint.headline.contains(word)));
    // Most right programs end here, before any rule is read.
    if !is_warned && !has_unset(lab.source) {
        return Vec::new();
    }
    let is_luck = |sign: &Sign| sign.certainty == Certainty::Luck;
    let mut lucky = signs::suspects(&Subject::new(lab.source), &warnings, is_luck);
    // The compiler tells of the same variable as the tree, but on another line.
    lucky.dedup_by_key(|finding| finding.sign.rule);
    lucky.iter().map(|finding| finding.cause(Evidence::Source)).collect()
}

fn has_unset(source: &Source) -> bool {
    source.nodes().nth(Subject::MAX_NODES).is_none() && checks::sure_reads(source).next().is_some()
}
