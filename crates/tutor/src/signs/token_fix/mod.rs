//! What a syntax error is: the likeliest edit of one token after which the grammar reads the code.

mod edits;
mod excerpt;
#[cfg(test)]
mod tests;

use gridlab_syntax::{File, Node};

use self::edits::TokenEdit;
use self::excerpt::Excerpt;
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::rule::TokenFix;

/// How much text may be parsed for one excerpt: a few tenths of a second.
const MAX_PARSED_BYTES: usize = 600_000;
/// How many tokens on either side of the blamed one may be edited.
const REACH: usize = 30;

/// The tokens of a file, and those among them that may be edited.
struct Window<'a> {
    tokens: Vec<Node<'a>>,
    first: usize,
    blamed: usize,
    /// The index after the last.
    end: usize,
}

impl<'a> Window<'a> {
    /// Where a compiler blames a gap, `blamed` is the token after it, which may be on a later line.
    fn new(subject: &Subject, file: &'a File, line: u32, blamed: Option<Node>) -> Option<Self> {
        let tokens: Vec<Node> = file.tokens().collect();
        let blamed = tokens.iter().position(|&token| Some(token) == blamed).unwrap_or(tokens.len());
        // Only a `;` ends a statement there, so the mistake may be on the line before.
        let runs_on = !subject.dialect.statement_end.is_empty();
        let before = tokens.get(blamed.saturating_sub(1))?.line();
        let first_line = if runs_on { before.min(line) } else { line };
        let first = tokens.partition_point(|token| token.line() < first_line);
        let line_end = tokens.partition_point(|token| token.line() <= line);
        let end = line_end.min(blamed + if subject.dialect.blames_early { REACH } else { 1 });
        let first = first.max(blamed.saturating_sub(REACH));
        (first < end).then_some(Self { tokens, first, blamed, end })
    }

    /// The token before the gap with this index, if it is on the same line as the one after it.
    fn beside(&self, gap: usize) -> Option<Node<'a>> {
        let before = self.tokens[gap.checked_sub(1)?];
        (before.span().end_line == self.tokens.get(gap)?.line()).then_some(before)
    }
}

/// None if the grammar finds no fault there, or if no one edit is enough.
pub(super) fn find<'a>(
    subject: &Subject,
    file: &'a File,
    line: u32,
    blamed: Option<Node<'a>>,
) -> Option<(TokenFix, Hit<'a>)> {
    let window = Window::new(subject, file, line, blamed).filter(|_| subject.is_searched)?;
    let excerpts = Excerpt::of(&window, subject);
    if excerpts.iter().any(|excerpt| excerpt.is_read_with(None)) {
        return None;
    }
    let edits = edits::of(&window, subject);
    let fitting = |excerpt: &Excerpt| {
        let mut tried = edits.iter().take(MAX_PARSED_BYTES / excerpt.size().max(1));
        tried.find(|tried| excerpt.is_read_with(Some(&tried.edit)))
    };
    excerpts.iter().find_map(fitting).map(|TokenEdit { fix, hit, .. }| (*fix, hit.clone()))
}
