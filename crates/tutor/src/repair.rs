//! Tries findings' edits on the cases, to confirm them or to rule them out.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use gridlab_judge::tutoring::{Lab, LabCase, Sample};
use gridlab_judge::{Cause, LineChange, Repair, Source, Verdict};
use gridlab_messages::Message;
use gridlab_syntax::{Edit, File};

use crate::finding::Finding;

/// The most changes of one search that are checked on all the cases.
const MAX_FULL_RUNS: usize = 3;

/// Findings whose edits are tried together.
pub(crate) type Change<'f> = Vec<&'f Finding>;

/// What a change does to the cases of a sample.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    /// It breaks a case, or helps none. That contradicts its findings.
    Useless,
    /// Every case seems right, as it did before: the sample is too lenient to tell.
    Unknown,
    /// It breaks no case, and one is now right, or now runs to its answer.
    Helps,
    /// It helps, and every case is right.
    Passes,
}

impl Effect {
    fn may_repair(self) -> bool {
        matches!(self, Self::Unknown | Self::Passes)
    }
}

/// A repair, with the findings that tell of it.
pub(crate) struct Repaired {
    /// Never empty.
    pub findings: Vec<Finding>,
    /// Those of its changes that no run shows to be a mistake.
    pub others: Vec<Finding>,
    pub repair: Repair,
}

/// What came of trying changes in their order.
#[derive(Default)]
pub(crate) struct Search<'f> {
    pub tried: Vec<(Change<'f>, Effect)>,
    /// The first that made the program right in all the cases.
    pub repaired: Option<Repaired>,
    /// Without a repair: what the runs show to be wrong all the same.
    pub causes: Vec<Cause>,
    /// What the runs show, a sentence each.
    pub observations: Vec<Message>,
}

/// Each finding's edit alone. Before them, those of one sign together: a mistake is often repeated.
pub(crate) fn changes<'f>(findings: &[&'f Finding]) -> Vec<Change<'f>> {
    let is_repeat = |one: &&Finding, other: &&Finding| {
        std::ptr::eq(one.sign, other.sign) && (one.sign.everywhere || one.line() == other.line())
    };
    let edited: Vec<&Finding> =
        findings.iter().copied().filter(|finding| !finding.edits.is_empty()).collect();
    let of_group = |group: &[&'f Finding]| {
        let is_repeated =
            group.len() > 1 && (group[0].sign.everywhere || group[0].sign.check.is_none());
        let together = is_repeated.then(|| group.to_vec());
        together.into_iter().chain(group.iter().map(|&finding| vec![finding])).collect::<Vec<_>>()
    };
    edited.chunk_by(is_repeat).flat_map(of_group).collect()
}

/// Builds each change in turn. If it `must_pass`, its first failure settles it.
pub(crate) fn search<'f>(
    lab: &Lab,
    sample: &Sample,
    further: &[LabCase],
    mut changes: &[Change<'f>],
    must_pass: bool,
) -> Search<'f> {
    let mut search = Search::default();
    let verdicts = |source: &Source, cancelled: &dyn Fn() -> bool| {
        lab.try_on(source, sample, must_pass, cancelled)
    };
    let before = if must_pass || changes.is_empty() {
        Vec::new()
    } else {
        verdicts(lab.source, &|| lab.is_cancelled())
    };
    let effect =
        |change: &Change, cancelled: &dyn Fn() -> bool| match lab.source.edited(&edits(change)) {
            Some(edited) => compare(&before, &verdicts(&edited, cancelled), sample.size()),
            None => Effect::Useless,
        };
    for _ in 0..MAX_FULL_RUNS {
        let effects = effects(lab, changes, effect);
        search.tried.extend(changes.iter().cloned().zip(effects.iter().copied()));
        if !effects.last().is_some_and(|effect| effect.may_repair()) {
            break;
        }
        let passing = &changes[effects.len() - 1];
        if let Some(repair) = judged(lab, &edits(passing), passing.len(), further) {
            let findings = passing.iter().copied().cloned().collect();
            search.repaired = Some(Repaired { findings, others: Vec::new(), repair });
            break;
        }
        changes = &changes[effects.len()..];
    }
    search
}

