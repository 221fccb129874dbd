//! The single edits of a program: those that beginners most often need, or most often get wrong.

use gridlab_judge::Source;
use gridlab_syntax::{Edit, Span};

use crate::dialect::Subject;
use crate::finding::Finding;
use crate::rule::Certainty;
use crate::signs;

/// One small change to a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mutation {
    /// The id of the rule whose mistake it would put right.
    pub rule: &'static str,
    /// That id, with the name of the rule's sign if it has one: `off-by-one/too-far`.
    pub kind: String,
    /// The name of the file that it changes.
    pub file: String,
    /// The code that it is about.
    pub span: Span,
    /// What [`Source::edited`] takes.
    pub edits: Vec<Edit>,
}

/// The single edits of `source`, the likeliest first. Some may not compile.
///
/// ```
/// let source = gridlab_judge::Source::new("a.py", "print(1 < 2)\n", None).unwrap();
/// let variants = gridlab_tutor::mutations(&source).into_iter();
/// let mut variants = variants.filter_map(|mutation| source.edited(&mutation.edits));
/// assert!(variants.any(|variant| variant.text() == "print(1 <= 2)\n"));
/// ```
pub fn mutations(source: &Source) -> Vec<Mutation> {
    let subject = Subject::new(source);
    let guesses = signs::suspects(&subject, &[], |sign| sign.certainty == Certainty::Guess);
    guesses.into_iter().filter_map(mutation).collect()
}

fn mutation(Finding { sign, place, edits, .. }: Finding) -> Option<Mutation> {
    let (file, span) = place.filter(|_| !edits.is_empty())?;
    Some(Mutation { rule: sign.rule, kind: sign.kind(), file, span, edits })
}
