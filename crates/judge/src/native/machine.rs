//! Finding compilers where users have them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::exercises::read_start;
use crate::language::{Launch, Machine};

pub(super) struct ThisMachine;

impl Machine for ThisMachine {
    fn candidates(&self, variable: &str, names: &[&str]) -> Vec<Launch> {
        let find = |name: &Path| {
            let program = std::path::absolute(self.program(name)?).ok()?;
            Some(Launch { program, ..Launch::default() })
        };
        let Some(value) = std::env::var_os(variable).filter(|value| !value.is_empty()) else {
            return names.iter().filter_map(|name| find(name.as_ref())).collect();
        };
        // As in make, the value may hold flags too.
        let with_flags = || {
            let mut words = value.to_str()?.split_whitespace();
            Some(find(words.next()?.as_ref())?.args(words))
        };
        find(value.as_ref()).or_else(with_flags).into_iter().collect()
    }

    fn ask(&self, tool: &Launch, args: &[&str]) -> Option<String> {
        let mut command = Command::new(&tool.program);
        let output = command.args(&tool.args).args(args).stdin(Stdio::null()).output().ok()?;
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        output.status.success().then_some(text)
    }

    fn variable(&self, name: &str) -> Option<String> {
        std::env::var(name).ok().filter(|value| !value.is_empty())
    }

    fn program(&self, name: &Path) -> Option<PathBuf> {
        which::which(name).ok()
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    }

    fn read(&self, file: &Path) -> Option<Vec<u8>> {
        read_start(file, 64 << 10).ok()
    }
}
