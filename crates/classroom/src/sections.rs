//! The parts of a class that assistants review.

use gridlab_judge::Error;
use gridlab_messages::{Message, message};

use crate::text::words;
use crate::{Grades, Student};

impl Student {
    /// Whether they are in the section of this `name`, apart from case and punctuation.
    pub fn is_in(&self, name: &str) -> bool {
        self.section.as_ref().is_some_and(|own| words(own) == words(name))
    }
}

impl Grades {
    /// The names of the students' sections, in order.
    pub fn sections(&self) -> Vec<&str> {
        let mut names: Vec<&str> =
            self.students.iter().filter_map(|student| student.section.as_deref()).collect();
        names.sort_by_cached_key(|name| words(name));
        names.dedup_by_key(|name| words(name));
        names
    }

    /// Leaves out all but the students of the section `name`.
    pub fn keep_section(&mut self, name: &str) -> Result<(), Error> {
        if !self.students.iter().any(|student| student.is_in(name)) {
            let known =
                self.sections().into_iter().map(|name| Message::verbatim(format!("`{name}`")));
            let help = match known.len() {
                0 => message!("terms-no-sections-help"),
                _ => message!("terms-unknown-section-help", names = Message::one_of(known)),
            };
            return Err(Error::request(message!("terms-unknown-section", name), help));
        }
        self.students.retain(|student| student.is_in(name));
        Ok(())
    }
}
