//! The files of a download, which are only ever read.

use std::io::{self, Read};
use std::sync::{Mutex, PoisonError};

use gridlab_messages::Message;
use zip::ZipArchive;

use super::archive;
use super::unpack::{Sink, Stop};
use crate::Reader;

pub(super) type Zip = Mutex<ZipArchive<Box<dyn Reader>>>;

/// A file or a folder in a download that is not zipped.
pub struct Entry {
    /// With `/` between the parts, and after a folder's name.
    pub path: String,
    /// What is there.
    pub content: Content,
}

/// What an [`Entry`] is.
pub enum Content {
    /// A file, which this opens when its student's turn comes.
    File(Box<dyn Fn() -> io::Result<Box<dyn Read>> + Send + Sync>),
    /// A symbolic link to this path.
    Link(String),
    /// Something that cannot be read, for this reason.
    Unreadable(Message),
    /// A folder.
    Folder,
}

/// Where one of a submission's files is read from.
pub(super) enum Origin {
    /// The download's zip, at this index.
    Zipped(usize),
    Loose(Content),
}

impl Origin {
    /// Gives the file to `sink` under the name `path`.
    pub fn copy(&self, zip: Option<&Zip>, path: &str, sink: &mut Sink) -> Result<(), Stop> {
        match (self, zip) {
            (Self::Zipped(index), Some(zip)) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                archive::copy_zipped(&mut zip, *index, path, sink)
            }
            (Self::Loose(Content::File(open)), _) => {
                sink.file(path, &mut open().map_err(|error| Stop::damaged(path, error))?)
            }
            (Self::Loose(Content::Link(target)), _) => sink.link(path, target),
            (Self::Loose(Content::Unreadable(cause)), _) => {
                Err(Stop::unreadable(path, cause.clone()))
            }
            _ => Ok(()),
        }
    }
}
