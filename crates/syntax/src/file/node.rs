use std::fmt;
use std::iter::successors;
use std::ops::Range;

use crate::tree::Entry;
use crate::{Edit, File, Span};

/// A node of a file's tree. Its kinds and fields are those of the tree-sitter grammar.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    file: &'a File,
    entries: &'a [Entry],
    index: usize,
}

impl File {
    /// The root of its tree.
    pub fn root(&self) -> Node<'_> {
        Node { file: self, entries: &self.tree().entries, index: 0 }
    }

    /// Every node, in the order of the text.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }

    /// Its comments.
    pub fn comments(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().outermost(Node::is_comment)
    }

    /// Its names, keywords, signs and whole literals, without comments.
    pub fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().tokens()
    }

    /// The smallest node that holds these bytes.
    pub fn node_at(&self, bytes: Range<usize>) -> Node<'_> {
        let holds = |node: &Node| node.start() <= bytes.start && bytes.end <= node.end();
        let path = successors(Some(self.root()), |node| node.all_children().find(holds));
        path.last().expect("it begins with the root")
    }
}

impl<'a> Node<'a> {
    /// Such as `if_statement`, or a keyword's or a sign's own text.
    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    /// Whether it is of one of these kinds.
    pub fn is_any(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    /// Its text.
    pub fn text(self) -> &'a str {
        self.file.text().get(self.bytes()).unwrap_or_default()
    }

    /// The file that it is in.
    pub fn file(self) -> &'a File {
        self.file
    }

    /// Its bytes in that file.
    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    /// Its first byte.
    pub fn start(self) -> usize {
        self.entry().bytes.start
    }

    /// The byte after its last.
    pub fn end(self) -> usize {
        self.entry().bytes.end
    }

    /// The line on which it begins.
    pub fn line(self) -> u32 {
        self.file.line_at(self.start())
    }

    /// Its lines and columns.
    pub fn span(self) -> Span {
        self.file.span(self.bytes())
    }

    /// Whether it is more than a keyword or a sign.
    pub fn is_named(self) -> bool {
        self.entry().is_named
    }

    /// Whether it is a comment.
    pub fn is_comment(self) -> bool {
        self.is_any(&["comment", "line_comment", "block_comment"])
    }

    /// Whether it is a string or a character.
    pub fn is_literal(self) -> bool {
        self.is_named() && self.is_any(self.file.grammar().literals)
    }

    /// Whether it is text that the parser could not place.
    pub fn is_error(self) -> bool {
        self.kind() == "ERROR"
    }

    /// Whether it is not in the text, and the parser supposed it.
    pub fn is_missing(self) -> bool {
        self.entry().is_missing
    }

    /// Whether it or a descendant is an error or missing.
    pub fn has_error(self) -> bool {
        self.entry().has_error
    }

    /// Whether `other` is it or a descendant.
    pub fn contains(self, other: Self) -> bool {
        std::ptr::eq(self.entries, other.entries)
            && (self.index..self.entry().end).contains(&other.index)
    }

    /// Its first child in the field `name`.
    pub fn field(self, name: &str) -> Option<Self> {
        self.fields(name).next()
    }

    /// All its children in the field `name`.
    pub fn fields(self, name: &str) -> impl Iterator<Item = Self> {
        self.all_children().filter(move |child| child.field_name() == Some(name))
    }

    /// The field of its parent that it fills.
    pub fn field_name(self) -> Option<&'static str> {
        self.file.grammar().language().field_name_for_id(self.entry().field?.get())
    }

    /// Its named children, without comments.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.all_children().filter(|child| child.is_named() && !child.is_comment())
    }

    /// Its children with the keywords, signs and comments.
    pub fn all_children(self) -> impl Iterator<Item = Self> + Clone {
        let first = (!self.is_leaf()).then(|| self.at(self.index + 1));
        successors(first, |child| child.after())
    }

    /// Its first child of this kind, which may be a keyword or a sign.
    pub fn child(self, kind: &str) -> Option<Self> {
        self.all_children().find(|child| child.kind() == kind)
    }

    /// It and all that is in it, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// Those of its descendants that are wanted and are inside no other that is.
    pub fn outermost(self, is_wanted: impl Fn(Self) -> bool) -> impl Iterator<Item = Self> {
        let mut next = self.index;
        std::iter::from_fn(move || {
            let mut rest = (next..self.entry().end).map(|index| self.at(index));
            let found = rest.find(|&node| is_wanted(node))?;
            next = found.entry().end;
            Some(found)
        })
    }

    /// Its names, keywords, signs and whole literals, without comments.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        let leaves =
            self.outermost(|node| node.is_leaf() || node.is_literal() || node.is_comment());
        leaves.filter(|node| !node.is_comment() && !node.text().trim().is_empty())
    }

    /// The node that holds it.
    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// Its parent, and so on to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        successors(self.parent(), |node| node.parent())
    }

    /// The next of its parent's [`children`](Self::children).
    pub fn next_sibling(self) -> Option<Self> {
        let mut later = successors(self.after(), |node| node.after());
        later.find(|node| node.is_named() && !node.is_comment())
    }

    /// The one before it of its parent's [`children`](Self::children).
    pub fn previous_sibling(self) -> Option<Self> {
        let before = |node: &Self| node.entry().previous.map(|index| self.at(index));
        successors(before(&self), before).find(|node| node.is_named() && !node.is_comment())
    }

    /// The edit that puts `text` in its place.
    pub fn replaced_by(self, text: impl Into<String>) -> Edit {
        self.file.edit(self.bytes(), text)
    }

    /// The edit that puts `text` just before it.
    pub fn preceded_by(self, text: impl Into<String>) -> Edit {
        self.file.edit(self.start()..self.start(), text)
    }

    /// The edit that puts `text` just after it.
    pub fn followed_by(self, text: impl Into<String>) -> Edit {
        self.file.edit(self.end()..self.end(), text)
    }

    /// The edit that puts spaces in its place, so that all else keeps its line and its byte.
    pub fn blanked(self) -> Edit {
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        self.replaced_by(self.text().bytes().map(blank).collect::<String>())
    }

    pub(crate) fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    fn entry(self) -> &'a Entry {
        &self.entries[self.index]
    }

    fn is_leaf(self) -> bool {
        self.entry().end == self.index + 1
    }

    fn after(self) -> Option<Self> {
        let next = self.entry().end;
        (next < self.parent()?.entry().end).then(|| self.at(next))
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.entries, other.entries) && self.index == other.index
    }
}

impl Eq for Node<'_> {}

/// Its named descendants, as a query would match them.
impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}", self.kind())?;
        for child in self.children() {
            match child.field_name() {
                Some(field) => write!(f, " {field}: {child:?}")?,
                None => write!(f, " {child:?}")?,
            }
        }
        write!(f, ")")
    }
}
