//! Small edits that need more than a query, and mean nothing until they are tried.

use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::shapes::{NUMBERS, counted, mentions, statement};
use crate::tree::variables::Variable;

/// `^` binds more loosely than `+`, so the base is only what stands next to it.
pub fn caret<'a>(sign: Node<'a>, _: &Subject) -> Option<Hit<'a>> {
    let mut base = Some(sign).filter(|sign| sign.kind() == "^")?.previous_sibling()?;
    while let Some(last) = base.field("right") {
        base = last;
    }
    let two = sign.next_sibling()?.tokens().next().filter(|power| power.text() == "2")?;
    let square = sign.file().edit(base.start()..two.end(), format!("{0} * {0}", base.text()));
    Some(Hit::at(sign).node("base", base).fix([square]))
}

pub fn next_numbers<'a>(node: Node<'a>, _: &Subject) -> Vec<Hit<'a>> {
    let number = node.is_any(NUMBERS).then(|| node.text().parse::<u16>().ok()).flatten();
    let others = number.into_iter().flat_map(|n| [n.checked_add(1), n.checked_sub(1)]);
    let hit =
        |other: u16| Hit::at(node).with("other", other).fix([node.replaced_by(other.to_string())]);
    others.flatten().map(hit).collect()
}

/// Puts in a variable's place each of the two that are declared next to it.
pub fn neighbours<'a>(name: Node<'a>, _: &Subject) -> Vec<Hit<'a>> {
    if name.kind() != "identifier" || Variable::declared(name).is_some() {
        return Vec::new();
    }
    let Some(variable) = Variable::seen_from(name, name.text()) else { return Vec::new() };
    let all: Vec<Variable> = Variable::all(name.file().root()).collect();
    let pairs = all.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
    let others = pairs.filter(|(own, _)| own.name == variable.name).map(|(_, other)| other);
    let is_usable = |other: &Variable| {
        other.name.text() != name.text()
            && other.scope().contains(name)
            && other.name.end() < name.start()
    };
    let hit = |other: Variable<'a>| {
        Hit::at(name).node("other", other.name).fix([name.replaced_by(other.name.text())])
    };
    others.filter(is_usable).map(hit).collect()
}

/// The same where a line has one variable twice, and the other is only ever counted.
pub fn unused_neighbours<'a>(name: Node<'a>, subject: &Subject) -> Vec<Hit<'a>> {
    let root = name.file().root();
    let is_count = |mention: Node| {
        mention
            .ancestors()
            .take(2)
            .any(|outer| counted(outer).is_some() && statement(outer) != outer)
    };
    let is_repeat = |other: Node| other.start() < name.start() && other.line() == name.line();
    let is_second = name.kind() == "identifier" && mentions(root, name.text()).any(is_repeat);
    if !is_second || is_count(name) {
        return Vec::new();
    }
    let is_unread = |other: Node| mentions(root, other.text()).skip(1).all(is_count);
    let mut hits = neighbours(name, subject);
    hits.retain(|hit| hit.get("other").is_some_and(is_unread));
    hits
}
