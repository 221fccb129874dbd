//! C and C++: calls of `gridlab_trace.h` before each statement, and after each declaration.

mod functions;
mod heap;
mod macros;
mod records;
mod statements;
mod types;

use std::collections::HashSet;

use gridlab_judge::{Language, Source};
use gridlab_syntax::{Edit, File, Node};

use self::types::Types;
use super::{Detail, Style};
use crate::window::Window;

pub(super) fn changed(source: &Source, style: &Style, window: Window) -> Option<Source> {
    let own_names = source.files().iter().flat_map(File::tokens).map(Node::text).collect();
    let expanded = macros::expanded(source);
    let types = Types::of(&expanded, style.detail);
    let mut edits = Vec::new();
    for (index, file) in expanded.files().iter().enumerate() {
        let mut editor = Editor {
            source: &expanded,
            own_names: &own_names,
            types: &types,
            detail: style.detail,
            file: index,
            edits: vec![header(file, style, window)],
        };
        editor.outside_statements(file.root());
        edits.append(&mut editor.edits);
    }
    expanded.edited(&edits)
}

/// Whether the program has memory that is filled with a mark, until it is given a value.
pub(super) fn has_unset_memory(source: &Source) -> bool {
    let is_bare = |node: Node| {
        let is_local = node.ancestors().any(|outer| outer.kind() == "compound_statement");
        is_local && node.fields("declarator").any(|part| part.kind() != "init_declarator")
    };
    source.mentions("malloc")
        || source.mentions("new")
        || source.nodes().any(|node| node.kind() == "declaration" && is_bare(node))
}

/// g++ has the lab's first header precompiled, and takes that only if nothing comes before it.
fn header(file: &File, style: &Style, window: Window) -> Edit {
    let Window { head, resume, stop, work } = window;
    let marks = u8::from(!style.zeroes);
    let first = file.root().children().next();
    let qt = first
        .filter(|item| item.kind() == "preproc_include" && item.text().contains("<QApplication>"));
    let at = qt.map_or(0, Node::end);
    let text = format!(
        "#define GRIDLAB_SETTINGS {head}, {resume}, {stop}, {work}, {marks}\n\
         #include <gridlab_trace.h>\n#line {}\n",
        file.line_at(at)
    );
    file.edit(at..at, text)
}

/// Goes through one file in the order of its text, so that insertions at one byte nest rightly.
struct Editor<'a> {
    source: &'a Source,
    /// The tokens that the student wrote outside macros. A macro's own variables are not shown.
    own_names: &'a HashSet<&'a str>,
    types: &'a Types<'a>,
    detail: Detail,
    file: usize,
    edits: Vec<Edit>,
}

impl Editor<'_> {
    fn is_cpp(&self) -> bool {
        self.source.language == Language::Cpp
    }

    fn before(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(node.preceded_by(text));
    }

    fn after(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(node.followed_by(text));
    }

    /// Changes a node that is no statement of a function: an item of the file, or an expression.
    fn outside_statements(&mut self, node: Node) {
        match node.kind() {
            "function_definition" | "lambda_expression" => return self.function(node),
            // C's grammar does not know a `main` without a type.
            "compound_statement" if functions::untyped_name(node).is_some() => {
                return self.function(node);
            }
            "new_expression" | "delete_expression" if self.detail == Detail::Everything => {
                return self.heap_operator(node);
            }
            "call_expression" if self.detail == Detail::Everything => self.heap_call(node),
            // Its address could not be taken.
            "register" => self.edits.push(node.blanked()),
            _ => {}
        }
        self.inside(node);
        if node.kind() == "field_declaration_list" {
            self.class_writer(node);
        }
        if types::is_at_top(node) {
            self.struct_writers(node);
            self.globals(node);
        }
    }

    fn inside(&mut self, node: Node) {
        node.all_children().for_each(|child| self.outside_statements(child));
    }

    fn globals(&mut self, item: Node) {
        if item.kind() == "declaration" {
            for (name, call) in self.declared(item, None) {
                let unique = format!("gridlab_global_{}_{}", self.file, name.start());
                self.after(item, format!(" GRIDLAB_AT_START({unique}, {call})"));
            }
        }
    }
}

/// A node's text on one line, without comments.
fn in_line(node: Node) -> String {
    node.tokens().map(Node::text).collect::<Vec<_>>().join(" ")
}
