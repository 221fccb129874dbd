use minijinja::{Value, context};
use serde::{Deserialize, Serialize};

/// How pages name each other, and the files that they load.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Links {
    /// A server answers for every page and file.
    Served {
        /// The address of the front page, from the page at hand: `./`, `../` or `/`.
        root: String,
    },
    /// The pages are files in one folder of any web server.
    Static(Bundle),
}

/// The addresses of the files that a static site's pages load.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Bundle {
    /// The picture in the tab.
    pub icon: String,
    /// All the styles.
    pub style: String,
    /// The script of `index.html`.
    pub exercises_script: String,
    /// The script of the page on which a class is graded.
    pub teach_script: String,
    /// The script of `author.html`.
    pub author_script: String,
    /// Its own styles.
    pub author_style: String,
    /// The script of every other page.
    pub explore_script: String,
}

impl Default for Links {
    /// For a server's own root.
    fn default() -> Self {
        Self::Served { root: "/".into() }
    }
}

impl Links {
    /// A page's address is `root`, its name, and `extension`. Two pages differ by more than that:
    /// `lecture` is the front page, and `program` the one that judges a program.
    pub(super) fn variables(&self) -> Value {
        match self {
            Self::Served { root } => context! {
                root,
                extension => "",
                home => root,
                lecture => root,
                program => format!("{root}program"),
                icon => format!("{root}assets/pages/icon.svg"),
            },
            Self::Static(bundle) => context! {
                root => "",
                extension => ".html",
                home => "index.html",
                lecture => "lecture.html",
                program => "index.html",
                icon => bundle.icon,
                bundle,
            },
        }
    }
}
