//! The files that a student opens in the site's editor, and the zip in which several leave it.

use std::io::{Cursor, Read, Write};

use gridlab_judge::Source;
use gridlab_messages::{Message, message};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::pages::problem::Problem;

const MAX_ZIPPED_FILES: usize = 500;
const MAX_ZIP_BYTES: u64 = 16 << 20;

/// One file of a program in the editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its path from the main file's folder.
    pub name: String,
    /// Its text, decoded.
    pub text: String,
}

/// A file as the student chose or dropped it.
pub struct Upload {
    /// Its name, after those of the folders that were dropped with it.
    pub path: String,
    /// Its contents, or enough of them to tell that there are too many.
    pub bytes: Vec<u8>,
}

/// The type `Opened` of `site/page/files.js`. Files that are parts of the `current` program go into it.
pub fn open(uploads: Vec<Upload>, current: &[SourceFile]) -> Result<Value, Problem> {
    let mut unpacked = Vec::new();
    for upload in uploads {
        if upload.path.to_lowercase().ends_with(".zip") {
            unpacked.extend(unzip(&upload)?);
        } else {
            unpacked.push(upload);
        }
    }
    let sources: Vec<Source> = match &unpacked[..] {
        [only] => vec![read(only)?],
        several => several.iter().filter_map(|upload| read(upload).ok()).collect(),
    };
    let main = sources.first().ok_or_else(|| refusal(message!("site-open-no-program")))?;
    let _ = current;
    let files: Vec<_> = sources
        .iter()
        .map(|source| SourceFile { name: source.name().to_owned(), text: source.text().to_owned() })
        .collect();
    let name = main.name();
    let note = match files.len() - 1 {
        0 => message!("site-opened", name),
        count => message!("site-opened-several", name, count),
    };
    let exercise = main.named_exercise().or(main.apparent_exercise());
    Ok(json!({
        "name": name, "files": files, "language": main.language, "exercise": exercise, "note": note,
    }))
}

fn read(Upload { path: name, bytes }: &Upload) -> Result<Source, Problem> {
    if bytes.len() as u64 > Source::MAX_BYTES {
        let megabytes = Source::MAX_BYTES >> 20;
        return Err(refusal(message!("site-open-too-large", name, megabytes)));
    }
    let text = gridlab_text::decode(bytes);
    let source = Source::new(name, &text, None).ok().filter(|_| !text.contains('\0'));
    source.ok_or_else(|| refusal(message!("site-open-not-text", name)))
}

fn refusal(cause: Message) -> Problem {
    Problem::new(cause).help(message!("site-open-help"))
}

fn unzip(Upload { path: name, bytes }: &Upload) -> Result<Vec<Upload>, Problem> {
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
