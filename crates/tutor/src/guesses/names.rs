//! One variable in the place of another.

use gridlab_syntax::Node;
use gridlab_text::suggest;

use super::conversions::named_in_format;
use super::sites::{
    Hits, argument_of, is_assigned_to, is_c_or_cpp, is_python, is_sequence, is_still_unset,
    is_variable_use, may_be_whole, operation, swapped, variable_of, visible,
};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{
    ASSIGNMENTS, FORS, NUMBERS, counted, function_named, has, mentions, statement, subscript,
};
use crate::tree::types::{Base, type_name, variable_type};
use crate::tree::variables::Variable;

/// Further variables than the latest few are seldom the ones that were meant.
const MAX_OTHERS: usize = 8;

fn others<'a>(
    node: Node<'a>,
    subject: &Subject<'a>,
    fits: impl Fn(Variable<'a>) -> bool,
) -> Vec<Hit<'a>> {
    let mut others = visible(node, subject);
    // `x < x` or `x = x` would only switch the line off.
    let joins_itself =
        node.parent().is_some_and(|parent| parent.child("*").or(parent.child("+")).is_some());
    let is_operand = matches!(node.field_name(), Some("left" | "right"))
        || node.parent().and_then(operation).is_some();
    let beside =
        node.next_sibling().or(node.previous_sibling()).filter(|_| is_operand && !joins_itself);
    let taken = [Some(node), beside].map(|node| node.map(Node::text));
    others.retain(|&other| !taken.contains(&Some(other.name.text())) && fits(other));
    let is_read = !is_assigned_to(node) && node.parent().is_none_or(|own| own.child("&").is_none());
    others.retain(|&other| !is_read || !is_still_unset(other, node));
    let hit = |other: Variable<'a>| Hit::at(node).fix([node.replaced_by(other.name.text())]);
    others.into_iter().take(MAX_OTHERS).map(hit).collect()
}

/// Whether `other` can stand where `own` does, and is used in the same way.
fn is_alike(own: Variable, other: Variable, subject: &Subject) -> bool {
    if is_python(subject) {
        return is_sequence(own) == is_sequence(other);
    }
    let written =
        |variable: Variable| variable.declaration.field("type").map(|name| name.text().to_owned());
    own.levels == other.levels
        && variable_type(own) == variable_type(other)
        && (written(own) == written(other) || is_c_or_cpp(subject) && variable_type(own).is_some())
}

/// Whether `other` can be changed, if `name` is.
fn may_change(name: Node, other: Variable) -> bool {
    let is_changed = is_assigned_to(name) || name.parent().and_then(counted) == Some(name);
    let head = other.declaration;
    let mut before = head.tokens().take_while(|token| token.start() < other.name.start());
    match head.is_any(&["let_declaration", "parameter", "for_expression"]) {
        true => !is_changed || before.any(|token| token.text() == "mut"),
        false => !is_changed || !before.any(|token| ["const", "final"].contains(&token.text())),
    }
}

pub fn alike<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let own = variable_of(Some(name).filter(|&name| is_variable_use(name))?, subject)?;
    // A `for` must start the variable that it tests.
    let head = name.ancestors().find(|outer| outer.is_any(FORS));
    let is_start = |head: &Node| {
        let start = head.field("initializer").or(head.field("init"));
        is_assigned_to(name) && start.is_some_and(|start| start.contains(name))
    };
    let test = head.filter(is_start).and_then(|head| head.field("condition"));
    Some(others(name, subject, |other| {
        is_alike(own, other, subject)
            && may_change(name, other)
            && test.is_none_or(|test| has(test, &[other.name.text()]))
    }))
}

pub fn unlike<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let own = variable_of(Some(name).filter(|&name| is_variable_use(name))?, subject)?;
    let is_number =
        |variable| matches!(variable_type(variable), Some((Base::Whole | Base::Real, 0)));
    let needs_whole = name.ancestors().take(3).any(|outer| subscript(outer).is_some())
        || name.ancestors().take(2).any(|outer| has(outer, &["%", "&", "switch"]));
    let converts = is_c_or_cpp(subject) && is_number(own) && !needs_whole;
    Some(others(name, subject, |other| {
        !is_alike(own, other, subject)
            && (is_python(subject) || converts && is_number(other) && may_change(name, other))
    }))
}

