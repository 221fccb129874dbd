//! What many guesses ask of a node: which variables it can see, and what part it plays.

use gridlab_judge::Language;
use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{ASSIGNMENTS, callee, has, is_loop, is_statement, mentions, subscript};
use crate::tree::types::{Base, variable_type};
use crate::tree::variables::Variable;

/// None where a guess does not apply.
pub type Hits<'a> = Option<Vec<Hit<'a>>>;

const PRINTING: &[&str] =
    &["print", "printf", "println", "puts", "putchar", "display", "write", "cout"];

/// A hit for each of the `texts` in the place of `node`, but for its own.
pub fn replacements<'a>(node: Node<'a>, texts: impl IntoIterator<Item: AsRef<str>>) -> Hits<'a> {
    let others = texts.into_iter().filter(|text| text.as_ref() != node.text());
    Some(others.map(|text| Hit::at(node).fix([node.replaced_by(text.as_ref())])).collect())
}

/// Text round `node`. Its own is left alone, so that another edit can change that too.
pub fn wrapped<'a>(node: Node<'a>, before: &str, after: &str) -> Hit<'a> {
    let edits = [node.preceded_by(before), node.followed_by(after)];
    Hit::at(node).fix(edits.into_iter().filter(|edit| !edit.text.is_empty()))
}

pub fn swapped<'a>(at: Node<'a>, one: Node<'a>, other: Node<'a>) -> Option<Hit<'a>> {
    let edits = [one.replaced_by(other.text()), other.replaced_by(one.text())];
    (one.text() != other.text()).then(|| Hit::at(at).fix(edits))
}

pub fn is_python(subject: &Subject) -> bool {
    subject.source.language == Language::Python
}

pub fn is_c_or_cpp(subject: &Subject) -> bool {
    matches!(subject.source.language, Language::C | Language::Cpp)
}

/// The variables that may have a value at `place`, each name once and the latest first.
pub fn visible<'a>(place: Node<'a>, subject: &Subject<'a>) -> Vec<Variable<'a>> {
    // In Python, an earlier round of a loop may have set it.
    let round = outermost_loop(place).filter(|_| is_python(subject));
    let mut found: Vec<Variable> = Vec::new();
    for &(variable, scope) in subject.variables.iter().rev() {
        let looped_over = variable.declaration.field("body").and_then(Node::previous_sibling);
        let is_earlier =
            variable.value.or(looped_over).unwrap_or(variable.name).end() <= place.start();
        let is_set = is_earlier || round.is_some_and(|round| round.contains(variable.name));
        let is_new = || found.iter().all(|known| known.name.text() != variable.name.text());
        if is_set && scope.contains(place) && is_new() {
            found.push(variable);
        }
    }
    found
}

fn outermost_loop(place: Node<'_>) -> Option<Node<'_>> {
    place.ancestors().filter(|&outer| is_loop(outer)).last()
}

/// Whether `variable` is only declared so far, so that reading it at `place` would be luck.
pub fn is_still_unset(variable: Variable, place: Node) -> bool {
    let is_plain = matches!(variable_type(variable), Some((Base::Whole | Base::Real, 0)));
    if variable.value.is_some() || !is_plain || !is_statement(variable.declaration) {
        return false;
    }
    let round = outermost_loop(place);
    let may_set = |name: Node| {
        name.start() < place.start() || round.is_some_and(|round| round.contains(name))
    };
    !mentions(variable.scope(), variable.name.text()).skip(1).any(may_set)
}

/// Whether `node` is a name whose value is read, or in Python assigned to.
pub fn is_variable_use(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| node.kind() == "identifier") else { return false };
    let is_other_name = matches!(
        node.field_name(),
        Some("function" | "attribute" | "field" | "name" | "macro" | "declarator" | "path")
    );
    let is_declared = Variable::declared(node)
        .is_some_and(|variable| variable.declaration.kind() != "assignment");
    !is_other_name && !is_declared && !parent.is_any(&["dotted_name", "lambda_parameters"])
}

pub fn is_assigned_to(node: Node) -> bool {
    let is_assignment = |parent: Node| parent.is_any(ASSIGNMENTS) || is_loop(parent);
    node.field_name() == Some("left") && node.parent().is_some_and(is_assignment)
}

/// Whether it is the value that a variable is given.
pub fn is_assigned_value(node: Node) -> bool {
    let declarators = ["init_declarator", "variable_declarator", "let_declaration"];
    node.parent().is_some_and(|parent| match node.field_name() {
        Some("right") => parent.is_any(ASSIGNMENTS),
        Some("value") => parent.is_any(&declarators),
        _ => false,
    })
}

