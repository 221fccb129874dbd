//! Statements on the wrong side of the end of a block.

use std::iter::successors;

use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{after, begins_line, indent, is_deeper, removed};
use crate::tree::shapes::{BLOCKS, WHILES, body, counted, has, is_loop, statement, statements};

pub fn empty_body<'a>(head: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    without_semicolon(head).filter(|_| has_body_below(head))
}

/// The same where the layout does not tell. A `while` is often meant to have no body.
pub fn unmarked_empty_body<'a>(head: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    without_semicolon(head).filter(|_| !has_body_below(head) && !head.is_any(WHILES))
}

fn without_semicolon(head: Node<'_>) -> Option<Hit<'_>> {
    let empty = body(head).filter(|body| body.text() == ";")?;
    statement(head).next_sibling()?;
    Some(Hit::at(empty).node("keyword", head.tokens().next()?).fix([empty.replaced_by("")]))
}

fn has_body_below(head: Node) -> bool {
    let next = statement(head).next_sibling();
    next.is_some_and(|next| next.is_any(BLOCKS) || is_deeper(next, head))
}

pub fn missing_braces<'a>(head: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let first = body(head).filter(|body| !body.is_any(BLOCKS) && body.text() != ";")?;
    let is_alike = |next: &Node| match begins_line(first) {
        true => is_deeper(first, head) && indent(*next) == indent(first),
        false => begins_line(head) && next.line() == head.line() && body(*next).is_none(),
    };
    let later = successors(head.next_sibling(), |node| node.next_sibling());
    let strays: Vec<Node> = later.take_while(is_alike).collect();
    let last = strays.last().filter(|_| head.field("alternative").is_none())?;
    let bracket = head.tokens().take_while(|token| token.end() <= first.start()).last()?;
    let close = if begins_line(first) { format!("\n{}}}", indent(head)) } else { " }".into() };
    let edits = [bracket.followed_by(" {"), last.followed_by(close)];
    Some(Hit::at(strays[0]).node("keyword", head.tokens().next()?).fix(edits))
}

/// Moves the statement after a block into it.
pub fn into_block<'a>(head: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let last = *statements(body(head)?).last()?;
    let next = statement(head).next_sibling().filter(|&next| is_simple(next))?;
    let hit = Hit::at(next).with("head", head.line());
    Some(hit.fix(after(last, next.text())).fix([removed(next)]))
}

/// Moves the last statement of a block out of it. A count is last in most loops, and belongs there.
pub fn out_of_block<'a>(head: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let [_, .., last] = statements(body(head)?)[..] else { return None };
    let is_count = last.children().next().and_then(counted).is_some();
    let hit = Hit::at(last).with("head", head.line()).fix([removed(last)]);
    (is_simple(last) && !is_count).then(|| hit.fix(after(statement(head), last.text())))
}

pub fn return_in_loop<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let is_return = |node: &Node| node.tokens().next().is_some_and(|word| word.text() == "return");
    let mut hit = out_of_block(head, subject).filter(|_| is_loop(head))?;
    let last =
        hit.get("at").filter(|last| is_return(last) && !has(head, &["continue", "break"]))?;
    // Java refuses a second `return` after the first.
    if let Some(second) = statement(head).next_sibling().filter(is_return) {
        hit.edits = vec![removed(last), second.replaced_by(last.text())];
    }
    Some(hit)
}

fn is_simple(statement: Node) -> bool {
    statement.is_any(&["expression_statement", "return_statement", "break_statement"])
        && !statement.descendants().any(|node| node.is_any(BLOCKS))
}
