use std::ops::ControlFlow;
use std::sync::Arc;

pub use tree_sitter::QueryError;
use tree_sitter::{
    QueryCursor, QueryCursorOptions, QueryCursorState, QueryPredicateArg, StreamingIterator,
};

use crate::{File, Grammar, MAX_DEPTH, Node};

/// How many partial matches are followed at once.
const MAX_OPEN_MATCHES: u32 = 256;
/// How often a search may report progress, which it does every hundred steps.
const MAX_REPORTS: usize = 5000;

/// Patterns in tree-sitter's query language, compiled for one grammar.
///
/// Compiling takes tens of milliseconds for a large grammar, however short the pattern. Where that
/// matters, put several patterns in one query, or look through [`File::nodes`].
#[derive(Clone)]
pub struct Query(Arc<tree_sitter::Query>);

/// One place where a pattern fits.
#[derive(Clone)]
pub struct Match<'a> {
    /// Which of the query's patterns it is, from 0.
    pub pattern: usize,
    query: Query,
    captures: Vec<(u32, Node<'a>)>,
}

/// An argument of a predicate.
#[derive(Clone, Copy, Debug)]
pub enum Operand<'a, 'q> {
    /// The first node of a capture, unless that was optional and is absent.
    Capture(Option<Node<'a>>),
    /// A string or a bare word.
    Text(&'q str),
}

impl Query {
    /// Compiles `patterns`, unless this process has done so before.
    pub fn new(grammar: &Grammar, patterns: &str) -> Result<Self, QueryError> {
        grammar.compiled(patterns).map(Self)
    }

    /// Its matches in a file of its grammar, as many as bounded work finds.
    pub fn matches<'a>(&self, file: &'a File) -> Vec<Match<'a>> {
        let tree = file.tree();
        let mut cursor = QueryCursor::new();
        cursor.set_match_limit(MAX_OPEN_MATCHES);
        cursor.set_max_start_depth(Some(MAX_DEPTH as u32));
        let mut reports = 0;
        let mut progress = |_: &QueryCursorState| {
            reports += 1;
            if reports > MAX_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let options = QueryCursorOptions::new().progress_callback(&mut progress);
        let root = tree.parsed.root_node();
        let mut found = cursor.matches_with_options(&self.0, root, file.text().as_bytes(), options);
        let mut matches = Vec::new();
        while let Some(found) = found.next() {
            let captures = found
                .captures()
                .iter()
                .map(|capture| Some((capture.index, file.root().at(tree.index_of(capture.node)?))));
            if let Some(captures) = captures.collect() {
                matches.push(Match { pattern: found.pattern_index, query: self.clone(), captures });
            }
        }
        matches
    }
}

impl<'a> Match<'a> {
    /// The first node captured as `@name`.
    pub fn get(&self, name: &str) -> Option<Node<'a>> {
        self.all(name).next()
    }

    /// Every node captured as `@name`.
    pub fn all(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.captures().filter(move |(captured, _)| *captured == name).map(|(_, node)| node)
    }

    /// Each capture's name and node.
    pub fn captures(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        let names = self.query.0.capture_names();
        self.captures.iter().map(|&(index, node)| (names[index as usize], node))
    }

    /// The pattern's predicates that tree-sitter leaves to its caller, such as `#is-constant?`.
    /// Each is its name without the `#`, and its arguments.
    pub fn predicates(&self) -> impl Iterator<Item = (&str, Vec<Operand<'a, '_>>)> {
        self.query.0.general_predicates(self.pattern).iter().map(|predicate| {
            let operands = predicate.args.iter().map(|operand| match operand {
                QueryPredicateArg::String(text) => Operand::Text(text),
                QueryPredicateArg::Capture(index) => {
                    let capture = self.captures.iter().find(|(captured, _)| captured == index);
                    Operand::Capture(capture.map(|&(_, node)| node))
                }
            });
            (&*predicate.operator, operands.collect())
        })
    }

    /// The value that the pattern gives `key` with `(#set! key "value")`.
    pub fn setting(&self, key: &str) -> Option<&str> {
        let settings = self.query.0.property_settings(self.pattern);
        settings.iter().find(|setting| &*setting.key == key)?.value.as_deref()
    }
}
