//! Finds out why a program failed. None of this runs for one that passed.

use super::Request;
use super::experiments::Experiments;
use super::request::Purpose;
use crate::diagnosis::{self, Pattern, probe};
use crate::exercise::Kind;
use crate::language::{Certainty, Suspect};
use crate::referee::Case;
use crate::{Cause, Diagnosis, Record, Trial, Verdict};

/// More causes or notes than this are not read.
const MAX_TOLD: usize = 3;
/// Nearly every change to a program that never ends takes its whole time too.
const MAX_ENDLESS_TRIES: usize = 12;
/// A host that allows this many tries makes them quickly, so a mistake that the cases have shown
/// is still worth looking for in the source.
const CHEAP_TRIES: usize = 50;
/// How many cases, beyond the one that is shown first, have their variables in a replay.
const MAX_REPLAYS: usize = 40;

/// What was found, beyond what went into the trials.
#[derive(Default)]
pub(super) struct Findings {
    pub diagnosis: Option<Diagnosis>,
    pub notes: Vec<String>,
}

/// Diagnoses the first required failure, and gives the walks that will be shown their variables.
/// `log` is what the compiler printed.
pub(super) fn diagnose(
    lab: &Experiments,
    request: Request,
    log: &str,
    trials: &mut [Trial],
) -> Findings {
    let is_required = |trial: &Trial| !lab.plan.groups[trial.group].bonus;
    let is_seen = |trial: &Trial| request.reveal || !trial.hidden;
    let spare_builds = match request.purpose {
        // An experiment edits one file.
        Purpose::Judge if lab.source.files().len() == 1 => {
            lab.host.spare_builds(lab.source.language)
        }
        _ => 0,
    };
    let may_rerun = spare_builds > 0 && !request.quick;

    let first = trials.iter().position(|trial| is_required(trial) && trial.failure.is_some());
    let Some(first) = first.filter(|&first| is_seen(&trials[first])) else {
        if may_rerun && first.is_none() && (request.replay || !lab.plan.scored) {
            add_variables(lab, None, request.replay, trials);
        }
        return Findings { diagnosis: None, notes: diagnosis::luck(lab.source, log) };
    };
    let kind = lab.exercise.map_or(Kind::Robot, |exercise| *exercise.spec.kind.get_ref());
    let evidence: Vec<&Trial> =
        trials.iter().filter(|trial| is_required(trial) && is_seen(trial)).collect();
    let shown = diagnosis::most_telling(kind, &evidence, &trials[first]).clone();
    let patterns = diagnosis::patterns(kind, &evidence, &shown, lab.source);
    let report =
        may_rerun.then(|| add_variables(lab, Some(&shown), request.replay, trials)).flatten();
    let inspection = (spare_builds > 0).then(|| lab.inspect()).flatten();

    let inquiry = Inquiry {
        lab,
        shown: &shown,
        first: &trials[first],
        report: report.unwrap_or_default(),
        // One case is too little to tell a repair from a lucky change.
        tries: if may_rerun && lab.plan.scored { spare_builds } else { 0 },
    };
    let findings = inquiry.conclude(patterns, log, &inspection.unwrap_or_default());
    let cause = findings.diagnosis.iter().flat_map(|diagnosis| &diagnosis.causes).next();
    if let (Some(cause), Some(failure)) = (cause, &mut trials[first].failure) {
        failure.help = Some(cause.to_string().into());
    }
    findings
}

/// The case of `trial`, which may have been cut down from one of the plan's.
fn case_of(lab: &Experiments, trial: &Trial) -> Option<Case> {
    let planned = lab.plan.cases.iter().find(|case| case.id == trial.id).cloned();
    planned.or_else(|| Case::spelled(lab.exercise?, &trial.id, trial.group))
}

/// Probes the `shown` case, and for a `replay` the longest walk in each of the smaller worlds too.
/// Returns what the program reported in the first.
fn add_variables(
    lab: &Experiments,
    shown: Option<&Trial>,
    replay: bool,
    trials: &mut [Trial],
) -> Option<String> {
    let size = |trial: &Trial| trial.walk().map(|walk| walk.world.size());
    let worlds = trials.chunk_by(|one, other| size(one) == size(other));
    let longest = worlds.filter_map(|starts| {
        starts
            .iter()
            .rev()
            .max_by_key(|trial| (trial.failure.is_some(), trial.walk().map(|walk| walk.moves)))
    });
    let others = longest.filter(|trial| size(trial).is_some() && (replay || shown.is_none()));
    let wanted = shown.into_iter().chain(others.take(MAX_REPLAYS));
    let cases: Vec<Case> = wanted.filter_map(|trial| case_of(lab, trial)).collect();
    if cases.is_empty() {
        return None;
    }
    let reports = lab.probe(&cases.iter().collect::<Vec<_>>())?;
    for (case, report) in cases.iter().zip(&reports) {
        let trial = trials.iter_mut().find(|trial| trial.id == case.id);
        if let Some(Trial { record: Record::Robot(walk), .. }) = trial {
            walk.variables = probe::variables(report, &walk.steps);
        }
    }
    reports.into_iter().next()
}

