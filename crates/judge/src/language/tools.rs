//! Finding compilers where users have them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Error;
use crate::os::Launch;

/// The programs to try: the one that the environment `variable` names, or else the usual `names`.
pub(super) fn candidates(variable: &str, names: &[&str]) -> Vec<Launch> {
    let find = |name: &OsStr| {
        let program = std::path::absolute(which::which(name).ok()?).ok()?;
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
    find(&value).or_else(with_flags).into_iter().collect()
}

/// What a tool prints, on both streams, if it succeeds.
pub(super) fn ask(tool: &Launch, args: &[&str]) -> Option<String> {
    let mut command = Command::new(&tool.program);
    let output = command.args(&tool.args).args(args).stdin(Stdio::null()).output().ok()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    output.status.success().then_some(text)
}

/// The folders under an installation's `prefix` that hold tools. The prefix may be a home folder.
pub(super) fn installed_under(prefix: &Path) -> Vec<PathBuf> {
    let is_tools = |name: &str| {
        matches!(name, "bin" | "lib" | "lib64" | "libexec" | "include") || name.contains("-linux-")
    };
    let folders = std::fs::read_dir(prefix).into_iter().flatten().flatten();
    folders.filter(|it| it.file_name().to_str().is_some_and(is_tools)).map(|it| it.path()).collect()
}

/// The same for the installation that `program` is in, and the one that it links to.
pub(super) fn installed_with(program: &Path) -> Vec<PathBuf> {
    let places = [program.to_owned(), program.canonicalize().unwrap_or_default()];
    let folders = places.iter().filter_map(|place| place.parent()).filter(|it| it.ends_with("bin"));
    folders.filter_map(Path::parent).flat_map(installed_under).chain([program.into()]).collect()
}

/// The error for a missing tool. `install` is for Linux, macOS and Windows.
pub(super) fn missing(what: &str, variable: &str, install: [&str; 3]) -> Error {
    let system = ["macos", "windows"].iter().position(|&name| name == std::env::consts::OS);
    let install = install[system.map_or(0, |index| index + 1)];
    let cause = match std::env::var(variable) {
        Ok(value) if !value.is_empty() => format!("{variable} is `{value}`, which is not {what}"),
        _ => format!("cannot find {what}"),
    };
    Error::System {
        cause,
        help: Some(format!("to install one, {install}; or set {variable} to it")),
    }
}

pub(super) fn executable(folder: &Path) -> PathBuf {
    folder.join(format!("program{}", std::env::consts::EXE_SUFFIX))
}
