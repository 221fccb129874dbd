//! The files that a student opens in the site's editor, and the zip in which several leave it.

mod archive;
mod file;

use std::io::{self, Read};

use gridlab_judge::find::{Candidate, Finder, is_generated};
use gridlab_judge::{Language, Source};
use gridlab_messages::{Message, message};
use gridlab_syntax::project::{base_name, original_name};
use serde::Serialize;

pub use self::archive::zip;
pub use self::file::{SourceFile, Upload};
use crate::pages::problem::Problem;

/// The type `Opened` of `site/page/files.js`.
#[derive(Debug, Serialize)]
pub struct Opened {
    /// The name of the first file that was taken.
    pub name: String,
    /// The whole program, its main file first.
    pub files: Vec<SourceFile>,
    /// Its language.
    pub language: Language,
    /// The exercise that it says it is for.
    pub exercise: Option<String>,
    /// What was opened, and what was left out.
    pub note: Message,
}

/// The program that `uploads` make up. If they are parts of the `current` one, it is that with them.
pub fn open(uploads: Vec<Upload>, current: &[SourceFile]) -> Result<Opened, Problem> {
    let uploads = unpacked(uploads)?;
    if let [only] = &uploads[..] {
        text_of(only)?;
    }
    if let Some(opened) = added(&uploads, current) {
        return Ok(opened);
    }
    let source = match &uploads[..] {
        [only] => lone_program(only)?,
        several => one_program(several)?,
    };
    let is_left_out = |upload: &&Upload| {
        let is_source = Language::of_name(&upload.path).is_some();
        is_source && !is_generated(&upload.path) && source.file(&upload.path).is_none()
    };
    let left_out: Vec<&Upload> = uploads.iter().filter(is_left_out).collect();
    let name = base_name(source.name());
    let mut notes = vec![taken(name, source.files().len() - 1)];
    if let Some(first) = left_out.first() {
        let name = base_name(&first.path);
        notes.push(message!("site-open-left-out", name, count = left_out.len() - 1));
    }
    let main = SourceFile { name: original_name(name), text: source.text().into() };
    let others = source.files()[1..]
        .iter()
        .map(|file| SourceFile { name: file.path().into(), text: file.text().into() });
    Ok(Opened {
        name: name.into(),
        files: [main].into_iter().chain(others).collect(),
        language: source.language,
        exercise: source.named_exercise().or(source.apparent_exercise()).map(String::from),
        note: Message::joined(notes, " "),
    })
}

fn unpacked(uploads: Vec<Upload>) -> Result<Vec<Upload>, Problem> {
    let mut unpacked = Vec::new();
    for upload in uploads {
        if upload.path.to_lowercase().ends_with(".zip") {
            unpacked.extend(archive::unzip(&upload)?);
        } else {
            unpacked.push(upload);
        }
    }
    Ok(unpacked)
}

/// The `current` program with `uploads`, if each replaces one of its files or is needed by it.
fn added(uploads: &[Upload], current: &[SourceFile]) -> Option<Opened> {
    let main = current.first()?;
    let mut files = current.to_vec();
    let mut has_new_main = false;
    for upload in uploads {
        let name = original_name(base_name(&upload.path));
        let text = text_of(upload).ok()?;
        has_new_main |= name == main.name;
        match files.iter_mut().find(|file| base_name(&file.name) == name) {
            Some(file) => file.text = text,
            None => files.push(SourceFile { name, text }),
        }
    }
    // A main file that does not need all the others begins another program.
    let must_be_used = &files[if has_new_main { 1 } else { current.len() }..];
    if files.len() == 1 || !are_used(must_be_used, &files) {
        return None;
    }
    let language = Language::of_name(&main.name)?;
    let name = base_name(&uploads.first()?.path);
    let note = taken(name, uploads.len() - 1);
    Some(Opened { name: name.into(), files, language, exercise: None, note })
}

/// Whether the first of `files` needs all these `parts` of them.
fn are_used(parts: &[SourceFile], files: &[SourceFile]) -> bool {
    let upload =
        |file: &SourceFile| Upload { path: file.name.clone(), bytes: file.text.clone().into() };
    let uses_all = |Candidate { source, .. }: &Candidate| {
        source.name() == files[0].name && parts.iter().all(|part| source.file(&part.name).is_some())
    };
    parts.is_empty()
        || programs(&Vec::from_iter(files.iter().map(upload)))
            .is_ok_and(|found| found.iter().any(uses_all))
}

/// One file is opened whatever state it is in, since the student may have come to finish it.
fn lone_program(upload: &Upload) -> Result<Source, Problem> {
    Source::new(&upload.path, &text_of(upload)?, None).map_err(|_| not_text(&upload.path))
}

fn one_program(uploads: &[Upload]) -> Result<Source, Problem> {
    let found = programs(uploads)?;
    let is_part =
        |part: &Candidate| found.iter().any(|other| other.imports(part) && !part.imports(other));
    let outermost: Vec<&Candidate> = found.iter().filter(|program| !is_part(program)).collect();
    match outermost[..] {
        [only] => Ok(only.source.clone()),
        _ => {
            let cause =
                message!("site-open-several-programs", names = Candidate::names(&outermost));
            Err(Problem::new(cause).help(message!("site-open-several-programs-help")))
        }
    }
}

fn programs(uploads: &[Upload]) -> Result<Vec<Candidate>, Problem> {
    let paths: Vec<String> = uploads.iter().map(|upload| upload.path.clone()).collect();
    let open = |path: &str| {
        let upload = uploads.iter().find(|upload| upload.path == path);
        let bytes = &upload.ok_or(io::ErrorKind::NotFound)?.bytes[..];
        Ok(Box::new(bytes) as Box<dyn Read>)
    };
    Finder::new(&[])?.candidates(&paths, &open).map_err(refusal)
}

fn text_of(Upload { path: name, bytes }: &Upload) -> Result<String, Problem> {
    if bytes.len() as u64 > Source::MAX_BYTES {
        let megabytes = Source::MAX_BYTES >> 20;
        return Err(refusal(message!("site-open-too-large", name, megabytes)));
    }
    let text = gridlab_text::decode(bytes);
    if text.contains('\0') { Err(not_text(name)) } else { Ok(text) }
}

fn taken(name: &str, count: usize) -> Message {
    message!("site-opened", name, count)
}

fn not_text(name: &str) -> Problem {
    refusal(message!("site-open-not-text", name))
}

fn refusal(cause: Message) -> Problem {
    Problem::new(cause).help(message!("site-open-help"))
}
