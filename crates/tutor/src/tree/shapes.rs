//! Loops, functions, calls and assignments, whatever their language.

use gridlab_syntax::Node;

pub const BLOCKS: &[&str] = &["compound_statement", "block"];
pub const IFS: &[&str] = &["if_statement", "if_expression"];
pub const WHILES: &[&str] = &["while_statement", "while_expression"];
pub const FORS: &[&str] =
    &["for_statement", "for_expression", "for_range_loop", "enhanced_for_statement"];
pub const FUNCTIONS: &[&str] = &["function_definition", "method_declaration", "function_item"];
pub const ASSIGNMENTS: &[&str] =
    &["assignment", "assignment_expression", "augmented_assignment", "compound_assignment_expr"];
pub const NUMBERS: &[&str] =
    &["number_literal", "decimal_integer_literal", "integer", "integer_literal"];
pub const SUBSCRIPTS: &[&str] =
    &["subscript_expression", "subscript", "array_access", "index_expression"];

pub fn is_loop(node: Node) -> bool {
    node.is_any(WHILES) || node.is_any(FORS)
}

/// What a loop or an `if` governs.
pub fn body(head: Node) -> Option<Node> {
    let is_head = is_loop(head) || head.is_any(IFS);
    head.field("body").or(head.field("consequence")).filter(|_| is_head)
}

/// The statements of a body, which may be one without braces.
pub fn statements(body: Node) -> Vec<Node> {
    if body.is_any(BLOCKS) { body.children().collect() } else { vec![body] }
}

/// The statement that an expression is, where it is one.
pub fn statement(node: Node) -> Node {
    node.parent().filter(|parent| parent.kind() == "expression_statement").unwrap_or(node)
}

/// The expression that a statement is, as Rust's loops and `if`s are.
pub fn expression(node: Node) -> Node {
    node.children().next().filter(|_| node.kind() == "expression_statement").unwrap_or(node)
}

/// Whether it is one of the steps of a block, or a body without braces.
pub fn is_statement(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| node.is_named() && !node.is_comment()) else {
        return false;
    };
    let labels = ["case_statement", "labeled_statement", "switch_label", "label"];
    if node.is_any(&labels) || node.is_any(BLOCKS) || node.kind().starts_with("preproc") {
        return false;
    }
    parent.is_any(BLOCKS) || parent.kind() == "module" || node.kind().ends_with("_statement")
}

/// Whether it is a statement that gives a name a meaning for the rest of its block.
pub fn is_declaration(node: Node) -> bool {
    ["declaration", "definition", "_item", "_specifier"]
        .iter()
        .any(|end| node.kind().ends_with(end))
}

pub fn without_brackets(node: Node) -> Node {
    let has_brackets = node.is_any(&["parenthesized_expression", "condition_clause"]);
    node.children().last().filter(|_| has_brackets).map_or(node, without_brackets)
}

/// Whether one of its tokens is one of these.
pub fn has(node: Node, tokens: &[&str]) -> bool {
    node.tokens().any(|token| tokens.contains(&token.text()))
}

/// Each use of a variable's or a function's name in `scope`.
pub fn mentions<'a>(scope: Node<'a>, name: &str) -> impl Iterator<Item = Node<'a>> {
    names(scope).filter(move |node| node.text() == name)
}

pub fn names(scope: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_member = |node: &Node| matches!(node.field_name(), Some("attribute" | "field"));
    scope.descendants().filter(move |node| node.kind() == "identifier" && !is_member(node))
}

/// The name of the function or method that `node` calls, if it is a call.
pub fn callee(node: Node) -> Option<Node> {
    match node.kind() {
        "method_invocation" => node.field("name"),
        "call" | "call_expression" => {
            let function = node.field("function")?;
            let generic =
                function.field("function").filter(|_| function.kind() == "generic_function");
            generic.unwrap_or(function).tokens().last()
        }
        _ => None,
    }
}

pub fn calls<'a>(scope: Node<'a>, name: &str) -> impl Iterator<Item = Node<'a>> {
    scope
        .descendants()
        .filter(move |&node| callee(node).is_some_and(|called| called.text() == name))
}

pub fn first_argument(call: Node) -> Option<Node> {
    call.field("arguments")?.children().next()
}

/// The list and the index of `list[index]`.
pub fn subscript(node: Node) -> Option<(Node, Node)> {
    let mut parts = node.is_any(SUBSCRIPTS).then(|| node.children())?;
    let (list, index) = (parts.next()?, parts.next()?);
    let inner = index.children().next().filter(|_| index.kind() == "subscript_argument_list");
    Some((list, inner.unwrap_or(index)))
}

/// The name of the function that `node` defines, if it does.
pub fn function_name(node: Node) -> Option<Node> {
    let declarators = std::iter::successors(Some(node), |outer| outer.field("declarator"));
    node.is_any(FUNCTIONS).then(|| node.field("name").or(declarators.last()?.tokens().last()))?
}

pub fn enclosing_function(node: Node) -> Option<Node> {
    node.ancestors().find(|outer| outer.is_any(FUNCTIONS))
}

/// The function in the same file that `name` names.
pub fn function_named(name: Node) -> Option<Node> {
    let is_it = |node: &Node| function_name(*node).is_some_and(|own| own.text() == name.text());
    name.file().nodes().find(is_it)
}

pub fn returns_value(function: Node) -> bool {
    let gives = |node: Node| node.kind() == "return_statement" && node.children().next().is_some();
    function.descendants().any(|node| gives(node) || node.kind() == "yield")
}

/// The variable that `node` counts up or down, as `n++`, `n += 2` and `n = n + 1` do.
pub fn counted(node: Node) -> Option<Node> {
    if node.kind() == "update_expression" {
        return node.children().next();
    }
    let target = node.field("left").filter(|_| node.is_any(ASSIGNMENTS))?;
    let is_again = || node.field("right")?.field("left").filter(|old| old.text() == target.text());
    (node.child("=").is_none() || is_again().is_some()).then_some(target)
}

pub fn counts(scope: Node, name: &str) -> bool {
    scope.descendants().filter_map(counted).any(|target| target.text() == name)
}
