//! What functions are given, what they give back, and whether they are called.

use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{after, before};
use crate::tree::shapes::{
    ASSIGNMENTS, NUMBERS, callee, counted, enclosing_function, function_name, function_named, has,
    mentions, names, returns_value, statement,
};
use crate::tree::types::{Base, variable_type};
use crate::tree::variables::Variable;

/// A parameter that its function only counts, which the caller never sees.
pub fn counted_copies<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let parameter = Variable::declared(name).filter(|variable| variable.is_parameter())?;
    let function = parameter.scope();
    let is_number = matches!(variable_type(parameter), Some((Base::Whole | Base::Real, 0)));
    let is_bare_count = |mention: &Node| {
        let Some(count) = mention.ancestors().take(2).find(|&outer| counted(outer).is_some())
        else {
            return false;
        };
        let is_untyped = parameter.declaration.field("type").is_none();
        let adds_number = count.descendants().last().is_some_and(|last| last.is_any(NUMBERS));
        counted(count).is_some_and(|target| target.text() == name.text())
            && statement(count) != count
            && (is_number || (is_untyped && adds_number))
    };
    let uses: Vec<Node> = mentions(function.field("body")?, name.text()).collect();
    let hit = Hit::at(*uses.first()?).node("function", function_name(function)?);
    let is_copy = name.parent()?.kind() != "reference_declarator";
    (is_copy && uses.iter().all(is_bare_count)).then(|| hit.node("parameter", name))
}

/// An assignment to a global variable's name, which is the function's first use of that name.
pub fn missing_globals<'a>(assignment: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let name = assignment.field("left").filter(|_| assignment.is_any(ASSIGNMENTS))?;
    let function = assignment.ancestors().find(|&outer| function_name(outer).is_some())?;
    let root = name.file().root();
    Variable::all(root).find(|other| other.name.text() == name.text() && other.scope() == root)?;
    let mut uses = mentions(function, name.text());
    let is_first = uses.next() == Some(name);
    let is_lost = counted(assignment).is_some() || uses.next().is_none();
    let edits =
        before(function.field("body")?.children().next()?, &format!("global {}", name.text()));
    let hit = Hit::at(name).node("function", function_name(function)?);
    (is_first && is_lost).then(|| hit.fix(edits))
}

/// A function that would give an answer, and whose name is nowhere else in the program.
pub fn never_called<'a>(function: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let name = function_name(function).filter(|_| has(function, &["display", "print"]))?;
    let root = function.parent().filter(|parent| parent.parent().is_none())?;
    if subject.nodes().any(|node| node.text() == name.text() && !function.contains(node)) {
        return None;
    }
    let is_callable = names(function.field("parameters")?).next().is_none();
    let call = after(root.children().last()?, &format!("{}()", name.text()));
    Some(Hit::at(name).fix(call.into_iter().filter(|_| is_callable)))
}

/// A call whose value is needed, of a function that returns none.
pub fn no_returned_value<'a>(call: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let name = callee(call).filter(|&name| name.parent() == Some(call))?;
    let outer = call.parent()?;
    let is_needed = match outer.field("left").filter(|_| outer.kind() == "assignment") {
        Some(target) => mentions(call.file().root(), target.text()).count() > 1,
        None => outer.is_any(&["argument_list", "binary_operator", "augmented_assignment"]),
    };
    let gives_none = is_needed && !returns_value(function_named(name)?);
    gives_none.then(|| Hit::at(call).node("function", name))
}

/// The end of a C function whose result some call uses. No other can do harm by lacking one.
pub fn result_used<'a>(end: Node<'a>, subject: &Subject<'a>) -> Option<Hit<'a>> {
    let name = function_name(enclosing_function(end)?)?;
    let is_use = |node: Node| {
        callee(node).is_some_and(|called| called.text() == name.text()) && statement(node) == node
    };
    subject.nodes().any(is_use).then(|| Hit::at(end))
}

/// A Scanner's `nextLine()` whose result is used, when its last read was of a number.
pub fn line_after_number<'a>(call: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    callee(call).filter(|name| name.text() == "nextLine" && statement(call) == call)?;
    let before_it = call.file().nodes().filter(|node| node.end() <= call.start());
    let earlier = before_it.filter_map(callee).rfind(|name| name.text().starts_with("next"))?;
    let read = earlier.ancestors().find(|outer| outer.text().ends_with(';'))?;
    let hit = Hit::at(call).node("earlier", earlier).fix(after(read, &format!("{};", call.text())));
    ["nextInt", "nextDouble", "nextLong"].contains(&earlier.text()).then_some(hit)
}
