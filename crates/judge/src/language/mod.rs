//! The languages. Each finds its tools, builds a source file, and says how to start its runner.

mod cpp;
mod java;
mod lexer;
mod python;
mod rust;
mod tools;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) use self::lexer::{Aside, spaces};
use crate::Error;
use crate::build::{BuildError, Workbench};
use crate::exercise::Limits;
use crate::os::Launch;

/// A language that programs may be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// C++17, with or without the lab's Qt classes.
    Cpp,
    /// Python 3.8 or later.
    Python,
    /// Java 11 or later.
    Java,
    /// Rust, edition 2021.
    Rust,
}

/// What there is to know of a language before its tools are found.
struct Description {
    name: &'static str,
    title: &'static str,
    extensions: &'static [&'static str],
    /// What starts a comment that runs to the end of its line.
    line_comment: &'static str,
    /// What opens and closes each kind of longer comment.
    block_comments: &'static [(&'static str, &'static str)],
    /// The quotes that a string may stand between.
    string_quotes: &'static str,
    /// The command that builds it, and the Debian package that holds that.
    debian: (&'static str, &'static str),
    /// Text that gives it away in a file with no telling name.
    signs: &'static [&'static str],
    find: fn() -> Result<Box<dyn Toolchain>, Error>,
}

/// A language's tools on this machine.
pub(crate) trait Toolchain: Send + Sync {
    /// The compiler or interpreter, with its version.
    fn identity(&self) -> &str;

    /// The installed files and folders that its compiler and its programs may read.
    fn readable(&self) -> &[PathBuf];

    /// Builds what all programs share, in a folder that holds the language's client files.
    fn build_kit(&self, bench: &Workbench) -> Result<(), BuildError>;

    /// Builds `text` in an empty folder. Messages must call the file `program` and its extension.
    fn build(&self, text: &str, kit: &Path, bench: &Workbench) -> Result<(), BuildError>;

    /// How to start the runner for what [`Toolchain::build`] left in `folder`.
    fn launch(&self, kit: &Path, folder: &Path, limits: Limits) -> Launch;

    /// The memory that the runtime takes for itself, or none if programs are executables.
    fn runtime_bytes(&self) -> Option<u64> {
        None
    }

    /// The source line of the innermost of a runner's `frames` that has one.
    fn locate(&self, _folder: &Path, _frames: &[u64], _bench: &Workbench) -> Option<u32> {
        None
    }
}

impl Language {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Cpp, Self::Python, Self::Java, Self::Rust];

    const fn description(self) -> &'static Description {
        match self {
            Self::Cpp => &cpp::DESCRIPTION,
            Self::Python => &python::DESCRIPTION,
            Self::Java => &java::DESCRIPTION,
            Self::Rust => &rust::DESCRIPTION,
        }
    }

    /// Its name in flags and JSON, such as `cpp`.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The usual ending of its files, such as `py`.
    pub const fn extension(self) -> &'static str {
        self.description().extensions[0]
    }

    /// What starts a one-line comment, such as `//`.
    pub const fn line_comment(self) -> &'static str {
        self.description().line_comment
    }

    /// The command that builds it, and the package of Debian or Ubuntu that holds that.
    pub const fn debian_package(self) -> (&'static str, &'static str) {
        self.description().debian
    }

    pub(crate) const fn block_comments(self) -> &'static [(&'static str, &'static str)] {
        self.description().block_comments
    }

    /// The language that a file's name tells, in any case and with or without a final `.txt`.
    pub fn of_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let extension = name.trim_end_matches(".txt").trim_end().rsplit_once('.')?.1;
        Self::ALL
            .into_iter()
            .find(|language| language.description().extensions.contains(&extension))
    }

    /// The language that a file's name tells, or else its text.
    pub fn of(name: &str, text: &str) -> Option<Self> {
        let shows =
            |language: &Self| language.description().signs.iter().any(|it| text.contains(it));
        let likeliest_first = [Self::Cpp, Self::Java, Self::Rust, Self::Python];
        Self::of_name(name).or_else(|| likeliest_first.into_iter().find(shows))
    }

    pub(crate) fn find_tools(self) -> Result<Box<dyn Toolchain>, Error> {
        (self.description().find)()
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named =
            Self::ALL.into_iter().find(|language| language.name().eq_ignore_ascii_case(name));
        let names = || format!("choose one of {}", Self::ALL.map(Self::name).join(", "));
        named.or_else(|| Self::of_name(&format!(".{name}"))).ok_or_else(names)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description().title)
    }
}
