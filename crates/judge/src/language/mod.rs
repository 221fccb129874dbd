//! The languages. Each has a folder that holds all that is particular to it, and a line below.

mod comments;
mod description;
mod locations;
#[cfg(test)]
mod outline_tests;
mod pasted;
mod recognize;
mod source;

use std::fmt;
use std::str::FromStr;

use gridlab_messages::{Message, message};
use gridlab_syntax::Grammar;
use include_dir::Dir;
use serde::{Deserialize, Serialize};

pub use self::cpp::recipe as cpp_recipe;
pub use self::cpp::unset::Unset;
pub(crate) use self::cpp::unset::filled;
pub(crate) use self::description::Description;
pub use self::description::{BuildFile, Tools};
pub use self::java::layout as java_layout;
pub use self::locations::locations_in;
pub use self::source::{Checks, Source};

macro_rules! languages {
    ($($variant:ident in $folder:ident: $summary:literal,)*) => {
        $(mod $folder;)*

        /// A language that programs may be written in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Language {
            $(#[doc = $summary] $variant,)*
        }

        impl Language {
            /// Every language that this gridlab has.
            pub const EVERY: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn description(self) -> &'static Description {
                match self {
                    $(Self::$variant => &$folder::DESCRIPTION,)*
                }
            }
        }
    };
}

languages! {
    Cpp in cpp: "C++17, with or without the lab's Qt classes.",
    Python in python: "Python 3.8 or later.",
    Java in java: "Java 11 or later.",
    Rust in rust: "Rust, edition 2021.",
    C in c: "C17, and the older habits that first courses teach.",
}

impl Language {
    /// Its name in flags and JSON, such as `cpp`.
    pub const fn name(self) -> &'static str {
        self.description().name
    }

    /// The usual ending of its files, such as `py`.
    pub const fn extension(self) -> &'static str {
        self.description().extensions[0]
    }

    /// What parses its files.
    pub const fn grammar(self) -> &'static Grammar {
        self.description().grammar
    }

    /// How the files of one of its programs find each other.
    pub(crate) const fn linking(self) -> gridlab_syntax::project::Linking {
        self.description().linking
    }

    /// What starts a one-line comment, such as `//`.
    pub const fn line_comment(self) -> &'static str {
        self.description().line_comment
    }

    /// The command that builds it, and the package of Debian or Ubuntu that holds that.
    pub const fn debian_package(self) -> (&'static str, &'static str) {
        self.description().debian
    }

    /// The tools that build and run its programs.
    pub const fn tools(self) -> Tools {
        self.description().tools
    }

    /// The name and the text of each file of its robot and its runner.
    pub fn client_files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        texts(self.description().client)
    }

    /// How many changed copies of a program a computer builds and tries in a few seconds.
    pub const fn spare_builds(self) -> usize {
        self.description().spare_builds
    }
}

fn texts(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder.files().filter_map(|file| file.path().to_str().zip(file.contents_utf8()))
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(name: &str) -> Result<Self, UnknownLanguage> {
        let languages = || Self::EVERY.iter().copied();
        let named = languages().find(|language| language.name().eq_ignore_ascii_case(name));
        named.or_else(|| Self::of_name(&format!(".{name}"))).ok_or(UnknownLanguage)
    }
}

/// A name that is no language's.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.help())]
pub struct UnknownLanguage;

impl UnknownLanguage {
    /// The names that would do.
    pub fn help(self) -> Message {
        let names: Vec<_> = Language::EVERY.iter().map(|language| language.name()).collect();
        message!("source-choose-language", names = names.join(", "))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.description().title)
    }
}
