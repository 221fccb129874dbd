//! The conversions of C's `printf` and `scanf`, by the types of their values.

use gridlab_syntax::Node;

use super::formats::{Format, woven};
use super::sites::{Hits, argument_of, variable_of, visible};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::subscript;
use crate::tree::types::type_name;
use crate::tree::variables::Variable;

/// The letters with which `scanf` reads `variable`, after so many `indexes`.
fn letters_for(variable: Variable, indexes: usize) -> Option<&'static str> {
    let written = variable.declaration.field("type")?.text();
    Some(match (written, variable.levels.checked_sub(indexes)?) {
        ("char", 1) => "s",
        ("char", 0) => "c",
        ("int", 0) => "d",
        ("long" | "long int", 0) => "ld",
        ("long long" | "long long int", 0) => "lld",
        ("float", 0) => "f",
        ("double", 0) => "lf",
        _ => return None,
    })
}

/// The same for a variable or an item, with or without its `&`.
fn letters_of<'a>(argument: Node<'a>, subject: &Subject<'a>) -> Option<&'static str> {
    let mut name = argument.child("&").and(argument.field("argument")).unwrap_or(argument);
    let mut indexes = 0;
    while let Some((list, _)) = subscript(name) {
        (name, indexes) = (list, indexes + 1);
    }
    letters_for(variable_of(name, subject)?, indexes)
}

/// A format with the conversions that its values need.
pub fn fitting<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let function = argument_of(node).filter(|name| ["printf", "scanf"].contains(name))?;
    let format = Format::of(node).filter(|_| node.previous_sibling().is_none())?;
    let arguments: Vec<Node> = node.parent()?.children().skip(1).collect();
    (arguments.len() == format.values.len()).then_some(())?;
    let fitted = |(&old, argument): (&&str, Node<'a>)| {
        let flags = old.trim_end_matches(|sign: char| sign.is_ascii_alphabetic());
        let has_fraction = old.ends_with(['f', 'g', 'e']);
        match (function, type_name(argument), letters_of(argument, subject)) {
            ("scanf", _, Some(letters)) => format!("%{letters}"),
            ("printf", Some("real"), _) if !has_fraction => format!("{flags}f"),
            ("printf", Some("whole"), own) if has_fraction => format!("%{}", own.unwrap_or("d")),
            ("printf", _, Some(own @ ("ld" | "lld"))) => format!("{flags}{own}"),
            _ => old.into(),
        }
    };
    let values: Vec<String> = format.values.iter().zip(arguments).map(fitted).collect();
    Some(vec![format.changed("fitting", woven(&format.texts, &values))?])
}

/// A format that is only a variable's name, where its value is meant.
pub fn named_in_format<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::of(node).filter(|_| argument_of(node) == Some("printf"))?;
    let name = format.text().trim_end_matches(r"\n").trim();
    let variable = visible(node, subject).into_iter().find(|own| own.name.text() == name)?;
    let text = format.text().replacen(name, &format!("%{}", letters_for(variable, 0)?), 1);
    let edit = node.replaced_by(format!("\"{text}\", {name}"));
    Some(vec![Hit::at(node).with("name", name).fix([edit]).way(name)])
}
