//! What the rules need to know of one language, from its file in `languages/`.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use gridlab_judge::Source;
use gridlab_judge::tutoring::{Lab, LabCase};
use gridlab_syntax::Node;
use gridlab_text::{pattern, shorten};
use include_dir::{Dir, include_dir};
use regex_lite::Captures;
use serde::Deserialize;

use crate::tree::variables::Variable;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// Of so many open cases, the outputs of a few suggest what a program must print.
const MAX_READ: usize = 40;
const MAX_EXPECTED: usize = 8;
const MAX_EXPECTED_CHARACTERS: usize = 500;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Dialect {
    pub statement_end: String,
    /// Whether its compiler may blame a token before the one that it could not read.
    #[serde(default)]
    pub blames_early: bool,
    /// A program that reads standard input has one of these names.
    pub reading: Vec<String>,
    /// What `$word` stands for in a rule: mostly a kind of node.
    words: BTreeMap<String, String>,
}

/// A program that is looked at, with its language's dialect.
pub(crate) struct Subject<'a> {
    pub source: &'a Source,
    pub dialect: Dialect,
    pub is_searched: bool,
    /// The right outputs of a few open cases, where they are known. Each has other words.
    pub expected: Vec<String>,
    /// Each variable of the program, with its scope.
    pub variables: Vec<(Variable<'a>, Node<'a>)>,
    /// Found when a guess first asks, since it takes the type of every node.
    pub has_fractions: OnceLock<bool>,
}

impl<'a> Subject<'a> {
    /// A larger program was not typed by a beginner, and its tree is not searched.
    pub const MAX_NODES: usize = 25_000;

    pub fn new(source: &'a Source) -> Self {
        let file = FILES.get_file(format!("{}.toml", source.language.name()));
        let text = file.and_then(|file| file.contents_utf8());
        let dialect = text.map(|text| toml::from_str(text).expect("the tests read each dialect"));
        let is_searched = dialect.is_some() && source.nodes().nth(Self::MAX_NODES).is_none();
        let dialect = dialect.unwrap_or_default();
        let declared = source.nodes().take_while(|_| is_searched).filter_map(Variable::declared);
        let variables = declared.map(|variable| (variable, variable.scope())).collect();
        Self {
            source,
            dialect,
            is_searched,
            expected: Vec::new(),
            variables,
            has_fractions: OnceLock::new(),
        }
    }

    /// The program of `lab`, with what it must print.
    pub fn in_lab(lab: &Lab<'a>) -> Self {
        let cases = lab.open_cases();
        let outputs = cases.iter().take(MAX_READ).filter_map(LabCase::expected);
        let mut wordings = HashSet::new();
        let expected = outputs
            .map(|output| shorten(&output, MAX_EXPECTED_CHARACTERS))
            .filter(|output| {
                wordings.insert(pattern!(r"-?\b[1-9]\d*").replace_all(output, "0").into_owned())
            })
            .take(MAX_EXPECTED)
            .collect();
        Self { expected, ..Self::new(lab.source) }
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
