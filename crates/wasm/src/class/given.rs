//! What a teacher drops on the page: a file or a folder.

use std::io::{self, Cursor, Read};

use gridlab_classroom::{Class, Content, Download, Entry, Folder, Storage, Worksheet};
use gridlab_course::Course;
use gridlab_judge::host::{MAX_ZIP_BYTES, SPEC_FILE};
use gridlab_judge::{Error, Exercise};
use gridlab_messages::{Message, message};
use serde_json::{Value, json};
use zip::{ZipArchive, ZipWriter};

use super::shelf::Shelf;
use super::zipped;

/// The most that a saved class may come to, unpacked.
const MAX_CLASS_BYTES: u64 = 4 << 30;
const MAX_CLASS_FILES: usize = 500_000;

pub(super) struct Given<'a, S> {
    files: &'a S,
    path: &'a str,
}

impl<'a, S: Storage> Given<'a, S> {
    pub fn at(files: &'a S, path: &'a str) -> Self {
        Self { files, path }
    }

    /// As the teacher knows it.
    pub fn name(&self) -> &'a str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn unreadable(&self, error: impl ToString) -> Error {
        let cause = message!("teach-unreadable", name = self.name(), cause = error.to_string());
        Error::request(cause, message!("teach-unreadable-help"))
    }

    fn too_large(&self, most_bytes: u64) -> Error {
        let cause = message!("teach-too-large", name = self.name(), megabytes = most_bytes >> 20);
        Error::request(cause, message!("teach-unreadable-help"))
    }

    fn read(&self, most_bytes: u64) -> Result<Vec<u8>, Error> {
        let bytes = self.files.read_start(self.path, most_bytes + 1);
        let bytes = bytes.map_err(|error| self.unreadable(error))?;
        if bytes.len() as u64 > most_bytes { Err(self.too_large(most_bytes)) } else { Ok(bytes) }
    }

    /// A table's text.
    pub fn text(&self) -> Result<String, Error> {
        Ok(gridlab_text::decode(&self.read(Worksheet::MAX_BYTES)?))
    }

    /// Its bytes, or a folder's as a zip.
    fn as_zip(&self, most_bytes: u64) -> Result<Vec<u8>, Error> {
        let Some(paths) = zipped::walk(self.files, self.path) else { return self.read(most_bytes) };
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut room = most_bytes;
        for path in paths.iter().filter(|path| !Download::is_litter(path)) {
            let whole = format!("{}/{path}", self.path);
            let bytes = Given::at(self.files, &whole).read(most_bytes)?;
            room =
                room.checked_sub(bytes.len() as u64).ok_or_else(|| self.too_large(most_bytes))?;
            let added = zipped::add(&mut zip, &format!("{}/{path}", self.name()), &*bytes);
            added.map_err(|error| self.unreadable(error))?;
        }
        zip.finish().map(Cursor::into_inner).map_err(|error| self.unreadable(error))
    }

    pub fn exercise(&self) -> Result<Exercise, Error> {
        Exercise::from_zip(self.name(), &self.as_zip(MAX_ZIP_BYTES)?)
    }

    pub fn course(&self) -> Result<Course, Error> {
        Course::from_zip(self.name(), &self.as_zip(gridlab_course::MAX_ZIP_BYTES)?)
    }

    /// The paths in the folder or the zip. None for any other file.
    fn contents(&self) -> Option<Vec<String>> {
        let in_zip =
            || zipped::paths(&ZipArchive::new(self.files.open(self.path).ok()?).ok()?).ok();
        zipped::walk(self.files, self.path).or_else(in_zip)
    }

    /// Makes `folder` a copy of the output folder that this is, or holds.
    pub fn copy_class(&self, folder: &Folder) -> Result<(), Error> {
        let paths = self.contents().unwrap_or_default();
        let root = class_root(&paths).ok_or_else(|| self.not_a_class())?;
        if paths.len() > MAX_CLASS_FILES {
            return Err(self.unreadable(message!("download-too-full", most = MAX_CLASS_FILES)));
        }
        let storage = folder.storage();
        let mut zip = self.files.open(self.path).ok().and_then(|file| ZipArchive::new(file).ok());
        let mut room = MAX_CLASS_BYTES;
        let mut copy_all = || -> io::Result<()> {
            storage.remove("")?;
            for (index, path) in paths.iter().enumerate() {
                let Some(inner) = path.strip_prefix(root).filter(|path| is_plain(path)) else {
                    continue;
                };
                let contents: Box<dyn Read> = match &mut zip {
                    Some(zip) => Box::new(zip.by_index(index)?),
                    None => self.files.open(&format!("{}/{path}", self.path))?,
                };
                room -= io::copy(&mut contents.take(room), &mut storage.create(inner)?)?;
            }
            Ok(())
        };
        copy_all().map_err(|error| self.unreadable(error))?;
        if room == 0 {
            return Err(self.too_large(MAX_CLASS_BYTES));
        }
        Class::kept_in(storage).map(drop).map_err(|_| self.not_a_class())
    }

    fn not_a_class(&self) -> Error {
        let cause = message!("folder-unfinished", path = self.name());
        Error::request(cause, message!("teach-unfinished-help"))
    }
}

