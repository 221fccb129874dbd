//! The types that a program's text makes plain. Any other is unknown.

use gridlab_syntax::Node;

use super::shapes::{NUMBERS, callee, function_named, subscript, without_brackets};
use super::variables::Variable;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Base {
    Whole,
    Real,
    Truth,
    Char,
    Text,
}

/// A base type, and how many levels of arrays or pointers lead to it.
pub type Type = (Base, usize);

/// What a query calls a type. An array of characters prints as a text does, so it is none of these.
pub fn type_name(node: Node) -> Option<&'static str> {
    Some(match type_of(node)? {
        (Base::Whole, 0) => "whole",
        (Base::Real, 0) => "real",
        (Base::Char, 0) => "char",
        (Base::Text, 0) => "text",
        (Base::Truth, 0) | (Base::Char, 1) => return None,
        _ => "array",
    })
}

pub fn variable_type(variable: Variable) -> Option<Type> {
    let (base, levels) = match variable.declaration.field("type") {
        Some(written) => named(written)?,
        // In Python, a later value may have another type.
        None if variable.declaration.kind() == "assignment" => return None,
        None => literal(variable.value?)?,
    };
    Some((base, levels + variable.levels))
}

fn type_of(node: Node) -> Option<Type> {
    let node = without_brackets(node);
    if let Some((list, _)) = subscript(node) {
        let (base, levels) = type_of(list)?;
        return Some((base, levels.checked_sub(1)?));
    }
    match node.kind() {
        "identifier" => variable_type(Variable::seen_from(node, node.text())?),
        "cast_expression" | "type_cast_expression" => named(node.field("type")?),
        "binary_expression" | "binary_operator" => arithmetic(node),
        "list" | "list_comprehension" => Some((Base::Whole, 1)),
        _ => literal(node).or_else(|| result(callee(node)?)),
    }
}

fn literal(node: Node) -> Option<Type> {
    let base = match node.kind() {
        "float" | "float_literal" | "decimal_floating_point_literal" => Base::Real,
        "number_literal" if node.text().parse::<u64>().is_err() => {
            node.text().contains('.').then_some(Base::Real)?
        }
        "char_literal" | "character_literal" => Base::Char,
        "string_literal" | "string" => Base::Text,
        "boolean_literal" => Base::Truth,
        _ => node.is_any(NUMBERS).then_some(Base::Whole)?,
    };
    Some((base, 0))
}

fn named(written: Node) -> Option<Type> {
    let words: Vec<&str> = written.tokens().map(Node::text).collect();
    let base = |word: &&str| match *word {
        "double" | "float" | "f32" | "f64" => Some(Base::Real),
        "int" | "long" | "short" | "unsigned" | "uint" | "size_t" | "usize" | "isize" | "i32"
        | "i64" | "u32" | "u64" => Some(Base::Whole),
        "bool" | "boolean" => Some(Base::Truth),
        "char" => Some(Base::Char),
        "String" | "string" => Some(Base::Text),
        _ => None,
    };
    let levels = words.iter().filter(|word| ["[", "*"].contains(word)).count();
    let is_plain = !words.iter().any(|word| ["<", "(", "&"].contains(word));
    Some((words.iter().rev().find_map(base).filter(|_| is_plain)?, levels))
}

fn arithmetic(node: Node) -> Option<Type> {
    let sign = node.field("operator")?.text();
    let sides = ["left", "right"].map(|side| type_of(node.field(side)?));
    let has = |base| sides.contains(&Some((base, 0)));
    let is_whole = |side: &Option<Type>| matches!(side, Some((Base::Whole | Base::Char, 0)));
    let base = match sign {
        "//" => Base::Whole,
        "/" if node.kind() == "binary_operator" => Base::Real,
        "*" if matches!(sides[0], Some((_, 1..))) => return sides[0],
        "+" if has(Base::Text) => Base::Text,
        "+" | "-" | "*" | "/" | "%" if has(Base::Real) => Base::Real,
        "+" | "-" | "*" | "/" | "%" if sides.iter().all(is_whole) => Base::Whole,
        _ => return None,
    };
    Some((base, 0))
}

fn result(name: Node) -> Option<Type> {
    if let Some(function) = function_named(name) {
        return named(function.field("type").or(function.field("return_type"))?);
    }
    Some(match name.text() {
        "sin" | "cos" | "tan" | "sqrt" | "pow" | "fmod" | "hypot" => (Base::Real, 0),
        "size" | "length" | "len" | "nextInt" | "parseInt" => (Base::Whole, 0),
        "next" | "nextLine" | "readLine" | "substring" | "trim" | "toLowerCase" => (Base::Text, 0),
        "charAt" => (Base::Char, 0),
        "split" => (Base::Text, 1),
        _ => return None,
    })
}
