//! A runner's folder, with the three files that are its program's standard streams.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use gridlab_judge::Error;

use super::scratch::Scratch;
use super::{Isolation, os};

pub(super) struct Streams {
    /// Standard output and standard error.
    outputs: [File; 2],
    folder: Scratch,
}

impl Streams {
    pub fn new(isolation: Isolation) -> Result<Self, Error> {
        let folder = Scratch::new()?;
        let create = |name: &str| {
            let path = folder.path().join(name);
            let file = File::options().read(true).write(true).create_new(true).open(&path)?;
            os::hand_over(&path, isolation).map(|()| file)
        };
        let make = || {
            if isolation.user.is_some() {
                os::publish(folder.path(), isolation)?;
            }
            create("in")?;
            Ok([create("out")?, create("err")?])
        };
        let outputs = make().map_err(Error::at(folder.path()))?;
        Ok(Self { outputs, folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The file for a new runner's standard error.
    pub fn errors(&self) -> io::Result<File> {
        File::options().append(true).open(self.folder().join("err"))
    }

    pub fn set_input(&self, input: &str) -> io::Result<()> {
        // ext4 puts a file on the disk at once if it was emptied first, which takes longer than a case.
        let path = self.folder().join("in");
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.write_all(input.as_bytes())?;
        file.set_len(input.len() as u64)
    }

    pub fn written(&self) -> io::Result<u64> {
        self.outputs.iter().map(|file| Ok(file.metadata()?.len())).sum()
    }

    /// Empties both outputs, and returns up to `max_bytes` of each.
    pub fn take(&mut self, max_bytes: u64) -> io::Result<[Vec<u8>; 2]> {
        let take = |mut file: &File| -> io::Result<Vec<u8>> {
            let mut bytes = Vec::new();
            if file.metadata()?.len() > 0 {
                file.rewind()?;
                file.take(max_bytes).read_to_end(&mut bytes)?;
                file.set_len(0)?;
            }
            Ok(bytes)
        };
        Ok([take(&self.outputs[0])?, take(&self.outputs[1])?])
    }
}
