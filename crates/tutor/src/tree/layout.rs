//! Where nodes stand on their lines, and edits that keep a program's layout.

use gridlab_syntax::{Edit, File, Node};

use super::shapes::{BLOCKS, statements};

/// The spaces that begin the line on which `node` begins.
pub fn indent(node: Node<'_>) -> &str {
    let line = node.file().line(node.line()).unwrap_or_default();
    &line[..line.len() - line.trim_start().len()]
}

pub fn begins_line(node: Node) -> bool {
    let line = node.file().line_bytes(node.line()).unwrap_or_default();
    line.start + indent(node).len() == node.start()
}

/// Whether the line of `node` is indented further than that of `other`, however wide a tab is.
pub fn is_deeper(node: Node, other: Node) -> bool {
    let width = |node: Node, tab: usize| -> usize {
        indent(node).chars().map(|space| if space == '\t' { tab } else { 1 }).sum()
    };
    [4, 8].into_iter().all(|tab| width(node, tab) > width(other, tab))
}

pub fn tokens_on(file: &File, line: u32) -> Vec<Node<'_>> {
    let bytes = file.line_bytes(line).unwrap_or_default();
    file.tokens().filter(|token| bytes.contains(&token.start())).collect()
}

/// The edits that put the statement `new` before `statement`, with braces if it has none.
pub fn before(statement: Node, new: &str) -> Vec<Edit> {
    let new = format!("{new}{}", separator(statement));
    match is_bare_body(statement) {
        true => vec![statement.preceded_by(format!("{{ {new}")), statement.followed_by(" }")],
        false => vec![statement.preceded_by(new)],
    }
}

/// The edits that put the statement `new` after `statement`, with braces if it has none.
pub fn after(statement: Node, new: &str) -> Vec<Edit> {
    let new = format!("{}{new}", separator(statement));
    match is_bare_body(statement) {
        true => vec![statement.preceded_by("{ "), statement.followed_by(format!("{new} }}"))],
        false => vec![statement.followed_by(new)],
    }
}

/// The edits that put the statement `new` first in a body.
pub fn first_in(body: Node, new: &str) -> Vec<Edit> {
    match statements(body).first() {
        Some(&first) if first.text() != ";" => before(first, new),
        _ => vec![body.replaced_by(format!("{{ {new} }}"))],
    }
}

/// The edit that removes a statement, with its line if it has that to itself.
pub fn removed(statement: Node) -> Edit {
    let file = statement.file();
    let line = file.line_bytes(statement.line()).unwrap_or_default();
    match file.text()[line.clone()].trim() == statement.text() && line.start > 0 {
        true => file.edit(line.start - 1..line.end, ""),
        false => statement.replaced_by(""),
    }
}

fn separator(statement: Node) -> String {
    match begins_line(statement) {
        true => format!("\n{}", indent(statement)),
        false if statement.text().ends_with([';', '}']) => " ".into(),
        false => "; ".into(),
    }
}

/// Whether `statement` is all that a loop, an `if` or an `else` governs, without braces.
pub fn is_bare_body(statement: Node) -> bool {
    let is_body = matches!(statement.field_name(), Some("body" | "consequence" | "alternative"))
        || statement.parent().is_some_and(|parent| parent.kind() == "else_clause");
    is_body && !statement.is_any(BLOCKS)
}
