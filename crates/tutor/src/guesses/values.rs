//! Other numbers, characters, first values and results.

use std::collections::BTreeSet;

use gridlab_judge::Language;
use gridlab_syntax::Node;

use super::sites::{
    Hits, is_assigned_value, is_c_or_cpp, is_comparison, is_python, is_returned, is_row,
    is_sequence, may_be_whole, names_at, operation, replacements,
};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{NUMBERS, enclosing_function, function_name, has, subscript};

const MAX_OTHER_LITERALS: usize = 5;

/// A whole number that the program works with, unlike the size of an array or its exit status.
fn number(node: Node) -> Option<u32> {
    let value = Some(node).filter(|node| node.is_any(NUMBERS))?.text().parse().ok()?;
    let function = enclosing_function(node).and_then(function_name);
    let is_status = is_returned(node) && function.is_some_and(|name| name.text() == "main");
    (!is_status && !is_label(node)).then_some(value)
}

/// No two labels of a `switch` may be the same.
fn is_label(literal: Node) -> bool {
    literal.parent().is_some_and(|parent| parent.is_any(&["case_statement", "switch_label"]))
}

/// Arithmetic with 0 is no repair that anyone would write.
fn is_operand(number: Node) -> bool {
    number.parent().and_then(operation).is_some_and(|(_, sign, _)| !is_comparison(sign))
}

pub fn next_number<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let number = number(node)?;
    let others = [
        number.checked_add(1),
        number.checked_sub(1).filter(|&less| less > 0 || !is_operand(node)),
    ];
    replacements(node, others.into_iter().flatten().map(|other| other.to_string()))
}

/// The same for a fixed index, where the number counts nothing.
pub fn next_index<'a>(item: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let hits = next_number(subscript(item)?.1, subject)?;
    Some(hits.into_iter().map(|hit| hit.node("whole", item)).collect())
}

pub fn other_number<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let own = number(node)?;
    if node.parent()?.kind() == "array_declarator" {
        return replacements(node, [own.checked_mul(10).filter(|_| own <= 100_000)?.to_string()]);
    }
    let used: BTreeSet<u32> = node.file().nodes().filter_map(number).chain([0, 1]).collect();
    let mut others: Vec<String> = used
        .iter()
        .filter(|&&other| other > 0 || !is_operand(node))
        .take(MAX_OTHER_LITERALS)
        .map(u32::to_string)
        .collect();
    let is_after_sign = node.file().text()[..node.start()].ends_with('-');
    if own <= 1 && !is_after_sign && subject.source.language != Language::Rust {
        others.push("-1".into());
    }
    replacements(node, others)
}

/// What a variable begins with: nothing yet, the first item, or a value that any other beats.
pub fn other_start<'a>(value: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    if !is_assigned_value(value) || value.parent()?.child("=").is_none() {
        return None;
    }
    if is_python(subject) && value.is_any(&["list", "tuple", "dictionary", "string", "none"]) {
        return replacements(value, ["[]", "()", "0"]);
    }
    if value.kind() == "identifier" && is_python(subject) {
        return replacements(value, ["0", "[]"]);
    }
    value.is_any(NUMBERS).then_some(())?;
    let mut others: Vec<String> = match subject.source.language {
        Language::Python => vec!["float('inf')".into(), "-float('inf')".into(), "[]".into()],

        _ => vec!["2147483647".into(), "-2147483647".into()],
    };
    let lists = names_at(value, subject, |list| is_row(list, subject));
    others.extend(lists.iter().map(|list| format!("{list}[0]")));
    replacements(value, others)
}

/// What a Python function might give at `place`, the likeliest first.
pub fn results<'a>(place: Node<'a>, subject: &Subject<'a>) -> Vec<String> {
    let lists = names_at(place, subject, is_sequence);
    let mut results: Vec<String> = lists.iter().map(|list| format!("len({list})")).collect();
    results.extend(lists.iter().map(|&list| list.into()));
    results.extend(["0", "False", "True", "[]"].map(String::from));
    results.extend(names_at(place, subject, may_be_whole).into_iter().map(String::from));
    results
}

pub fn other_result<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    if node.kind() != "return_statement" || !is_python(subject) {
        return None;
    }
    let results = results(node, subject);
    let Some(value) = node.children().next() else {
        let hit = |result| Hit::at(node).fix([node.followed_by(format!(" {result}"))]);
        return Some(results.iter().map(hit).collect());
    };
    replacements(value, results)
}

pub fn other_character<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_character = |node: &Node| {
        node.is_any(&["char_literal", "character_literal"])
            || node.kind() == "string" && node.text().len() == 3
    };
    let quote =
        Some(node).filter(|node| is_character(node) && !is_label(*node))?.text().chars().next()?;
    let directions = ["N", "S", "E", "W"].map(|letter| format!("{quote}{letter}{quote}"));
    let is_robots = has(node.file().root(), &[subject.word("move")]);
    if is_robots && directions.iter().any(|direction| direction == node.text()) {
        return replacements(node, directions);
    }
    let used: BTreeSet<&str> = node.file().nodes().filter(is_character).map(Node::text).collect();
    let usual = [r"'\n'", "' '", r"'\0'"].into_iter().filter(|_| is_c_or_cpp(subject));
    replacements(node, used.into_iter().take(MAX_OTHER_LITERALS).chain(usual))
}
