//! The usual mistakes in the loops that walk and count.

use gridlab_syntax::Node;

use super::blocks::{into_block, out_of_block};
use super::counts::is_self_contained;
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::first_in;
use crate::tree::shapes::{
    FORS, NUMBERS, WHILES, body, callee, calls, counted, counts, first_argument, function_name,
    function_named, has, without_brackets,
};
use crate::tree::variables::Variable;

/// A `while` or an `if` whose whole condition asks about one door.
struct Question<'a> {
    call: Node<'a>,
    direction: Node<'a>,
    body: Node<'a>,
}

fn question<'a>(head: Node<'a>, subject: &Subject) -> Option<Question<'a>> {
    let call = without_brackets(head.field("condition")?);
    callee(call).filter(|name| name.text() == subject.word("ask"))?;
    Some(Question { call, direction: first_argument(call)?, body: body(head)? })
}

fn walk<'a>(head: Node<'a>, subject: &Subject) -> Option<Question<'a>> {
    question(head, subject).filter(|_| head.is_any(WHILES))
}

fn letter(direction: Node<'_>) -> &str {
    direction.text().trim_matches(['"', '\''])
}

pub fn other_direction<'a>(head: Node<'a>, subject: &Subject) -> Vec<Hit<'a>> {
    let differing = || {
        let Question { direction: asked, body, .. } = question(head, subject)?;
        let moved = first_argument(calls(body, subject.word("move")).next()?)?;
        (letter(asked) != letter(moved)).then_some((asked, moved))
    };
    let Some((asked, moved)) = differing() else { return Vec::new() };
    let hit = |(wrong, right): (Node<'a>, Node<'a>)| {
        let hit = Hit::at(wrong).node("asked", asked).node("moved", moved);
        let hit = hit.with("asking_line", asked.line()).with("moving_line", moved.line());
        hit.fix([wrong.replaced_by(right.text())])
    };
    [(moved, asked), (asked, moved)].map(hit).into()
}

pub fn no_move<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let Question { call, body, .. } = walk(head, subject)?;
    let [ask, go] = ["ask", "move"].map(|word| subject.word(word));
    let step = call.text().replacen(ask, go, 1) + &subject.dialect.statement_end;
    let is_still = !has(body, &[go]) && is_self_contained(body, &[ask]);
    is_still.then(|| Hit::at(call).fix(first_in(body, &step)))
}

/// Makes a loop ask and walk the opposite way.
pub fn opposite_way<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let direction = walk(head, subject)?.direction;
    let old = letter(direction);
    let opposites = [("N", "S"), ("S", "N"), ("E", "W"), ("W", "E")];
    let (_, new) = opposites.into_iter().find(|(way, _)| *way == old)?;
    let same = head.tokens().filter(|&token| token.is_literal() && letter(token) == old);
    let edits = same.map(|token| token.replaced_by(token.text().replace(old, new)));
    direction.is_literal().then(|| Hit::at(direction).fix(edits))
}

pub fn uncounted<'a>(head: Node<'a>, subject: &Subject) -> Vec<Hit<'a>> {
    let Some(Question { call, body, .. }) = walk(head, subject) else { return Vec::new() };
    let hit = |name: Node<'a>| {
        let count = format!("{} += 1{}", name.text(), subject.dialect.statement_end);
        Hit::at(call).node("name", name).fix(first_in(body, &count))
    };
    let is_idle = body.descendants().find_map(counted).is_none();
    never_counted(head).filter(|_| is_idle).map(hit).collect()
}

pub fn counts_other<'a>(head: Node<'a>, subject: &Subject) -> Vec<Hit<'a>> {
    let counter = walk(head, subject).and_then(|walk| walk.body.descendants().find_map(counted));
    let Some((other, count)) = counter.and_then(|other| Some((other, other.parent()?))) else {
        return Vec::new();
    };
    let hit = |name: Node<'a>| {
        Hit::at(other).node("name", name).fix([count.replaced_by(format!("{} += 1", name.text()))])
    };
    never_counted(head).map(hit).collect()
}

/// The names of the variables that have a number before the loop, and that nothing counts.
fn never_counted(head: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_idle = move |variable: &Variable| {
        variable.value.is_some_and(|value| value.is_any(NUMBERS) && value.end() < head.start())
            && variable.scope().contains(head)
            && !counts(variable.scope(), variable.name.text())
    };
    Variable::all(head.file().root()).filter(is_idle).map(|variable| variable.name)
}

pub fn into_walk<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    walk(head, subject).and_then(|_| into_block(head, subject))
}

pub fn out_of_walk<'a>(head: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    walk(head, subject).and_then(|_| out_of_block(head, subject))
}

/// A search that moves the robot before each call of itself, and never moves it back.
pub fn no_way_back<'a>(function: Node<'a>, subject: &Subject) -> Option<Hit<'a>> {
    let name = function_name(function)?;
    let deeper: Vec<Node> = calls(function, name.text()).collect();
    let first = *deeper.first()?;
    let branches = deeper.len() > 1 || first.ancestors().any(|outer| outer.is_any(FORS));
    let moves = |scope| calls(scope, subject.word("move")).count();
    let mut helpers = function.descendants().filter_map(callee).filter_map(function_named);
    let is_lost = branches
        && moves(function) == deeper.len()
        && helpers.all(|helper| helper == function || moves(helper) == 0)
        && subject.source.files().len() == 1;
    is_lost.then(|| Hit::at(first).node("function", name))
}
