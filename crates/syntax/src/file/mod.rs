//! A file, and the views of it: its nodes, and the outline that its grammar reads from those.

mod grammar;
mod node;
mod outline;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use self::grammar::Grammar;
pub use self::node::Node;
pub use self::outline::{Definition, DefinitionKind, Import, Outline};
use crate::tree::{Tree, boundary};
use crate::{Edit, Span, edit};

/// One file of a program. It is parsed when its tree is first asked for, and its clones share that tree.
#[derive(Clone)]
pub struct File {
    name: Arc<str>,
    path: Arc<str>,
    content: Arc<Content>,
}

struct Content {
    text: String,
    grammar: &'static Grammar,
    line_starts: OnceLock<Vec<usize>>,
    tree: OnceLock<Tree>,
}

impl Content {
    fn new(text: String, grammar: &'static Grammar) -> Arc<Self> {
        Arc::new(Self { text, grammar, line_starts: OnceLock::new(), tree: OnceLock::new() })
    }
}

impl File {
    /// A decoded file, whose lines end in `\n`. Its path is the last part of its name.
    pub fn new(name: &str, text: impl Into<String>, grammar: &'static Grammar) -> Self {
        let path = name.rsplit(['/', '\\']).next().unwrap_or(name);
        Self { name: name.into(), path: path.into(), content: Content::new(text.into(), grammar) }
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where the program looks for it, from the main file's folder, such as `shapes/square.py`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// All its text.
    pub fn text(&self) -> &str {
        &self.content.text
    }

    /// The grammar that parses it.
    pub fn grammar(&self) -> &'static Grammar {
        self.content.grammar
    }

    /// The same file under another name.
    pub fn with_name(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// The same file at another path, which is kept inside the program's folder.
    pub fn with_path(&self, path: &str) -> Self {
        let parts = path.split(['/', '\\', ':']).filter(|part| !matches!(*part, "" | "." | ".."));
        Self { path: parts.collect::<Vec<_>>().join("/").into(), ..self.clone() }
    }

    /// The same file with other text.
    pub fn with_text(&self, text: impl Into<String>) -> Self {
        Self { content: Content::new(text.into(), self.grammar()), ..self.clone() }
    }

    /// Whether its whole text is in its tree, and that has no error.
    ///
    /// A file that is not understood may still compile, and its tree still holds most of it.
    pub fn is_understood(&self) -> bool {
        self.tree().is_whole && !self.tree().entries[0].has_error
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.line_bytes(number).map(|bytes| &self.text()[bytes])
    }

    /// The bytes of a line, without its end.
    pub fn line_bytes(&self, number: u32) -> Option<Range<usize>> {
        let start = *self.line_starts().get((number as usize).checked_sub(1)?)?;
        Some(start..start + self.text()[start..].lines().next()?.len())
    }

    /// The span of a line without the spaces around it.
    pub fn line_span(&self, number: u32) -> Option<Span> {
        let bytes = self.line_bytes(number)?;
        let line = &self.text()[bytes.clone()];
        let start = bytes.end - line.trim_start().len();
        Some(self.span(start..start + line.trim().len()))
    }

    /// The line that a byte is on.
    pub fn line_at(&self, byte: usize) -> u32 {
        self.line_starts().partition_point(|&start| start <= byte) as u32
    }

    /// Where some bytes are.
    pub fn span(&self, bytes: Range<usize>) -> Span {
        let (line, column) = self.position(bytes.start);
        let (end_line, end_column) = self.position(bytes.end);
        Span { line, column, end_line, end_column }
    }

    /// The byte at a line and a column, or the line's end if it is shorter.
    pub fn byte_at(&self, line: u32, column: u32) -> Option<usize> {
        let bytes = self.line_bytes(line)?;
        let mut characters = self.text()[bytes.clone()].char_indices();
        let found = characters.nth(column.saturating_sub(1) as usize);
        Some(found.map_or(bytes.end, |(at, _)| bytes.start + at))
    }

    /// The edit that puts `text` in the place of some of its bytes.
    pub fn edit(&self, bytes: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { file: self.name().into(), bytes, text: text.into() }
    }

    /// It with those of the `edits` that name it, unless two overlap or one does not fit.
    pub fn edited(&self, edits: &[Edit]) -> Option<Self> {
        let own: Vec<&Edit> = edits.iter().filter(|edit| edit.file == self.name()).collect();
        if own.is_empty() {
            return Some(self.clone());
        }
        Some(self.with_text(edit::applied(self.text(), own)?))
    }

    pub(crate) fn tree(&self) -> &Tree {
        self.content.tree.get_or_init(|| Tree::of(self.text(), self.grammar().language()))
    }

    fn position(&self, byte: usize) -> (u32, u32) {
        let byte = boundary(self.text(), byte);
        let line = self.line_at(byte);
        let start = self.line_starts()[line as usize - 1];
        (line, self.text()[start..byte].chars().count() as u32 + 1)
    }

    fn line_starts(&self) -> &[usize] {
        let later = || self.text().match_indices('\n').map(|(at, _)| at + 1);
        self.content.line_starts.get_or_init(|| [0].into_iter().chain(later()).collect())
    }
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.path == other.path && self.text() == other.text()
    }
}

impl Eq for File {}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("File").field(&self.name).field(&self.path).field(&self.text()).finish()
    }
}
