//! Why a name is not known where it is used.

use gridlab_syntax::Node;
use gridlab_text::suggest;

use super::meant_keyword;
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{ASSIGNMENTS, callee, enclosing_function, function_name, mentions};
use crate::tree::variables::Variable;

pub fn unquoted_direction<'a>(name: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let has_robot = subject.nodes().any(|node| node.text() == subject.word("move"));
    (has_robot && ["N", "S", "E", "W"].contains(&name.text())).then(|| Hit::at(name))
}

pub fn robots_spelling<'a>(name: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let functions = [subject.word("ask"), subject.word("move"), "display"];
    let meant = functions.into_iter().find(|function| is_respelled(function, name.text()))?;
    Some(Hit::at(name).with("meant", meant))
}

pub fn declared_earlier<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let is_ended = |variable: &Variable| variable.scope().end() <= name.start();
    let variables = mentions(name.file().root(), name.text()).filter_map(Variable::declared);
    Some(Hit::at(name).with("line", variables.filter(is_ended).last()?.name.line()))
}

pub fn declared_later<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let later = name.file().nodes().filter(|node| node.start() > name.end());
    let in_scope = |node| Variable::declared(node).filter(|found| found.scope().contains(name));
    let mut made = later.filter_map(|node| function_name(node).or(in_scope(node).map(|_| node)));
    Some(Hit::at(name).with("line", made.find(|made| made.text() == name.text())?.line()))
}

pub fn called_name<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    (callee(name.parent()?) == Some(name)).then(|| Hit::at(name))
}

/// A value that is read in a function, whose only unused parameter may be meant.
pub fn unused_parameter<'a>(name: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let function = enclosing_function(name).filter(|_| called_name(name, subject).is_none())?;
    let is_main = function_name(function)?.text() == "main";
    let is_set = mentions(function, name.text()).any(|own| {
        own.field_name() == Some("left") && own.parent().is_some_and(|set| set.is_any(ASSIGNMENTS))
    });
    let is_unused = |variable: &Variable| {
        variable.is_parameter() && mentions(function, variable.name.text()).count() == 1
    };
    let unused: Vec<Variable> = Variable::all(function).filter(is_unused).collect();
    let [only] = unused[..] else { return None };
    let meant = only.name.text();
    (!is_main && !is_set && meant != "self").then(|| Hit::at(name).with("meant", meant))
}

/// A name that the top level of its file gives a value to as well.
pub fn global_too<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let root = name.file().root();
    let mut variables = mentions(root, name.text()).filter_map(Variable::declared);
    variables.any(|variable| variable.scope() == root).then(|| Hit::at(name))
}

pub fn misspelt_name<'a>(name: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let others = subject.nodes().filter(|node| node.kind().ends_with("identifier")).map(Node::text);
    let others = others.chain([subject.word("ask"), subject.word("move")]);
    let keywords = subject.word("keywords").split_whitespace();
    let keywords = keywords.filter(|keyword| is_respelled(keyword, name.text()));
    let library = subject.word("library").split_whitespace();
    let others = others.filter(|other| !other.contains([':', '.'])).chain(library).chain(keywords);
    let keyword = || meant_keyword(name, subject).filter(|_| name.text().len() > 3);
    let meant = likeliest(name.text(), others).or_else(keyword).or_else(|| longer_name(name))?;
    Some(Hit::at(name).with("meant", meant))
}

/// The only variable at hand whose name begins with all of `name`.
fn longer_name(name: Node<'_>) -> Option<&str> {
    let earlier = Variable::all(name.file().root())
        .filter(|variable| variable.name.end() <= name.start() && variable.scope().contains(name));
    let names = earlier.map(|variable| variable.name.text());
    let mut longer = names.filter(|other| *other != name.text() && other.starts_with(name.text()));
    let first = longer.next().filter(|_| name.text().len() > 1)?;
    longer.all(|other| other == first).then_some(first)
}

/// A variable that is set and never used, and is spelled nearly as another is.
pub fn misspelt_variable<'a>(name: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let root = name.file().root();
    Variable::declared(name).filter(|variable| variable.value.is_some())?;
    if mentions(root, name.text()).any(|other| Variable::declared(other).is_none()) {
        return None;
    }
    let meant = likeliest(name.text(), Variable::all(root).map(|other| other.name.text()))?;
    Some(Hit::at(name).with("meant", meant).fix([name.replaced_by(meant)]))
}

fn likeliest<'a>(name: &str, others: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let others: Vec<&str> = others.filter(|other| *other != name).collect();
    let respelled = others.iter().copied().find(|other| is_respelled(other, name));
    // Any two short names are alike.
    respelled.or_else(|| suggest(name, others).filter(|_| name.len() > 3))
}

/// Whether two names differ, and only in capitals and underscores.
fn is_respelled(one: &str, other: &str) -> bool {
    one != other && one.replace('_', "").eq_ignore_ascii_case(&other.replace('_', ""))
}
