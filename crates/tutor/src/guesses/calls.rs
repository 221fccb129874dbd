//! Calls of another function, or in another way.

use gridlab_judge::Language;
use gridlab_syntax::Node;
use gridlab_text::suggest;

use super::sites::{Hits, is_python, replacements, swapped, variable_of, wrapped};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{
    callee, enclosing_function, first_argument, function_name, function_named, has,
};
use crate::tree::types::type_name;

/// Functions that are taken for each other.
const FAMILIES: &[&[&str]] = &[
    &["min", "max"],
    &["fmin", "fmax"],
    &["floor", "ceil", "round"],
    &["toupper", "tolower"],
    &["isupper", "islower"],
    &["toUpperCase", "toLowerCase"],
    &["upper", "lower"],
    &["any", "all"],
    &["front", "back"],
];
const PYTHON_FAMILIES: &[&[&str]] = &[
    &["append", "extend", "add"],
    &["pop", "remove"],
    &["sort", "sorted"],
    &["sort", "reverse"],
    &["index", "count"],
    &["list", "tuple", "set"],
    &["len", "sum"],
];
/// The methods of Python's lists, texts, sets and dictionaries that beginners use.
const PYTHON_METHODS: &str = "append extend insert remove pop index count sort reverse copy clear \
    add get items keys values split strip join replace find lower upper";

pub fn other_function<'a>(call: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let name = callee(call)?;
    if let Some(function) = function_named(name) {
        let others = name.file().nodes().filter(|&other| {
            function_name(other).is_some()
                && !other.contains(call)
                && (is_python(subject) || other.end() < call.start())
                && signature(other) == signature(function)
        });
        return replacements(name, others.filter_map(function_name).map(Node::text));
    }
    if subject.source.language == Language::Java && name.text().starts_with("print") {
        return replacements(name, ["print", "println"].iter().filter(|_| name.text() != "printf"));
    }
    let own = if is_python(subject) { PYTHON_FAMILIES } else { &[] };
    let families = FAMILIES.iter().chain(own).filter(|family| family.contains(&name.text()));
    replacements(name, families.flat_map(|family| family.iter()))
}

/// A method that is spelt nearly as one of Python's own.
pub fn misspelt_method<'a>(name: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_method = is_python(subject) && name.field_name() == Some("attribute");
    is_method.then_some(())?;
    replacements(name, suggest(name.text(), PYTHON_METHODS.split_whitespace()))
}

/// `pop()` for `pop(0)`, or the other way round.
pub fn other_end<'a>(call: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    callee(call).filter(|name| is_python(subject) && name.text() == "pop")?;
    let list = call.field("arguments").filter(|list| ["()", "(0)"].contains(&list.text()))?;
    let other = if list.text() == "()" { "(0)" } else { "()" };
    Some(vec![Hit::at(call).fix([list.replaced_by(other)])])
}

/// The keys of a dictionary are a set that keeps its order.
pub fn ordered_set<'a>(call: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let name = callee(call).filter(|name| is_python(subject) && name.text() == "set")?;
    replacements(name, first_argument(call).map(|_| "dict.fromkeys"))
}

/// The types of a function's result and parameters, as far as they are written.
fn signature(function: Node<'_>) -> Vec<Option<&str>> {
    let list = function.descendants().find(|node| node.field_name() == Some("parameters"));
    let typed = [function].into_iter().chain(list.into_iter().flat_map(Node::children));
    typed.map(|node| node.field("type").or(node.field("return_type")).map(Node::text)).collect()
}

/// `f(x)` for `f[x]`, or the other way round.
pub fn round_brackets<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let (list, signs) = match node.kind() {
        _ if !is_python(subject) => return None,
        "subscript" if node.field("value")?.kind() == "attribute" => (node, ["[", "]", "(", ")"]),
        "call" => {
            variable_of(node.field("function")?, subject)?;
            (node.field("arguments")?, ["(", ")", "[", "]"])
        }
        _ => return None,
    };
    let edits =
        [list.child(signs[0])?.replaced_by(signs[2]), list.child(signs[1])?.replaced_by(signs[3])];
    Some(vec![Hit::at(node).fix(edits)])
}

pub fn uncalled_method<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    if node.kind() != "attribute" || node.field_name() == Some("function") {
        return None;
    }
    let mut hits = vec![wrapped(node, "", "()")];
    // These change their list and give nothing.
    let list = node.field("object")?.text();
    match node.field("attribute")?.text() {
        "reverse" => hits.extend(replacements(node, [format!("{list}[::-1]")])?),
        "sort" => hits.extend(replacements(node, [format!("sorted({list})")])?),
        _ => {}
    }
    Some(hits)
}

pub fn return_for_print<'a>(statement: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_statement = is_python(subject) && statement.kind() == "expression_statement";
    let value = statement.children().next().filter(|_| is_statement)?;
    enclosing_function(statement)?;
    if callee(value).is_some_and(|name| name.text() == "print") {
        let printed = value.field("arguments")?.text();
        return replacements(value, [format!("return {}", printed.get(1..printed.len() - 1)?)]);
    }
    let is_value = !value.is_any(&["assignment", "augmented_assignment", "string"]);
    (is_value && statement.next_sibling().is_none()).then(|| vec![wrapped(value, "return ", "")])
}

pub fn descending<'a>(call: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    callee(call).filter(|name| is_python(subject) && ["sort", "sorted"].contains(&name.text()))?;
    let list = call.field("arguments")?;
    let comma = if list.children().next().is_some() { ", " } else { "" };
    let end = list.child(")").filter(|_| !has(list, &["reverse"]))?;
    Some(vec![Hit::at(call).fix([end.preceded_by(format!("{comma}reverse=True"))])])
}

/// Two arguments of one type that are next to each other, or have one between them.
pub fn swapped_arguments<'a>(list: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    if list.field_name() != Some("arguments") && !list.is_any(&["expression_list", "pattern_list"])
    {
        return None;
    }
    let is_movable = |argument: &Node| {
        argument.kind() != "keyword_argument" && argument.kind() != "string_literal"
    };
    let arguments: Vec<Node> = list.children().filter(is_movable).collect();
    let pairs = [1, 2].into_iter().flat_map(|gap| arguments.iter().zip(arguments.iter().skip(gap)));
    let alike =
        pairs.filter(|&(&one, &other)| is_python(subject) || type_name(one) == type_name(other));
    let mut hits: Vec<Hit> = alike.filter_map(|(&one, &other)| swapped(list, one, other)).collect();
    // The order of an input is easily misread altogether.
    if list.parent().and_then(callee).is_some_and(|name| name.text() == "scanf") {
        let turned = |three: &[Node<'a>], by: usize| {
            let edits = (0..3).map(|at| three[at].replaced_by(three[(at + by) % 3].text()));
            Hit::at(list).fix(edits)
        };
        hits.extend(arguments.windows(3).flat_map(|three| [turned(three, 1), turned(three, 2)]));
    }
    Some(hits)
}
