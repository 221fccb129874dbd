//! An exercise's folder as a zip.

use std::io::{Cursor, Read, Write};

use gridlab_engine::ParseError;
use gridlab_messages::{Message, message};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Folder, SPEC_FILE};
use crate::Error;

/// Twice what an exercise may hold, since a zip that was made by hand may hold other things.
/// The largest zip of an exercise.
pub const MAX_ZIP_BYTES: u64 = 64 << 20;

/// The exercise's name and files. The name is that of the folder inside, which outlasts a download's
/// renaming, or else the zip's own.
pub(crate) fn unzip(file: &str, bytes: &[u8]) -> Result<(String, Folder), Error> {
    let refuse = |cause: Message| {
        let help = message!("exercise-zip-help");
        Error::file(file, "", ParseError::new(cause).help(help))
    };
    let damaged =
        |error: ZipError| refuse(message!("exercise-zip-damaged", cause = error.to_string()));
    if bytes.len() as u64 > MAX_ZIP_BYTES {
        return Err(refuse(message!("exercise-zip-too-large", megabytes = MAX_ZIP_BYTES >> 20)));
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Windows has written `\` between the parts.
    let paths = zip.file_names().map(|path| Ok(path?.replace('\\', "/")));
    let paths: Vec<String> = paths.collect::<ZipResult<_>>().map_err(damaged)?;
    let root = root_of(&paths).map_err(refuse)?;

    let mut folder = Folder::empty(file);
    let mut add = |folder: &mut Folder, takes: &dyn Fn(&str) -> bool| {
        for (index, path) in paths.iter().enumerate() {
            let Some(path) = path.strip_prefix(root).filter(|path| takes(path)) else { continue };
            let mut contents = Vec::new();
            let mut entry = zip.by_index(index).map_err(damaged)?.take(folder.room() + 1);
            entry.read_to_end(&mut contents).map_err(|error| damaged(error.into()))?;
            folder.add(path.into(), contents)?;
        }
        Ok::<(), Error>(())
    };
    add(&mut folder, &is_part)?;
    let pictures = folder.wanted_pictures();
    add(&mut folder, &|path| pictures.iter().any(|picture| picture.eq_ignore_ascii_case(path)))?;
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let names = [root, stem].into_iter().flat_map(|path| path.rsplit(['/', '\\']));
    let name = names.into_iter().find(|name| is_name(name)).unwrap_or("exercise");
    Ok((name.into(), folder))
}

/// What stands before `exercise.toml` in its path.
fn root_of(paths: &[String]) -> Result<&str, Message> {
    let roots = paths.iter().filter_map(|path| {
        let name = path.rsplit('/').next()?;
        name.eq_ignore_ascii_case(SPEC_FILE).then(|| &path[..path.len() - name.len()])
    });
    match roots.collect::<Vec<_>>()[..] {
        [root] => Ok(root),
        [] => Err(message!("exercise-zip-no-spec")),
        [one, other, ..] => Err(message!("exercise-zip-two-specs", one, other)),
    }
}

/// `exercise copy` writes these paths, so none may lead out of its folder.
fn is_part(path: &str) -> bool {
    path.split('/').all(is_name) && Folder::takes_file(path)
}

fn is_name(part: &str) -> bool {
    !part.is_empty() && !part.starts_with('.') && !part.contains(':')
}

/// `files`, in a folder called `name`.
pub fn zip(name: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Error> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in files {
            zip.start_file(format!("{name}/{path}"), SimpleFileOptions::default())?;
            zip.write_all(contents)?;
        }
        zip.finish().map(Cursor::into_inner)
    };
    write().map_err(|error| {
        Error::system(message!("exercise-zip-cannot-make", cause = error.to_string()))
    })
}
