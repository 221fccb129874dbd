//! Why a program failed, in a beginner's words: trees and trials in, findings out.
//!
//! Each kind of mistake is a [`Rule`], which is one file in `rules/`. A cause is named only on
//! evidence: a tool found it, the tree shows it and no run contradicts it, making the mistake on
//! purpose gives what the program gave, or an edit makes the program right.
//!
//! ```
//! let rule = gridlab_tutor::Rule::named("assignment-in-condition").unwrap();
//! assert_eq!(rule.summary().to_string(), "One `=` where a condition needs `==`");
//! ```

// From the top layer down: each imports only from those below it.
mod examine;

mod mutation;
mod suspects;
mod undefined;

mod search;

mod cases;
mod crash_values;
mod repair;
mod signs;
mod variants;

mod checks;
mod guesses;

mod finding;

mod dialect;
mod rule;
mod tree;

#[cfg(test)]
mod tests;

pub use examine::Rules;
pub use mutation::{Fate, Mutation, fates, mutations};
pub use rule::{Example, Rule, sentences};
