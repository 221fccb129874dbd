//! Files in and out of a zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use gridlab_judge::Error;
use gridlab_messages::{Message, message};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// The largest zip that is opened, and the most that its files may hold.
pub const MAX_ZIP_BYTES: u64 = 128 << 20;
const MAX_FILES: usize = 50_000;

/// Contents by path, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The files of a zip that `takes` wants. No path leads out of a folder, or is hidden.
pub fn unzip(bytes: &[u8], takes: impl Fn(&str) -> bool) -> Result<Files, Message> {
    let damaged = |error: ZipError| message!("exercise-zip-damaged", cause = error.to_string());
    if bytes.len() as u64 > MAX_ZIP_BYTES {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > MAX_FILES {
        return Err(too_large());
    }
    // Windows has written `\` between the parts.
    let paths = zip.file_names().map(|path| Ok(path?.replace('\\', "/")));
    let paths: Vec<String> = paths.collect::<ZipResult<_>>().map_err(damaged)?;
    let mut files = Files::new();
    let mut room = MAX_ZIP_BYTES;
    for (index, path) in paths.into_iter().enumerate() {
        if !path.split('/').all(is_name) || !takes(&path) {
            continue;
        }
        let mut contents = Vec::new();
        let mut entry = zip.by_index(index).map_err(damaged)?.take(room + 1);
        entry.read_to_end(&mut contents).map_err(|error| damaged(error.into()))?;
        room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
        files.insert(path, contents);
    }
    Ok(files)
}

pub(crate) fn too_large() -> Message {
    message!("course-too-large", files = MAX_FILES, megabytes = MAX_ZIP_BYTES >> 20)
}

/// Whether a file or a folder may have this name on any system, and not be hidden.
pub(crate) fn is_name(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('.')
        && name != "__MACOSX"
        && !name.contains(|c: char| "/\\:".contains(c) || c.is_control())
}

/// The same files always give the same bytes.
pub fn zip(files: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>) -> Result<Vec<u8>, Error> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in files {
            zip.start_file(path, SimpleFileOptions::default())?;
            zip.write_all(contents.as_ref())?;
        }
        zip.finish().map(Cursor::into_inner)
    };
    write().map_err(|error| {
        Error::system(message!("exercise-zip-cannot-make", cause = error.to_string()))
    })
}
