//! How this crate reaches files: on a disk, or in a browser's memory.

mod memory;

use std::io::{self, Read, Seek, Write};
use std::path::Path;

pub use self::memory::Memory;

/// A file that is open for reading.
pub trait Reader: Read + Seek + Send {}

impl<T: Read + Seek + Send> Reader for T {}

/// A file that is open for writing.
pub trait Writer: Write + Seek {}

impl<T: Write + Seek> Writer for T {}

/// Writes a file's contents.
pub type Fill<'a> = dyn FnMut(&mut dyn Writer) -> io::Result<()> + 'a;

/// A folder. Paths are within it, with `/` between their parts; the empty path is the folder.
pub trait Storage: Send + Sync {
    /// What a message calls it.
    fn path(&self) -> &Path;

    /// Opens an ordinary file.
    fn open(&self, path: &str) -> io::Result<Box<dyn Reader + '_>>;

    /// Makes a file, and the folders above it. Fails with `AlreadyExists` if the name is taken.
    fn create(&self, path: &str) -> io::Result<Box<dyn Write + '_>>;

    /// Writes a file whole or not at all, and makes the folders above it.
    fn replace(&self, path: &str, fill: &mut Fill) -> io::Result<()>;

    /// Removes a file, or a folder with all that it holds. It need not exist.
    fn remove(&self, path: &str) -> io::Result<()>;

    /// The names in a folder. Fails if there is no such folder.
    fn list(&self, path: &str) -> io::Result<Vec<String>>;

    /// All of a file.
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.read_start(path, u64::MAX)
    }

    /// The first `length` bytes of a file, or all of a shorter one.
    fn read_start(&self, path: &str, length: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
