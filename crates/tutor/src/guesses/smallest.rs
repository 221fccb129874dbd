//! The case in which a function's parameter is empty, or among the smallest numbers.

use gridlab_syntax::{Edit, Node};

use super::missing::own_statements;
use super::sites::{Hits, is_sequence, may_be_whole, operation};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{before, first_in, indent};
use crate::tree::shapes::{body, function_name, mentions, names, statements};
use crate::tree::variables::Variable;

/// A guard for a parameter that the function never tests for it.
pub fn empty_case<'a>(function: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let mut hits = Vec::new();
    for parameter in Variable::all(function.field("parameters")?) {
        if own_test(function, parameter).is_none() {
            let hit = Hit::at(parameter.name).node("function", function_name(function)?);
            hits.extend(guards(function, parameter, subject)?.map(|edits| hit.clone().fix(edits)));
        }
    }
    Some(hits)
}

/// The same where it has such a test, which is then the thing to look at.
pub fn own_empty_case<'a>(function: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let mut hits = Vec::new();
    for parameter in Variable::all(function.field("parameters")?) {
        if let Some(test) = own_test(function, parameter) {
            let hit = Hit::at(test).node("name", parameter.name);
            hits.extend(guards(function, parameter, subject)?.map(|edits| hit.clone().fix(edits)));
        }
    }
    Some(hits)
}

/// A guard in a compiled function that takes a whole number and gives one, or a truth value.
pub fn small_number<'a>(function: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let name = function_name(function).filter(|name| name.text() != "main")?;
    let results = match function.field("type")?.text() {
        "bool" | "boolean" => ["false", "true"],
        "int" | "long" | "long long" => ["0", "1"],
        _ => return None,
    };
    let is_number = |variable: &Variable| variable.is_parameter() && may_be_whole(*variable);
    let parameter = Variable::all(function).find(is_number)?.name;
    let gives_pointer = function.child("pointer_declarator").is_some();
    let block = function.field("body").filter(|_| !gives_pointer)?;
    let hit = |(test, result)| {
        let guard = format!("if ({} {test}) return {result};", parameter.text());
        Hit::at(parameter).node("function", name).fix(first_in(block, &guard))
    };
    Some(["== 0", "< 2"].into_iter().flat_map(|test| results.map(|own| hit((test, own)))).collect())
}

/// The condition of an `if` or `elif` that asks only whether `parameter` is empty or 0.
fn own_test<'a>(function: Node<'a>, parameter: Variable<'a>) -> Option<Node<'a>> {
    let name = parameter.name.text();
    let is_nothing = |value: Node| {
        let signs: String = value.tokens().map(Node::text).collect();
        ["0", "[]", "()", "list()", "tuple()", "''", "\"\""].contains(&&*signs)
    };
    let asks = |part: Node| match operation(part) {
        Some((_, sign, value)) => ["==", "is"].contains(&sign.kind()) && is_nothing(value),
        None => part.kind() == "not_operator" && part.children().any(|own| own.text() == name),
    };
    let is_only_name = |test: Node| {
        let allowed = [name, "len", "list", "tuple"];
        let is_indexed = test.descendants().any(|part| part.kind() == "subscript");
        mentions(test, name).next().is_some()
            && !is_indexed
            && names(test).all(|own| allowed.contains(&own.text()))
    };
    let branches =
        function.descendants().filter(|own| own.is_any(&["if_statement", "elif_clause"]));
    let mut tests = branches.filter_map(|branch| branch.field("condition"));
    tests.find(|&test| is_only_name(test) && test.descendants().any(asks))
}

/// The edits that make the function begin by returning each likely result in that case.
fn guards<'a>(
    function: Node<'a>,
    parameter: Variable<'a>,
    subject: &Subject<'a>,
) -> Option<impl Iterator<Item = Vec<Edit>>> {
    let first = *own_statements(function, subject)?.first()?;
    let deeper = indent(first).strip_prefix(indent(function))?;
    let name = parameter.name.text();
    let (test, results) = match is_sequence(parameter) {
        true => (format!("len({name}) == 0"), ["0", "[]", name, "False", "True"]),
        false => (format!("{name} == 0"), ["0", "1", "[]", "False", "True"]),
    };
    // A guard that is there already is put right, and gets no second one before it.
    let own_test = own_test(function, parameter).filter(|own| own.parent() == Some(first));
    let own_result = body(first).map(statements).and_then(|all| match all[..] {
        [only] if only.kind() == "return_statement" => Some(only),
        _ => None,
    });
    Some(results.into_iter().map(move |result| match own_test.zip(own_result) {
        Some((own_test, own_result)) => {
            vec![own_test.replaced_by(&*test), own_result.replaced_by(format!("return {result}"))]
        }
        None => before(first, &format!("if {test}:\n{}{deeper}return {result}", indent(first))),
    }))
}
