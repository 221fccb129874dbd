//! Rust: a step before each statement, with the variables that may be borrowed there.
//!
//! The tree says which reads are likely to compile. rustc has the last word: a read that it
//! refuses is [barred](Barred) from the next copy.

mod barred;
mod locals;

use gridlab_judge::Source;
use gridlab_syntax::{Edit, Node};

pub(super) use self::barred::Barred;
use self::locals::{Local, Reading};
use super::{Detail, Style};
use crate::window::Window;

const RECORDER: &str = "::robot::gridlab_recorder";
const STEP: &str = "::robot::gridlab_step!(";

pub(super) fn changed(source: &Source, style: &Style, window: Window) -> Option<Source> {
    let mut editor =
        Editor { style, window, file: 0, function: None, locals: Vec::new(), edits: Vec::new() };
    for (index, file) in source.files().iter().enumerate() {
        editor.file = index;
        editor.visit(file.root());
    }
    source.edited(&editor.edits)
}

/// Goes through the files in the order of their text, so that insertions at one byte nest rightly.
struct Editor<'a> {
    style: &'a Style,
    window: Window,
    file: usize,
    /// The function or closure that it is in.
    function: Option<Node<'a>>,
    locals: Vec<Local<'a>>,
    edits: Vec<Edit>,
}

impl<'a> Editor<'a> {
    fn before(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(node.preceded_by(text));
    }

    fn after(&mut self, node: Node, text: impl Into<String>) {
        self.edits.push(node.followed_by(text));
    }

    fn inside(&mut self, node: Node<'a>) {
        node.children().for_each(|child| self.visit(child));
    }

    fn visit(&mut self, node: Node<'a>) {
        let outer = self.locals.len();
        match node.kind() {
            "function_item" | "closure_expression" => return self.function(node),
            "const_item" | "static_item" | "const_block" | "async_block" | "array_type"
            | "macro_invocation" => return,
            "struct_item" | "enum_item" => return self.derive_debug(node),
            _ if self.function.is_none() => return self.inside(node),
            "block" => self.statements(node),
            "for_expression" | "while_expression" | "loop_expression" => self.looping(node),
            "match_arm" => self.arm(node),
            "if_expression" => self.branches(node),
            "return_expression" => node.children().for_each(|result| self.result(result)),
            _ => self.inside(node),
        }
        self.locals.truncate(outer);
    }

    fn derive_debug(&mut self, item: Node) {
        let attributes =
            std::iter::successors(item.previous_sibling(), |node| node.previous_sibling());
        let mut attributes = attributes.take_while(|node| node.kind() == "attribute_item");
        let name = item.field("name").map(Node::text);
        let is_own_debug = |node: Node| {
            let names = |field| node.field(field).into_iter().flat_map(Node::words);
            node.kind() == "impl_item"
                && names("trait").any(|word| word == "Debug")
                && names("type").next() == name
        };
        let has_debug = attributes.any(|attribute| attribute.words().any(|word| word == "Debug"))
            || item.file().nodes().any(is_own_debug);
        if !has_debug && self.style.detail == Detail::Everything {
            self.before(item, "#[derive(Debug)] ");
        }
    }

    fn function(&mut self, function: Node<'a>) {
        let words = function.child("function_modifiers").into_iter().flat_map(Node::words);
        let is_plain = !words.into_iter().any(|word| matches!(word, "const" | "async"))
            && !function.has_error();
        let Some(body) = function.field("body").filter(|_| is_plain) else { return };
        let outer = (self.function.take(), std::mem::take(&mut self.locals));
        if let Some((opening, closing)) =
            body.child("{").zip(body.child("}")).filter(|_| body.kind() == "block")
        {
            self.function = Some(function);
            let Window { head, resume, stop, work } = self.window;
            let (file, name) = (self.file, function.field("name").map_or("<closure>", Node::text));
            let enter = format!(
                "{RECORDER}::enter({file}, \"{name}\", [{head}, {resume}, {stop}, {work}])"
            );
            self.after(opening, format!(" let _gridlab_call = {enter}; "));
            for parameter in function.field("parameters").into_iter().flat_map(Node::children) {
                self.declare(parameter.field("pattern").unwrap_or(parameter), parameter, body);
            }
            self.statements(body);
            if function.kind() == "function_item" && function.field("return_type").is_none() {
                let variables = self.variables(closing.start(), closing.line());
                self.before(
                    closing,
                    format!("; {STEP}return {}, {}{variables}); ", closing.start(), closing.line()),
                );
            }
        } else {
            self.visit(body);
        }
        (self.function, self.locals) = outer;
    }

    fn declare(&mut self, pattern: Node<'a>, declaration: Node<'a>, scope: Node<'a>) {
        let is_shown = |local: &Local| match self.style.detail {
            Detail::Everything => true,
            Detail::Simple => local.borrows_nothing(),
            _ => false,
        };
        let locals: Vec<Local> = Local::all(pattern, declaration, scope).filter(is_shown).collect();
        self.locals.extend(locals);
    }

