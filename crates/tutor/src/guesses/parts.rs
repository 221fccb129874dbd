//! A list, an item of it, its place or its length, where another of these was meant.

use gridlab_syntax::Node;

use super::sites::{
    Hits, argument_of, is_assigned_to, is_assigned_value, is_comparison, is_printing, is_python,
    is_returned, is_row, is_variable_use, may_be_whole, names_at, operation, replacements,
    variable_of, wrapped,
};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{NUMBERS, callee, first_argument, subscript};

/// A name or an item that is read.
fn is_item(node: Node) -> bool {
    (is_variable_use(node) || node.kind() == "subscript") && !is_assigned_to(node)
}

fn is_compared(node: Node) -> bool {
    node.parent().is_some_and(|parent| parent.kind() == "comparison_operator")
}

/// A value that is returned, printed or kept, and to which `[…]` can be added.
fn is_result(node: Node) -> bool {
    let is_handed_on =
        is_returned(node) || is_assigned_value(node) || argument_of(node).is_some_and(is_printing);
    is_handed_on && node.is_any(&["identifier", "call", "subscript", "list_comprehension"])
}

pub fn part<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_placed = is_compared(node) || is_result(node) || argument_of(node).is_some();
    let parts = || ["[0]", "[1]"].map(|index| wrapped(node, "", index)).into();
    (is_python(subject) && is_item(node) && is_placed).then(parts)
}

pub fn compared_parts<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let (left, sign, right) = operation(node).filter(|_| is_python(subject))?;
    let both = |index| Hit::at(node).fix([left.followed_by(index), right.followed_by(index)]);
    (is_comparison(sign) && is_item(left) && is_item(right))
        .then(|| ["[0]", "[1]"].map(both).into())
}

/// `x` for `x[i]`, `[x]` or `f(x)`.
pub fn whole<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let only = |list: Node<'a>| list.children().next().filter(|_| list.children().count() == 1);
    let inner = match node.kind() {
        _ if !is_python(subject) => return None,
        "subscript" => subscript(node)?.0,
        "list" | "tuple" => only(node)?,
        "call" if node.parent()?.kind() != "expression_statement" => {
            only(node.field("arguments")?)?
        }
        _ => return None,
    };
    let around = [node.start()..inner.start(), inner.end()..node.end()];
    let edits = around.into_iter().filter(|bytes| !bytes.is_empty());
    Some(vec![Hit::at(node).fix(edits.map(|bytes| node.file().edit(bytes, "")))])
}

/// `list[i]` for `i`, or the other way round.
pub fn item_at<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_operand = operation(node.parent()?).is_some();
    if !is_operand && !is_returned(node) && !is_assigned_value(node) && argument_of(node).is_none()
    {
        return None;
    }
    if let Some((_, index)) = subscript(node) {
        return replacements(node, [Some(index).filter(|&index| is_variable_use(index))?.text()]);
    }
    variable_of(Some(node).filter(|&node| is_variable_use(node))?, subject)
        .filter(|&variable| may_be_whole(variable))?;
    let lists = names_at(node, subject, |list| is_row(list, subject)).into_iter().take(2);
    Some(lists.map(|list| wrapped(node, &format!("{list}["), "]")).collect())
}

/// An item where `pop` takes a place.
pub fn place_of<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_popped = is_python(subject) && argument_of(node) == Some("pop") && !node.is_any(NUMBERS);
    let call = node.ancestors().nth(1).filter(|_| is_popped)?;
    let list = call.field("function")?.field("object")?;
    Some(vec![wrapped(node, &format!("{}.index(", list.text()), ")")])
}

pub fn length<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_placed = is_compared(node) || is_returned(node) || argument_of(node) == Some("range");
    let is_name = is_python(subject) && is_placed && is_variable_use(node);
    is_name.then(|| vec![wrapped(node, "len(", ")")])
}

/// Only a list can be added to a list, and only a tuple to a tuple.
pub fn in_a_list<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let parent = node.parent().filter(|_| is_python(subject) && node.is_named())?;
    let is_added = parent.child("+").or(parent.child("+=")).is_some() && !is_assigned_to(node);
    let is_bracketed = node.is_any(&["parenthesized_expression", "tuple", "list"]);
    if is_added && is_bracketed {
        let inner = node.text().get(1..node.text().len() - 1)?.trim_end_matches([',', ' ']);
        return replacements(node, [format!("[{inner}]"), format!("({inner},)")]);
    }
    let is_one = is_item(node) || node.kind() == "call";
    let wraps = || vec![wrapped(node, "[", "]"), wrapped(node, "(", ",)")];
    (is_one && (is_added || is_returned(node) || is_assigned_value(node))).then(wraps)
}

pub fn converted<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_name = is_variable_use(node) && !is_assigned_to(node);
    let functions: &[&str] = match node.parent()?.kind() {
        _ if !is_python(subject) => return None,
        _ if is_result(node) => &["list", "tuple", "sorted", "abs", "int"],
        "comparison_operator" | "binary_operator" if is_name => &["list", "int", "str"],
        _ => return None,
    };
    Some(functions.iter().map(|function| wrapped(node, &format!("{function}("), ")")).collect())
}

/// A loop over a list's items, its places, both, or a copy of it.
pub fn looped_over<'a>(head: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_for = is_python(subject) && head.is_any(&["for_statement", "for_in_clause"]);
    let over = head.field("right").filter(|_| is_for)?;
    let ways: &[[&str; 2]] = match callee(over).map(Node::text) {
        Some("range") => {
            let list = first_argument(over).and_then(first_argument).map(Node::text);
            let mut hits = replacements(over, list)?;
            hits.push(wrapped(over, "reversed(", ")"));
            return Some(hits);
        }
        Some("len") => &[["range(", ")"]],
        _ if head.field("left")?.kind() != "identifier" => &[["enumerate(", ")"]],
        _ => &[["range(len(", "))"], ["range(", ")"], ["", "[:]"], ["", "[::-1]"], ["", "[1:]"]],
    };
    Some(ways.iter().map(|[before, after]| wrapped(over, before, after)).collect())
}

pub fn reversed<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    (is_python(subject) && is_result(node)).then(|| vec![wrapped(node, "", "[::-1]")])
}

/// Only the first so many.
pub fn cut<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    (is_python(subject) && is_result(node) && !is_assigned_value(node)).then_some(())?;
    let counts = names_at(node, subject, |count| count.is_parameter() && may_be_whole(count));
    let ends = counts.into_iter().chain(["-1"]);
    Some(ends.map(|end| wrapped(node, "", &format!("[:{end}]"))).collect())
}
