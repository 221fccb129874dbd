//! Statements that are too many, or stand in another place than they must.

use std::iter::successors;

use gridlab_judge::Language;
use gridlab_syntax::{Edit, Node};
use gridlab_text::pattern;

use super::formats::Format;
use super::sites::{Hits, is_python, prints, replacements, swapped};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{self, after, before, indent};
use crate::tree::shapes::{
    BLOCKS, FUNCTIONS, IFS, WHILES, body, counted, expression, is_declaration, is_loop,
    is_statement, mentions, statement, statements,
};

/// More statements than this do not slip out of a block together.
const MAX_MOVED: usize = 4;

/// A statement that does something, and that nothing needs in order to compile.
fn is_movable(node: Node) -> bool {
    let is_prose = node.children().next().is_some_and(Node::is_literal)
        && node.kind() == "expression_statement";
    is_statement(node)
        && node.kind().ends_with("_statement")
        && !is_prose
        && !node.is_any(&["pass_statement", "import_statement", "import_from_statement"])
}

/// The edits that take away statements that follow each other. Some blocks cannot be empty.
fn taken_out(run: &[Node], subject: &Subject) -> Vec<Edit> {
    let first = run[0];
    let is_all = first.previous_sibling().is_none() && run[run.len() - 1].next_sibling().is_none();
    let mut edits: Vec<Edit> = run.iter().map(|&node| layout::removed(node)).collect();
    if is_python(subject) && is_all {
        edits[0] = first.replaced_by("pass");
    } else if layout::is_bare_body(first) {
        edits[0] = first.replaced_by("{}");
    }
    edits
}

/// The text of some statements, indented to stand beside `neighbour`.
fn beside(run: &[Node], neighbour: Node) -> String {
    let margin = format!("\n{}", indent(neighbour));
    let shifted = |&node: &Node| node.text().replace(&format!("\n{}", indent(node)), &margin);
    run.iter().map(shifted).collect::<Vec<_>>().join(&margin)
}

/// The loops and `if`s round `node`, from the inside, as far as all that it names is known.
fn heads<'a>(node: Node<'a>, subject: &Subject<'a>) -> impl Iterator<Item = Node<'a>> {
    let inside = node.ancestors().take_while(|outer| !outer.is_any(FUNCTIONS));
    let heads = inside.filter(|&outer| body(outer).is_some()).map(statement);
    let is_local = move |head: Node| {
        subject.variables.iter().any(|&(variable, scope)| {
            head.contains(scope)
                && !node.contains(scope)
                && mentions(node, variable.name.text()).next().is_some()
        })
    };
    let leaves_loop = move |head: Node| {
        is_loop(expression(head)) && node.tokens().any(|word| word.is_any(&["break", "continue"]))
    };
    let heads = heads.filter(|&head| head.parent().is_some_and(|parent| !is_else(parent, head)));
    heads.take_while(move |&head| !is_local(head) && !leaves_loop(head)).take(2)
}

fn is_else(parent: Node, node: Node) -> bool {
    parent.kind() == "else_clause" || node.field_name() == Some("alternative")
}

pub fn removed<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_needed = !is_python(subject) && node.kind() == "return_statement";
    (is_movable(node) && !is_needed).then(|| vec![Hit::at(node).fix(taken_out(&[node], subject))])
}

pub fn removed_output<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let hit = removed(Some(node).filter(|&node| prints(node))?, subject)?.pop()?;
    let is_fixed_text = node.tokens().all(|token| ![",", "+", "{"].contains(&token.text()));
    Some(vec![match is_fixed_text {
        true => hit.way("fixed text"),
        false if has_foreign_word(node, subject) => hit.way("trace"),
        false => hit,
    }])
}

/// Whether a statement prints a word that no expected output has, as a trace does.
fn has_foreign_word(statement: Node, subject: &Subject) -> bool {
    let formats = statement.descendants().filter_map(Format::of);
    let texts = formats.flat_map(|format| format.texts);
    let words = texts.flat_map(|text| pattern!(r"\\.|[A-Za-z]+").find_iter(text));
    let mut words = words.map(|word| word.as_str()).filter(|word| !word.starts_with('\\'));
    !subject.expected.is_empty()
        && words.any(|word| subject.expected.iter().all(|output| !output.contains(word)))
}

