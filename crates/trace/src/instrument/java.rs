//! Java: a call of `gridlab.Recorder` before each statement, with the variables that it may read.

use gridlab_judge::Source;
use gridlab_syntax::{Edit, Node};

use super::Detail;
use crate::window::Window;

const RECORDER: &str = "gridlab.Recorder";
const FUNCTIONS: [&str; 3] = ["method_declaration", "constructor_declaration", "lambda_expression"];

pub(super) fn changed(source: &Source, detail: Detail, window: Window) -> Option<Source> {
    let mut editor = Editor { detail, window, file: 0, locals: None, edits: Vec::new() };
    for (index, file) in source.files().iter().enumerate() {
        editor.file = index;
        editor.expression(file.root());
    }
    source.edited(&editor.edits)
}

#[derive(Clone)]
struct Local<'a> {
    name: &'a str,
    /// Whether javac is sure to agree that it has a value.
    is_set: bool,
}

/// Goes through the files in the order of their text, so that insertions at one byte nest rightly.
struct Editor<'a> {
    detail: Detail,
    window: Window,
    file: usize,
    /// Those in scope. None outside a function.
    locals: Option<Vec<Local<'a>>>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn before(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(node.preceded_by(text));
    }

    fn after(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(node.followed_by(text));
    }

    fn declare(&mut self, name: Option<Node<'a>>, is_set: bool) {
        let name = name.map(Node::text).filter(|name| *name != "_" && self.detail < Detail::Lines);
        if let Some((locals, name)) = self.locals.as_mut().zip(name) {
            locals.push(Local { name, is_set });
        }
    }

    /// What `work` declares and assigns is forgotten after it.
    fn scoped(&mut self, work: impl FnOnce(&mut Self)) {
        let outer = self.locals.clone();
        work(self);
        self.locals = outer;
    }

    /// The last arguments of a step.
    fn variables(&self) -> String {
        let locals = || self.locals.iter().flatten();
        let names: Vec<&str> = locals().map(|local| local.name).collect();
        let value = |local: &Local| match local.is_set {
            true => local.name.to_owned(),
            false => format!("{RECORDER}.KEPT"),
        };
        let values = locals().map(value).collect::<Vec<_>>().join(", ");
        format!("\"{}\", new java.lang.Object[] {{{values}}}", names.join(" "))
    }

    fn step(&self, site: usize, line: u32) -> String {
        format!("{RECORDER}.step({site}, {line}, {})", self.variables())
    }

    /// Any node that is no statement. It may hold functions, and the blocks of a `switch`.
    fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            kind if FUNCTIONS.contains(&kind) => self.scoped(|editor| editor.function(node)),
            "class_body" => self.scoped(|editor| {
                editor.locals = None;
                editor.inside(node);
            }),
            "block" | "switch_block_statement_group" if self.locals.is_some() => {
                self.scoped(|editor| {
                    node.children().for_each(|child| editor.statement(child, true))
                });
            }
            "catch_clause" | "switch_rule" => self.scoped(|editor| editor.inside(node)),
            "catch_formal_parameter" | "resource" => {
                self.inside(node);
                self.declare(node.field("name"), true);
            }
            "expression_statement" if is_rule_of_statement(node) && self.locals.is_some() => {
                self.body(node, String::new());
            }
            _ => self.inside(node),
        }
    }

    fn inside(&mut self, node: Node<'a>) {
        node.children().for_each(|child| self.expression(child));
    }

    fn function(&mut self, function: Node<'a>) {
        self.locals = None;
        let is_sound =
            |body: &Node| body.is_any(&["block", "constructor_body"]) && !function.has_error();
        let body = function.field("body").filter(is_sound);
        let Some(((body, opening), closing)) =
            body.and_then(|body| Some(body).zip(body.child("{")).zip(body.child("}")))
        else {
            return self.inside(function);
        };
        let name = function.field("name");
        let delegation = body.child("explicit_constructor_invocation");
        delegation.into_iter().for_each(|call| self.inside(call));

        self.locals = Some(Vec::new());
        let is_static =
            function.child("modifiers").is_some_and(|words| words.child("static").is_some());
        if name.is_some() && !is_static && self.detail < Detail::Lines {
            self.locals = Some(vec![Local { name: "this", is_set: true }]);
        }
        for parameter in function.field("parameters").into_iter().flat_map(parameter_names) {
            self.declare(Some(parameter), true);
        }
        let class = class_name(function).filter(|_| self.detail < Detail::Lines);
        let class = class.map_or("null".into(), |name| format!("{name}.class"));
        let Window { head, resume, stop, work } = self.window;
        let (file, name) = (self.file, name.map_or("<lambda>", Node::text));
        let enter = format!(
            "{RECORDER}.enter({file}, \"{name}\", {class}, {head}, {resume}, {stop}, {work})"
        );
        self.after(delegation.unwrap_or(opening), format!(" {enter}; try {{ "));

        let has_no_result =
            function.kind() == "constructor_declaration" || function.child("void_type").is_some();
        let tells_end = has_no_result && self.detail == Detail::Everything;
        for statement in body.children().filter(|&statement| Some(statement) != delegation) {
            // After `if (true)` more may follow, whatever the statement does.
            let is_last = tells_end
                && statement.next_sibling().is_none()
                && !statement.kind().ends_with("_declaration");
            self.edits.extend(is_last.then(|| statement.preceded_by("if (true) { ")));
            self.statement(statement, true);
            self.edits.extend(is_last.then(|| statement.followed_by(" }")));
        }
        if tells_end {
            let (line, variables) = (closing.line(), self.variables());
            self.before(
                closing,
                format!(" {RECORDER}.returns({line}, {RECORDER}.KEPT, {variables});"),
            );
        }
        self.before(closing, format!(" }} finally {{ {RECORDER}.leave(); }} "));
    }

    fn statement(&mut self, node: Node<'a>, may_precede: bool) {
        let is_statement = node.kind().ends_with("_statement")
            || node.is_any(&["local_variable_declaration", "switch_expression"]);
        if !is_statement {
            return self.expression(node);
        }
        let test =
            node.field("condition").filter(|_| node.is_any(&["while_statement", "do_statement"]));
        // javac knows that nothing follows `while (true)`, and must go on knowing it.
        let test = test.filter(|test| test.words().ne(["true"]));
        let is_passed_over = test.is_some() || node.is_any(&["do_statement", "try_statement"]);
        if may_precede && !is_passed_over {
            self.before(node, self.step(node.start(), node.line()) + "; ");
        }
        match node.kind() {
            "local_variable_declaration" => self.declaration(node),
            "labeled_statement" => {
                node.children().skip(1).for_each(|inner| self.statement(inner, false))
            }
            "for_statement" | "enhanced_for_statement" => {
                self.scoped(|editor| editor.for_loop(node))
            }
            "return_statement" => self.return_statement(node),
            "expression_statement" => {
                self.inside(node);
                for name in self.assign(node) {
                    self.after(node, format!(" {RECORDER}.set(\"{name}\", {name});"));
                }
            }
            "try_with_resources_statement" => self.scoped(|editor| {
                let outer = editor.locals.clone();
                for part in node.children() {
                    editor.expression(part);
                    if part.kind() == "block" {
                        editor.locals.clone_from(&outer);
                    }
                }
            }),
            "if_statement" | "while_statement" | "do_statement" => self.branches(node, test),
            _ => self.inside(node),
        }
    }

    fn declaration(&mut self, node: Node<'a>) {
        for declarator in node.fields("declarator") {
            self.inside(declarator);
            self.assign(declarator);
            self.declare(declarator.field("name"), declarator.field("value").is_some());
        }
    }

    /// Notes the variables that `node` surely gives their first value, and returns their names.
    fn assign(&mut self, node: Node<'a>) -> Vec<&'a str> {
        let may_be_skipped = |part: Node| {
            let is_lazy = part
                .parent()
                .is_some_and(|outer| outer.child("&&").or(outer.child("||")).is_some());
            is_lazy && part.field_name() == Some("right")
                || part.is_any(&[
                    "ternary_expression",
                    "lambda_expression",
                    "switch_expression",
                    "class_body",
                ])
        };
        let found = node.outermost(|part| {
            may_be_skipped(part) || part.field_name() == Some("left") && part.kind() == "identifier"
        });
        let targets = found.filter(|part| {
            part.parent().is_some_and(|outer| outer.kind() == "assignment_expression")
                && part.kind() == "identifier"
        });
        let mut assigned = Vec::new();
        for target in targets {
            if let Some(local) = self
                .locals
                .iter_mut()
                .flatten()
                .find(|local| local.name == target.text() && !local.is_set)
            {
                local.is_set = true;
                assigned.push(local.name);
            }
        }
        assigned
    }

    /// An `if`, or a loop whose `test` makes a step each time.
    fn branches(&mut self, node: Node<'a>, test: Option<Node<'a>>) {
        for part in node.children() {
            if part.field_name() != Some("condition") {
                let is_endless = node.kind() == "while_statement" && test.is_none();
                let turn = is_endless.then(|| self.step(node.start() + 1, node.line()) + ";");
                self.body(part, turn.unwrap_or_default());
                continue;
            }
            if test.is_some() {
                // With `|| true`, javac knows that it is the program's own test that ends the loop.
                self.before(
                    part,
                    format!("(({} || true) && ", self.step(part.start(), part.line())),
                );
            }
            self.expression(part);
            self.edits.extend(test.map(|_| part.followed_by(")")));
            // A `break` may leave a `do` before its test.
            if node.kind() != "do_statement" {
                self.assign(part);
            }
        }
    }

    /// The body of a loop or a branch, with the statements that `start` it.
    fn body(&mut self, body: Node<'a>, start: String) {
        self.before(body, format!("{{ {start} "));
        self.scoped(|editor| editor.statement(body, true));
        self.after(body, " }");
    }

    fn for_loop(&mut self, node: Node<'a>) {
        let Some(body) = node.field("body") else { return };
        if node.kind() == "enhanced_for_statement" {
            node.fields("value").for_each(|value| self.expression(value));
            let turn = self.step(node.start() + 1, node.line()) + ";";
            self.declare(node.field("name"), true);
            return self.body(body, turn);
        }
        let update = node.field("update");
        let turn = update.or(node.child(")"));
        for part in node.all_children().filter(|&part| part != body) {
            if Some(part) == turn {
                let comma = if update.is_some() { ", " } else { "" };
                self.before(part, self.step(part.start(), node.line()) + comma);
            }
            match part.kind() {
                "local_variable_declaration" => self.declaration(part),
                _ => self.expression(part),
            }
            if matches!(part.field_name(), Some("init" | "condition")) {
                self.assign(part);
            }
        }
        self.body(body, String::new());
    }

    /// A result is kept for a moment, so that a step can show it.
    fn return_statement(&mut self, node: Node<'a>) {
        let function = node.ancestors().find(|outer| outer.is_any(&FUNCTIONS));
        let function = function.filter(|function| function.field("dimensions").is_none());
        let result = function
            .and_then(|function| function.field("type"))
            .filter(|written| !written.text().contains('\n'));
        let result = result
            .filter(|_| self.detail == Detail::Everything && node.children().next().is_some());
        let Some(((result, keyword), end)) = result.zip(node.child("return")).zip(node.child(";"))
        else {
            return self.inside(node);
        };
        self.edits.push(keyword.replaced_by(format!("{{ {} gridlab$result = ", result.text())));
        self.inside(node);
        let (line, variables) = (node.line(), self.variables());
        let rest = format!(
            "; {RECORDER}.returns({line}, gridlab$result, {variables}); return gridlab$result; }}"
        );
        self.edits.push(end.replaced_by(rest));
    }
}

/// A lambda's one parameter may stand without a list.
fn parameter_names(list: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let alone = Some(list).filter(|list| list.kind() == "identifier");
    alone.into_iter().chain(list.children()).filter_map(|parameter| match parameter.kind() {
        "identifier" => Some(parameter),
        _ => parameter.child("variable_declarator").unwrap_or(parameter).field("name"),
    })
}

/// The name of the class whose static fields a function sees, unless that has none.
fn class_name(function: Node<'_>) -> Option<&str> {
    let bodies = ["class_body", "enum_body", "interface_body"];
    let class = function.ancestors().find(|outer| outer.is_any(&bodies))?.parent()?;
    class.field("name").filter(|_| class.kind() != "enum_constant").map(Node::text)
}

/// Whether it follows the arrow of a `switch` that is a statement, and so gives no value.
fn is_rule_of_statement(node: Node) -> bool {
    let kinds: Vec<&str> = node.ancestors().take(4).map(Node::kind).collect();
    matches!(
        kinds[..],
        ["switch_rule", _, _, "block" | "constructor_body" | "switch_block_statement_group"]
    )
}
