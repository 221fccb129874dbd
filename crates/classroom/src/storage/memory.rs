use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Fill, Reader, Storage};

/// Files in memory. A folder exists as long as a file lies in it.
#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The rest of `path`, if it lies in `folder`.
fn within<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

impl Storage for Memory {
    fn path(&self) -> &Path {
        Path::new("")
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Reader + '_>> {
        let bytes = self.files().get(path).cloned().ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn create(&self, path: &str) -> io::Result<Box<dyn Write + '_>> {
        let mut files = self.files();
        if files.contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        files.insert(path.into(), Vec::new());
        Ok(Box::new(NewFile { memory: self, path: path.into() }))
    }

    fn replace(&self, path: &str, fill: &mut Fill) -> io::Result<()> {
        let mut file = Cursor::new(Vec::new());
        fill(&mut file)?;
        self.files().insert(path.into(), file.into_inner());
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.files().retain(|file, _| file != path && within(file, path).is_none());
        Ok(())
    }

    fn list(&self, path: &str) -> io::Result<Vec<String>> {
        let files = self.files();
        let inside = files.keys().filter_map(|file| within(file, path)?.split('/').next());
        let names: BTreeSet<&str> = inside.collect();
        if names.is_empty() && !path.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(names.into_iter().map(String::from).collect())
    }
}

struct NewFile<'a> {
    memory: &'a Memory,
    path: String,
}

impl Write for NewFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.memory.files().get_mut(&self.path).ok_or(ErrorKind::NotFound)?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_its_files() {
        let memory = Memory::default();
        for path in ["a/b/c", "a/d", "ab"] {
            memory.create(path).unwrap().write_all(path.as_bytes()).unwrap();
        }
        assert_eq!(memory.create("ab").err().unwrap().kind(), ErrorKind::AlreadyExists);
        assert_eq!(memory.list("a").unwrap(), ["b", "d"]);
        memory.remove("a").unwrap();
        assert!(memory.list("a").is_err());
        assert_eq!(memory.read("ab").unwrap(), b"ab");
    }
}
