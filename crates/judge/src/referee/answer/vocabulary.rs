//! The few words that make a value a rival of the answer.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

/// As `vocabulary.toml` describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Meaning {
    Or,
    Guess,
    Answer,
    Count,
    Denial,
}

static MEANINGS: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
    let lists: HashMap<Meaning, String> =
        toml::from_str(include_str!("vocabulary.toml")).expect("the tests read it");
    let entries = lists.iter().flat_map(|(&meaning, words)| {
        words.split_whitespace().map(move |word| (word.to_owned(), meaning))
    });
    entries.collect()
});

pub(super) fn meaning(word: &str) -> Option<Meaning> {
    MEANINGS.get(&word.to_lowercase()).copied()
}

/// Whether `label` offers what follows it as one guess among others.
pub(super) fn hedges(label: &str) -> bool {
    let mut words = super::text::words(label);
    let is_or = |word: &str| word.len() > 1 && meaning(word) == Some(Meaning::Or);
    let is_guess = |word: &str| meaning(word) == Some(Meaning::Guess);
    words.next().is_some_and(|first| is_or(first) && words.next().is_none())
        || super::text::words(label).any(is_guess)
}

/// Whether `line` only says that there is no solution. Python's `None` is printed by mistake.
pub(super) fn denies(line: &str) -> bool {
    let phrase = super::text::words(line).collect::<Vec<_>>().join("_");
    phrase != "None" && meaning(&phrase) == Some(Meaning::Denial)
}
