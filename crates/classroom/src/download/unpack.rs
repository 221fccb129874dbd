//! Writes one submission into a folder of its own, within limits. It makes only plain files.

use std::fmt::Display;
use std::io::{self, Read, Write};

use gridlab_judge::{Error, Source};
use gridlab_messages::{Message, message};
use gridlab_text::shorten;
use sha2::{Digest, Sha256};

use super::Download;
use super::archive::Format;
use crate::error::writing;
use crate::text::{self, base_name};
use crate::{Reader, Storage, typed_text};

/// The most that a submission may come to, counting its archives and what they hold.
pub(super) const MAX_BYTES: u64 = 100 << 20;
const MAX_FILES: usize = 10_000;
/// Archives within archives.
const MAX_NESTING: usize = 4;
const MAX_PATH_BYTES: usize = 600;
/// What Moodle and Canvas call the text that was typed into the site.
const TYPED: [&str; 2] = ["onlinetext.html", "text.html"];

/// Why a submission was not unpacked.
pub(crate) enum Stop {
    /// For a fault of its own, in a sentence.
    Refused(Message),
    Failed(Error),
}

impl Stop {
    pub(super) fn damaged(name: &str, error: impl Display) -> Self {
        Self::unreadable(name, Message::verbatim(error))
    }

    pub(super) fn unreadable(name: &str, cause: Message) -> Self {
        Self::Refused(message!("download-damaged", file = shorten(name, 200), cause))
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// A submission in its folder.
pub(crate) struct Unpacked<'a> {
    pub storage: &'a dyn Storage,
    pub folder: String,
    /// Within the folder, with `/` between the parts.
    pub files: Vec<String>,
    /// Changes whenever a file does.
    pub digest: [u8; 32],
}

impl<'a> Unpacked<'a> {
    pub fn open(&self, file: &str) -> io::Result<Box<dyn Reader + 'a>> {
        self.storage.open(&format!("{}/{file}", self.folder))
    }
}

/// Takes a submission's entries.
pub(super) struct Sink<'a> {
    storage: &'a dyn Storage,
    root: &'a str,
    /// Where the archive that is being opened goes: empty, or ending in `/`.
    within: String,
    files: Vec<String>,
    entries: usize,
    bytes: u64,
    hash: Sha256,
}

/// Makes `folder` hold what `fill` gives. A refused submission leaves nothing there.
pub(super) fn unpack<'a>(
    storage: &'a dyn Storage,
    folder: &str,
    fill: impl FnOnce(&mut Sink) -> Result<(), Stop>,
) -> Result<Unpacked<'a>, Stop> {
    let clear = || storage.remove(folder).map_err(writing(&storage.path().join(folder)));
    clear()?;
    let (within, files, hash) = Default::default();
    let mut sink = Sink { storage, root: folder, within, files, entries: 0, bytes: 0, hash };
    if let Err(stop) = fill(&mut sink).and_then(|()| sink.open_archives()) {
        clear()?;
        return Err(stop);
    }
    sink.files.sort();
    Ok(Unpacked {
        storage,
        folder: folder.into(),
        files: sink.files,
        digest: sink.hash.finalize().into(),
    })
}

impl<'a> Sink<'a> {
    /// Refuses early what would not fit.
    pub fn expect(&self, bytes: u64) -> Result<(), Stop> {
        if self.bytes.saturating_add(bytes) <= MAX_BYTES {
            return Ok(());
        }
        Err(Stop::Refused(message!("download-too-large", megabytes = MAX_BYTES >> 20)))
    }

    pub fn folder(&mut self, path: &str) -> Result<(), Stop> {
        self.admit(path).map(drop)
    }

    /// A link that stays inside is passed over, since its target is there anyway.
    pub fn link(&mut self, path: &str, target: &str) -> Result<(), Stop> {
        let depth = self.admit(path)?.len().saturating_sub(1);
        let target = target.replace('\\', "/");
        let step = |depth: usize, part| match part {
            ".." => depth.checked_sub(1),
            "" | "." => Some(depth),
            _ => Some(depth + 1),
        };
        if path.is_empty()
            || is_absolute(&target)
            || target.split('/').try_fold(depth, step).is_none()
        {
            let [path, target] = [path, &target].map(|name| shorten(name, 200));
            return Err(Stop::Refused(message!("download-link-leaves", path, target)));
        }
        Ok(())
    }

