//! An exercise's files in memory, so that a class is graded by one version of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gridlab_engine::ParseError;
use gridlab_messages::message;
use include_dir::Dir;

use crate::{Error, Language};

const MAX_FILES: usize = 10_000;
const MAX_BYTES: u64 = 32 << 20;
const MAX_DEPTH: usize = 4;
/// The folders that belong to an exercise. Its others may hold anything, such as students' work.
const PARTS: [&str; 5] = ["cases", "hidden", "solutions", "starters", "worlds"];
/// Where a checker, a generator or a driver may lie, if not at the top. The last two are Kattis's.
pub(super) const HELPER_FOLDERS: [&str; 5] =
    ["checker", "drivers", "generators", "output_validator", "output_validators"];

/// The files of an exercise.
#[derive(Clone, Debug)]
pub struct Folder {
    /// What errors call the folder.
    pub path: PathBuf,
    /// By path within the folder, with `/` between the parts.
    files: BTreeMap<String, Vec<u8>>,
    bytes: u64,
}

impl Folder {
    /// A folder that errors call `path`.
    pub fn empty(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), files: BTreeMap::new(), bytes: 0 }
    }

    /// A folder that errors call `path`, with those of `files` that are part of an exercise.
    pub fn of_files(
        path: impl Into<PathBuf>,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<Self, Error> {
        let mut folder = Self::empty(path);
        let (parts, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|(path, _)| Self::takes_file(path));
        parts.into_iter().try_for_each(|(path, bytes)| folder.add(path, bytes))?;
        let pictures = folder.wanted_pictures();
        for (path, bytes) in others {
            if pictures.iter().any(|picture| picture.eq_ignore_ascii_case(&path)) {
                folder.add(path, bytes)?;
            }
        }
        Ok(folder)
    }

    /// Whether the folder at this path within an exercise may hold files of the exercise.
    pub fn takes_folder(path: &str) -> bool {
        let path = path.to_lowercase();
        let parts: Vec<&str> = path.split('/').collect();
        let is_known = PARTS.contains(&parts[0]) || HELPER_FOLDERS.contains(&parts[0]);
        is_known && parts.len() <= MAX_DEPTH && !parts.into_iter().any(is_litter)
    }

    /// Whether the file at this path within an exercise may belong to it.
    pub fn takes_file(path: &str) -> bool {
        let path = path.to_lowercase();
        let (is_in_place, name) = match path.rsplit_once('/') {
            Some((folder, name)) => (Self::takes_folder(folder), name),
            None => (true, &*path),
        };
        is_in_place && !is_litter(name) && (Self::is_always_part(&path) || is_code(name))
    }

    /// Whether a file that it takes belongs to it even if `exercise.toml` does not name it.
    pub fn is_always_part(path: &str) -> bool {
        let path = path.to_lowercase();
        match path.split_once('/') {
            Some((folder, _)) => PARTS.contains(&folder),
            None => [".toml", ".md", ".svg", ".txt"].iter().any(|ending| path.ends_with(ending)),
        }
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(&str) -> bool) {
        self.files.retain(|path, _| keeps(path));
    }

    /// How many more bytes it may hold.
    pub fn room(&self) -> u64 {
        MAX_BYTES - self.bytes
    }

    /// Adds a file, unless the exercise would be too large.
    pub fn add(&mut self, path: String, bytes: Vec<u8>) -> Result<(), Error> {
        if bytes.len() as u64 > self.room() || self.files.len() == MAX_FILES {
            let cause =
                message!("exercise-too-large", files = MAX_FILES, megabytes = MAX_BYTES >> 20);
            return Err(Error::file(self.path.display().to_string(), "", ParseError::new(cause)));
        }
        self.bytes += bytes.len() as u64;
        self.files.insert(path, bytes);
        Ok(())
    }

    /// Adds all that lies under `root`, which is built into gridlab.
    pub(crate) fn add_embedded(&mut self, root: &Dir) -> Result<(), Error> {
        let mut pending = vec![root];
        while let Some(folder) = pending.pop() {
            pending.extend(folder.dirs());
            for file in folder.files() {
                self.add(relative(file.path(), root.path()), file.contents().to_vec())?;
            }
        }
        Ok(())
    }

    /// The path and the contents of each file.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    pub(crate) fn has(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// How it spells the path `name`. Case does not matter, as on the system where it may have been made.
    pub fn path_of(&self, name: &str) -> Option<&str> {
        let exact = self.files.get_key_value(name).map(|(path, _)| path);
        let alike = || self.files.keys().find(|path| path.eq_ignore_ascii_case(name));
        exact.or_else(alike).map(String::as_str)
    }

    /// A file's decoded text.
    pub fn text(&self, name: &str) -> Option<String> {
        Some(gridlab_text::decode(&self.files[self.path_of(name)?]))
    }

    /// The error of a reader of the file `name`.
    pub fn error(&self, name: &str, error: ParseError) -> Error {
        let text = self.text(name).unwrap_or_default();
        Error::file(self.path.join(name).display().to_string(), &text, error)
    }
}

fn is_code(name: &str) -> bool {
    Language::of_name(name).is_some() || name.ends_with(".h") || name.ends_with(".hpp")
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "target" || name == "__pycache__"
}

/// `path` from `root` on, with `/` between the parts.
pub fn relative(path: &Path, root: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}
