//! Writes one submission into a folder of its own, within limits. It makes only plain files.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use gridlab_judge::Error;
use gridlab_text::shorten;
use sha2::{Digest, Sha256};

use super::archive::Format;
use crate::error::writing;
use crate::text::{self, base_name};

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
    Refused(String),
    Failed(Error),
}

impl Stop {
    pub(super) fn damaged(name: &str, error: impl Display) -> Self {
        Self::Refused(format!("{} cannot be read ({error}).", shorten(name, 200)))
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// A submission on disk.
pub(crate) struct Unpacked {
    pub folder: PathBuf,
    /// Within the folder, with `/` between the parts.
    pub files: Vec<String>,
    /// Changes whenever a file does.
    pub digest: [u8; 32],
}

/// Takes a submission's entries.
pub(super) struct Sink<'a> {
    root: &'a Path,
    /// Where the archive that is being opened goes: empty, or ending in `/`.
    within: String,
    files: Vec<String>,
    entries: usize,
    bytes: u64,
    hash: Sha256,
}

/// Makes `folder` hold what `fill` gives. A refused submission leaves nothing there.
pub(super) fn unpack(
    folder: &Path,
    fill: impl FnOnce(&mut Sink) -> Result<(), Stop>,
) -> Result<Unpacked, Stop> {
    let clear = || match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(writing(folder)(error)),
        _ => Ok(()),
    };
    clear()?;
    let (within, files, hash) = Default::default();
    let mut sink = Sink { root: folder, within, files, entries: 0, bytes: 0, hash };
    if let Err(stop) = fill(&mut sink).and_then(|()| sink.open_archives()) {
        clear()?;
        return Err(stop);
    }
    sink.files.sort();
    Ok(Unpacked { folder: folder.into(), files: sink.files, digest: sink.hash.finalize().into() })
}

impl Sink<'_> {
    /// Refuses early what would not fit.
    pub fn expect(&self, bytes: u64) -> Result<(), Stop> {
        if self.bytes.saturating_add(bytes) <= MAX_BYTES {
            return Ok(());
        }
        Err(Stop::Refused(format!("It unpacks to more than the limit of {} MB.", MAX_BYTES >> 20)))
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
            return Err(Stop::Refused(format!(
                "{path} is a link to {target}, outside its folder."
            )));
        }
        Ok(())
    }

    pub fn file(&mut self, path: &str, contents: &mut dyn Read) -> Result<(), Stop> {
        let parts = self.admit(path)?;
        if parts.is_empty() || super::is_litter(path) {
            return Ok(());
        }
        let mut name = self.within.clone() + &parts.join("/");
        // The overview links these files, and a browser would run a page's scripts.
        if pattern!(r"(?i)\.(x?html?|xht|shtml|svgz?|xml|mhtml?)$").is_match(&name) {
            name += ".txt";
        }
        let (name, mut file) = self.create(&name)?;
        let whole = self.root.join(&name);
        let mut buffer = [0; 1 << 16];
        loop {
            let count = contents.read(&mut buffer).map_err(|error| Stop::damaged(path, error))?;
            if count == 0 {
                break;
            }
            self.expect(count as u64)?;
            self.bytes += count as u64;
            self.hash.update(&buffer[..count]);
            file.write_all(&buffer[..count]).map_err(writing(&whole))?;
        }
        self.hash.update(format!("\0{name}\0{}\0", self.bytes));
        self.files.push(name);
        if TYPED.contains(&path) && self.within.is_empty() {
            keep_text_only(&whole).map_err(writing(&whole))?;
        }
        Ok(())
    }

    /// Counts an entry, and returns the parts of its path as they will be written.
    fn admit(&mut self, path: &str) -> Result<Vec<String>, Stop> {
        self.entries += 1;
        let fault = if self.entries > MAX_FILES {
            format!("It holds more than the limit of {}.", gridlab_text::counted(MAX_FILES, "file"))
        } else if is_absolute(path) || path.split('/').any(|part| part == "..") {
            format!("The path {} leaves its folder.", shorten(path, 200))
        } else if self.within.len() + path.len() > MAX_PATH_BYTES {
            format!("The path {} is longer than {MAX_PATH_BYTES} bytes.", shorten(path, 60))
        } else {
            let parts = path.split('/').filter(|part| !matches!(*part, "" | "."));
            return Ok(parts.map(text::file_name).collect());
        };
        Err(Stop::Refused(fault))
    }

    /// A new file. One whose name is taken goes into a folder of its own.
    fn create(&self, name: &str) -> Result<(String, File), Stop> {
        let create = |name: String| {
            let whole = self.root.join(&name);
            fs::create_dir_all(whole.parent().unwrap_or(self.root))?;
            Ok((name, File::create_new(whole)?))
        };
        let created = create(name.into())
            .or_else(|_: io::Error| create(format!("copy-{}/{name}", self.entries)));
        created.map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists | io::ErrorKind::InvalidFilename => {
                Stop::damaged(name, error)
            }
            _ => writing(&self.root.join(name))(error).into(),
        })
    }

    /// Replaces each archive with a folder of its name.
    fn open_archives(&mut self) -> Result<(), Stop> {
        for nesting in 0..=MAX_NESTING {
            let is_archive = |name: &mut String| Format::of(name).is_some() && !is_lone_gzip(name);
            for name in self.files.extract_if(.., is_archive).collect::<Vec<_>>() {
                if nesting == MAX_NESTING {
                    let fault = format!("It nests archives more than {MAX_NESTING} deep.");
                    return Err(Stop::Refused(fault));
                }
                let whole = self.root.join(&name);
                let file = File::open(&whole).map_err(writing(&whole))?;
                fs::remove_file(&whole).map_err(writing(&whole))?;
                self.within = format!("{name}/");
                Format::of(&name).map_or(Ok(()), |it| it.open(base_name(&name), file, self))?;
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

fn keep_text_only(page: &Path) -> io::Result<()> {
    if fs::metadata(page)?.len() > gridlab_judge::Source::MAX_BYTES {
        return Ok(());
    }
    fs::write(page, crate::typed_text::from_html(&gridlab_text::decode(&fs::read(page)?)))
}
