//! Finding compilers where users have them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::exercises::read_start;
use crate::toolchain::{Launch, Machine, System};

pub(super) struct ThisMachine;

impl Machine for ThisMachine {
    fn system(&self) -> System {
        match std::env::consts::OS {
            "macos" => System::Mac,
            "windows" => System::Windows,
            _ => System::Linux,
        }
    }

    #[cfg(windows)]
    fn visual_studio(&self) -> Option<Launch> {
        let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
        let setting = |name: &'static str| {
            let (_, value) = tool.env().into_iter().find(|(key, _)| key == name)?;
            Some((name, value.clone()))
        };
        let env = ["PATH", "INCLUDE", "LIB"].into_iter().filter_map(setting).collect();
        Some(Launch { program: tool.path().into(), env, ..Launch::default() })
    }

    #[cfg(not(windows))]
    fn visual_studio(&self) -> Option<Launch> {
        None
    }

    fn candidates(&self, variable: &str, names: &[&str]) -> Vec<Launch> {
        let find = |name: &Path| {
            let program = std::path::absolute(self.program(name)?).ok()?;
            Some(Launch { program, ..Launch::default() })
        };
        let Some(value) = std::env::var_os(variable).filter(|value| !value.is_empty()) else {
            // The first of a name may be a stub, or too old.
            let programs = names.iter().flat_map(which::which_all).flatten();
            return programs.filter_map(|program| find(&program)).collect();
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
        command.args(&tool.args).args(args).envs(tool.env.iter().cloned());
        let output = command.stdin(Stdio::null()).output().ok()?;
        let text = gridlab_text::decode(&[output.stdout, output.stderr].concat());
        output.status.success().then_some(text)
    }

    fn variable(&self, name: &str) -> Option<String> {
        std::env::var(name).ok().filter(|value| !value.is_empty())
    }

    fn program(&self, name: &Path) -> Option<PathBuf> {
        which::which(name).ok()
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        dunce::canonicalize(path).ok()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|entry| entry.path()).collect()
    }

    fn read(&self, file: &Path) -> Option<Vec<u8>> {
        read_start(file, 64 << 10).ok()
    }
}
