//! Which student a typed name or id means.

use crate::Student;
use crate::text::{squashed, words};

/// How well a typed name fits a student.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// One has words that the other lacks, such as a second surname.
    Loose,
    /// The same words in any order and case, with or without accents; or an id.
    Exact,
}

pub(super) fn fit(typed: &str, student: &Student) -> Option<Fit> {
    let said = words(typed);
    let own = words(&student.name);
    if has_id(student, typed) {
        return Some(Fit::Exact);
    }
    if said.is_empty() || own.is_empty() {
        return None;
    }
    let is_in_own = said.iter().all(|word| own.contains(word));
    let is_in_said = own.iter().all(|word| said.contains(word));
    // Canvas runs a name's words together, the surnames first.
    let whole = squashed(&student.name);
    let is_run_together =
        (0..said.len()).any(|at| said[at..].concat() + &said[..at].concat() == whole);
    if is_run_together || (is_in_own && is_in_said) {
        return Some(Fit::Exact);
    }
    (is_in_own || is_in_said).then_some(Fit::Loose)
}

/// Whether `typed` is the student's id, or a mail address or login in their worksheet's row.
pub(super) fn has_id(student: &Student, typed: &str) -> bool {
    let typed = typed.trim().to_lowercase();
    !typed.is_empty() && (student.id.to_lowercase() == typed || student.handles.contains(&typed))
}

/// The indexes of the students whom `typed` fits best.
pub(super) fn best_fits(typed: &str, students: &[Student]) -> Vec<usize> {
    let fits: Vec<Option<Fit>> = students.iter().map(|student| fit(typed, student)).collect();
    let best = fits.iter().copied().flatten().max();
    (0..fits.len()).filter(|&index| best.is_some() && fits[index] == best).collect()
}
