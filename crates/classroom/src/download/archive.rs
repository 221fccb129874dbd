//! The archives that students hand in.

use std::cell::Cell;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use gridlab_messages::message;
use zip::ZipArchive;
use zip::result::ZipResult;

use super::unpack::{MAX_BYTES, Sink, Stop};

/// The most that is read to list a zip, whose list is held in memory.
const MAX_LIST_BYTES: u64 = 8 << 20;
const MAX_LINK_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Zip,
    Tar,
    TarGz,
}

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        let endings =
            [(".zip", Self::Zip), (".tar", Self::Tar), (".tgz", Self::TarGz), (".gz", Self::TarGz)];
        let name = name.to_lowercase();
        endings.into_iter().find(|(ending, _)| name.ends_with(ending)).map(|(_, format)| format)
    }

    /// Gives what the archive `name` holds to `sink`.
    pub fn open(self, name: &str, file: impl Read + Seek, sink: &mut Sink) -> Result<(), Stop> {
        let file = BufReader::new(file);
        match self {
            Self::Zip => open_zip(name, file, sink),
            Self::Tar => open_tar(name, file, sink),
            Self::TarGz => open_tar(name, flate2::bufread::MultiGzDecoder::new(file), sink),
        }
    }
}

fn open_zip(name: &str, file: impl Read + Seek, sink: &mut Sink) -> Result<(), Stop> {
    let left = Cell::new(MAX_LIST_BYTES);
    let mut zip =
        ZipArchive::new(Rationed { file, left: &left }).map_err(|error| match left.get() {
            0 => Stop::Refused(message!("download-long-list", file = name)),
            _ => Stop::damaged(name, error),
        })?;
    left.set(u64::MAX);
    (0..zip.len()).try_for_each(|index| {
        let path = zipped_path(&zip, index).map_err(|error| Stop::damaged(name, error))?;
        copy_zipped(&mut zip, index, &path, sink)
    })
}

/// Some programs write `\` between the parts.
pub(super) fn zipped_path(zip: &ZipArchive<impl Read + Seek>, index: usize) -> ZipResult<String> {
    Ok(zip.by_index_data(index)?.name()?.replace('\\', "/"))
}

pub(super) fn copy_zipped(
    zip: &mut ZipArchive<impl Read + Seek>,
    index: usize,
    path: &str,
    sink: &mut Sink,
) -> Result<(), Stop> {
    if path.is_empty() || path.ends_with('/') {
        return sink.folder(path);
    }
    let mut file = zip.by_index(index).map_err(|error| Stop::damaged(path, error))?;
    if !file.is_symlink() {
        sink.expect(file.size())?;
        return sink.file(path, &mut file);
    }
    let target = io::read_to_string(file.take(MAX_LINK_BYTES));
    sink.link(path, &target.map_err(|error| Stop::damaged(path, error))?)
}

fn open_tar(name: &str, stream: impl Read, sink: &mut Sink) -> Result<(), Stop> {
    let left = Cell::new(MAX_LIST_BYTES);
    let damaged = |error| match left.get() {
        0 => Stop::Refused(message!("download-long-list", file = name)),
        _ => Stop::damaged(name, error),
    };
    let mut tar = tar::Archive::new(Rationed { file: stream.take(2 * MAX_BYTES), left: &left });
    for entry in tar.entries().map_err(damaged)? {
        let mut entry = entry.map_err(damaged)?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).replace('\\', "/");
        let (kind, target) = (entry.header().entry_type(), entry.link_name_bytes());
        let target = String::from_utf8_lossy(&target.unwrap_or_default()).into_owned();
        sink.expect(entry.size())?;
        // A header may hold a name of any length, so only contents are read freely.
        left.set(u64::MAX);
        if kind.is_symlink() || kind.is_hard_link() {
            sink.link(&path, &target)?;
        } else if kind.is_file() {
            sink.file(&path, &mut entry)?;
        } else {
            sink.folder(&path)?;
        }
        io::copy(&mut entry, &mut io::sink()).map_err(damaged)?;
        left.set(MAX_LIST_BYTES);
    }
    Ok(())
}

/// A reader that fails once `left` is used up.
struct Rationed<'a, R> {
    file: R,
    left: &'a Cell<u64>,
}

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.file.read(buffer)?;
        self.left.set(self.left.get().saturating_sub(count as u64));
        Ok(count)
    }
}

impl<R: Seek> Seek for Rationed<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
