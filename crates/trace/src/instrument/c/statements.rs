//! The steps of a function's statements.

use gridlab_syntax::Node;

use super::Editor;
use super::functions::plain_result_type;
use crate::instrument::Detail;

/// What holds statements one after another, without being a scope.
const SEQUENCES: [&str; 8] = [
    "case_statement",
    "labeled_statement",
    "attributed_statement",
    "preproc_if",
    "preproc_ifdef",
    "preproc_else",
    "preproc_elif",
    "preproc_elifdef",
];

fn step_at(site: usize, line: u32) -> String {
    format!("gridlab_step({site}, {line})")
}

fn is_statement(node: Node) -> bool {
    node.kind().ends_with("_statement") || node.is_any(&["declaration", "for_range_loop"])
}

/// Whether what follows it is surely a new statement. A macro may be the head of a loop.
fn ends_soundly(node: Node) -> bool {
    let last = node.descendants().rfind(|part| !part.is_comment());
    !node.is_error() && last.is_some_and(|last| !last.is_missing() && last.is_any(&[";", "}", ":"]))
}

/// Whether a statement may be put just before `node`.
fn begins_soundly(node: Node) -> bool {
    let Some(previous) = node.previous_sibling() else { return true };
    // The value of a `case`, a label, or the condition of an `#if`.
    previous.field_name().is_some()
        || previous.kind().starts_with("preproc")
        || ends_soundly(previous)
}

impl Editor<'_> {
    /// Those of a block, or of a part of one.
    pub(super) fn statements(&mut self, block: Node) {
        // Nothing runs before the first `case`.
        let is_switch = block.parent().is_some_and(|parent| parent.kind() == "switch_statement");
        for child in block.children() {
            self.statement(child, !is_switch && begins_soundly(child));
        }
    }

    fn statement(&mut self, node: Node, may_precede: bool) {
        if node.is_any(&SEQUENCES) || node.kind() == "compound_statement" {
            return self.statements(node);
        }
        if node.kind() == "function_definition" {
            // A macro's block, or else gcc's function inside a function.
            return node.field("body").into_iter().for_each(|body| self.statements(body));
        }
        if !is_statement(node) {
            return self.outside_statements(node);
        }
        let test =
            node.field("condition").filter(|_| node.is_any(&["while_statement", "do_statement"]));
        let test = test.filter(|test| !test.has_error() && test.child("declaration").is_none());
        let is_passed_over = node.is_any(&["do_statement", "try_statement"])
            || test.is_some()
            || matches!(node.text(), ";");
        if may_precede && !is_passed_over {
            self.before(node, format!("{}; ", step_at(node.start(), node.line())));
        }
        match node.kind() {
            "for_statement" | "for_range_loop" => self.for_loop(node),
            "return_statement" if may_precede => self.return_statement(node),
            "declaration" => {
                self.inside(node);
                let scope = node.ancestors().find(|outer| outer.kind() == "compound_statement");
                if let Some(scope) = scope.filter(|_| may_precede) {
                    self.after(node, self.declarations(node, node.end()..scope.end()));
                }
            }
            _ => self.parts(node, test),
        }
    }

    /// The parts of a statement that is no `for`. A loop's `test` makes a step each time.
    fn parts(&mut self, node: Node, test: Option<Node>) {
        for part in node.children() {
            if let Some(bracket) =
                test.filter(|&test| test == part).and_then(|test| test.child("("))
            {
                self.after(bracket, format!("{}, ", step_at(part.start(), part.line())));
            }
            if part.is_any(&["else_clause", "catch_clause"]) {
                self.parts(part, None);
            } else if is_statement(part) {
                self.body(part, String::new());
            } else {
                self.outside_statements(part);
            }
        }
    }

    /// The body of a loop or a branch, with the statements that `start` it.
    fn body(&mut self, body: Node, start: String) {
        let is_whole =
            ends_soundly(body) && body.previous_sibling().is_none_or(|head| !head.is_error());
        let needs_braces = is_whole && (body.kind() != "compound_statement" || !start.is_empty());
        if needs_braces {
            self.before(body, format!("{{{start} "));
        }
        self.statement(body, needs_braces);
        if needs_braces {
            self.after(body, " }");
        }
    }

    fn for_loop(&mut self, node: Node) {
        let Some(body) = node.field("body") else { return self.inside(node) };
        let head = || node.all_children().filter(move |&part| part != body);
        let is_sound = !head().any(|part| part.has_error() || part.is_missing());
        let closing = head().filter(|part| part.kind() == ")").last();
        let update = node.field("update");
        let turn = update.or(closing).filter(|_| is_sound && node.kind() == "for_statement");
        for part in head() {
            if Some(part) == turn {
                let comma = if update.is_some() { ", " } else { "" };
                self.before(part, step_at(part.start(), node.line()) + comma);
            }
            self.outside_statements(part);
        }
        let start = match (turn, node.field("initializer")) {
            (Some(_), Some(first)) if first.kind() == "declaration" => {
                self.declarations(first, first.end()..node.end())
            }
            (Some(_), _) => String::new(),
            (None, _) => {
                let own = self.declarations(node, body.start()..node.end());
                format!(" {};{own}", step_at(node.start() + 1, node.line()))
            }
        };
        self.body(body, start);
    }

    /// A number that is returned is kept for a moment, so that a step can show it.
    fn return_statement(&mut self, node: Node) {
        let function = node
            .ancestors()
            .find(|outer| outer.is_any(&["function_definition", "lambda_expression"]));
        let value = node.children().next().filter(|value| value.kind() != "initializer_list");
        let is_wanted = self.detail == Detail::Everything && !node.has_error() && value.is_some();
        let result = function.filter(|_| is_wanted).and_then(plain_result_type);
        let Some(((result, keyword), end)) = result.zip(node.child("return")).zip(node.child(";"))
        else {
            return self.inside(node);
        };
        self.edits.push(keyword.replaced_by(format!("{{ {result} gridlab_result = (")));
        self.inside(node);
        let (site, line) = (node.start(), node.line());
        let value = "&gridlab_result, \"\", GRIDLAB_LEAF(gridlab_result), sizeof gridlab_result";
        let rest = format!("); gridlab_return({site}, {line}, {value}); return gridlab_result; }}");
        self.edits.push(end.replaced_by(rest));
    }
}