/// A name that Python will not find, or that has no value yet.
pub fn unknown<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    if !is_python(subject) || !is_variable_use(name) || Variable::declared(name).is_some() {
        return None;
    }
    let is_given = |other: Node| {
        let givers = ["dotted_name", "aliased_import", "lambda_parameters", "as_pattern_target"];
        other.parent().is_some_and(|parent| parent.is_any(&givers))
    };
    let is_set = |variable: &Variable| variable.name.text() == name.text();
    if visible(name, subject).iter().any(is_set)
        || function_named(name).is_some()
        || mentions(name.file().root(), name.text()).any(is_given)
    {
        return None;
    }
    let mut hits = others(name, subject, |_| true);
    let constants = ["True", "False", "None"].into_iter();
    let constants = constants.filter(|constant| constant.eq_ignore_ascii_case(name.text()));
    hits.extend(constants.map(|constant| Hit::at(name).fix([name.replaced_by(constant)])));
    // Where several names would do, the one that is spelled most alike was meant.
    let names = visible(name, subject).into_iter().map(|variable| variable.name.text());
    let meant = suggest(name.text(), names);
    hits.sort_by_key(|hit| Some(&*hit.edits[0].text) != meant);
    let way = |hit: Hit<'a>| {
        let way = format!("{} {}", name.text(), hit.edits[0].text);
        hit.way(way)
    };
    Some(hits.into_iter().map(way).collect())
}

/// Where a line has one variable twice, and another is only ever counted.
pub fn unused<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let root = name.file().root();
    let is_count = |mention: Node| {
        let mut near = mention.ancestors().take(2);
        near.any(|outer| counted(outer).is_some() && statement(outer) != outer)
    };
    let is_repeat = |other: Node| other.start() < name.start() && other.line() == name.line();
    let line = name.ancestors().take_while(|outer| outer.line() == name.line()).last()?;
    if !is_variable_use(name) || !mentions(line, name.text()).any(is_repeat) || is_count(name) {
        return None;
    }
    let own = variable_of(name, subject)?;
    let is_unread = |other: Variable| mentions(root, other.name.text()).skip(1).all(is_count);
    Some(others(name, subject, |other| is_alike(own, other, subject) && is_unread(other)))
}

pub fn for_number<'a>(number: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let fixed = ["array_declarator", "case_statement", "switch_label", "match_pattern"];
    if !number.is_any(NUMBERS) || number.parent()?.is_any(&fixed) {
        return None;
    }
    let is_status = !is_python(subject) && number.parent()?.text() == "return 0;";
    (!is_status).then(|| others(number, subject, may_be_whole))
}

/// A variable's name in quotes, where its value is meant.
pub fn quoted<'a>(literal: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    if argument_of(literal) == Some("printf") && literal.previous_sibling().is_none() {
        return named_in_format(literal, subject);
    }
    let kinds = ["string", "string_literal", "char_literal", "character_literal"];
    let name = Some(literal).filter(|node| node.is_any(&kinds))?.text().trim_matches(['"', '\'']);
    visible(literal, subject).iter().find(|variable| variable.name.text() == name)?;
    Some(vec![Hit::at(literal).with("name", name).fix([literal.replaced_by(name)]).way(name)])
}

/// A variable in the place of an item of a list.
pub fn for_item<'a>(item: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_inner = item.parent().and_then(subscript).is_some_and(|(list, _)| list == item);
    subscript(item).filter(|_| !is_assigned_to(item) && !is_inner)?;
    let own_type = type_name(item);
    let fits = |other| match own_type {
        _ if is_python(subject) => !is_sequence(other),
        Some("char") => variable_type(other) == Some((Base::Char, 0)),
        Some("real") => variable_type(other) == Some((Base::Real, 0)),
        name => may_be_whole(other) && name.is_none_or(|name| name == "whole"),
    };
    Some(others(item, subject, fits))
}

pub fn swapped_sides<'a>(assignment: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    assignment.child("=").filter(|_| assignment.is_any(ASSIGNMENTS))?;
    let value = assignment.field("right")?;
    if value.kind() != "identifier" && subscript(value).is_none() {
        return None;
    }
    Some(vec![swapped(assignment, assignment.field("left")?, value)?])
}
