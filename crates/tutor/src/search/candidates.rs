//! The changes that a search may make, and their order.

use std::collections::{BTreeMap, BTreeSet};

use gridlab_judge::Source;
use gridlab_syntax::Edit;

use super::priors;
use crate::finding::Finding;
use crate::repair::Change;
use crate::rule::Sign;
use crate::tree::shapes::{FUNCTIONS, is_statement};
use crate::variants::Outcome;

/// More changes than this cannot each be tried once. A build of C has room for 4,095.
const MAX_CANDIDATES: usize = 2500;
/// The most places that a repair changes, where it makes the same edit in several.
pub(super) const MAX_PLACES: usize = 6;
/// What is added to the cost of an edit for each further place.
const REPEAT_COST: f64 = 2.0;
/// The same where a guess says that its edit is mostly needed everywhere.
const SAME_WAY_COST: f64 = 0.2;
/// The same for an edit of a line that no failing case runs.
pub(super) const UNRUN_COST: f64 = 2.0;

/// One finding's edits, or the same in several places: a mistake is often repeated.
pub(super) struct Candidate<'f> {
    pub findings: Change<'f>,
    pub edits: Vec<Edit>,
    cost: f64,
}

impl<'f> Candidate<'f> {
    fn new(findings: Change<'f>, source: &Source) -> Option<Self> {
        let mut edits: Vec<Edit> = findings[0].edits.clone();
        for finding in &findings[1..] {
            let new = finding.edits.iter().filter(|edit| !edits.contains(edit));
            edits.extend(new.cloned().collect::<Vec<_>>());
        }
        if edits.len() > 1 {
            source.edited(&edits)?;
        }
        let each = if findings[0].way.is_some() { SAME_WAY_COST } else { REPEAT_COST };
        let repeats = each * (findings.len() - 1) as f64;
        Some(Self {
            cost: priors::cost(findings[0].sign, source.language) + repeats,
            findings,
            edits,
        })
    }

    /// Whether it changes only what is printed. That cannot make a wrong answer right by chance.
    pub fn is_misprint(&self) -> bool {
        let kind = self.findings[0].sign.kind();
        kind.starts_with("wrong-format/") || kind == "extra-statement/output"
    }

    /// Whether it changes another file, a global, or a function's head.
    pub fn is_outside_functions(&self, source: &Source) -> bool {
        self.edits.iter().any(|edit| {
            let node = source.main().node_at(edit.bytes.clone());
            let function = node.ancestors().find(|outer| outer.is_any(FUNCTIONS));
            let body = function.and_then(|function| function.field("body"));
            edit.file != source.name() || !body.is_some_and(|body| body.contains(node))
        })
    }
}

/// The likeliest first.
pub(super) fn of<'f>(findings: &'f [Finding], source: &Source) -> Vec<Candidate<'f>> {
    let edited = || findings.iter().filter(|finding| !finding.edits.is_empty());
    let mut repeated: BTreeMap<(String, String), Change> = BTreeMap::new();
    for finding in edited() {
        let own = repeated.entry((finding.sign.kind(), way(finding, source))).or_default();
        if own.iter().all(|other| other.place != finding.place) {
            own.push(finding);
        }
    }
    let is_worth_it = |all: &Change| {
        let most = if all[0].way.is_some() || all[0].sign.everywhere { MAX_PLACES } else { 3 };
        (2..=most).contains(&all.len())
    };
    let is_next = |pair: &&[&Finding]| {
        let lines = pair[0].line().zip(pair[1].line());
        lines.is_some_and(|(one, next)| one.0 == next.0 && one.1.abs_diff(next.1) <= 1)
    };
    let longer = repeated.values().filter(|all| all.len() > 2);
    let neighbours = longer.clone().flat_map(|all| all.windows(2).filter(is_next));
    let lines =
        longer.filter(|all| !is_worth_it(all) || all[0].line() != all[all.len() - 1].line());
    let lines = lines.flat_map(|all| all.chunk_by(|one, next| one.line() == next.line()));
    let parts = neighbours.chain(lines.filter(|line| (3..=MAX_PLACES).contains(&line.len())));
    let together = repeated.values().filter(|all| is_worth_it(all)).cloned();
    let together = together.chain(parts.map(Vec::from));
    let all = edited().map(|finding| vec![finding]).chain(together);
    let mut candidates: Vec<Candidate> =
        all.filter_map(|all| Candidate::new(all, source)).collect();
    candidates.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

/// What a finding has in common with those that make the same change elsewhere.
fn way(finding: &Finding, source: &Source) -> String {
    let part = |edit: &Edit| {
        let old = source.file(&edit.file).and_then(|file| file.text().get(edit.bytes.clone()));
        format!("{}\n{}\n", old.unwrap_or_default().trim(), edit.text.trim())
    };
    let quoted = || {
        let (file, span) = finding.place.as_ref()?;
        let file = source.file(file)?;
        let bytes =
            file.byte_at(span.line, span.column)?..file.byte_at(span.end_line, span.end_column)?;
        file.text().get(bytes)
    };
    match &finding.way {
        Some(way) => way.clone(),
        None if finding.sign.everywhere => String::new(),
        None => {
            quoted().unwrap_or_default().to_owned()
                + &finding.edits.iter().map(part).collect::<String>()
        }
    }
}

/// What a search knows of one candidate.
#[derive(Clone)]
pub(super) struct Rating {
    /// Minus the logarithm of its chance.
    pub cost: f64,
    pub sign: &'static Sign,
    pub places: usize,
    /// The first lines of the statements that it changes.
    pub lines: Vec<u32>,
    /// The seen cases in which the program runs none of its lines.
    pub unrun_in: Vec<usize>,
}

impl Rating {
    /// Whether it is so often the mistake that it hardly passes the cases by chance.
    pub fn is_likely(&self) -> bool {
        self.cost <= 5.0
    }
}

/// The ratings, now that the `runs` show which lines each case reaches.
pub(super) fn ratings(candidates: &[Candidate], source: &Source, runs: &[Outcome]) -> Vec<Rating> {
    let statements = source.main().nodes().filter(|&node| is_statement(node));
    let starts: BTreeSet<u32> = statements.map(|statement| statement.line()).collect();
    let reached: Vec<BTreeSet<u32>> =
        runs.iter().map(|run| run.lines.iter().copied().collect()).collect();
    let failures = runs.iter().filter(|run| !run.passes()).count() as f64;
    let rating = |candidate: &Candidate| {
        let own = candidate
            .findings
            .iter()
            .filter_map(|finding| finding.line())
            .filter(|(file, _)| *file == source.name());
        let lines: Vec<u32> =
            own.filter_map(|(_, line)| starts.range(..=line).next_back().copied()).collect();
        let is_run =
            |&run: &usize| lines.is_empty() || lines.iter().any(|line| reached[run].contains(line));
        let (run_in, unrun_in): (Vec<usize>, Vec<usize>) = (0..runs.len()).partition(is_run);
        let failing = run_in.iter().filter(|&&run| !runs[run].passes()).count() as f64;
        // Ochiai's measure: 1 for lines that all the failing cases run, and no other case.
        let suspicion = failing / (failures * run_in.len().max(1) as f64).sqrt();
        let cost = candidate.cost + UNRUN_COST * (1.0 - suspicion);
        let sign = candidate.findings[0].sign;
        Rating { cost, sign, places: candidate.findings.len(), lines, unrun_in }
    };
    candidates.iter().map(rating).collect()
}
