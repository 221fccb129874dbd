//! What a language's folder knows of beginners' mistakes.

use regex_lite::{Captures, Regex};

use super::{Edit, Listing, Source};

pub(crate) struct Knowledge {
    /// What the compiler's errors mean. The first that fits is used.
    pub errors: &'static [Meaning],
    /// The same for what a program throws.
    pub exceptions: &'static [Meaning],
    /// Finds the name in a message about a name that is not known.
    pub unknown_name: &'static str,
    /// What the robot's three functions are called: asking, moving and displaying.
    pub robot: [&'static str; 3],
    /// What ends a statement.
    pub statement_end: &'static str,
    /// Finds code that reads standard input.
    pub reading: &'static str,
    /// The compiler's warnings that are worth passing on.
    pub warnings: &'static [Warning],
    /// Slips that show in one line.
    pub rewrites: &'static [Rewrite],
    /// Finds other slips in the text.
    pub slips: fn(&Source, &Listing) -> Vec<Suspect>,
    /// A program in this language that reads another, and prints the slips in its syntax tree.
    pub inspector: Option<&'static str>,
    /// A program's text, changed to report what it holds as it runs.
    pub probe: fn(&Source) -> Option<String>,
    /// How many changed programs a computer builds and tries in a few seconds.
    pub spare_builds: usize,
}

/// A pattern, and what it means, where `$1` is the pattern's first group. The pattern is looked for
/// in a tool's headline, then a line with the program's own line, then the tool's whole message.
pub(crate) type Meaning = (&'static str, &'static str);

/// How much a suspect shows before its edit is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// It is a mistake, and even a right answer is only luck.
    Luck,
    /// It is a mistake.
    Sure,
    /// It is odd, but may be meant.
    Possible,
    /// Nothing: it is told only if its edit makes the program right.
    Guess,
}

/// A place where a program may be wrong.
#[derive(Clone, Debug)]
pub(crate) struct Suspect {
    pub line: u32,
    pub certainty: Certainty,
    pub why: String,
    /// What may mend it. Empty if nothing is known to.
    pub edit: Edit,
}

/// A pattern in a line of code, and what to put in its place. `put` and `why` may use its groups.
pub(crate) struct Rewrite {
    pub certainty: Certainty,
    pub find: &'static str,
    pub put: &'static str,
    pub why: &'static str,
}

/// A compiler's warning.
pub(crate) struct Warning {
    pub certainty: Certainty,
    pub meaning: Meaning,
    /// A pattern in the line that it is about, and what to put in its place.
    pub mend: Option<(&'static str, &'static str)>,
}

impl Certainty {
    pub fn suspect(self, line: u32, why: impl Into<String>, edit: Edit) -> Suspect {
        Suspect { line, certainty: self, why: why.into(), edit }
    }

    pub const fn rewrite(
        self,
        find: &'static str,
        put: &'static str,
        why: &'static str,
    ) -> Rewrite {
        Rewrite { certainty: self, find, put, why }
    }

    pub const fn warning(self, sign: &'static str, why: &'static str) -> Warning {
        Warning { certainty: self, meaning: (sign, why), mend: None }
    }
}

impl Warning {
    pub const fn mend(self, find: &'static str, put: &'static str) -> Self {
        Self { mend: Some((find, put)), ..self }
    }
}

/// One suspect with the edits of several, for a mistake that was made more than once.
pub(crate) fn together(suspects: &[Suspect]) -> Option<Suspect> {
    let edit: Edit = suspects.iter().rev().flat_map(|suspect| suspect.edit.clone()).collect();
    let first = suspects.iter().find(|suspect| !suspect.edit.is_empty())?;
    (edit.len() > first.edit.len()).then(|| Suspect { edit, ..first.clone() })
}

/// Compiles a pattern from one of these tables.
pub(crate) fn compiled(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tables' patterns are valid")
}

/// `template` with the groups of `found` filled in.
pub(crate) fn filled(template: &str, found: &Captures) -> String {
    let mut text = String::new();
    found.expand(template, &mut text);
    text
}

#[test]
fn every_pattern_is_valid() {
    for language in super::Language::EVERY {
        let knowledge = language.description().knowledge;
        let warnings = knowledge.warnings.iter();
        let meanings = knowledge.errors.iter().chain(knowledge.exceptions).copied();
        let pairs = meanings
            .chain(warnings.clone().map(|warning| warning.meaning))
            .chain(warnings.filter_map(|warning| warning.mend))
            .chain(knowledge.rewrites.iter().map(|rewrite| (rewrite.find, rewrite.put)))
            .chain([(knowledge.unknown_name, ""), (knowledge.reading, "")]);
        for (sign, template) in pairs {
            let groups = compiled(sign).captures_len();
            for group in pattern!(r"\$\{?(\w+)").captures_iter(template) {
                assert!(group[1].parse().is_ok_and(|group: usize| group < groups), "{template}");
            }
        }
    }
}