impl Given<'_, Shelf> {
    /// What it is, as `site/teach/form.js` reads it. Fails if it is of no use.
    pub fn describe(&self) -> Result<Value, Error> {
        let name = self.name().to_lowercase();
        if [".csv", ".tsv", ".txt"].iter().any(|ending| name.ends_with(ending)) {
            let kind = ["adjustments", "students"].into_iter().find(|kind| name.starts_with(kind));
            return Ok(json!({ "kind": kind.unwrap_or("worksheet") }));
        }
        let paths = self.contents().unwrap_or_default();
        if class_root(&paths).is_some() {
            return Ok(json!({ "kind": "class" }));
        }
        if holds_at_top(&paths, "course.toml") {
            let course = self.course()?;
            let parts = course.spec().parts.iter().filter(|part| part.has_work());
            let parts: Vec<String> = parts.map(|part| part.title.to_string()).collect();
            let title = course.spec().title.to_string();
            return Ok(json!({ "kind": "course", "title": title, "parts": parts }));
        }
        if holds_at_top(&paths, SPEC_FILE) {
            let exercise = self.exercise()?;
            let (name, title) = (exercise.name(), exercise.title());
            return Ok(json!({ "kind": "exercise", "name": name, "title": title }));
        }
        Ok(json!({ "kind": "submissions", "count": self.download()?.count() }))
    }

    pub fn download(&self) -> Result<Download, Error> {
        let files = *self.files;
        let Some(mut paths) = zipped::walk(&files, self.path) else {
            let unreadable = |error| Download::unreadable(self.name(), Message::verbatim(error));
            return Download::of_zip(self.name(), files.file(self.path).map_err(unreadable)?);
        };
        // The output of an earlier grading is nobody's work.
        while let Some(root) = paths.iter().find_map(|path| before_state(path)).map(String::from) {
            paths.retain(|path| !path.starts_with(&root));
        }
        let entry = |path: String| {
            let whole = format!("{}/{path}", self.path);
            let open = move || Ok(files.file(&whole)? as Box<dyn Read>);
            Entry { path, content: Content::File(Box::new(open)) }
        };
        Download::of_folder(self.name(), paths.into_iter().map(entry).collect())
    }
}

/// What stands before the folder of gridlab's records, in a path that leads into it.
fn before_state(path: &str) -> Option<&str> {
    let (root, _) = path.split_once(&format!("{}/", Folder::STATE))?;
    (root.is_empty() || root.ends_with('/')).then_some(root)
}

/// The folder that all `paths` are in, or the empty path. A student's own files never count as
/// the teacher's, since they lie in a folder beside those of others.
fn top_of(paths: &[String]) -> &str {
    let mut paths = paths.iter().filter(|path| !Download::is_litter(path));
    let first = paths.next().and_then(|path| path.split_inclusive('/').next());
    let is_top = |top: &&str| top.ends_with('/') && paths.all(|path| path.starts_with(top));
    first.into_iter().find(is_top).unwrap_or_default()
}

fn holds_at_top(paths: &[String], file: &str) -> bool {
    let wanted = format!("{}{file}", top_of(paths));
    paths.iter().any(|path| path.eq_ignore_ascii_case(&wanted))
}

fn class_root(paths: &[String]) -> Option<&str> {
    let top = top_of(paths);
    paths.iter().any(|path| before_state(path) == Some(top)).then_some(top)
}

/// Whether `path` names a file, and stays in its folder.
fn is_plain(path: &str) -> bool {
    path.split('/').all(|part| !["", ".", ".."].contains(&part))
}

#[test]
fn only_the_top_folder_says_what_was_given() {
    let paths = |list: &str| list.split(' ').map(String::from).collect::<Vec<_>>();
    assert_eq!(class_root(&paths(".gridlab-grading/class index.html")), Some(""));
    assert_eq!(class_root(&paths("__MACOSX/x g/ g/.gridlab-grading/class g/a")), Some("g/"));
    assert_eq!(class_root(&paths("one/.gridlab-grading/class two/main.py")), None);
    assert!(holds_at_top(&paths("stairs/Exercise.toml stairs/cases/1.in"), SPEC_FILE));
    assert!(!holds_at_top(&paths("one/exercise.toml two/main.py"), SPEC_FILE));
}
