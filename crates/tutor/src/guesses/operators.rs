//! Arithmetic with another sign, in another order, or one off.

use gridlab_judge::Language;
use gridlab_syntax::Node;

use super::sites::{
    Hits, argument_of, is_assigned_value, is_comparison, is_printing, is_python, is_returned,
    may_be_whole, names_at, operation, replacements, swapped, variable_of, wrapped,
};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{ASSIGNMENTS, callee, subscript};
use crate::tree::types::type_name;

const MAX_OFFSETS: usize = 3;

/// `^` binds more loosely than `+`, so the base is only what stands next to it.
pub fn caret<'a>(sign: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let mut base = Some(sign).filter(|sign| sign.kind() == "^")?.previous_sibling()?;
    while let Some(last) = base.field("right") {
        base = last;
    }
    let two = sign.next_sibling()?.tokens().next().filter(|power| power.text() == "2")?;
    let square = sign.file().edit(base.start()..two.end(), format!("{0} * {0}", base.text()));
    Some(vec![Hit::at(sign).node("base", base).fix([square])])
}

pub fn other_arithmetic<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let (_, sign, _) = operation(node)?;
    let is_whole = is_python(subject) || type_name(node) == Some("whole");
    let divide = if is_python(subject) { "//" } else { "/" };
    match sign.kind() {
        "*" if is_python(subject) => replacements(sign, ["+", "//", "/", "**"]),
        "*" => replacements(sign, ["+", "/"]),
        "/" | "//" if is_whole => replacements(sign, ["%", "*"]),
        "/" => replacements(sign, ["*"]),
        "%" => replacements(sign, [divide]),
        "&" => replacements(sign, ["%"]),
        _ => None,
    }
}

pub fn other_update<'a>(sign: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let parent = sign.parent()?;
    if !parent.is_any(ASSIGNMENTS) && parent.kind() != "update_expression" {
        return None;
    }
    match sign.kind() {
        "++" | "--" => replacements(sign, ["++", "--"]),
        "+=" => replacements(sign, ["=", "*="]),
        "-=" | "*=" => replacements(sign, ["=", "+="]),
        "/=" | "//=" => replacements(sign, ["%="]),
        "%=" => replacements(sign, ["/="]),
        _ => None,
    }
}

pub fn comparison_for_assignment<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let (_, sign, _) = operation(node)?;
    let is_statement = sign.kind() == "==" && node.parent()?.kind() == "expression_statement";
    replacements(Some(sign).filter(|_| is_statement)?, ["="])
}

pub fn swapped_operands<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let (left, sign, right) = operation(node)?;
    // Lists and texts are joined in an order.
    let joins = is_python(subject) && sign.kind() == "+" && right.kind() != "integer";
    let has_order = joins || ["-", "/", "//", "%"].contains(&sign.kind());
    Some(vec![swapped(node, left, right).filter(|_| has_order)?])
}

pub fn one_more<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    is_amount(node, subject).then(|| vec![wrapped(node, "", " + 1")])
}

pub fn one_less<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    is_amount(node, subject).then(|| vec![wrapped(node, "", " - 1")])
}

/// An index or a printed count, moved by another variable.
pub fn offset<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_index = node.ancestors().take(2).filter_map(subscript).any(|(_, index)| index == node);
    let is_placed = is_index || argument_of(node).is_some_and(is_printing);
    (node.kind() == "identifier" && is_placed && is_whole(node, subject)).then_some(())?;
    let mut others = names_at(node, subject, may_be_whole);
    others.retain(|&other| other != node.text());
    let moved = |other| ["+", "-"].map(|sign| wrapped(node, "", &format!(" {sign} {other}")));
    Some(others.into_iter().take(MAX_OFFSETS).flat_map(moved).collect())
}

/// Whether `node` is a whole number that is an index, a bound or a result.
fn is_amount<'a>(node: Node<'a>, subject: &Subject<'a>) -> bool {
    let Some(parent) = node.parent().filter(|_| node.is_named()) else { return false };
    let is_index = |outer: Node| subscript(outer).is_some_and(|(_, index)| index == node);
    let is_bound = |(_, sign, right): (Node, Node, Node)| {
        right == node && (is_comparison(sign) || sign.kind() == "<<")
    };
    let is_placed = node.ancestors().take(2).any(is_index)
        || parent.is_any(&["slice", "range_expression"])
        || operation(parent).is_some_and(is_bound)
        || is_returned(node)
        || is_assigned_value(node)
        || argument_of(node).is_some_and(|name| name != "len" || is_printing(name));
    is_placed && is_whole(node, subject) || is_moved_pointer(node)
}

/// The sum in C's `*(row + i)`, which is `row[i]`.
fn is_moved_pointer(node: Node) -> bool {
    let follows = |outer: Node| outer.kind() == "pointer_expression" && outer.child("*").is_some();
    node.parent().and_then(Node::parent).is_some_and(follows)
        && operation(node).is_some_and(|(_, _, right)| right.text() != "1")
}

fn is_whole<'a>(node: Node<'a>, subject: &Subject<'a>) -> bool {
    if let Some((left, sign, right)) = operation(node) {
        let is_arithmetic = ["+", "-", "*", "/", "//", "%"].contains(&sign.kind());
        let is_untyped = matches!(subject.source.language, Language::Python | Language::Rust);
        return is_arithmetic
            && right.text() != "1"
            && (type_name(node) == Some("whole") || is_untyped && is_whole(left, subject));
    }
    if node.kind() == "identifier" {
        return variable_of(node, subject).is_some_and(may_be_whole);
    }
    let counting = ["len", "strlen", "size", "length", "index", "count", "find", "int"];
    let name = callee(node).or(node.field("field"));
    name.is_some_and(|name| counting.contains(&name.text()) || type_name(node) == Some("whole"))
}
