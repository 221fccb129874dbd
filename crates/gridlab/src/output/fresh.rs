//! Files that are written only where there is none.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use gridlab_messages::message;

use crate::error::CommandError;

/// Writes each of `files` that `folder` lacks, and returns their paths. After a failure, none is left.
pub fn write<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
) -> Result<Vec<PathBuf>, CommandError> {
    let mut written = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        if path.ancestors().skip(1).any(Path::is_file) {
            let message = message!("command-folder-is-file", file = path.display().to_string());
            return Err(undo(
                &written,
                CommandError::input(message).help(message!("command-folder-is-file-help")),
            ));
        }
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        let filled = made.and_then(|()| match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
            created => created.inspect(|_| written.push(path.clone()))?.write_all(bytes),
        });
        filled.map_err(|error| undo(&written, CommandError::writing(&path, &error)))?;
    }
    Ok(written)
}

fn undo(written: &[PathBuf], error: CommandError) -> CommandError {
    // The first failure is the one to report.
    written.iter().for_each(|path| drop(fs::remove_file(path)));
    error
}
