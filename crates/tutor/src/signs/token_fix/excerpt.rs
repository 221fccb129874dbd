//! Whether the grammar reads the code round a syntax error, whatever else is wrong further down.

use std::ops::RangeInclusive;

use gridlab_syntax::{Edit, File, Node};

use super::Window;
use super::edits::ANY_NAME;
use crate::checks::{closer_of, is_keyword, open_after};
use crate::dialect::Subject;
use crate::tree::shapes::{BLOCKS, NUMBERS, enclosing_function};

pub(super) struct Excerpt<'s> {
    subject: &'s Subject<'s>,
    /// Up to the end of the window, its bytes are where the file has them.
    file: File,
    lines: RangeInclusive<u32>,
}

impl<'s> Excerpt<'s> {
    /// The file up to the end of the blamed statement, with its blocks closed; and the whole file,
    /// for a block that needs more than a bracket after it.
    pub fn of(window: &Window, subject: &'s Subject) -> [Self; 2] {
        let tokens = &window.tokens;
        let whole = without_macros(tokens);
        let statement_end = subject.dialect.statement_end.as_str();
        let is_end = |&gap: &usize| {
            let is_closed = match statement_end {
                "" => open_after(&tokens[..gap]).is_empty(),
                end => gap > window.blamed && [end, "}"].contains(&tokens[gap - 1].text()),
            };
            is_closed && window.beside(gap).is_none()
        };
        let end = (window.end..tokens.len()).find(is_end).unwrap_or(tokens.len());
        let open = open_after(&tokens[..end]);
        let braces = open.iter().filter(|opener| opener.text() == "{");
        let closers: String = braces.filter_map(|brace| closer_of(brace.text())).collect();
        let cut = format!("{}\n{closers}\n", &whole.text()[..tokens[end - 1].end()]);
        let lines = tokens[window.first].line()..=tokens[window.end - 1].line();
        [whole.with_text(cut), whole].map(|file| Self { subject, file, lines: lines.clone() })
    }

    pub fn size(&self) -> usize {
        self.file.text().len()
    }

    pub fn is_read_with(&self, edit: Option<&Edit>) -> bool {
        let Some(file) = self.file.edited(edit.cloned().as_slice()) else { return false };
        let is_amiss = |node: Node| self.lines.contains(&node.line()) && self.is_misread(node);
        file.is_understood() && !file.nodes().any(is_amiss)
    }

    /// A grammar knows no names, and allows what macros need, so it reads more than a compiler does.
    fn is_misread(&self, node: Node) -> bool {
        let is_also_variable = || {
            let is_same = |other: Node| other.kind() == "identifier" && other.text() == node.text();
            node.text().starts_with(char::is_lowercase) && node.file().nodes().any(is_same)
        };
        let does_nothing = |value: Node| {
            let idle = ["identifier", "parenthesized_expression", "string_literal"];
            value.is_any(NUMBERS) || value.is_any(&idle)
        };
        let is_in = |kinds: &[&str]| node.parent().is_some_and(|parent| parent.is_any(kinds));
        match node.kind() {
            "identifier" | "field_identifier" => is_keyword(node, self.subject),
            "type_identifier" => {
                is_keyword(node, self.subject) || node.text() == ANY_NAME || is_also_variable()
            }
            "expression_statement" => {
                let is_python = self.subject.dialect.statement_end.is_empty();
                node.children().next().is_some_and(does_nothing)
                    || !is_python && node.parent() == Some(node.file().root())
            }
            "assignment_expression" => is_in(&["let_declaration"]),
            "parenthesized_declarator" => !is_in(&["function_declarator", "array_declarator"]),
            "function_definition" => {
                node.field("declarator").is_some()
                    && node.parent().and_then(enclosing_function).is_some()
            }
            "conditional_expression" => node.children().count() < 3,
            "primitive_type" => is_in(BLOCKS),
            "macro_type_specifier" | "print_statement" => true,
            _ => false,
        }
    }
}

/// Rust's grammar takes any tokens as a macro's. So `f!(…)` is read as a call, and `vec![…]` as an array.
fn without_macros(tokens: &[Node]) -> File {
    let file = tokens[0].file();
    let is_call = |call: &&[Node]| {
        call[0].kind() == "identifier"
            && call[0].end() == call[1].start()
            && call[1].text() == "!"
            && ["(", "["].contains(&call[2].text())
    };
    let calls = tokens.windows(3).filter(is_call);
    let marks = calls.flat_map(|call| if call[2].text() == "(" { &call[1..2] } else { &call[..2] });
    let edits: Vec<Edit> = marks.map(|mark| mark.blanked()).collect();
    file.edited(&edits).unwrap_or_else(|| file.clone())
}
