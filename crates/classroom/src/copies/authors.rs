//! Whether a header names some students.

use crate::Student;
use crate::text::words;

pub(super) fn are_named(students: &[&Student], header: &str) -> bool {
    let said = words(header);
    students.iter().all(|student| is_named(&words(&student.name), &said))
}

/// People leave out a middle name or a second surname, and Canvas runs a name's words together.
fn is_named(name: &[String], said: &[String]) -> bool {
    match name {
        [] => false,
        [whole] => {
            let is_pair = |first: &String| {
                whole
                    .strip_prefix(first.as_str())
                    .is_some_and(|rest| said.iter().any(|word| word == rest))
            };
            whole.len() > 2 && (said.contains(whole) || said.iter().any(is_pair))
        }
        _ => name.iter().filter(|word| said.contains(word)).count() >= 2,
    }
}
