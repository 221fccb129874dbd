//! Where C or C++ surely reads a variable, and does not give it a value.

use gridlab_judge::tutoring::Unset;
use gridlab_syntax::Node;

use super::shapes::{callee, function_named, has, mentions, subscript};
use super::variables::Variable;

/// Each mention of the variable after its declaration.
pub fn uses<'a>(unset: Unset<'a>) -> impl Iterator<Item = Node<'a>> {
    let scope = Variable::declared(unset.name).map_or(unset.name, Variable::scope);
    let later =
        mentions(scope, unset.name.text()).filter(move |name| name.start() > unset.name.start());
    let later: Vec<Node> = later.collect();
    let others: Vec<Variable> = later.iter().copied().filter_map(Variable::declared).collect();
    later.into_iter().filter(move |&name| {
        !others
            .iter()
            .any(|other| other.scope().contains(name) && other.name.start() <= name.start())
    })
}

/// The variable, the element or the member that is read at this mention, if one is.
pub fn read_place<'a>(name: Node<'a>, unset: Unset) -> Option<Node<'a>> {
    let mut place = name;
    for _ in 0..unset.dimensions {
        place = place
            .parent()
            .filter(|&outer| subscript(outer).is_some_and(|(list, _)| list == place))?;
    }
    if unset.is_record() {
        place = place.parent().filter(|outer| outer.kind() == "field_expression")?;
    }
    is_read(place).then_some(place)
}

fn is_read(place: Node) -> bool {
    let Some(outer) = place.parent() else { return false };
    match (outer.kind(), place.field_name().unwrap_or_default()) {
        ("parenthesized_expression", _) => {
            matches!(outer.field_name(), Some("condition")) || is_read(outer)
        }
        ("assignment_expression", "left") => outer.child("=").is_none(),
        // It may be `cin >> n`.
        ("binary_expression", "right") => outer.child(">>").is_none(),
        ("pointer_expression", _) => outer.child("*").is_some(),
        ("init_declarator", "value") => outer.child("reference_declarator").is_none(),
        ("argument_list", _) => outer.parent().and_then(callee).is_some_and(takes_values),
        ("for_statement", field) => field == "condition",
        ("conditional_expression", _) => outer.field("condition") == Some(place) || is_read(outer),
        (kind, _) => [
            "array_declarator",
            "assignment_expression",
            "binary_expression",
            "cast_expression",
            "condition_clause",
            "field_expression",
            "return_statement",
            "subscript_argument_list",
            "subscript_expression",
            "unary_expression",
            "update_expression",
        ]
        .contains(&kind),
    }
}

/// Whether a function is known to take no variable by reference, and to be no macro.
fn takes_values(name: Node) -> bool {
    match function_named(name).and_then(|function| function.field("declarator")) {
        Some(header) => !has(header, &["&"]),
        None => ["printf", "putchar", "display"].contains(&name.text()),
    }
}
