//! The findings in a failing program's source: which to try, and which stand afterwards.

use std::collections::BTreeSet;

use gridlab_judge::tutoring::Lab;
use gridlab_judge::{Cause, Evidence, Failure, Trial, Verdict};
use gridlab_messages::{Message, message};
use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Finding;
use crate::repair::{self, Change, Effect, Repaired, Search};
use crate::rule::{Certainty, Sign};
use crate::search::{self, Cases, Found};
use crate::signs;
use crate::tree::layout::tokens_on;

/// More causes or notes than this are not read.
const MAX_TOLD: usize = 3;
/// The most changes of what the source shows that are each built alone, to see what they do.
const MAX_SHOWN_TRIES: usize = 6;

/// All that the tree and the warnings suggest for this `failure`, the likeliest first.
pub(crate) fn suspects(lab: &Lab, subject: &Subject, failure: &Failure) -> Vec<Finding> {
    let is_wanted = |sign: &Sign| {
        (sign.verdicts.is_empty() || sign.verdicts.contains(&failure.verdict))
            && !(sign.without_driver && lab.has_driver())
            && (sign.certainty < Certainty::Guess || lab.may_repair())
    };
    let mut suspects = signs::suspects(subject, &lab.warnings(), is_wanted);
    // Where a program broke, the mistake is mostly on that line, or on one that sets its variables.
    let crash = failure.location().filter(|_| failure.verdict == Verdict::Crash);
    if let Some((file, line)) =
        crash.and_then(|at| Some((lab.source.files().get(at.file)?, at.line)))
    {
        let used: Vec<&str> = tokens_on(file, line).into_iter().map(Node::text).collect();
        let sets_one = |line| {
            let tokens = tokens_on(file, line);
            let end = tokens.iter().position(|token| token.text() == "=").unwrap_or(0);
            tokens[..end]
                .iter()
                .any(|token| token.kind() == "identifier" && used.contains(&token.text()))
        };
        let is_near =
            |(name, other): (&str, u32)| name == file.name() && (other == line || sets_one(other));
        suspects.sort_by_cached_key(|suspect| {
            (suspect.sign.certainty, !suspect.line().is_some_and(is_near))
        });
    }
    suspects
}

/// Tries the edits of what the source shows. Unless one repairs it, the search among all follows.
pub(crate) fn search<'f>(lab: &Lab, shown: &Trial, suspects: &'f [Finding]) -> Search<'f> {
    let Some(sample) = lab.sample(shown).filter(|_| lab.may_repair() && !shown.hidden) else {
        return Search::default();
    };
    let cases = Cases::new(lab, shown);
    let signs: Vec<&Finding> =
        suspects.iter().filter(|suspect| suspect.sign.certainty < Certainty::Guess).collect();
    let mut changes = repair::changes(&signs);
    let is_sure =
        |suspect: &&Finding| suspect.sign.certainty <= Certainty::Sure && !suspect.edits.is_empty();
    let all_sure: Change = suspects.iter().filter(is_sure).collect();
    changes.extend(Some(all_sure).filter(|all| all.len() > 1));
    changes.truncate(lab.spare_builds().min(MAX_SHOWN_TRIES));
    let further = cases.as_ref().map_or(&[][..], |cases| &cases.further);
    let search = repair::search(lab, &sample, further, &changes, false);
    match cases.filter(|_| search.repaired.is_none()) {
        Some(cases) => {
            let Found { repaired, causes, observations } =
                search::search(lab, shown, &cases, suspects);
            Search { repaired, causes, observations, ..search }
        }
        None => search,
    }
}

/// The best effect of the changes that hold `finding`, if any was tried.
fn effect_of(finding: &Finding, search: &Search) -> Option<Effect> {
    let holds = |change: &Change| change.iter().any(|other| std::ptr::eq(*other, finding));
    let own = search.tried.iter().filter(|(change, _)| holds(change));
    // Edits that help only together each count. One that merely rides with a helpful edit does not.
    let rides = |change: &Change| {
        let helps_alone = |(alone, effect): &(Change, Effect)| {
            *effect >= Effect::Helps
                && alone.len() == 1
                && change.iter().any(|other| std::ptr::eq(*other, alone[0]))
        };
        change.len() > 1 && search.tried.iter().any(helps_alone)
    };
    own.map(|(change, effect)| if rides(change) { Effect::Useless } else { *effect }).max()
}

/// The suspects that a repair proves, or else those that no run contradicts.
pub(crate) fn standing(suspects: &[Finding], search: &Search) -> Vec<Cause> {
    if let Some(Repaired { findings, repair, .. }) = &search.repaired {
        let mut causes: Vec<Cause> =
            findings.iter().map(|finding| finding.cause(Evidence::Repair)).collect();
        causes.dedup_by(|one, other| one.message.id() == other.message.id());
        causes[0].repair = Some(repair.clone());
        return causes;
    }
    let cause = |suspect: &Finding| match effect_of(suspect, search) {
        Some(Effect::Useless | Effect::Unknown) => None,
        Some(_) => Some(suspect.cause(Evidence::Improvement)),
        None if suspect.sign.certainty > Certainty::Sure => None,
        None if suspect.sign.warning.is_some() => Some(suspect.cause(Evidence::Compiler)),
        None => Some(suspect.cause(Evidence::Source)),
    };
    let mut causes: Vec<Cause> = suspects.iter().filter_map(cause).collect();
    causes.extend(search.causes.iter().cloned());
    causes.dedup_by(|one, other| {
        one.rule == other.rule || (&one.file, one.line) == (&other.file, other.line)
    });
    causes.truncate(MAX_TOLD);
    causes
}

/// The lines of a repair, unless the causes show them all.
pub(crate) fn repaired_lines(causes: &[Cause], search: &Search) -> Option<Message> {
    let Repaired { findings, others, .. } = search.repaired.as_ref()?;
    let file = findings[0].line()?.0;
    let in_file =
        findings.iter().chain(others).filter_map(Finding::line).filter(|line| line.0 == file);
    let lines: BTreeSet<u32> = in_file.map(|(_, line)| line).collect();
    let is_told = |&line: &u32| causes.iter().any(|cause| cause.line == Some(line));
    let is_needed = lines.len() > 1 && !lines.iter().all(is_told);
    let lines = Message::all_of(lines.iter().map(Message::verbatim));
    is_needed.then(|| message!("tutor-repaired-lines", lines))
}

/// Notes on what is odd but may be meant, unless its edit was tried.
pub(crate) fn odd_lines(suspects: &[Finding], search: &Search) -> Vec<Cause> {
    let is_odd = |suspect: &&Finding| {
        suspect.sign.certainty == Certainty::Possible && effect_of(suspect, search).is_none()
    };
    let mut odd: Vec<&Finding> = suspects.iter().filter(is_odd).collect();
    odd.dedup_by_key(|suspect| suspect.message());
    odd.iter().take(MAX_TOLD).map(|suspect| suspect.cause(Evidence::Source)).collect()
}
