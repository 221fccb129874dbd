//! Folders as zips, and back.

use std::io::{self, Read, Seek, Write};
use std::path::Path;

use gridlab_classroom::{Storage, writing};
use gridlab_judge::Error;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The path of each file in `folder`, from there. None if it is no folder.
pub(super) fn walk(storage: &dyn Storage, folder: &str) -> Option<Vec<String>> {
    let files_in =
        |name: String| match walk(storage, format!("{folder}/{name}").trim_start_matches('/')) {
            Some(inner) => inner.iter().map(|path| format!("{name}/{path}")).collect(),
            None => vec![name],
        };
    Some(storage.list(folder).ok()?.into_iter().flat_map(files_in).collect())
}

/// Adds a file's `contents` to `zip`.
pub(super) fn add(
    zip: &mut ZipWriter<impl Write + Seek>,
    path: &str,
    mut contents: impl Read,
) -> io::Result<()> {
    zip.start_file(path, SimpleFileOptions::default())?;
    io::copy(&mut contents, zip).map(drop)
}

/// Writes all of `folder` as the zip `into`, without holding it in memory.
pub(super) fn save_folder(
    folder: &dyn Storage,
    files: &dyn Storage,
    into: &str,
) -> Result<(), Error> {
    let write = || {
        let mut zip = ZipWriter::new_stream(files.create(into)?);
        for path in walk(folder, "").unwrap_or_default() {
            add(&mut zip, &path, folder.open(&path)?)?;
        }
        zip.finish()?.flush()
    };
    write().map_err(writing(Path::new(into)))
}

/// The paths in `zip`, in its order. Windows has written `\` between their parts.
pub(super) fn paths(zip: &ZipArchive<impl Read + Seek>) -> io::Result<Vec<String>> {
    zip.file_names().map(|path| Ok(path?.replace('\\', "/"))).collect()
}
