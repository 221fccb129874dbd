//! A program's files in a zip.

use std::io::{Cursor, Read, Write};

use gridlab_judge::Source;
use gridlab_messages::{Message, message};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::file::{SourceFile, Upload};
use crate::pages::problem::Problem;

const MAX_ZIPPED_FILES: usize = 500;
const MAX_ZIP_BYTES: u64 = 16 << 20;

pub(super) fn unzip(Upload { path: name, bytes }: &Upload) -> Result<Vec<Upload>, Problem> {
    let refuse = |cause| Problem::new(cause).help(message!("site-open-zip-help"));
    let damaged =
        |error: ZipError| refuse(message!("site-open-bad-zip", name, cause = error.to_string()));
    let too_large = || {
        let megabytes = MAX_ZIP_BYTES >> 20;
        refuse(message!("site-open-zip-too-large", name, count = MAX_ZIPPED_FILES, megabytes))
    };
    if bytes.len() as u64 > MAX_ZIP_BYTES {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let paths = zip.file_names().map(|path| Ok(path?.replace('\\', "/")));
    let paths: Vec<String> = paths.collect::<ZipResult<_>>().map_err(damaged)?;
    let mut uploads = Vec::new();
    let mut room = MAX_ZIP_BYTES;
    for (index, path) in paths.into_iter().enumerate() {
        // A folder's own entry ends in `/`, and what is hidden is no part of a program.
        if path.split('/').any(|part| part.is_empty() || part.starts_with('.')) {
            continue;
        }
        let mut bytes = Vec::new();
        let mut entry = zip.by_index(index).map_err(damaged)?.take(Source::MAX_BYTES + 1);
        entry.read_to_end(&mut bytes).map_err(|error| damaged(error.into()))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        uploads.push(Upload { path, bytes });
        if uploads.len() > MAX_ZIPPED_FILES {
            return Err(too_large());
        }
    }
    Ok(uploads)
}

/// The files in a `folder`, whose name tells `grade` the exercise.
pub fn zip(folder: &str, files: &[SourceFile]) -> Result<Vec<u8>, Problem> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for SourceFile { name, text } in files {
            zip.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        zip.finish().map(Cursor::into_inner)
    };
    write().map_err(|error| Problem::new(Message::verbatim(error)))
}
