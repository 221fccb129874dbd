//! The files that hold the whole class's grades.

use gridlab_judge::{Error, fingerprint};
use gridlab_messages::message;

use super::Folder;
use super::ownership::OVERVIEW_MARK;
use crate::{Grades, table};

/// Holds the tables that someone else had changed, when gridlab came to replace them.
const KEPT: &str = "kept";

impl Folder {
    /// Writes `grades.csv` and `grades.json`.
    pub fn save_grades(&self, grades: &mut Grades) -> Result<(), Error> {
        self.save_table(Self::TABLE, &table::write(grades))?;
        grades.notes.extend(self.take_notes());
        self.save_with(Self::JSON, &mut |file| {
            serde_json::to_writer(&mut *file, grades)?;
            file.write_all(b"\n")
        })
    }

    /// Writes the teacher's `page`.
    pub fn save_overview(&self, page: &str) -> Result<(), Error> {
        self.save(Self::OVERVIEW, format!("{OVERVIEW_MARK}\n{page}"))
    }

    /// Writes a table that a teacher may have edited. If so, the edited one is kept too.
    pub fn save_table(&self, name: &str, contents: &[u8]) -> Result<(), Error> {
        if self.storage.read(name).is_ok_and(|old| old != contents) {
            self.keep_if_edited(name)?;
        }
        self.save(name, contents)?;
        self.save_sealed(&format!("{name}.check"), &fingerprint([contents]))
    }

    /// Removes what is meant for the course site. It goes before any grade changes and comes back
    /// last, so that a killed run leaves no old grades to upload.
    pub fn withdraw_uploads(&self) -> Result<(), Error> {
        for name in [Self::WORKSHEET, Self::CHANGES] {
            self.keep_if_edited(name)?;
            self.remove(name)?;
        }
        Self::FEEDBACK.into_iter().try_for_each(|name| self.remove(name))
    }

    fn keep_if_edited(&self, name: &str) -> Result<(), Error> {
        let table = self.storage.read(name).unwrap_or_default();
        let sum = fingerprint([&*table]);
        let written: Option<String> = self.read_sealed(&format!("{name}.check"));
        if !table.is_empty() && written.as_ref() != Some(&sum) {
            let kept = format!("{KEPT}/{}-{name}", &sum[..8]);
            self.save(&kept, table)?;
            self.note(message!("folder-kept", name, kept, adjustments = Folder::ADJUSTMENTS));
        }
        Ok(())
    }
}
