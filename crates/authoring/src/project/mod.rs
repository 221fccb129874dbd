//! A course's files while a teacher changes them. They need not make a sound course.

mod change;
mod name;
mod parts;
#[cfg(test)]
mod tests;

use gridlab_judge::Error;
use gridlab_judge::host::SPEC_FILE;
use gridlab_messages::message;
use toml::{Table, Value};

pub use self::change::{Change, Edit, NewInput, Template};
pub use self::name::folder_name;
pub use self::parts::PartEdit;
pub use crate::draft::Statement;
use crate::draft::wording;
use crate::{Draft, Files};

/// The file that makes a folder a course.
pub const COURSE_FILE: &str = "course.toml";

/// `course.toml`, a folder for each exercise, and whatever else the teacher keeps there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    folder: Draft,
}

impl Project {
    /// The course with these files.
    pub fn new(files: Files) -> Self {
        Self { folder: Draft { name: String::new(), files } }
    }

    /// All its files.
    pub fn files(&self) -> &Files {
        &self.folder.files
    }

    /// How it spells [`COURSE_FILE`].
    pub fn course_path(&self) -> &str {
        self.folder.path_of(COURSE_FILE)
    }

    /// The keys of `course.toml`.
    pub fn course(&self) -> Result<Table, Error> {
        self.folder.table(COURSE_FILE)
    }

    /// The text of `key` in a table of `course.toml`, in the reader's language if it has several.
    pub fn wording<'a>(table: &'a Table, key: &str) -> &'a str {
        table.get(key).and_then(wording).unwrap_or_default()
    }

    /// The names that a table of `course.toml` lists under `key`.
    pub fn names<'a>(table: &'a Table, key: &str) -> Vec<&'a str> {
        match table.get(key) {
            Some(Value::Array(names)) => names.iter().filter_map(Value::as_str).collect(),
            one => one.and_then(Value::as_str).into_iter().collect(),
        }
    }

    /// The names of its folders that hold an exercise.
    pub fn exercise_names(&self) -> Vec<&str> {
        let paths = self.files().keys().filter_map(|path| path.split_once('/'));
        paths
            .filter(|(_, file)| file.eq_ignore_ascii_case(SPEC_FILE))
            .map(|(folder, _)| folder)
            .collect()
    }

    /// The files in the folder `name`.
    pub fn exercise(&self, name: &str) -> Result<Draft, Error> {
        let within = |(path, bytes): (&String, &Vec<u8>)| {
            Some((path.strip_prefix(name)?.strip_prefix('/')?.to_owned(), bytes.clone()))
        };
        let files: Files = self.files().iter().filter_map(within).collect();
        if files.is_empty() {
            return Err(Error::request(
                message!("exercise-unknown", name),
                message!("authoring-gone-help"),
            ));
        }
        Ok(Draft { name: name.into(), files })
    }

    /// Makes `draft` all that its folder holds.
    fn put(&mut self, draft: Draft) {
        let folder = format!("{}/", draft.name);
        self.folder.files.retain(|path, _| !path.starts_with(&folder));
        self.folder
            .files
            .extend(draft.files.into_iter().map(|(path, bytes)| (folder.clone() + &path, bytes)));
    }

    /// Adds an exercise to the last part, under a name like its own that is free. Gives that name.
    pub fn add(&mut self, mut draft: Draft) -> Result<String, Error> {
        let folders: Vec<&str> =
            self.files().keys().filter_map(|path| path.split('/').next()).collect();
        let name = name::free(&draft.name, &folders);
        self.edit_parts(&PartEdit::List { part: usize::MAX, exercise: name.clone() })?;
        draft.name = name.clone();
        self.put(draft);
        Ok(name)
    }
}
