//! Statements that were left out.

use gridlab_syntax::Node;

use super::sites::{
    Hits, is_assigned_to, is_assigned_value, is_c_or_cpp, is_python, is_sequence, is_variable_use,
    line_ender, may_be_whole, names_at, prints, variable_of, visible,
};
use super::values::results;
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{after, before, begins_line};
use crate::tree::shapes::{
    FORS, IFS, NUMBERS, body, counted, enclosing_function, function_name, has, is_loop,
    is_statement, mentions, names, statement, statements,
};
use crate::tree::types::{Base, variable_type};
use crate::tree::variables::Variable;

/// Whether `value` is a number, a text or a truth value, as it is written down.
fn is_constant(value: Node) -> bool {
    let unsigned = value.children().last().filter(|_| value.kind().starts_with("unary"));
    let value = unsigned.unwrap_or(value);
    value.is_literal()
        || value.is_any(NUMBERS)
        || value.is_any(&["true", "false", "boolean_literal"])
}

/// The statements of a Python function, without what does nothing.
pub(super) fn own_statements<'a>(function: Node<'a>, subject: &Subject) -> Option<Vec<Node<'a>>> {
    function_name(function).filter(|_| is_python(subject))?;
    let mut all = statements(function.field("body")?);
    let is_prose = |node: &Node| node.tokens().all(Node::is_literal);
    all.retain(|node| node.kind() != "pass_statement" && !is_prose(node) && begins_line(*node));
    Some(all)
}

pub fn final_return<'a>(function: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let last = own_statements(function, subject)?.pop()?;
    let end = last.tokens().last().filter(|_| last.kind() != "return_statement")?;
    let name = function_name(function)?;
    let hit = |result| Hit::at(name).fix(after(last, &format!("return {result}")));
    Some(results(end, subject).iter().map(hit).collect())
}

/// A variable that is used before anything gives it a value.
pub fn first_value<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    if is_c_or_cpp(subject) {
        let variable = Variable::declared(name).filter(|variable| variable.value.is_none())?;
        let is_local = is_statement(variable.declaration) && name.parent()? == variable.declaration;
        variable_type(variable).filter(|_| is_local)?;
        let hit = |value| Hit::at(name).fix([name.followed_by(format!(" = {value}"))]);
        return Some(vec![hit(0).way("zero"), hit(1)]);
    }
    (is_python(subject) && is_variable_use(name)).then_some(())?;
    let scope = enclosing_function(name).unwrap_or(name.file().root());
    let top = name.ancestors().find(|outer| {
        outer.parent().is_some_and(|block| block == scope || scope.field("body") == Some(block))
    })?;
    let is_first = mentions(scope, name.text()).next() == Some(name);
    let is_set_at_once = is_assigned_to(name)
        && name.parent()?.parent() == Some(top)
        && counted(name.parent()?).is_none();
    let is_known = visible(top, subject).iter().any(|known| known.name.text() == name.text());
    (is_first && !is_set_at_once && !is_known && begins_line(top)).then_some(())?;
    let firsts = names_at(top, subject, is_sequence).into_iter().map(|list| format!("{list}[0]"));
    let values = ["0", "[]", "False", "()", "True", "1", "''"].map(String::from).into_iter();
    let hit = |value| Hit::at(name).fix(before(top, &format!("{} = {value}", name.text())));
    Some(values.chain(firsts).map(hit).collect())
}

