//! The zip or folder that holds a download. It is only ever read.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use gridlab_judge::Error;
use zip::ZipArchive;

use super::unpack::{Sink, Stop};
use super::{STATE, archive};
use crate::error::request;

/// The most files and folders in a download.
const MAX_ENTRIES: usize = 500_000;

pub(super) enum Store {
    Zip(Mutex<ZipArchive<BufReader<File>>>),
    Folder,
}

/// Which symbolic links in a folder are followed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Links {
    /// Those directly in the folder, which the teacher made. Deeper ones may be a student's.
    FollowOutermost,
    FollowNone,
}

pub(super) struct Entry {
    /// With `/` between the parts, and after a folder's name.
    pub path: String,
    content: Content,
}

enum Content {
    Zipped(usize),
    File(PathBuf),
    Link(PathBuf),
    Unreadable(io::Error),
    Folder,
}

impl Entry {
    pub fn is_folder(&self) -> bool {
        self.path.ends_with('/')
    }
}

impl Store {
    pub fn open(path: &Path, ignored: &[&Path], links: Links) -> Result<(Self, Vec<Entry>), Error> {
        let unreadable = |error: &dyn std::fmt::Display| {
            let help = "name the zip that the course site gave you, or a folder of submissions";
            request(format!("cannot read {}: {error}", path.display()), help)
        };
        let whole = path.canonicalize().map_err(|error| unreadable(&error))?;
        let mut entries = Vec::new();
        if whole.is_dir() {
            let ignored: Vec<_> = ignored.iter().flat_map(|it| it.canonicalize()).collect();
            walk(&whole, "", &ignored, links, &mut entries).map_err(|error| unreadable(&error))?;
            if entries.len() > MAX_ENTRIES {
                return Err(unreadable(&format!("it holds over {MAX_ENTRIES} files")));
            }
            return Ok((Self::Folder, entries));
        }
        let file = File::open(whole).map_err(|error| unreadable(&error))?;
        let damaged = |_| unreadable(&"it is not a zip, or was not downloaded to its end");
        let zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        for index in 0..zip.len() {
            let path = archive::zipped_path(&zip, index).map_err(damaged)?;
            entries.push(Entry { path, content: Content::Zipped(index) });
        }
        Ok((Self::Zip(Mutex::new(zip)), entries))
    }

    /// Gives `entry` to `sink` under the name `path`.
    pub fn copy(&self, entry: &Entry, path: &str, sink: &mut Sink) -> Result<(), Stop> {
        match (&entry.content, self) {
            (Content::Zipped(index), Self::Zip(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                archive::copy_zipped(&mut zip, *index, path, sink)
            }
            (Content::File(file), _) => {
                sink.file(path, &mut File::open(file).map_err(|error| Stop::damaged(path, error))?)
            }
            (Content::Link(target), _) => sink.link(path, &target.to_string_lossy()),
            (Content::Unreadable(error), _) => Err(Stop::damaged(&entry.path, error)),
            _ => Ok(()),
        }
    }
}

/// Passes over the output of any earlier grading.
fn walk(
    folder: &Path,
    prefix: &str,
    ignored: &[PathBuf],
    links: Links,
    entries: &mut Vec<Entry>,
) -> io::Result<()> {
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
        let is_output = kind.is_dir() && whole.join(STATE).is_dir();
        if ignored.contains(&whole) || is_output || entries.len() > MAX_ENTRIES {
            continue;
        }
        let content = if kind.is_dir() {
            path.push('/');
            let walked = if super::is_litter(&path) {
                Ok(())
            } else {
                walk(&whole, &path, ignored, Links::FollowNone, entries)
            };
            walked.map_or_else(Content::Unreadable, |()| Content::Folder)
        } else if kind.is_symlink() && is_followed {
            Content::Unreadable(io::Error::other("it is a link to something that is not there"))
        } else if kind.is_symlink() {
            fs::read_link(whole).map_or_else(Content::Unreadable, Content::Link)
        } else if kind.is_file() {
            Content::File(whole)
        } else {
            Content::Unreadable(io::Error::other("it is not an ordinary file"))
        };
        entries.push(Entry { path, content });
    }
    Ok(())
}
