//! What there is to publish.

use gridlab_classroom::{Class, Folder, Grades, Student, writing};
use gridlab_judge::Error;
use gridlab_messages::Locale;

use crate::{Address, Reading};

/// A class that was graded from Moodle, with its final grades.
pub struct Graded<'a> {
    pub(super) folder: &'a Folder,
    pub(super) reading: Reading,
    pub(super) grades: Grades,
    feedback: fn(&Student, &Grades) -> String,
    locale: Locale,
}

impl<'a> Graded<'a> {
    /// The reports in `folder` must be those of these `grades`. `feedback` words a comment.
    pub fn new(
        class: &Class,
        reading: Reading,
        grades: Grades,
        folder: &'a Folder,
        feedback: fn(&Student, &Grades) -> String,
    ) -> Self {
        let locale = class.options.terms.students_locale();
        Self { folder, reading, grades, feedback, locale }
    }

    /// The assignment's.
    pub fn address(&self) -> &Address {
        &self.reading.address
    }

    pub(super) fn words(&self, student: &Student) -> String {
        gridlab_text::printable(&self.locale.scope(|| (self.feedback)(student, &self.grades)))
    }

    pub(super) fn report(&self, student: &Student) -> Result<Option<Vec<u8>>, Error> {
        let Some(path) = &student.report else { return Ok(None) };
        self.folder.storage().read(path).map(Some).map_err(writing(&self.folder.path().join(path)))
    }
}
