//! The places of a compiled program at which it can choose between texts while it runs.

use std::ops::Range;

use gridlab_syntax::{Edit, File, Node};

use crate::tree::shapes::{BLOCKS, FUNCTIONS, callee, has, is_declaration, is_statement};
use crate::tree::types::{type_name, variable_type};
use crate::tree::variables::Variable;

/// How the choice is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// With `if` and `else`, in braces.
    Statement,
    /// As one expression. All its texts have the same type.
    Value,
    /// As the first value of a variable that has none.
    Unset,
}

/// A node, with the text that one change gives it.
#[derive(Clone)]
pub(super) struct Choice<'a> {
    pub slot: Node<'a>,
    pub form: Form,
    pub text: String,
}

/// What a change takes the place of. The edits' texts do not matter.
pub(super) struct Reach(pub Vec<Edit>);

impl Reach {
    pub fn collides(&self, other: &Self) -> bool {
        let overlap = |one: &Edit, other: &Edit| {
            one.file == other.file
                && one.bytes.start < other.bytes.end
                && other.bytes.start < one.bytes.end
        };
        self.0.iter().any(|one| other.0.iter().any(|other| overlap(one, other)))
    }
}

/// The smallest slots that together hold the `edits`. None if one lies outside every function.
pub(super) fn choices<'a>(file: &'a File, edits: &[Edit]) -> Option<Vec<Choice<'a>>> {
    let mut spans: Vec<Range<usize>> = edits.iter().map(|edit| core(file, edit)).collect();
    if !edits
        .iter()
        .all(|edit| is_balanced(&edit.text) && is_balanced(&file.text()[edit.bytes.clone()]))
    {
        // One edit opens what another closes.
        let start = spans.iter().map(|span| span.start).min()?;
        spans = vec![start..spans.iter().map(|span| span.end).max()?; edits.len()];
    }
    let slots = edits.iter().zip(&spans).map(|(edit, span)| slot(file, span, edit));
    let slots: Vec<(Node, Form)> = slots.collect::<Option<_>>()?;
    let mut choices: Vec<Choice> = Vec::new();
    for &(slot, form) in &slots {
        let is_inside = slots.iter().any(|&(outer, _)| outer != slot && outer.contains(slot));
        if is_inside || choices.iter().any(|choice| choice.slot == slot) {
            continue;
        }
        let own = edits.iter().zip(&slots).filter(|(_, (inner, _))| slot.contains(*inner));
        let within = |at: usize| at.clamp(slot.start(), slot.end()) - slot.start();
        let own: Vec<Edit> = own
            .map(|(edit, _)| {
                file.edit(within(edit.bytes.start)..within(edit.bytes.end), &edit.text)
            })
            .collect();
        choices.push(Choice {
            slot,
            form,
            text: file.with_text(slot.text()).edited(&own)?.text().into(),
        });
    }
    Some(choices)
}

/// An edit's bytes without the space round them.
fn core(file: &File, edit: &Edit) -> Range<usize> {
    let old = &file.text()[edit.bytes.clone()];
    let start = edit.bytes.end - old.trim_start().len();
    start..start + old.trim().len()
}

fn is_balanced(text: &str) -> bool {
    text.matches(['(', '[', '{']).count() == text.matches([')', ']', '}']).count()
}

fn slot<'a>(file: &'a File, span: &Range<usize>, edit: &Edit) -> Option<(Node<'a>, Form)> {
    let mut innermost = file.node_at(span.clone());
    // An insertion between two tokens belongs to the one that it does not set apart by a space.
    if span.is_empty() && edit.text.ends_with(char::is_whitespace) || edit.text == "!" {
        innermost = file.node_at(span.start..span.end.max(span.start + 1).min(file.text().len()));
    }
    // A statement that is put after a loop is no part of the loop's block, which ends there too.
    let is_put_after = |node: &Node| {
        span.is_empty()
            && edit.text.starts_with(char::is_whitespace)
            && node.end() == span.start
            && node.parent().is_some_and(|parent| parent.is_any(BLOCKS))
    };
    innermost = innermost.ancestors().find(is_put_after).unwrap_or(innermost);
    let mut outwards = [innermost].into_iter().chain(innermost.ancestors());
    let function = outwards.clone().find(|node| node.is_any(FUNCTIONS))?;
    function.field("body").filter(|body| body.contains(innermost) && !is_constant(function))?;
    outwards.find_map(|node| Some((node, form(node, edit)?)))
}

/// Whether the compiler itself may run `function`.
pub(super) fn is_constant(function: Node) -> bool {
    let is_marked =
        |part: Node| has(part, &["constexpr", "consteval"]) || part.kind() == "function_modifiers";
    function.children().filter(|part| part.field_name().is_none()).any(is_marked)
}

fn form(node: Node, edit: &Edit) -> Option<Form> {
    let parent = node.parent()?;
    if node.is_any(BLOCKS) {
        return (parent.kind() != "switch_statement").then_some(Form::Statement);
    }
    if is_statement(node) {
        return (!is_declaration(node)).then_some(Form::Statement);
    }
    if is_fixed(node) {
        return None;
    }
    if is_unset(node) {
        return edit.text.starts_with(" = ").then_some(Form::Unset);
    }
    let signs = ["<", "<=", ">", ">=", "==", "!=", "&&", "||"];
    let is_test = node.field("operator").is_some_and(|sign| signs.contains(&sign.kind()));
    let is_format = node.kind() == "string_literal"
        && node.bytes() != edit.bytes
        && parent.kind() == "argument_list"
        && node.start() < edit.bytes.start
        && edit.bytes.end < node.end();
    let is_first_value = node.field_name() == Some("value")
        && parent.is_any(&["init_declarator", "variable_declarator", "let_declaration"])
        && !node.is_any(&[
            "initializer_list",
            "argument_list",
            "array_initializer",
            "string_literal",
        ]);
    // A slot of its own lets two values of one `printf` change. Its type must stay the same.
    let is_shifted = [" + 1", " - 1"].contains(&&*edit.text)
        && parent.parent().and_then(callee).is_some_and(|name| name.text() == "printf")
        && type_name(node) == Some("whole");
    (is_test || is_format || is_first_value || is_shifted).then_some(Form::Value)
}

/// Whether the compiler needs to know its value.
fn is_fixed(node: Node) -> bool {
    let mut within = node.ancestors().take_while(|outer| !outer.is_any(BLOCKS));
    let is_fixed = |outer: Node| match is_declaration(outer) {
        true => has(outer, &["static", "const", "constexpr", "extern", "final"]),
        false => outer.is_any(&["array_declarator", "template_argument_list"]),
    };
    within.any(is_fixed)
}

/// Whether it names a local number that is declared without a value.
pub(super) fn is_unset(name: Node) -> bool {
    let is_plain = |variable: Variable| {
        variable.value.is_none()
            && name.parent() == Some(variable.declaration)
            && is_statement(variable.declaration)
            && variable
                .declaration
                .field("type")
                .is_some_and(|written| written.is_any(&["primitive_type", "sized_type_specifier"]))
            && variable_type(variable).is_some()
    };
    Variable::declared(name).is_some_and(is_plain) && !is_fixed(name)
}
