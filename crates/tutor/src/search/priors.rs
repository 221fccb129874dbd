//! How likely each kind of edit is to be part of a repair.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use gridlab_judge::Language;
use serde::Deserialize;

use crate::rule::{Certainty, Sign};

/// By a sign's kind: how many edits of it were listed, and how many were in a repair.
type Counts = BTreeMap<String, [u32; 2]>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Priors {
    python: Counts,
    compiled: Counts,
}

static PRIORS: LazyLock<Priors> =
    LazyLock::new(|| toml::from_str(include_str!("../../priors.toml")).expect("the tests read it"));

/// Minus the logarithm of the chance that an edit of `sign` is part of a repair.
///
/// The sign's rank counts as one repair's worth of evidence, so a kind of edit that the counted
/// programs never needed keeps a place.
pub(crate) fn cost(sign: &Sign, language: Language) -> f64 {
    let by_rank = match sign.certainty {
        Certainty::Guess => 5.0 * 10_f64.powf(f64::from(sign.rank()) / 40.0),
        Certainty::Possible => 6.0,
        Certainty::Sure | Certainty::Luck => 2.0,
    };
    let counts = if language == Language::Python { &PRIORS.python } else { &PRIORS.compiled };
    let [listed, used] = counts.get(&sign.kind()).copied().unwrap_or_default().map(f64::from);
    // The counts are of a few exercises, so they move a kind only half of the way.
    let counted = (by_rank + listed) / (1.0 + used);
    (by_rank.ln() + counted.ln()) / 2.0
}

#[test]
fn each_counted_kind_is_a_signs() {
    let signs = crate::Rule::all().iter().flat_map(|rule| &rule.signs);
    let kinds: Vec<String> = signs.map(Sign::kind).collect();
    for kind in PRIORS.python.keys().chain(PRIORS.compiled.keys()) {
        assert!(kinds.contains(kind), "{kind}");
    }
}