/// The repair that `edits` make in so many `places`, if the judge accepts the edited source.
pub(crate) fn judged(
    lab: &Lab,
    edits: &[Edit],
    places: usize,
    further: &[LabCase],
) -> Option<Repair> {
    let cases = lab.passes_all(&lab.source.edited(edits)?, further)?;
    Some(Repair { changes: line_changes(lab.source, edits), cases, edits: places })
}

/// The effect of each change up to the first that passes, however many are tried at once.
fn effects(
    lab: &Lab,
    changes: &[Change],
    effect: impl Fn(&Change, &dyn Fn() -> bool) -> Effect + Sync,
) -> Vec<Effect> {
    let next = AtomicUsize::new(0);
    let end = AtomicUsize::new(changes.len());
    let effects: Vec<OnceLock<Effect>> = changes.iter().map(|_| OnceLock::new()).collect();
    lab.in_parallel(changes.len(), &|| {
        loop {
            let index = next.fetch_add(1, SeqCst);
            let is_needless = || index >= end.load(SeqCst) || lab.is_cancelled();
            if is_needless() {
                return;
            }
            let effect = effects[index].get_or_init(|| effect(&changes[index], &is_needless));
            if effect.may_repair() {
                end.fetch_min(index + 1, SeqCst);
            }
        }
    });
    effects.into_iter().take(end.into_inner()).map_while(OnceLock::into_inner).collect()
}

/// What a change did to a sample of `size` cases. A limit cuts its verdicts short.
fn compare(before: &[Verdict], after: &[Verdict], size: usize) -> Effect {
    let distance = |verdict: &Verdict| match verdict {
        Verdict::Accepted => 0,
        Verdict::WrongAnswer => 1,
        _ => 2,
    };
    let pairs = || before.iter().map(distance).zip(after.iter().map(distance));
    let breaks = pairs().any(|(old, new)| old == 0 && new > 0);
    let helps = !breaks && pairs().any(|(old, new)| new < old);
    match (helps, after.len() == size && after.iter().all(|verdict| distance(verdict) == 0)) {
        (true, true) => Effect::Passes,
        (true, false) => Effect::Helps,
        (false, true) => Effect::Unknown,
        (false, false) => Effect::Useless,
    }
}

fn edits(change: &Change) -> Vec<Edit> {
    change.iter().flat_map(|finding| finding.edits.clone()).collect()
}

/// What `edits` do to each line that they change.
pub(crate) fn line_changes(source: &Source, edits: &[Edit]) -> Vec<LineChange> {
    let mut changes = Vec::new();
    for file in source.files() {
        let mut own: Vec<Edit> =
            edits.iter().filter(|edit| edit.file == file.name()).cloned().collect();
        own.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        let touch =
            |one: &Edit, next: &Edit| file.line_at(one.bytes.end) == file.line_at(next.bytes.start);
        changes.extend(own.chunk_by(touch).filter_map(|near| changed_lines(file, near)).flatten());
    }
    changes
}

/// The same for edits whose lines are all in a row.
fn changed_lines(file: &File, edits: &[Edit]) -> Option<Vec<LineChange>> {
    let first = file.line_at(edits.first()?.bytes.start);
    let last = file.line_at(edits.last()?.bytes.end);
    let edited = file.edited(edits)?;
    let [old, new] = [file, &edited].map(|file| file.text().split('\n').collect::<Vec<_>>());
    let later = old.len() - last as usize;
    let mut old = &old[first as usize - 1..last as usize];
    let mut new = &new[first as usize - 1..new.len() - later];
    while old.len() > 1 && old.last() == new.last() {
        (old, new) = (&old[..old.len() - 1], &new[..new.len() - 1]);
    }
    let change = |(index, &text): (usize, &&str)| {
        // The last old line takes all the new ones that are left.
        let count = if index + 1 == old.len() { new.len() } else { 1 };
        let new: Vec<String> =
            new.iter().skip(index).take(count).map(|&line| line.into()).collect();
        let line = first + index as u32;
        (new != [text]).then(|| LineChange {
            file: file.name().into(),
            line,
            old: text.into(),
            new,
        })
    };
    Some(old.iter().enumerate().filter_map(change).collect())
}
