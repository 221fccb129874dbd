//! Conditions that test something else.

use gridlab_syntax::Node;
use gridlab_text::pattern;

use super::sites::{
    Hits, is_c_or_cpp, is_comparison, is_python, operation, replacements, swapped, wrapped,
};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{ASSIGNMENTS, has, is_loop, without_brackets};
use crate::tree::types::type_name;

/// An end mark or a sign. What comes before or after it among the characters is chance.
fn is_mark(value: Node) -> bool {
    let is_character = value.is_any(&["char_literal", "character_literal"]);
    ["EOF", "NULL"].contains(&value.text())
        || is_character && !pattern!(r"^'[0-9A-Za-z]'$").is_match(value.text())
}

fn is_logic(sign: Node) -> bool {
    ["&&", "||", "and", "or"].contains(&sign.kind())
}

pub fn other_comparison<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let (left, sign, right) = operation(node)?;
    let is_ordered = [left, right].iter().all(|&side| {
        !side.is_any(&["true", "false", "none", "null", "null_literal", "list", "tuple"])
            && type_name(side) != Some("text")
            && !is_mark(side)
    });
    (is_comparison(sign) && is_ordered).then_some(())?;
    let mut hits = replacements(sign, ["==", "!=", "<", "<=", ">", ">="])?;
    hits.extend(exact_comparison(sign, right));
    Some(hits)
}

pub fn other_membership<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let (_, sign, _) = operation(node)?;
    match sign.kind() {
        "in" => replacements(sign, ["not in", "=="]),
        "not in" => replacements(sign, ["in", "!="]),
        "is" => replacements(sign, ["==", "is not"]),
        "is not" => replacements(sign, ["!=", "is"]),
        _ => None,
    }
}

/// `>= 2` is `> 1`, and so is as near to `!= 1` as that is.
fn exact_comparison<'a>(sign: Node<'a>, number: Node<'a>) -> Option<Hit<'a>> {
    let below = number.text().parse::<u32>().ok()?.checked_sub(1)?;
    let exact = [(">=", "!="), ("<", "==")].into_iter().find(|pair| pair.0 == sign.kind())?.1;
    Some(Hit::at(sign).fix([sign.replaced_by(exact), number.replaced_by(below.to_string())]))
}

/// A test that has no sign to turn round.
pub fn negated<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_operand = operation(node.parent()?).is_some_and(|(_, sign, _)| is_logic(sign));
    let test = without_brackets(node);
    let is_plain = test.is_any(&["identifier", "call", "call_expression", "method_invocation"]);
    let not = if is_python(subject) { "not " } else { "!" };
    let is_test = is_operand || node.field_name() == Some("condition");
    (is_test && is_plain).then(|| vec![wrapped(test, not, "")])
}

pub fn needless_part<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let (left, _, right) = operation(node).filter(|&(_, sign, _)| is_logic(sign))?;
    let without = |part: Node<'a>, bytes| Hit::at(part).fix([node.file().edit(bytes, "")]);
    Some(vec![without(right, left.end()..right.end()), without(left, left.start()..right.start())])
}

pub fn parts_in_order<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let (left, _, right) = operation(node).filter(|&(_, sign, _)| is_logic(sign))?;
    // Only a part that can fail needs another before it.
    Some(vec![swapped(node, left, right).filter(|_| has(left, &["[", "/", "%", "("]))?])
}

/// `a / b == c / d`, multiplied crosswise.
pub fn quotients<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let (left, _, right) = operation(node).filter(|(_, sign, _)| sign.is_any(&["==", "!="]))?;
    let parts = |side| {
        let (above, sign, below) = operation(without_brackets(side))?;
        sign.is_any(&["/", "//"]).then(|| (above.text(), below.text()))
    };
    let ((a, b), (c, d)) = (parts(left)?, parts(right)?);
    let edits = [left.replaced_by(format!("{a} * {d}")), right.replaced_by(format!("{c} * {b}"))];
    Some(vec![Hit::at(node).fix(edits).way("crosswise")])
}

/// A loop that reads characters up to some other one, and would pass the end of the input.
pub fn end_of_input<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let (left, sign, right) = operation(node).filter(|_| is_c_or_cpp(subject))?;
    let head = node.ancestors().find(|outer| outer.field_name() == Some("condition"))?.parent()?;
    if sign.kind() != "!=" || !is_loop(head) || !has(head, &["getchar", "getc", "fgetc"]) {
        return None;
    }
    let read = without_brackets(left);
    let name = read.field("left").filter(|_| read.is_any(ASSIGNMENTS)).unwrap_or(read);
    let ends = ["EOF", r"'\n'", "' '"]
        .into_iter()
        .filter(|&end| !has(head.field("condition").unwrap_or(node), &[end]));
    let also = |end| wrapped(node, "", &format!(" && {} != {end}", name.text()));
    let mut hits: Vec<Hit> = ends.filter(|_| !has(name, &["(", "++"])).map(also).collect();
    hits.extend(replacements(right, ["EOF"])?);
    Some(hits)
}