    /// The last arguments of a step.
    fn variables(&mut self, site: usize, line: u32) -> String {
        let function = self.function.filter(|_| self.style.detail < Detail::Lines);
        let function = function
            .filter(|function| function.ancestors().all(|outer| outer.kind() != "mod_item"));
        let items = function.into_iter().flat_map(|function| function.file().root().children());
        let statics =
            items.filter(|item| item.kind() == "static_item").filter_map(|item| item.field("name"));
        let global = |name: Node| {
            format!(", \":{0}\" => unsafe {{ &*::std::ptr::addr_of!({0}) }}", name.text())
        };
        let mut text: String = statics.map(global).collect();
        for index in 0..self.locals.len() {
            let name = self.locals[index].name;
            if self.locals[index + 1..].iter().any(|later| later.name == name) {
                continue;
            }
            let barred = self.style.barred.at(self.file, site, name);
            text += &match self.locals[index].reading(site, line, barred) {
                Reading::Read => format!(", \"{name}\" => &{name}"),
                Reading::Kept => format!(", \"{name}\" => &{RECORDER}::Kept"),
                Reading::Unset => format!(", \"{name}\" => &{RECORDER}::Unset"),
                Reading::Gone => continue,
            };
        }
        text
    }

    fn step(&mut self, site: usize, line: u32) -> String {
        format!("{STEP}{site}, {line}{}); ", self.variables(site, line))
    }

    fn statements(&mut self, block: Node<'a>) {
        let is_body = block.parent() == self.function;
        let mut first_attribute = None;
        for node in block.children().filter(|node| !node.is_any(&["label", "empty_statement"])) {
            if node.kind() == "attribute_item" {
                first_attribute.get_or_insert(node);
                continue;
            }
            let start = first_attribute.take().unwrap_or(node);
            let is_item = node.kind().ends_with("_item")
                || node.is_any(&["use_declaration", "macro_definition"]);
            if !is_item {
                let step = self.step(node.start(), node.line());
                self.before(start, step);
            }
            match node.kind() {
                "let_declaration" => {
                    self.inside(node);
                    node.fields("pattern").for_each(|pattern| self.declare(pattern, node, block));
                }
                _ if is_body
                    && !is_item
                    && node.next_sibling().is_none()
                    && !node.text().ends_with(';') =>
                {
                    self.result(node);
                }
                _ => self.visit(node),
            }
            self.locals.iter_mut().for_each(|local| local.pass(node));
        }
    }

    /// What a function returns. A number goes through a step that shows it.
    fn result(&mut self, value: Node<'a>) {
        let written = self.function.and_then(|function| function.field("return_type"));
        let written = written.filter(|written| written.kind() == "primitive_type");
        let written = written.filter(|_| self.style.detail == Detail::Everything);
        let line = value.span().end_line;
        let call =
            written.map(|written| format!(" {RECORDER}::returned::<{}>({line}, ", written.text()));
        self.edits.extend(call.map(|call| value.preceded_by(call)));
        self.visit(value);
        self.edits.extend(written.map(|_| value.followed_by(")")));
    }

    /// What `if let` and `while let` bind in `condition`, for `scope`.
    fn bind(&mut self, condition: Option<Node<'a>>, scope: Node<'a>) {
        let parts = condition.into_iter().flat_map(|condition| match condition.kind() {
            "let_chain" => condition.children().collect(),
            _ => vec![condition],
        });
        for test in parts.filter(|part| part.kind() == "let_condition") {
            test.fields("pattern").for_each(|pattern| self.declare(pattern, test, scope));
        }
    }

    fn branches(&mut self, node: Node<'a>) {
        let outer = self.locals.len();
        node.fields("condition").for_each(|condition| self.visit(condition));
        for consequence in node.fields("consequence") {
            self.bind(node.field("condition"), consequence);
            self.visit(consequence);
        }
        self.locals.truncate(outer);
        for other in node.fields("alternative").flat_map(Node::children) {
            match other.kind() {
                "if_expression" => self.in_block(other),
                _ => self.visit(other),
            }
        }
    }

    fn looping(&mut self, node: Node<'a>) {
        let Some(body) = node.field("body") else { return };
        node.fields("value").chain(node.fields("condition")).for_each(|head| self.visit(head));
        if let Some(opening) = body.child("{") {
            let turn = self.step(node.start() + 1, node.line());
            self.after(opening, turn);
        }
        node.fields("pattern").for_each(|pattern| self.declare(pattern, node, body));
        self.bind(node.field("condition"), body);
        self.statements(body);
    }

    fn arm(&mut self, arm: Node<'a>) {
        let Some(value) = arm.field("value") else { return };
        let pattern = arm.field("pattern").and_then(|whole| whole.children().next());
        pattern.into_iter().for_each(|pattern| self.declare(pattern, arm, value));
        if value.kind() == "block" { self.visit(value) } else { self.in_block(value) }
    }

    /// Gives an expression a step of its own.
    fn in_block(&mut self, value: Node<'a>) {
        let step = self.step(value.start(), value.line());
        self.before(value, format!("{{ {step}"));
        self.visit(value);
        self.after(value, " }");
    }
}
