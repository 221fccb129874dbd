//! A parsed text as one list of nodes, each before its descendants.
//!
//! tree-sitter finds a node's parent by searching from the root. Here that is one step, a subtree
//! is a slice, and nothing recurses.

use std::cell::Cell;
use std::collections::HashMap;
use std::num::NonZeroU16;
use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;

use tree_sitter::{Language, ParseOptions, ParseState, Parser};

/// A node with this many ancestors has no children, so code that recurses over a tree is safe.
pub const MAX_DEPTH: usize = 400;

/// How often the parser may report progress, which it does every hundred steps. That is enough
/// for a few hundred kilobytes of code, and bounds the recovery from errors in a file that is not code.
const MAX_REPORTS: usize = 5000;

/// How many pieces of the text the parser may ask for. A stray quote or bracket makes it read on
/// to the end of the file, and a file may hold thousands.
const MAX_PIECES: usize = 16_000;
const PIECE_BYTES: usize = 256;

pub(crate) struct Tree {
    pub parsed: tree_sitter::Tree,
    pub entries: Vec<Entry>,
    /// Whether all of the text was read, to its full depth.
    pub is_whole: bool,
    indices: OnceLock<HashMap<usize, usize>>,
}

pub(crate) struct Entry {
    id: usize,
    pub kind: &'static str,
    pub field: Option<NonZeroU16>,
    pub bytes: Range<usize>,
    pub parent: Option<usize>,
    pub previous: Option<usize>,
    /// The index after its last descendant.
    pub end: usize,
    pub is_named: bool,
    pub is_missing: bool,
    pub has_error: bool,
}

impl Tree {
    /// The tree of `text`, or of as much of its beginning as can be read with bounded work.
    pub fn of(text: &str, language: &'static Language) -> Self {
        let mut length = text.len();
        let parsed = loop {
            match parse(&text[..length], language) {
                Ok(parsed) => break parsed,
                Err(reached) => {
                    length =
                        text[..boundary(text, reached.min(length) / 2)].rfind('\n').unwrap_or(0)
                }
            }
        };
        let (entries, is_shallow) = flatten(&parsed, language);
        let is_whole = is_shallow && length == text.len();
        Self { parsed, entries, is_whole, indices: OnceLock::new() }
    }

    pub fn index_of(&self, node: tree_sitter::Node) -> Option<usize> {
        let all = || self.entries.iter().map(|entry| entry.id).zip(0..).collect();
        self.indices.get_or_init(all).get(&node.id()).copied()
    }
}

/// The start of the character that holds the byte `at`, or the end of the text.
pub(crate) fn boundary(text: &str, at: usize) -> usize {
    (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// The tree, or else the byte at which the work ran out.
fn parse(text: &str, language: &Language) -> Result<tree_sitter::Tree, usize> {
    let mut parser = Parser::new();
    parser.set_language(language).expect("the grammar is of this tree-sitter");
    let reached = Cell::new(0);
    let pieces = Cell::new(0);
    let mut reports = 0;
    let mut progress = |state: &ParseState| {
        reports += 1;
        if reports > MAX_REPORTS || pieces.get() > MAX_PIECES {
            return ControlFlow::Break(());
        }
        reached.set(state.current_byte_offset());
        ControlFlow::Continue(())
    };
    let mut read = |at: usize, _| {
        pieces.set(pieces.get() + 1);
        let piece = text.as_bytes().get(at..boundary(text, at + PIECE_BYTES));
        piece.filter(|_| pieces.get() <= MAX_PIECES).unwrap_or_default()
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let parsed = parser.parse_with_options(&mut read, None, Some(options));
    parsed.filter(|_| pieces.get() <= MAX_PIECES).ok_or(reached.get())
}

/// The nodes down to [`MAX_DEPTH`], and whether that is all of them.
fn flatten(parsed: &tree_sitter::Tree, language: &'static Language) -> (Vec<Entry>, bool) {
    let mut entries: Vec<Entry> = Vec::new();
    let mut is_all = true;
    let mut ancestors: Vec<usize> = Vec::new();
    let mut previous = None;
    let mut cursor = parsed.walk();
    loop {
        let node = cursor.node();
        let mut index = entries.len();
        entries.push(Entry {
            id: node.id(),
            kind: language.node_kind_for_id(node.kind_id()).unwrap_or("ERROR"),
            field: cursor.field_id(),
            bytes: node.byte_range(),
            parent: ancestors.last().copied(),
            previous,
            end: index + 1,
            is_named: node.is_named(),
            is_missing: node.is_missing(),
            has_error: node.has_error(),
        });
        if ancestors.len() == MAX_DEPTH {
            is_all &= node.child_count() == 0;
        } else if cursor.goto_first_child() {
            ancestors.push(index);
            previous = None;
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(parent) = ancestors.pop() else { return (entries, is_all) };
            cursor.goto_parent();
            entries[parent].end = entries.len();
            index = parent;
        }
        previous = Some(index);
    }
}