pub fn removed_branch<'a>(branch: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let earlier = branch
        .previous_sibling()
        .filter(|_| branch.parent().is_some_and(|head| head.is_any(IFS)))?;
    let edit = branch.file().edit(earlier.end()..branch.end(), "");
    let hit = || vec![Hit::at(branch.tokens().next().unwrap_or(branch)).fix([edit])];
    (branch.field_name() == Some("alternative")).then(hit)
}

/// The block of an `if` without its test.
pub fn removed_test<'a>(head: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let block = body(head).filter(|_| head.is_any(IFS) && head.field("alternative").is_none())?;
    let whole = Some(statement(head)).filter(|&whole| !layout::is_bare_body(whole))?;
    let run =
        Some(statements(block)).filter(|run| !run.iter().any(|&part| is_declaration(part)))?;
    Some(vec![Hit::at(head.field("condition")?).fix([whole.replaced_by(beside(&run, whole))])])
}

/// A statement, or it and the rest of its block, goes after a loop or an `if` that holds it.
pub fn moved_after<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    is_movable(node).then_some(())?;
    let rest: Vec<Node> = successors(Some(node), |node| node.next_sibling()).collect();
    let is_tail = (2..=MAX_MOVED).contains(&rest.len())
        && node.previous_sibling().is_some()
        && node.parent()?.is_any(BLOCKS);
    let runs = [Some(&rest[..1]), is_tail.then_some(&rest[..])];
    let mut hits = Vec::new();
    for run in runs.into_iter().flatten() {
        let outer = heads(node, subject);
        for head in outer
            .filter(|&head| run.iter().all(|&part| heads(part, subject).any(|own| own == head)))
        {
            let hit = Hit::at(node).with("head", head.line()).fix(taken_out(run, subject));
            hits.push(hit.fix(after(head, &beside(run, head))));
        }
    }
    Some(hits)
}

pub fn moved_before<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    is_movable(node).then_some(())?;
    let hit = |head: Node<'a>| {
        let hit = Hit::at(node).with("head", head.line()).fix(taken_out(&[node], subject));
        hit.fix(before(head, &beside(&[node], head)))
    };
    Some(heads(node, subject).filter(|&head| is_loop(expression(head))).map(hit).collect())
}

/// The statements after a block go to its end, or one before it to its start.
pub fn moved_inside<'a>(head: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let inside = statements(body(head)?);
    let (&first, &last) = inside.first().zip(inside.last())?;
    let whole = Some(statement(head)).filter(|&whole| !layout::is_bare_body(whole))?;
    let later = successors(whole.next_sibling(), |node| node.next_sibling());
    let later: Vec<Node> = later.take_while(|&node| is_movable(node)).take(MAX_MOVED).collect();
    let hit =
        |run: &[Node<'a>]| Hit::at(run[0]).with("head", head.line()).fix(taken_out(run, subject));
    let runs = (1..=later.len()).map(|count| &later[..count]);
    let mut hits: Vec<Hit> =
        runs.map(|run| hit(run).fix(after(last, &beside(run, last)))).collect();
    let earlier = successors(whole.previous_sibling(), |node| node.previous_sibling()).take(2);
    for node in earlier.filter(|&node| is_movable(node) && is_loop(head)) {
        hits.push(hit(&[node]).fix(before(first, &beside(&[node], first))));
    }
    Some(hits)
}

