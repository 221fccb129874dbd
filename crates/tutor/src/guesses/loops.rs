//! Loops that go over the wrong stretch.

use gridlab_judge::Language;
use gridlab_syntax::Node;

use super::sites::{
    Hits, is_assigned_value, is_comparison, is_python, may_be_whole, names_at, operation, wrapped,
};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{
    FORS, WHILES, body, callee, counted, has, mentions, subscript, without_brackets,
};

/// So many variables are tried as the size of a C array.
const MAX_SIZES: usize = 4;

/// A `for` that counts.
struct Counting<'a> {
    count: Node<'a>,
    /// None for Python's `range(end)`.
    start: Option<Node<'a>>,
    end: Node<'a>,
}

impl<'a> Counting<'a> {
    fn of(head: Node<'a>) -> Option<Self> {
        head.is_any(FORS).then_some(())?;
        let Some(values) = head.field("right").or(head.field("value")) else {
            let first = head.field("initializer").or(head.field("init"))?;
            let start = first.descendants().find(|&node| is_assigned_value(node))?;
            let (_, _, end) = operation(head.field("condition")?)?;
            return Some(Self { count: counted(head.field("update")?)?, start: Some(start), end });
        };
        let count = head.field("left").or(head.field("pattern"))?;
        let ends = match callee(values) {
            Some(name) if name.text() == "range" => values.field("arguments")?,
            _ => Some(values).filter(|values| values.kind() == "range_expression")?,
        };
        match ends.children().collect::<Vec<_>>()[..] {
            [end] => Some(Self { count, start: None, end }),
            [start, end] => Some(Self { count, start: Some(start), end }),
            _ => None,
        }
    }
}

/// An inner loop starts or ends where the outer one has got to, so that no pair comes twice.
pub fn inner_range<'a>(head: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let Counting { start, end, .. } = Counting::of(head)?;
    let outer = head.ancestors().find_map(Counting::of)?.count;
    let name = outer.text();
    if start.into_iter().chain([end]).any(|own| mentions(own, name).next().is_some()) {
        return None;
    }
    let from = |value: String| match start {
        Some(start) => start.replaced_by(value),
        None => end.preceded_by(format!("{value}, ")),
    };
    let ways = [
        ("from", from(name.into())),
        ("after", from(format!("{name} + 1"))),
        ("up to", end.replaced_by(name)),
    ];
    let at = start.unwrap_or(end);
    Some(ways.map(|(way, edit)| Hit::at(at).node("outer", outer).fix([edit]).way(way)).into())
}

/// A loop that walks a list until an item fails `test`, and would pass the end if none did.
pub fn missing_bound<'a>(test: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let (left, _, right) = operation(test).filter(|&(_, sign, _)| is_comparison(sign))?;
    let (list, index) = item(left).or(item(right))?;
    let mut outwards = [test].into_iter().chain(test.ancestors());
    let condition = outwards.find(|outer| outer.field_name() == Some("condition"))?;
    let head = condition.parent().filter(|head| head.is_any(WHILES))?;
    let name = index.text();
    let is_step = |node: &Node| counted(*node).is_some_and(|count| count.text() == name);
    let step = body(head)?.descendants().find(is_step)?;
    let list = list.text();
    let bounds = match subject.source.language {
        _ if has(step, &["--", "-=", "-"]) => vec![">= 0".into()],
        Language::Python => vec![format!("< len({list})")],
        Language::Java => vec![format!("< {list}.length")],
        Language::Rust => vec![format!("< {list}.len()")],
        _ => {
            let mut sizes = names_at(test, subject, may_be_whole);
            sizes.retain(|&size| mentions(condition, size).next().is_none());
            let both = |size| [format!("< {size}"), format!("<= {size}")];
            sizes.into_iter().rev().take(MAX_SIZES).flat_map(both).collect()
        }
    };
    let and = if is_python(subject) { "and" } else { "&&" };
    let hit = |bound| wrapped(test, &format!("{name} {bound} {and} "), "").node("index", index);
    Some(bounds.into_iter().map(hit).collect())
}

/// The list and the index of `row[at]`, or of C's `*(row + at)`.
fn item(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    let pointed = || {
        let sum = node.field("argument").filter(|_| node.kind() == "pointer_expression")?;
        operation(without_brackets(sum)).map(|(list, _, index)| (list, index))
    };
    subscript(node).or_else(pointed)
}
