//! Tells the recorder of memory that is taken and given back, so that it knows what a pointer has.

use gridlab_syntax::{DefinitionKind, Node};

use super::Editor;

const FUNCTIONS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];

impl Editor<'_> {
    pub(super) fn heap_call(&mut self, call: Node) {
        let Some(callee) = call.field("function") else { return };
        let name = callee.text().trim_start_matches("std::");
        let is_own = || {
            let mut outlines = self.source.files().iter().map(|file| file.outline());
            outlines.any(|outline| {
                outline.find(DefinitionKind::Function, name).any(|own| own.is_complete)
            })
        };
        if FUNCTIONS.contains(&name) && !is_own() {
            self.edits.push(callee.replaced_by(format!("gridlab_{name}")));
        }
    }

    /// `new` or `delete`.
    pub(super) fn heap_operator(&mut self, node: Node) {
        if node.has_error() || node.field("placement").is_some() {
            return self.inside(node);
        }
        if node.kind() == "delete_expression" {
            let Some(operand) = node.children().last() else { return };
            self.before(operand, " gridlab_trace::gone(");
            self.outside_statements(operand);
            return self.after(operand, ")");
        }
        let is_unset = node.field("arguments").is_none();
        let length = node.field("declarator").and_then(|array| array.field("length"));
        self.before(
            node,
            if length.is_some() { "gridlab_trace::made_array(" } else { "gridlab_trace::made(" },
        );
        if let Some(length) = length {
            self.before(length, "gridlab_trace::length(");
            self.outside_statements(length);
            self.after(length, ")");
        }
        node.fields("arguments").for_each(|arguments| self.outside_statements(arguments));
        self.after(node, format!("{}, {is_unset})", if length.is_some() { "" } else { ", 1" }));
    }
}