struct Inquiry<'a> {
    lab: &'a Experiments<'a>,
    /// The case that the report shows, and the first that failed.
    shown: &'a Trial,
    first: &'a Trial,
    /// What the probed program reported in the case that is shown.
    report: String,
    /// How many edits may be tried.
    tries: usize,
}

impl Inquiry<'_> {
    fn conclude(&self, patterns: Vec<Pattern>, log: &str, inspection: &str) -> Findings {
        let source = self.lab.source;
        let (Some(failure), Some(first)) = (&self.shown.failure, &self.first.failure) else {
            return Findings::default();
        };
        // Only the first failure's line was looked up in a compiled program.
        let failure = failure.clone().at(failure.location().or(first.location()));
        let mut suspects = diagnosis::suspects(source, log, inspection, &failure);
        if self.lab.exercise.is_some_and(|exercise| !exercise.spec.drivers.is_empty()) {
            // The student's file alone does not show the driver's calls.
            suspects.retain(|suspect| !suspect.why.contains("is never called"));
        }

        let mut observations = Vec::from_iter(probe::values_at_crash(&self.report));
        let mut explained = Vec::new();
        for pattern in patterns {
            match pattern {
                Pattern::Seen(text) => observations.push(text),
                Pattern::Explained(text) => explained.push(Cause::new(None, text)),
            }
        }
        let broke =
            probe::bad_index(&self.report).or_else(|| diagnosis::exception(&failure, source));

        let sure = suspects.iter().filter(|suspect| suspect.certainty <= Certainty::Sure);
        let is_known =
            sure.clone().next().is_some() || (!explained.is_empty() && self.tries < CHEAP_TRIES);
        let tried = self.worth_trying(&suspects, is_known);
        let repaired =
            case_of(self.lab, self.shown).and_then(|case| self.lab.repair(&tried, &case));

        let mut notes = Vec::new();
        let causes = match repaired {
            Some((suspect, repair)) => {
                let cause = Cause { repair: Some(repair), ..cause_of(suspect) };
                // A sure slip has said why the program broke. A guess has not.
                let broke = broke.filter(|_| suspect.certainty > Certainty::Sure);
                observations.extend(broke.map(|cause| cause.message));
                [cause].into_iter().chain(explained).collect()
            }
            None => {
                let mut causes: Vec<Cause> = sure.map(cause_of).collect();
                causes.dedup_by_key(|cause| cause.line);
                causes.truncate(MAX_TOLD);
                causes.extend(explained.into_iter().chain(broke));
                if causes.is_empty() {
                    notes = odd_lines(&suspects, &tried);
                } else if causes.iter().all(|cause| cause.line.is_none()) {
                    // With no line to look at, the referee's word on this case is still of use.
                    causes.extend(failure.help.map(|help| Cause::new(None, help)));
                }
                causes
            }
        };
        let diagnosis = Diagnosis { case: self.shown.id.clone(), observations, causes };
        Findings { diagnosis: Some(diagnosis), notes }
    }

    /// The edits to try. Where the mistake `is_known` already, guessing is not worth the wait.
    fn worth_trying<'s>(&self, suspects: &'s [Suspect], is_known: bool) -> Vec<&'s Suspect> {
        let most = match self.shown.verdict() {
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit => {
                self.tries.min(MAX_ENDLESS_TRIES)
            }
            _ => self.tries,
        };
        let is_worth = |suspect: &&Suspect| {
            !suspect.edit.is_empty() && (!is_known || suspect.certainty < Certainty::Guess)
        };
        suspects.iter().filter(is_worth).take(most).collect()
    }
}

fn cause_of(suspect: &Suspect) -> Cause {
    Cause::new(Some(suspect.line), &suspect.why)
}

/// Notes on what is odd but may be meant, unless mending it was `tried` and did not help.
fn odd_lines(suspects: &[Suspect], tried: &[&Suspect]) -> Vec<String> {
    let is_untried = |suspect: &&Suspect| {
        tried.iter().all(|other| other.line != suspect.line || other.certainty != suspect.certainty)
    };
    let odd = suspects.iter().filter(|suspect| suspect.certainty == Certainty::Possible);
    let mut notes: Vec<String> =
        odd.filter(is_untried).map(|suspect| cause_of(suspect).to_string()).collect();
    notes.dedup();
    notes.truncate(MAX_TOLD);
    notes
}
