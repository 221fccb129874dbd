//! Runs the failing case again with checks: for a variable that has no value, a bad index, and
//! all that a sanitizer knows.
//!
//! The checks report on standard error, in lines that begin with the character 0x1e and have 0x1f
//! between their fields. A node is given by its number among the program's nodes.
//!
//! | Fields | When |
//! |---|---|
//! | `unset`, the variable's node | It is read before it has a value. The run goes on with 0 |
//! | `index`, the subscript's node, the index's value, the size | The index is bad. The run ends |
//! | `end`, a function's number | It ends without returning its value |

mod ends;
mod indexes;
mod report;
mod sanitizer;
mod unset;

use gridlab_judge::host::Tools;
use gridlab_judge::tutoring::{Checks, Lab};
use gridlab_judge::{Failure, Rerun, Trial, Verdict};

use self::report::Brackets;
use crate::dialect::Subject;
use crate::finding::Finding;

/// What the checks found in one case.
#[derive(Default)]
pub(crate) struct Undefined {
    /// What bears on the failure, in the order that it happened.
    pub causes: Vec<Finding>,
    /// Reads of variables whose value made no difference.
    pub harmless: Vec<Finding>,
    /// The files and last lines of the functions that returned their value each time.
    pub unreached_ends: Vec<(String, u32)>,
}

/// `failure` is that of `shown`, with its line.
pub(crate) fn find(lab: &Lab, subject: &Subject, shown: &Trial, failure: &Failure) -> Undefined {
    let found = match subject.source.language.tools() {
        _ if lab.spare_builds() == 0 || !subject.is_searched => None,
        Tools::Cpp => in_c(lab, subject, shown),
        Tools::Python => in_python(lab, subject, shown, failure),
        _ => None,
    };
    found.unwrap_or_default()
}

fn in_python(lab: &Lab, subject: &Subject, shown: &Trial, failure: &Failure) -> Option<Undefined> {
    failure.complaint.as_ref().filter(|said| said.headline.starts_with("IndexError"))?;
    let copy = subject.source.edited(&indexes::python_edits(subject, failure.location()?)?)?;
    let finding = indexes::finding(&lab.rerun(Some(&copy), shown)?.stderr, subject)?;
    Some(Undefined { causes: vec![finding], ..Undefined::default() })
}

fn in_c(lab: &Lab, subject: &Subject, shown: &Trial) -> Option<Undefined> {
    let brackets = indexes::c_brackets(subject).chain(unset::brackets(subject));
    let edits = [Brackets::nested(brackets.collect()), unset::marks(subject), ends::marks(subject)]
        .concat();
    let mut copy = subject.source.edited(&edits)?;
    let checked = [Checks::Sanitizers, Checks::Traps].into_iter().find_map(|checks| {
        copy.checks = checks;
        // A sanitizer that cannot start looks like a program that has too little memory.
        let has_run = |run: &Rerun| {
            run.failure.as_ref().is_none_or(|failure| failure.verdict != Verdict::MemoryLimit)
        };
        lab.rerun(Some(&copy), shown).filter(|run| checks == Checks::Traps || has_run(run))
    })?;
    let fatal = indexes::finding(&checked.stderr, subject)
        .or_else(|| sanitizer::finding(&checked, subject));
    let reads = unset::findings(&checked.stderr, subject);
    let unreached_ends = ends::unreached(&checked.stderr, subject);
    if reads.is_empty() {
        return Some(Undefined {
            causes: Vec::from_iter(fatal),
            harmless: Vec::new(),
            unreached_ends,
        });
    }
    // The 0 that a check put in may itself be what ended the run.
    let fatal_line = fatal.as_ref().and_then(|fatal| fatal.line()).map(|(_, line)| line);
    let led_to_it = reads.iter().any(|(line, _)| Some(*line) == fatal_line);
    let reads = reads.into_iter().map(|(_, finding)| finding).collect();
    let (causes, harmless) = match fatal {
        Some(fatal) if !led_to_it => (vec![fatal], reads),
        None if is_alike(&checked, &lab.rerun(None, shown)?) => (Vec::new(), reads),
        _ => (reads, Vec::new()),
    };
    Some(Undefined { causes, harmless, unreached_ends })
}

fn is_alike(one: &Rerun, other: &Rerun) -> bool {
    let ending =
        |run: &Rerun| run.failure.as_ref().map(|failure| (failure.verdict, failure.got.clone()));
    let is_cut_short = ending(one).is_some_and(|(verdict, _)| verdict.is_limit());
    ending(one) == ending(other) && (is_cut_short || one.stdout == other.stdout)
}
