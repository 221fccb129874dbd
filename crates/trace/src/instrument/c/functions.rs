//! Functions and lambdas, and the variables that they declare.

use std::ops::Range;

use gridlab_syntax::Node;

use super::types::{Declarator, has_word};
use super::{Editor, in_line};
use crate::instrument::Detail;

/// The name before a `body` that the grammar did not take for a function's.
pub(super) fn untyped_name(body: Node<'_>) -> Option<Node<'_>> {
    let head = body.previous_sibling().filter(|_| body.parent() == Some(body.file().root()))?;
    head.tokens().next().filter(|name| name.text() == "main")
}

/// The declarator that has a function's name and parameters.
fn signature(function: Node<'_>) -> Option<Node<'_>> {
    let kinds = ["function_declarator", "abstract_function_declarator"];
    let declarator = function.field("declarator")?;
    declarator.descendants().find(|node| node.is_any(&kinds))
}

/// The type in which a `return` of `function` can keep its value for a moment.
pub(super) fn plain_result_type(function: Node) -> Option<String> {
    let written =
        function.field("type").filter(|_| function.field("declarator") == signature(function))?;
    let is_number = written.is_any(&["primitive_type", "sized_type_specifier"]);
    (is_number && written.text() != "void").then(|| in_line(written))
}

impl Editor<'_> {
    pub(super) fn function(&mut self, function: Node) {
        let untyped = untyped_name(function).filter(|_| function.kind() == "compound_statement");
        let body = function.field("body").or(untyped.map(|_| function));
        let Some(body) = body.filter(|body| body.kind() == "compound_statement") else { return };
        let is_lambda = function.kind() == "lambda_expression";
        let signature = signature(function).filter(|_| untyped.is_none());
        if signature.is_none() && !is_lambda && untyped.is_none() {
            // A macro has made a class or a namespace look like a function.
            return self.inside(body);
        }
        let mut head = function.tokens().take_while(|token| token.start() < body.start());
        let is_constant = head.any(|token| matches!(token.text(), "constexpr" | "consteval"));
        let braces = body.child("{").zip(body.child("}").filter(|brace| !brace.is_missing()));
        let is_doubtful = self.detail == Detail::SoundLines && function.has_error();
        let Some((opening, closing)) = braces.filter(|_| !is_constant && !is_doubtful) else {
            return;
        };
        if untyped.is_none() {
            let parts = function.all_children().filter(|&part| part != body);
            parts.for_each(|part| self.outside_statements(part));
        }

        let written = signature.and_then(|signature| signature.field("declarator")).or(untyped);
        let name = match written {
            Some(name) => {
                name.tokens().map(Node::text).collect::<String>().replace(['"', '\\'], "")
            }
            None => lambda_name(function).into(),
        };
        let has_no_type = function.field("type").is_none() && !is_lambda && name != "main";
        let is_fragile = self.is_cpp() && (has_no_type || name.ends_with("operator="));
        let mut start =
            format!(" GRIDLAB_ENTER({}, \"{name}\", {})", self.file, u8::from(is_fragile));
        if self.detail == Detail::Everything && self.has_this(function, written) {
            let sites = format!("{}, {}", body.start(), body.end());
            start += &format!(
                " gridlab_variable(\"this\", GRIDLAB_SET, {sites}, this, \"\", GRIDLAB_LEAF(*this), sizeof *this);"
            );
        }
        let list = signature.and_then(|signature| signature.field("parameters"));
        for parameter in list.into_iter().flat_map(Node::children) {
            start += &self.declarations(parameter, body.bytes());
        }
        self.after(opening, start);
        self.statements(body);
        if self.detail < Detail::Lines {
            let (site, line) = (closing.start(), closing.line());
            self.before(closing, format!(" gridlab_return({site}, {line}, 0, 0, 0, 0); "));
        }
    }

    /// Whether it is a member function that is not static.
    fn has_this(&self, function: Node, name: Option<Node>) -> bool {
        let is_of_object = |member: Node| {
            let holder = member.ancestors().find(|outer| outer.kind() != "template_declaration");
            holder.is_some_and(|holder| holder.kind() == "field_declaration_list")
                && !has_word(member, &["static"])
        };
        let Some(qualified) = name.filter(|name| name.kind() == "qualified_identifier") else {
            let is_allocator =
                name.is_some_and(|name| name.words().any(|word| matches!(word, "new" | "delete")));
            return self.is_cpp() && name.is_some() && !is_allocator && is_of_object(function);
        };
        let class =
            qualified.field("scope").and_then(|scope| scope.tokens().next()).map(Node::text);
        let own_name = qualified.field("name").map(Node::text);
        let classes = self.source.nodes().filter(|node| {
            node.kind() == "field_declaration_list"
                && node.parent().and_then(|owner| owner.field("name")).map(Node::text) == class
        });
        let mut namesakes = classes
            .flat_map(Node::children)
            .filter(|&member| {
                signature(member).and_then(|own| own.field("declarator")).map(Node::text)
                    == own_name
            })
            .peekable();
        namesakes.peek().is_some() && namesakes.all(is_of_object)
    }

    /// The statements that tell the recorder of the variables of `declaration`.
    pub(super) fn declarations(&self, declaration: Node, scope: Range<usize>) -> String {
        self.declared(declaration, Some(scope))
            .iter()
            .map(|(_, call)| format!(" {call};"))
            .collect()
    }

    /// Each name that `declaration` gives a variable, with its call. Globals have no `scope`.
    pub(super) fn declared<'n>(
        &self,
        declaration: Node<'n>,
        scope: Option<Range<usize>>,
    ) -> Vec<(Node<'n>, String)> {
        let is_loop = declaration.kind() == "for_range_loop";
        let is_sound = if is_loop { declaration.field("declarator") } else { Some(declaration) };
        if self.detail >= Detail::Lines
            || is_sound.is_none_or(Node::has_error)
            || has_word(declaration, &["extern", "typedef", "friend"])
        {
            return Vec::new();
        }
        let is_statement =
            declaration.kind() == "declaration" && declaration.field_name() != Some("initializer");
        let may_be_unset =
            is_statement && !has_word(declaration, &["static", "thread_local", "constexpr"]);
        let declarators =
            declaration.fields("declarator").flat_map(|part| self.types.declarators(part));
        let call = |declarator: Declarator<'n>| {
            let name = declarator.name;
            let value = self.types.arguments(declaration, &declarator, name.text())?;
            // In `int n, count = scanf("%d", &n);` it has a value by the time that it is told of.
            let is_used_at_once = declaration
                .tokens()
                .any(|later| later.start() > name.start() && later.text() == name.text());
            let state = match scope {
                None => "GRIDLAB_STATIC",
                _ if may_be_unset && !declarator.has_value && !is_used_at_once => "GRIDLAB_UNSET",
                _ => "GRIDLAB_SET",
            };
            let Range { start, end } = scope.clone().unwrap_or_default();
            Some((
                name,
                format!("gridlab_variable(\"{}\", {state}, {start}, {end}, {value})", name.text()),
            ))
        };
        declarators
            .filter(|declarator| self.own_names.contains(declarator.name.text()))
            .filter_map(call)
            .collect()
    }
}

/// That of the variable which it is put in.
fn lambda_name(lambda: Node<'_>) -> &str {
    let variable = lambda.parent().filter(|parent| parent.kind() == "init_declarator");
    let name = variable.and_then(|variable| variable.field("declarator"));
    name.filter(|name| name.kind() == "identifier").map_or("<lambda>", Node::text)
}