    pub fn file(&mut self, path: &str, contents: &mut dyn Read) -> Result<(), Stop> {
        let parts = self.admit(path)?;
        if parts.is_empty() || Download::is_litter(path) {
            return Ok(());
        }
        let mut name = self.within.clone() + &parts.join("/");
        // The overview links these files, and a browser would run a page's scripts.
        if pattern!(r"(?i)\.(x?html?|xht|shtml|svgz?|xml|mhtml?)$").is_match(&name) {
            name += ".txt";
        }
        let (name, mut file) = self.create(&name)?;
        let mut buffer = [0; 1 << 16];
        loop {
            let count = contents.read(&mut buffer).map_err(|error| Stop::damaged(path, error))?;
            if count == 0 {
                break;
            }
            self.expect(count as u64)?;
            self.bytes += count as u64;
            self.hash.update(&buffer[..count]);
            file.write_all(&buffer[..count]).map_err(|error| self.failure(&name, error))?;
        }
        drop(file);
        self.hash.update(format!("\0{name}\0{}\0", self.bytes));
        if TYPED.contains(&path) && self.within.is_empty() {
            keep_text_only(self.storage, &self.whole(&name))
                .map_err(|error| self.failure(&name, error))?;
        }
        self.files.push(name);
        Ok(())
    }

    /// Counts an entry, and returns the parts of its path as they will be written.
    fn admit(&mut self, path: &str) -> Result<Vec<String>, Stop> {
        self.entries += 1;
        let fault = if self.entries > MAX_FILES {
            message!("download-too-many", most = MAX_FILES)
        } else if is_absolute(path) || path.split('/').any(|part| part == "..") {
            message!("download-path-leaves", path = shorten(path, 200))
        } else if self.within.len() + path.len() > MAX_PATH_BYTES {
            message!("download-path-too-long", path = shorten(path, 60), most = MAX_PATH_BYTES)
        } else {
            let parts = path.split('/').filter(|part| !matches!(*part, "" | "."));
            return Ok(parts.map(text::file_name).collect());
        };
        Err(Stop::Refused(fault))
    }

    fn whole(&self, name: &str) -> String {
        format!("{}/{name}", self.root)
    }

    fn failure(&self, name: &str, error: io::Error) -> Error {
        writing(&self.storage.path().join(self.whole(name)))(error)
    }

    /// A new file. One whose name is taken goes into a folder of its own.
    fn create(&self, name: &str) -> Result<(String, Box<dyn Write + 'a>), Stop> {
        let create = |name: String| Ok((name.clone(), self.storage.create(&self.whole(&name))?));
        let created = create(name.into())
            .or_else(|_: io::Error| create(format!("copy-{}/{name}", self.entries)));
        created.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists | io::ErrorKind::InvalidFilename => {
                Stop::damaged(name, error)
            }
            _ => self.failure(name, error).into(),
        })
    }

    /// Replaces each archive with a folder of its name.
    fn open_archives(&mut self) -> Result<(), Stop> {
        for nesting in 0..=MAX_NESTING {
            let is_archive = |name: &mut String| Format::of(name).is_some() && !is_lone_gzip(name);
            for name in self.files.extract_if(.., is_archive).collect::<Vec<_>>() {
                if nesting == MAX_NESTING {
                    let fault = message!("download-too-deep", most = MAX_NESTING);
                    return Err(Stop::Refused(fault));
                }
                let whole = self.whole(&name);
                let file = self.storage.open(&whole).map_err(|error| self.failure(&name, error))?;
                self.storage.remove(&whole).map_err(|error| self.failure(&name, error))?;
                self.within = format!("{name}/");
                Format::of(&name)
                    .map_or(Ok(()), |format| format.open(base_name(&name), file, self))?;
            }
        }
        Ok(())
    }
}

fn is_absolute(path: &str) -> bool {
    pattern!(r"^(/|[A-Za-z]:/)").is_match(path)
}

fn is_lone_gzip(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".gz") && !base_name(&name).contains(".tar")
}

fn keep_text_only(storage: &dyn Storage, page: &str) -> io::Result<()> {
    let html = storage.read_start(page, Source::MAX_BYTES + 1)?;
    if html.len() as u64 > Source::MAX_BYTES {
        return Ok(());
    }
    let text = typed_text::from_html(&gridlab_text::decode(&html));
    storage.replace(page, &mut |file| file.write_all(text.as_bytes()))
}
