//! What the rules need to know of one language, from its file in `languages/`.

use std::collections::BTreeMap;

use gridlab_judge::Source;
use gridlab_syntax::Node;
use gridlab_text::pattern;
use include_dir::{Dir, include_dir};
use regex_lite::Captures;
use serde::Deserialize;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dialect {
    pub statement_end: String,
    /// A program that reads standard input has one of these names.
    pub reading: Vec<String>,
    /// What `$word` stands for in a rule: mostly a kind of node.
    words: BTreeMap<String, String>,
    pub probe: Probe,
}

/// How a program is made to report what it holds. The files are in `probes/`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Probe {
    /// A file that runs the program, which then needs no edits.
    pub interpreter: Option<String>,
    /// A file to put before the code. It defines `GRIDLAB_INDEX`.
    pub header: Option<String>,
    /// A file to put after it.
    pub footer: Option<String>,
    /// What goes before and after the argument of a robot's call.
    pub step: [String; 2],
    /// What `@fields` holds there, for each variable.
    pub field: String,
}

/// A program that is looked at, with its language's dialect.
pub(crate) struct Subject<'a> {
    pub source: &'a Source,
    pub dialect: Dialect,
    pub is_searched: bool,
}

impl<'a> Subject<'a> {
    /// A larger program was not typed by a beginner, and its tree is not searched.
    pub const MAX_NODES: usize = 25_000;

    pub fn new(source: &'a Source) -> Self {
        let file = FILES.get_file(format!("{}.toml", source.language.name()));
        let text = file.and_then(|file| file.contents_utf8());
        let dialect = text.map(|text| toml::from_str(text).expect("the tests read each dialect"));
        let is_searched = dialect.is_some() && source.nodes().nth(Self::MAX_NODES).is_none();
        Self { source, dialect: dialect.unwrap_or_default(), is_searched }
    }

    /// Every node of every file, or none if the program is too large.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.source.nodes().take(if self.is_searched { Self::MAX_NODES } else { 0 })
    }

    pub fn word(&self, name: &str) -> &str {
        self.dialect.words.get(name).map_or("", String::as_str)
    }

    /// A rule's pattern, with each `$word` filled in.
    pub fn expanded(&self, pattern: &str) -> String {
        let word = |found: &Captures| self.word(&found[1]).to_owned();
        pattern!(r"\$(\w+)").replace_all(pattern, word).into_owned()
    }
}
