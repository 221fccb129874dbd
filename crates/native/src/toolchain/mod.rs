//! How each kind of tools is found and used. These only give orders, to a [`Machine`] and a
//! [`Workbench`], so that tests can describe systems that are not at hand.

mod cpp;
mod install;
mod java;
mod python;
mod rust;
#[cfg(all(test, unix))]
mod tests;
mod versions;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use gridlab_judge::host::BuildFile;
use gridlab_judge::host::Tools;
use gridlab_judge::{Error, Language, Location, Source};
use gridlab_messages::{Message, message};

use self::install::Install;

/// Every program's stack. On Windows and macOS, the linker must be told.
pub(crate) const STACK_BYTES: u64 = 16 << 20;

/// The tools for `language` on `machine`, or what to install.
pub(crate) fn find(language: Language, machine: &dyn Machine) -> Result<Box<dyn Toolchain>, Error> {
    match language.tools() {
        Tools::Cpp => cpp::find(machine),
        Tools::Python => python::find(machine),
        Tools::Java => java::find(machine),
        Tools::Rust => rust::find(machine),
    }
}

/// A language's tools on one computer.
pub(crate) trait Toolchain: Send + Sync {
    /// The compiler or interpreter, with its version.
    fn identity(&self) -> &str;

    /// The installed files and folders that its compiler and its programs may read.
    fn readable(&self) -> &[PathBuf];

    /// Builds the kit, which all programs share, in a folder that holds the client's files.
    fn build_kit(&self, bench: &dyn Workbench) -> Result<(), BuildError>;

    /// Builds `source` from its `files`, which are in the folder. Messages must use its build names.
    fn build(
        &self,
        source: &Source,
        files: &[BuildFile],
        kit: &Path,
        bench: &dyn Workbench,
    ) -> Result<(), BuildError>;

    /// How to start the runner for what [`Toolchain::build`] left in `folder`.
    fn launch(&self, kit: &Path, folder: &Path, memory_bytes: u64, machine: &dyn Machine)
    -> Launch;

    /// The memory that the runtime takes for itself, or none if programs are executables.
    fn runtime_bytes(&self) -> Option<u64> {
        None
    }

    /// The source line of the innermost of a runner's `frames` that has one.
    fn locate(
        &self,
        _folder: &Path,
        _frames: &[u64],
        _bench: &dyn Workbench,
        _machine: &dyn Machine,
    ) -> Option<Location> {
        None
    }
}

/// A folder in which compilers run, confined and under limits.
pub(crate) trait Workbench {
    fn write(&self, name: &str, text: &str) -> Result<(), BuildError>;

    /// Runs a tool to its end, and returns what it printed.
    fn run(&self, tool: Launch) -> Result<String, BuildError>;
}

pub(crate) enum BuildError {
    /// The compiler refused the program, in these words.
    Rejected(String),
    Failed(Error),
}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl BuildError {
    pub fn renaming(self, from: &str, to: &str) -> Self {
        let from = from.replace('/', std::path::MAIN_SEPARATOR_STR);
        match self {
            Self::Rejected(log) => Self::Rejected(log.replace(&from, to)),
            failed => failed,
        }
    }
}

/// A computer, as one who looks for compilers sees it.
pub(crate) trait Machine {
    fn system(&self) -> System;

    /// Visual Studio's compiler, with the environment that it needs.
    fn visual_studio(&self) -> Option<Launch>;

    /// The programs to try: the one that the environment `variable` names, or else the usual `names`.
    fn candidates(&self, variable: &str, names: &[&str]) -> Vec<Launch>;

    /// What a tool prints, on both streams, if it succeeds.
    fn ask(&self, tool: &Launch, args: &[&str]) -> Option<String>;

    /// An environment variable that is set and not empty.
    fn variable(&self, name: &str) -> Option<String>;

    /// The program of this name or path.
    fn program(&self, name: &Path) -> Option<PathBuf>;

    /// Where `path` leads, with all links followed.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    /// What a folder holds.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The first 64 KB of a file.
    fn read(&self, file: &Path) -> Option<Vec<u8>>;

    /// The folders under an installation's `prefix` that hold tools. It may be a home folder.
    fn installed_under(&self, prefix: &Path) -> Vec<PathBuf> {
        let mut folders = self.list(prefix);
        folders.retain(|folder| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            matches!(&*name, "bin" | "lib" | "lib64" | "libexec" | "include")
                || name.contains("-linux-")
        });
        folders
    }

    /// The same for the installation that `program` is in, and the one that it links to.
    fn installed_with(&self, program: &Path) -> Vec<PathBuf> {
        let paths = [program.to_owned(), self.resolve(program).unwrap_or_default()];
        let folders = paths.iter().filter_map(|path| path.parent());
        let prefixes = folders.filter(|folder| folder.ends_with("bin")).filter_map(Path::parent);
        prefixes.flat_map(|prefix| self.installed_under(prefix)).chain([program.into()]).collect()
    }

    /// The error for a tool that is not there.
    fn missing(&self, tool: Message, variable: &str, install: Install) -> Error {
        let help = match self.system() {
            System::Mac => install.on_macos(variable),
            System::Windows => message!("native-install", command = install.windows, variable),
            System::Linux => {
                let os_release = self.read("/etc/os-release".as_ref()).unwrap_or_default();
                install.on_linux(&gridlab_text::decode(&os_release), variable)
            }
        };
        let cause = match self.variable(variable) {
            Some(value) => message!("native-wrong-tool", variable, value, tool),
            None => message!("native-no-tool", tool),
        };
        Error::System { cause, help: Some(help) }
    }

    /// The programs that `patterns` name, the latest versions first, unless `variable` is set.
    /// A pattern may begin with an environment variable, and a part may end in `*`, as in
    /// `%SystemDrive%/Qt/Tools/mingw*/bin/g++.exe`.
    fn off_path(&self, variable: &str, patterns: &[&str]) -> Vec<Launch> {
        if self.variable(variable).is_some() {
            return Vec::new();
        }
        let programs = patterns.iter().flat_map(|pattern| versions::matching(pattern, self));
        let programs = programs.filter_map(|program| self.program(&program));
        programs.map(|program| Launch { program, ..Launch::default() }).collect()
    }

    /// Whether `program` only stands in for one of Apple's developer tools, and would open a dialog.
    fn is_apple_stub(&self, program: &Path) -> bool {
        let selector = Launch { program: "/usr/bin/xcode-select".into(), ..Launch::default() };
        self.system() == System::Mac
            && program.starts_with("/usr/bin")
            && self.ask(&selector, &["-p"]).is_none()
    }
}

/// The systems that keep their tools in different folders. Other Unixes count as Linux.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Linux,
    Mac,
    Windows,
}

/// A program to start, and what it may read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    pub env: Vec<(&'static str, OsString)>,
    pub readable: Vec<PathBuf>,
    /// Whether it moves files between folders, and reads nothing but gridlab's own code. Where
    /// confinement forbids the first, it runs without.
    pub moves_own_files: bool,
}

impl Launch {
    /// The executable that a compiler left in `folder`.
    pub fn executable_in(folder: &Path) -> Self {
        let program = folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
        Self { program, ..Self::default() }
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn arg(self, arg: impl Into<OsString>) -> Self {
        self.args([arg])
    }

    pub fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.env.push((name, value.into()));
        self
    }

    pub fn reading(mut self, path: &Path) -> Self {
        self.readable.push(path.into());
        self
    }
}
