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

pub fn unset_counters<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    unset_counter(name).map(Hit::at)
}

/// The name in a local `int n;`, if it is next counted, and never given a plain value.
pub fn unset_counter(name: Node) -> Option<Node> {
    let is_declared = name.parent()?.kind() == "declaration";
    let variable = Variable::declared(name).filter(|_| is_declared)?;
    let scope = variable.scope();
    let is_number = variable.declaration.field("type")?.kind().ends_with("primitive_type")
        || variable.declaration.child("sized_type_specifier").is_some();
    if scope.parent().is_none() || !is_number || has(variable.declaration, &["static", "extern"]) {
        return None;
    }
    let uses = mentions(scope, name.text()).filter(|mention| mention.start() > name.start());
    let mut uses = uses.filter_map(|mention| Some((mention, mention.parent()?)));
    let is_counted = uses.next().is_some_and(|(mention, outer)| counted(outer) == Some(mention));
    // In a loop, a value that is given further down may still come first.
    let is_set = |(mention, outer): (Node, Node)| {
        outer.is_any(ASSIGNMENTS)
            && outer.field("left") == Some(mention)
            && counted(outer).is_none()
    };
    (is_counted && !uses.any(is_set)).then_some(name)
}