/// A count, a sum or a flag that a loop takes over from an earlier loop or round.
pub fn fresh_start<'a>(head: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    is_loop(head).then_some(())?;
    let is_repeated = head.ancestors().any(is_loop);
    let carried = |node: Node<'a>| {
        let name = node.field("left").filter(|&name| is_assigned_to(name) && !is_loop(node))?;
        let value = node.field("right")?;
        let is_flag = is_repeated && is_constant(value);
        (is_flag || mentions(value, name.text()).next().is_some()).then_some(name)
    };
    let changed = body(head)?.descendants().filter_map(|node| counted(node).or(carried(node)));
    let mut counts: Vec<Node> = changed.collect();
    counts.sort_by_key(|count| count.text());
    counts.dedup_by_key(|count| count.text());
    let known = names_at(head, subject, |variable| !is_sequence(variable));
    let end = &subject.dialect.statement_end;
    let hits = |count: Node<'a>| {
        let first = Variable::seen_from(head, count.text()).and_then(|variable| variable.value);
        let first = first.filter(|&value| is_constant(value));
        let mut values = vec![first.map_or("0", Node::text)];
        values.extend(first.filter(|own| own.is_any(NUMBERS) && own.text() != "0").map(|_| "0"));
        values.into_iter().map(move |value| {
            let reset = before(statement(head), &format!("{} = {value}{end}", count.text()));
            Hit::at(count).with("head", head.line()).fix(reset)
        })
    };
    Some(counts.into_iter().filter(|count| known.contains(&count.text())).flat_map(hits).collect())
}

/// A difference or a product of which only the size counts.
pub fn drop_sign<'a>(value: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    (is_assigned_value(value) && has(value, &["-", "*"]) && !is_constant(value)).then_some(())?;
    let whole =
        value.ancestors().find(|&outer| is_statement(outer)).filter(|&own| !is_loop(own))?;
    let target = value.parent()?.children().next().filter(|name| name.kind() == "identifier")?;
    let known = variable_type(variable_of(target, subject)?);
    let name = target.text();
    let turned = match known {
        _ if is_python(subject) => format!("{name} = abs({name})"),
        Some((Base::Whole | Base::Real, 0)) if !has(whole, &["const", "final"]) => {
            format!("if ({name} < 0) {name} = -{name};")
        }
        _ => return None,
    };
    Some(vec![Hit::at(target).fix(after(whole, &turned))])
}

pub fn leave_loop<'a>(test: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let block = match test.kind() {
        "elif_clause" => test.field("consequence"),
        "else_clause" => test.children().next().filter(|block| !block.is_any(IFS)),
        _ => body(test).filter(|_| test.is_any(IFS)),
    };
    let last = statements(block?).pop()?;
    let head = test.ancestors().find(|&outer| is_loop(outer))?;
    let is_left = ["return", "break", "continue"].contains(&last.tokens().next()?.text());
    let hit = |word| {
        let leave = after(last, &format!("{word}{}", subject.dialect.statement_end));
        Hit::at(last).with("head", head.line()).fix(leave)
    };
    (!is_left).then(|| ["break", "continue"].map(hit).into())
}

/// The end of a line, after something that prints.
pub fn new_line<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_branch = node.ancestors().take(2).any(|outer| outer.is_any(IFS));
    let is_placed = node.descendants().any(prints) || is_branch && node.next_sibling().is_none();
    (is_statement(node) && is_placed && node.kind().ends_with("_statement")).then_some(())?;
    let print = line_ender(subject);
    let is_left = ["return", "break", "continue"].contains(&node.tokens().next()?.text());
    let edits = if is_left { before(node, print) } else { after(node, print) };
    Some(vec![Hit::at(node.tokens().next()?).fix(edits)])
}

/// A variable of a loop's head goes one further, at the end of the loop or of a branch in it.
pub fn count_step<'a>(head: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    // A `for` has a step of its own, and a second one would only move its end.
    let block = body(head).filter(|_| !head.is_any(FORS))?;
    let last = statements(block).pop()?;
    let round = [head].into_iter().chain(head.ancestors()).find(|&outer| is_loop(outer))?;
    let is_left = ["return", "break", "continue"].contains(&last.tokens().next()?.text());
    let test = round.field("condition").filter(|_| !is_left)?;
    let is_count = |name: &Node<'a>| variable_of(*name, subject).is_some_and(may_be_whole);
    let end = &subject.dialect.statement_end;
    let hits = names(test).filter(is_count).take(2).flat_map(|name| {
        ["+=", "-="].map(|sign| {
            let step = after(last, &format!("{} {sign} 1{end}", name.text()));
            Hit::at(last).node("name", name).fix(step)
        })
    });
    Some(hits.collect())
}
