//! Variables that a loop tests or counts.

use gridlab_messages::Message;
use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{before, removed};
use crate::tree::shapes::{
    ASSIGNMENTS, NUMBERS, WHILES, body, callee, counted, counts, has, is_loop, mentions, names,
    statement, statements,
};
use crate::tree::variables::Variable;

/// Functions that change none of their arguments, and do not end the program.
const HARMLESS: &[&str] =
    &["print", "printf", "println", "display", "len", "append", "push_back", "add"];

/// Whether `scope` calls only what is harmless or among `others`, and never leaves early.
pub fn is_self_contained(scope: Node, others: &[&str]) -> bool {
    let mut called = scope.descendants().filter_map(callee).map(Node::text);
    called.all(|name| HARMLESS.contains(&name) || others.contains(&name))
        && !has(scope, &["break", "return", "goto", "throw", "raise", "yield", "panic"])
}

pub fn stuck_loop<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let condition = head.field("condition").filter(|_| head.is_any(WHILES))?;
    let mut tested: Vec<&str> = names(condition).map(Node::text).collect();
    tested.retain(|name| *name != "len");
    tested.sort_unstable();
    tested.dedup();
    let is_only_read = |mention: Node| {
        mention.parent().is_some_and(|parent| match parent.kind() {
            "binary_expression" => parent.child(">>").is_none(),
            "binary_operator"
            | "comparison_operator"
            | "boolean_operator"
            | "not_operator"
            | "argument_list"
            | "arguments"
            | "token_tree"
            | "subscript_argument_list"
            | "condition_clause"
            | "parenthesized_expression" => true,
            _ => matches!(mention.field_name(), Some("right" | "index" | "subscript")),
        })
    };
    let is_fixed = |name: &&str| {
        Variable::seen_from(head, name).is_some() && mentions(head, name).all(is_only_read)
    };
    let is_stuck = !tested.is_empty() && is_self_contained(head, &[subject.word("move")]);
    let names = Message::one_of(tested.iter().map(Message::verbatim));
    (is_stuck && tested.iter().all(is_fixed)).then(|| Hit::at(condition).with("names", names))
}

/// A count that is started inside the loop that counts it.
pub fn restarted_count<'a>(head: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let block = body(head).filter(|_| is_loop(head))?;
    statements(block).into_iter().find_map(|start| {
        let assignment = start.children().next().filter(|node| node.is_any(ASSIGNMENTS));
        let (name, value) = match assignment.filter(|&node| counted(node).is_none()) {
            Some(node) => (node.field("left")?, node.field("right")?),
            None => Variable::all(start)
                .find(|variable| variable.declaration == start)
                .and_then(|variable| Some((variable.name, variable.value?)))?,
        };
        let hit = Hit::at(start).node("name", name).fix(before(statement(head), start.text()));
        (value.is_any(NUMBERS) && counts(block, name.text())).then(|| hit.fix([removed(start)]))
    })
}

/// A count that an earlier loop has counted too.
pub fn stale_count<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let name = body(head).filter(|_| is_loop(head))?.descendants().find_map(counted)?;
    let variable = Variable::seen_from(head, name.text())?;
    let first = variable.value.filter(|value| value.is_any(NUMBERS))?;
    let is_between = |node: &Node| first.end() < node.start() && node.end() <= head.start();
    let mut between = variable.scope().descendants().filter(is_between);
    between.find(|&earlier| is_loop(earlier) && counts(earlier, name.text()))?;
    let start = format!("{} = {}{}", name.text(), first.text(), subject.dialect.statement_end);
    let hit = Hit::at(head.tokens().next()?).node("name", name);
    Some(hit.fix(before(statement(head), &start)))
}