pub fn is_returned(node: Node) -> bool {
    let is_return = |parent: Node| parent.is_any(&["return_statement", "return_expression"]);
    node.is_named() && !node.is_comment() && node.parent().is_some_and(is_return)
}

/// The name of the function of which `node` is a whole argument.
pub fn argument_of(node: Node<'_>) -> Option<&str> {
    let list = node.parent().filter(|list| list.field_name() == Some("arguments"))?;
    Some(callee(list.parent()?).filter(|_| node.is_named())?.text())
}

pub fn is_printing(name: &str) -> bool {
    PRINTING.contains(&name)
}

pub fn prints(statement: Node) -> bool {
    statement.kind() == "expression_statement"
        && statement.tokens().any(|token| is_printing(token.text()))
}

/// The statement that prints the end of a line.
pub fn line_ender(subject: &Subject) -> &'static str {
    match subject.source.language {
        Language::Python => "print()",
        Language::Java => "System.out.println();",
        Language::Rust => "println!();",
        _ if has(subject.source.main().root(), &["cout"]) => r#"std::cout << "\n";"#,
        _ => r#"printf("\n");"#,
    }
}

/// Whether a variable holds several values. In Python its uses tell.
pub fn is_sequence(variable: Variable) -> bool {
    if let Some((base, levels)) = variable_type(variable) {
        return levels > 0 || base == Base::Text;
    }
    let lists = ["list", "tuple", "list_comprehension", "string", "set", "dictionary"];
    let begins = variable.value.and_then(|value| value.tokens().next());
    if begins.is_some_and(|word| ["String", "Vec", "vec", "["].contains(&word.text())) {
        return true;
    }
    let shows_it = |name: Node| {
        let Some(parent) = name.parent() else { return false };
        let is_given_one = || parent.field("right").is_some_and(|value| value.is_any(&lists));
        subscript(parent).is_some_and(|(list, _)| list == name)
            || name.field_name() == Some("object")
            || name.field_name() == Some("right") && parent.child("in").is_some()
            || is_assigned_to(name) && is_given_one()
            || matches!(argument_of(name), Some("len" | "enumerate" | "list" | "sorted" | "set"))
    };
    mentions(variable.scope(), variable.name.text()).any(shows_it)
}

/// Whether a variable is a list whose items may be numbers.
pub fn is_row(variable: Variable, subject: &Subject) -> bool {
    let is_indexed =
        |node: Node| node.parent().and_then(subscript).is_some_and(|(list, _)| list == node);
    let is_indexed_once = |name: Node| is_indexed(name) && !name.parent().is_some_and(is_indexed);
    match variable_type(variable) {
        _ if is_python(subject) => is_sequence(variable),
        Some((base, levels)) => levels == 1 && matches!(base, Base::Whole | Base::Real),
        None => mentions(variable.scope(), variable.name.text()).any(is_indexed_once),
    }
}

/// Whether a variable may hold a whole number, as far as the source tells.
pub fn may_be_whole(variable: Variable) -> bool {
    match variable_type(variable) {
        Some(known) => known == (Base::Whole, 0),
        None => variable.declaration.field("type").is_none() && !is_sequence(variable),
    }
}

/// The names of the visible variables that are `wanted`.
pub fn names_at<'a>(
    place: Node<'a>,
    subject: &Subject<'a>,
    wanted: impl Fn(Variable) -> bool,
) -> Vec<&'a str> {
    let mut variables = visible(place, subject);
    variables.retain(|&variable| wanted(variable) && !is_still_unset(variable, place));
    variables.iter().map(|variable| variable.name.text()).collect()
}

/// The variable that `name` means.
pub fn variable_of<'a>(name: Node<'a>, subject: &Subject<'a>) -> Option<Variable<'a>> {
    let is_it = |(variable, scope): &&(Variable, Node)| {
        variable.name.text() == name.text() && scope.contains(name)
    };
    subject.variables.iter().rfind(is_it).map(|&(variable, _)| variable)
}

/// The two sides of a binary operation, and the sign between them.
pub fn operation(node: Node<'_>) -> Option<(Node<'_>, Node<'_>, Node<'_>)> {
    if node.kind() == "comparison_operator" {
        let parts: Vec<Node> = node.all_children().collect();
        let [left, sign, right] = parts[..] else { return None };
        return Some((left, sign, right));
    }
    let kinds = ["binary_expression", "binary_operator", "boolean_operator"];
    let sign = node.field("operator").filter(|_| node.is_any(&kinds))?;
    Some((node.field("left")?, sign, node.field("right")?))
}

pub fn is_comparison(sign: Node) -> bool {
    ["<", "<=", ">", ">=", "==", "!="].contains(&sign.kind())
}