/// What a loop does as soon as one item fails its test belongs after the loop.
pub fn else_after_loop<'a>(branch: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let earlier =
        branch.previous_sibling().filter(|_| branch.field_name() == Some("alternative"))?;
    let block = [branch].into_iter().chain(branch.children()).find(|node| node.is_any(BLOCKS));
    let run = statements(block.or(branch.children().next())?);
    let first = *run.first().filter(|&&first| is_statement(first) && !first.is_any(IFS))?;
    let head = heads(first, subject).find(|&head| is_loop(expression(head)))?;
    // Work on the item at hand belongs in the loop.
    let step = expression(head).field("update").and_then(counted);
    step.is_none_or(|count| mentions(branch, count.text()).next().is_none()).then_some(())?;
    let hit = Hit::at(first).with("head", head.line());
    let hit = hit.fix([branch.file().edit(earlier.end()..branch.end(), "")]);
    // What stood after the loop could no longer be reached.
    let replaced = head.next_sibling().filter(|next| {
        next.kind() == "return_statement" && run[run.len() - 1].kind() == "return_statement"
    });
    Some(vec![match replaced {
        Some(next) => hit.fix([next.replaced_by(beside(&run, head))]),
        None => hit.fix(after(head, &beside(&run, head))),
    }])
}

pub fn swapped_statements<'a>(node: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let next = node.next_sibling().filter(|&next| is_movable(node) && is_movable(next))?;
    let is_pair = node.parent()?.is_any(&[BLOCKS, &["module"]].concat()) && !is_declaration(next);
    let is_last = next.is_any(&["return_statement", "break_statement", "continue_statement"]);
    Some(vec![swapped(node, node, next).filter(|_| is_pair && !is_last)?.with("next", next.line())])
}

/// `if`, `else if`, `else` and `while` in each other's place.
pub fn other_branching<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    // These would then be about another loop.
    let can_be_left = || node.tokens().any(|word| word.is_any(&["break", "continue"]));
    if node.is_any(WHILES) {
        return replacements(node.child("while").filter(|_| !can_be_left())?, ["if"]);
    }
    if node.kind() == "elif_clause" {
        let keyword = node.child("elif")?;
        let mut hits = replacements(keyword, ["if"])?;
        let test = node.file().edit(keyword.start()..node.field("condition")?.end(), "else");
        hits.extend(node.next_sibling().is_none().then(|| Hit::at(keyword).fix([test])));
        return Some(hits);
    }
    let keyword = node.child("if").filter(|_| node.is_any(IFS))?;
    let may_repeat = node.field("alternative").is_none() && !can_be_left();
    let mut hits = replacements(keyword, may_repeat.then_some("while"))?;
    if let Some(earlier) = open_if_before(statement(node)) {
        hits.push(Hit::at(keyword).fix([match is_python(subject) {
            true => keyword.replaced_by("elif"),
            false => as_else(earlier, keyword, "else if")?,
        }]));
    }
    Some(hits)
}

/// A statement after an `if` that must run only when its test fails.
pub fn missing_else<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let is_simple = is_movable(node) && body(expression(node)).is_none();
    let earlier = open_if_before(node).filter(|_| is_simple)?;
    let edit = match subject.source.language {
        Language::Python if node.text().contains('\n') => return None,
        Language::Python => {
            let inner = indent(*statements(body(earlier)?).first()?);
            let deeper = if inner == indent(node) { " ".into() } else { format!("\n{inner}") };
            as_else(earlier, node, &format!("else:{deeper}{}", node.text()))
        }
        _ => as_else(earlier, node, &format!("else {{ {} }}", node.text())),
    };
    Some(vec![Hit::at(node).with("head", earlier.line()).fix(edit)])
}

/// The statement before `node`, if it is an `if` whose last test has no `else`.
fn open_if_before<'a>(node: Node<'a>) -> Option<Node<'a>> {
    let earlier = node.previous_sibling().filter(|_| !layout::is_bare_body(node))?;
    let next_branch = |head: &Node<'a>| {
        let branch = head.fields("alternative").last()?;
        branch.children().next().filter(|_| branch.kind() == "else_clause").or(Some(branch))
    };
    let last = successors(Some(expression(earlier)), next_branch).last()?;
    (expression(earlier).is_any(IFS) && (last.is_any(IFS) || last.kind() == "elif_clause"))
        .then_some(earlier)
}

/// `text` in the place of `node`. The edit takes in the end of the `if` before, as the two become
/// one statement.
fn as_else(earlier: Node, node: Node, text: &str) -> Option<Edit> {
    let (start, _) = node.file().text()[..earlier.end()].char_indices().next_back()?;
    let between = &node.file().text()[start..node.start()];
    Some(node.file().edit(start..node.end(), format!("{between}{text}")))
}
