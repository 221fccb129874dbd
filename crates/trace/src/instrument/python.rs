//! Python's interpreter tells the lines itself. The program only gains a module of settings, which
//! makes its runner start `_recorder.py`.

use std::collections::BTreeMap;

use gridlab_judge::{Language, Source};
use gridlab_syntax::{File, Node};
use serde_json::json;

use crate::window::Window;

const SETTINGS: &str = "_gridlab_trace.py";
const COMPREHENSIONS: [&str; 4] =
    ["list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"];

pub(super) fn changed(source: &Source, window: Window) -> Option<Source> {
    let Window { head, resume, stop, work } = window;
    let lines = source.text().lines().count();
    let globals = json!(Vec::from_iter(source.files().iter().map(globals)));
    let statements = Vec::from_iter(source.files().iter().map(statements));
    let text = format!(
        "HEAD, RESUME, STOP, WORK = {head}, {resume}, {stop}, {work}\n\
         LINES = {lines}\nGLOBALS = {globals}\nSTATEMENTS = {statements:?}\n"
    );
    let mut changed = source.clone();
    changed.add_file(SETTINGS, &Source::new(SETTINGS, &text, Some(Language::Python)).ok()?);
    Some(changed)
}

/// The names that the file may give a value at its top level. Those of a driver are not among them.
fn globals(file: &File) -> Vec<&str> {
    let is_hidden = |node: Node| {
        node.is_any(&["function_definition", "class_definition", "lambda"])
            || node.is_any(&COMPREHENSIONS)
    };
    let outside = file.root().outermost(|node| is_hidden(node) || node.kind() == "identifier");
    let declarations = file.nodes().filter(|node| node.kind() == "global_statement");
    let mut names = Vec::new();
    for name in outside.chain(declarations.flat_map(Node::children)) {
        let is_plain = name.kind() == "identifier" && !name.text().starts_with("__");
        if is_plain && !names.contains(&name.text()) {
            names.push(name.text());
        }
    }
    names
}

/// The first line of its statement, for each line that the interpreter may tell more than once
/// in one run of it: in a statement of several lines, or one with a comprehension.
fn statements(file: &File) -> BTreeMap<u32, u32> {
    let mut firsts = BTreeMap::new();
    for statement in file.nodes().filter(|node| {
        let is_branch = node.kind() == "elif_clause";
        is_branch || node.parent().is_some_and(|parent| parent.is_any(&["module", "block"]))
    }) {
        let body = statement.descendants().find(|node| node.kind() == "block");
        let head = || {
            let parts = statement.descendants().filter(|node| !node.is_comment());
            parts.take_while(|&node| Some(node) != body)
        };
        let Some(last) = head().last() else { continue };
        let lines = statement.line()..=last.span().end_line;
        let has_body_in_line = body.is_some_and(|body| lines.contains(&body.line()));
        let repeats =
            lines.start() < lines.end() || head().any(|node| node.is_any(&COMPREHENSIONS));
        if repeats && !has_body_in_line {
            firsts.extend(lines.map(|line| (line, statement.line())));
        }
    }
    firsts
}
