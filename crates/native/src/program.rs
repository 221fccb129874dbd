//! A program that has been built into a folder of the cache.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use gridlab_judge::host::{Limits, Program, Runner, Sharing};
use gridlab_judge::{Error, Location};

use super::machine::ThisMachine;
use super::runner::ProcessRunner;
use super::scratch::Scratch;
use super::workbench::Bench;
use super::{Isolation, os};
use crate::toolchain::Toolchain;

/// The file in a program's folder that holds what the compiler printed.
pub(super) const LOG: &str = "log";

/// A language's tools, and the runner and robot built with them.
pub(super) struct Kit {
    pub tools: Box<dyn Toolchain>,
    pub key: String,
    pub folder: PathBuf,
}

pub(super) struct CachedProgram {
    pub kit: Arc<Kit>,
    pub folder: PathBuf,
    pub isolation: Isolation,
    /// Whether a runner can put back all the state that the program may change.
    pub can_restore: bool,
    pub needs_file_input: bool,
    pub is_sanitized: bool,
}

impl CachedProgram {
    /// A runner whose program gets these `arguments`.
    pub fn runner_with(&self, arguments: &[&str], limits: Limits) -> Result<ProcessRunner, Error> {
        let Kit { tools, folder: kit, .. } = &*self.kit;
        let launch = tools.launch(kit, &self.folder, limits.memory_bytes(), &ThisMachine);
        let mut launch = launch.reading(kit).reading(&self.folder).args(arguments);
        if self.needs_file_input {
            launch = launch.env("GRIDLAB_FILE_INPUT", "1");
        }
        let runner = ProcessRunner::new(launch, tools.runtime_bytes(), limits, self.isolation)?;
        Ok(if self.is_sanitized { runner.sanitized() } else { runner })
    }
}

impl Program for CachedProgram {
    fn runner(&self, limits: Limits) -> Result<Box<dyn Runner + '_>, Error> {
        Ok(Box::new(self.runner_with(&[], limits)?))
    }

    fn runner_sharing(
        &self,
        limits: Limits,
        sharing: Sharing,
    ) -> Result<Box<dyn Runner + '_>, Error> {
        Ok(Box::new(self.runner_with(&[], limits)?.sharing(sharing, self.can_restore)))
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.join(LOG)).unwrap_or_default()
    }

    fn locate(&self, frames: &[u64]) -> Option<Location> {
        if frames.is_empty() {
            return None;
        }
        let scratch = Scratch::new().ok()?;
        os::hand_over(scratch.path(), self.isolation).ok()?;
        let bench = Bench::new(scratch.path(), self.isolation, &());
        self.kit.tools.locate(&self.folder, frames, &bench, &ThisMachine)
    }
}
