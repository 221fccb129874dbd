//! Which variables index which arrays, by the tree.

use gridlab_judge::Source;
use gridlab_syntax::Node;
use serde::Serialize;

const SUBSCRIPTS: [&str; 4] =
    ["subscript", "subscript_expression", "array_access", "index_expression"];
const FUNCTIONS: [&str; 4] =
    ["function_definition", "method_declaration", "constructor_declaration", "function_item"];
const ASSIGNMENTS: [&str; 2] = ["assignment", "assignment_expression"];
const MAX_INDEXES: usize = 2000;

/// That a function has `array[index]`, or at `dimension` 1 `array[...][index]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Index {
    file: usize,
    /// The function's first and last. None at a script's top level.
    lines: Option<[u32; 2]>,
    array: String,
    dimension: usize,
    index: String,
    is_written: bool,
}

pub(crate) fn of(source: &Source) -> Vec<Index> {
    let files = source.files().iter().enumerate();
    let all = files.flat_map(|(file, text)| text.nodes().filter_map(move |node| index(node, file)));
    let mut all: Vec<Index> = all.take(MAX_INDEXES).collect();
    all.sort();
    all.dedup();
    all
}

fn index(node: Node, file: usize) -> Option<Index> {
    let (mut array, index) = subscript(node)?;
    let mut dimension = 0;
    while let Some((outer, _)) = subscript(array) {
        array = outer;
        dimension += 1;
    }
    let function = node.ancestors().find(|outer| outer.is_any(&FUNCTIONS));
    let is_target = node.field_name() == Some("left");
    Some(Index {
        file,
        lines: function.map(|function| [function.line(), function.span().end_line]),
        array: array.tokens().filter(|token| token.is_named()).last()?.text().into(),
        dimension,
        index: variable(index)?.into(),
        is_written: is_target && node.parent()?.is_any(&ASSIGNMENTS),
    })
}

/// The list and the index of `list[index]`, or of a method that means the same.
fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    if node.is_any(&SUBSCRIPTS) {
        return node.children().next().zip(node.children().nth(1));
    }
    let (list, method) = match node.kind() {
        "method_invocation" => (node.field("object")?, node.field("name")?),
        "call_expression" => {
            let callee = node.field("function")?;
            (callee.children().next()?, callee.field("field")?)
        }
        _ => return None,
    };
    let index = node.field("arguments")?.children().next()?;
    ["at", "charAt", "get", "set"].contains(&method.text()).then_some((list, index))
}

/// The variable that `index` is, apart from brackets and casts.
fn variable(index: Node<'_>) -> Option<&str> {
    match index.kind() {
        "identifier" => Some(index.text()),
        "subscript_argument_list" | "parenthesized_expression" => {
            variable(index.children().next()?)
        }
        "cast_expression" | "type_cast_expression" => variable(index.field("value")?),
        _ => None,
    }
}

#[test]
fn each_language_tells_its_rows_and_columns() {
    for (name, text) in [
        ("a.py", "def f():\n  self.b[r][c] = b[r + 1][0]"),
        ("a.c", "void f() { p->b[r][c] = 1; }"),
        ("a.cpp", "void f() { b.at(r)[(c)] = 1; }"),
        ("a.java", "class A { void f() { b[r].charAt(c); } }"),
        ("a.rs", "fn f() { b[r as usize][c] = 1; }"),
    ] {
        let found = of(&Source::new(name, text, None).unwrap());
        let found = found.iter().map(|found| (&*found.array, found.dimension, &*found.index));
        assert_eq!(Vec::from_iter(found), [("b", 0, "r"), ("b", 1, "c")], "{name}");
    }
}
