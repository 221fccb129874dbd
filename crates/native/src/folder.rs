//! The program in a student's own folder.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridlab_judge::find::{Finder, is_generated, program_among};
use gridlab_judge::{Error, Exercise, Source};
use gridlab_messages::{Message, message};

use crate::Judge;

/// More files and folders than a project has, apart from what builds made.
const MAX_ENTRIES: usize = 10_000;

impl Judge {
    /// The program in `folder`, with every file that it needs. Of several, the one for `exercise`.
    pub fn program_in(&self, folder: &Path, exercise: Option<&Exercise>) -> Result<Source, Error> {
        let name = folder.display().to_string();
        program_among(
            &name,
            &files_in(folder)?,
            &|path| open(folder, path),
            exercise,
            self.pipeline(),
        )
    }
}

/// The files of every program in a student's `folder`.
pub fn program_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let found = Finder::new(&[])?.candidates(&files_in(folder)?, &|path| open(folder, path));
    let sources =
        found.iter().flatten().flat_map(|program| program.twins.iter().chain([&program.source]));
    Ok(sources.flat_map(Source::files).map(|file| folder.join(file.name())).collect())
}

fn open<'a>(folder: &Path, path: &str) -> io::Result<Box<dyn Read + 'a>> {
    Ok(Box::new(File::open(folder.join(path))?))
}

/// The paths of the files in `folder`, but for the folders that builds made.
fn files_in(folder: &Path) -> Result<Vec<String>, Error> {
    list(folder).map_err(|cause| {
        let cause = message!("find-folder", folder = folder.display().to_string(), cause);
        Error::request(cause, message!("find-folder-help"))
    })
}

fn list(root: &Path) -> Result<Vec<String>, Message> {
    let mut files = Vec::new();
    let mut folders = vec![String::new()];
    let mut seen = 0;
    while let Some(prefix) = folders.pop() {
        let entries = fs::read_dir(root.join(&prefix));
        let entries = entries
            .map_err(|error| message!("find-folder-unreadable", cause = error.to_string()))?;
        for entry in entries.flatten() {
            seen += 1;
            if seen > MAX_ENTRIES {
                return Err(message!("find-folder-too-full", most = MAX_ENTRIES));
            }
            let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.extend(Some(path + "/").filter(|path| !is_generated(path)));
            } else if entry.path().is_file() {
                files.push(path);
            }
        }
    }
    files.sort();
    Ok(files)
}
