//! A class's submissions on disk, which are only ever read.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use gridlab_classroom::{Content, Download, Entry, Folder};
use gridlab_judge::{Error, Language};
use gridlab_messages::{Message, message};
use gridlab_native::Judge;

/// The most files and folders in a download.
const MAX_ENTRIES: usize = 500_000;

/// Which symbolic links in a folder are followed.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// Those directly in the folder, which the teacher made. Deeper ones may be a student's.
    FollowOutermost,
    FollowNone,
}

/// Lists the zip or folder at `path`, apart from the teacher's own files in `ignored`.
pub fn open(path: &Path, ignored: &[&Path]) -> Result<Download, Error> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Download::of_folder(&name, entries(path, ignored, Links::FollowOutermost)?);
    }
    let file =
        File::open(path).map_err(|error| Download::unreadable(&name, Message::verbatim(error)))?;
    Download::of_zip(&name, Box::new(BufReader::new(file)))
}

/// The folder at `path` as one student's work.
pub fn open_one(path: &Path) -> Result<Download, Error> {
    entries(path, &[], Links::FollowNone).map(Download::of_one)
}

/// Fails if a confined program in `language` could read one of the `private` paths.
pub fn keep_private(judge: &Judge, language: Language, private: &[&Path]) -> Result<(), Error> {
    // Where the tools are missing, no program will run.
    let Some(path) = private.iter().find(|path| judge.exposes(language, path).unwrap_or(false))
    else {
        return Ok(());
    };
    let cause = message!(
        "grader-exposed",
        path = path.display().to_string(),
        language = language.to_string()
    );
    Err(Error::request(cause, message!("grader-exposed-help")))
}

fn entries(folder: &Path, ignored: &[&Path], links: Links) -> Result<Vec<Entry>, Error> {
    let unreadable = |cause| Download::unreadable(&folder.display().to_string(), cause);
    let ignored: Vec<_> = ignored.iter().flat_map(|path| path.canonicalize()).collect();
    let mut entries = Vec::new();
    let walked =
        folder.canonicalize().and_then(|whole| walk(&whole, "", &ignored, links, &mut entries));
    walked.map_err(|error| unreadable(Message::verbatim(error)))?;
    if entries.len() > MAX_ENTRIES {
        return Err(unreadable(message!("download-too-full", most = MAX_ENTRIES)));
    }
    Ok(entries)
}

/// Passes over the output of any earlier grading.
fn walk(
    folder: &Path,
    prefix: &str,
    ignored: &[PathBuf],
    links: Links,
    entries: &mut Vec<Entry>,
) -> io::Result<()> {
    let unreadable = |error| Content::Unreadable(Message::verbatim(error));
    let mut children = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    children.sort_by_key(fs::DirEntry::file_name);
    for child in children {
        let mut whole = child.path();
        let mut kind = child.file_type()?;
        let is_followed = kind.is_symlink() && links == Links::FollowOutermost;
        if is_followed && let Ok(target) = whole.canonicalize() {
            kind = target.metadata()?.file_type();
            whole = target;
        }
        let mut path = format!("{prefix}{}", child.file_name().to_string_lossy());
        let is_output = kind.is_dir() && whole.join(Folder::STATE).is_dir();
        if ignored.contains(&whole) || is_output || entries.len() > MAX_ENTRIES {
            continue;
        }
        let content = if kind.is_dir() {
            path.push('/');
            let walked = if Download::is_litter(&path) {
                Ok(())
            } else {
                walk(&whole, &path, ignored, Links::FollowNone, entries)
            };
            walked.map_or_else(unreadable, |()| Content::Folder)
        } else if kind.is_symlink() && is_followed {
            Content::Unreadable(message!("download-broken-link"))
        } else if kind.is_symlink() {
            fs::read_link(whole)
                .map_or_else(unreadable, |target| Content::Link(target.to_string_lossy().into()))
        } else if kind.is_file() {
            Content::File(Box::new(move || Ok(Box::new(File::open(&whole)?) as Box<dyn Read>)))
        } else {
            Content::Unreadable(message!("download-special-file"))
        };
        entries.push(Entry { path, content });
    }
    Ok(())
}
