//! Finds the rules' signs in a program's tree, and in what its tools said.

mod complaints;
mod pointer;
mod predicates;
mod queries;
mod token_fix;

use std::collections::HashSet;

use gridlab_judge::tutoring::Warning;

pub(crate) use self::complaints::explained;
use self::queries::Queries;
use crate::checks;
use crate::dialect::Subject;
use crate::finding::{Finding, Hit};
use crate::rule::Sign;

/// About as many of one sign as a search can try.
const MAX_HITS: usize = 500;

/// What the `wanted` signs find in the tree and the `warnings`, the likeliest first.
pub(crate) fn suspects(
    subject: &Subject,
    warnings: &[Warning],
    wanted: impl Fn(&Sign) -> bool,
) -> Vec<Finding> {
    let queries = Queries::new(subject);
    let mut findings = Vec::new();
    for sign in Sign::of(subject.source.language).into_iter().filter(|sign| wanted(sign)) {
        let found = |hit: Hit| Finding::new(sign, hit);
        if sign.warning.is_some() {
            let warned = |warning| complaints::warned(subject, &queries, sign, warning);
            findings.extend(warnings.iter().filter_map(warned));
        } else if sign.error.is_some() || sign.exception.is_some() {
            continue;
        } else if let Some(check) = sign.check.as_deref().and_then(checks::named) {
            let hits = subject.nodes().flat_map(|node| check(node, subject));
            findings.extend(hits.take(MAX_HITS).map(found));
        } else {
            findings.extend(queries.hits(sign).take(MAX_HITS).map(found));
        }
    }
    let mut edits = HashSet::new();
    findings.retain(|finding| finding.edits.is_empty() || edits.insert(finding.edits.clone()));
    findings
}
