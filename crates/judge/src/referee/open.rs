//! Opens a teacher's exercise, and refuses it at once if any of its cases is unsound.

use crate::exercise::{Folder, unzip};
use crate::{Error, Exercise};

impl Exercise {
    /// The exercise made of `files`: each a path within its folder, with `/` between the parts, and
    /// the contents. Files that are no part of an exercise are passed over.
    pub fn from_files(
        name: &str,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, Error> {
        Self::checked(name.into(), Folder::of_files(name, files)?)
    }

    /// The exercise in a zip, such as the students' copy. Errors call it `file`.
    pub fn from_zip(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let (name, folder) = unzip(file, bytes)?;
        Self::checked(name, folder)
    }

    /// All its files, as a zip of its folder.
    pub fn to_zip(&self) -> Result<Vec<u8>, Error> {
        let files = self.files().map(|(path, bytes)| (path.to_owned(), bytes.to_vec()));
        crate::exercise::zip(self.name(), &files.collect::<Vec<_>>())
    }

    /// The exercise `name` in `folder`, if all of its cases are sound.
    pub fn checked(name: String, folder: Folder) -> Result<Self, Error> {
        let exercise = Self::parse(name, folder)?;
        super::cases(&exercise, 0)?;
        if let Some(shape) = exercise.shape() {
            exercise.survey(shape)?;
        }
        Ok(exercise)
    }
}
