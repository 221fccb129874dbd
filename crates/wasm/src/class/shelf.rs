//! The files that JavaScript keeps for the worker. `site/teach/shelf.js` is the other half.

use std::io::{self, BufWriter, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use gridlab_classroom::{Fill, Reader, Storage};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::worker::Worker;

/// Asking the browser costs far more than copying this much.
const BLOCK_BYTES: usize = 256 << 10;

/// One folder of them.
#[derive(Clone, Copy)]
pub(crate) struct Shelf {
    worker: &'static dyn Worker,
    root: &'static str,
}

impl Shelf {
    pub fn new(worker: &'static dyn Worker, root: &'static str) -> Self {
        Self { worker, root }
    }

    /// Another folder of the same worker's.
    pub fn within(self, root: &'static str) -> Self {
        Self { root, ..self }
    }

    fn ask(&self, verb: &str, path: &str, at: u64, bytes: &[u8]) -> Vec<u8> {
        let path = format!("{}/{path}", self.root);
        let request =
            json!({ "verb": verb, "path": path.trim_matches('/'), "at": at, "most": BLOCK_BYTES });
        self.worker.file(request.to_string().as_bytes(), bytes)
    }

    fn find<T: DeserializeOwned>(&self, verb: &str, path: &str) -> io::Result<T> {
        let found: Option<T> = serde_json::from_slice(&self.ask(verb, path, 0, &[]))?;
        found.ok_or(ErrorKind::NotFound.into())
    }

    /// Opens a file for as long as the worker lasts.
    pub fn file(&self, path: &str) -> io::Result<Box<dyn Reader>> {
        let length = self.find("length", path)?;
        let path = path.into();
        Ok(Box::new(OpenFile { shelf: *self, path, length, at: 0, block: Vec::new(), block_at: 0 }))
    }
}

impl Storage for Shelf {
    fn path(&self) -> &Path {
        Path::new("")
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Reader + '_>> {
        self.file(path)
    }

    fn create(&self, path: &str) -> io::Result<Box<dyn Write + '_>> {
        if self.find::<u64>("length", path).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.ask("write", path, 0, &[]);
        let file = NewFile { shelf: *self, path: path.into() };
        Ok(Box::new(BufWriter::with_capacity(BLOCK_BYTES, file)))
    }

    fn replace(&self, path: &str, fill: &mut Fill) -> io::Result<()> {
        let mut file = Cursor::new(Vec::new());
        fill(&mut file)?;
        self.ask("write", path, 0, file.get_ref());
        Ok(())
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        self.ask("remove", path, 0, &[]);
        Ok(())
    }

    fn list(&self, path: &str) -> io::Result<Vec<String>> {
        self.find("list", path)
    }
}

struct OpenFile {
    shelf: Shelf,
    path: String,
    length: u64,
    at: u64,
    /// What was read last. A zip's reader seeks often, which would empty a `BufReader`.
    block: Vec<u8>,
    block_at: u64,
}

impl Read for OpenFile {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.at >= self.length {
            return Ok(0);
        }
        if !(self.block_at..self.block_at + self.block.len() as u64).contains(&self.at) {
            self.block = self.shelf.ask("read", &self.path, self.at, &[]);
            self.block_at = self.at;
        }
        let count = (&self.block[(self.at - self.block_at) as usize..]).read(into)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(step) => self.length.checked_add_signed(step),
            SeekFrom::Current(step) => self.at.checked_add_signed(step),
        };
        self.at = at.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

struct NewFile {
    shelf: Shelf,
    path: String,
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.shelf.ask("append", &self.path, 0, bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
