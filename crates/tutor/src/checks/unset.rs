//! A variable that has no value whenever one of its reads is first reached.

use gridlab_judge::Source;
use gridlab_judge::tutoring::Unset;
use gridlab_syntax::Node;

use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::reads::{read_place, uses};
use crate::tree::shapes::has;

/// It is asked of every node, and answers for the whole file at its root.
pub fn surely_unset<'a>(root: Node<'a>, subject: &Subject<'a>) -> Vec<Hit<'a>> {
    if root.parent().is_some() {
        return Vec::new();
    }
    let own = sure_reads(subject.source).filter(|(unset, _)| root.contains(unset.name));
    own.map(|(unset, read)| Hit::at(unset.name).with("line", read.line())).collect()
}

/// Each variable that is never given a value, or is read before anything could have given it one.
pub fn sure_reads(source: &Source) -> impl Iterator<Item = (Unset<'_>, Node<'_>)> {
    // The checks of a run find the reads of other arrays, and of records.
    let is_told = |unset: &Unset| unset.is_text() || unset.dimensions == 0 && !unset.is_record();
    Unset::all(source).filter(is_told).filter_map(|unset| {
        let scope = unset.declaration.parent()?;
        let is_read = |name: Node| read_place(name, unset).is_some();
        let first = uses(unset).next().filter(|&name| is_read(name))?;
        let is_sure =
            uses(unset).all(is_read) || (!is_guarded(first, scope) && !has(scope, &["goto"]));
        // A macro may give it a value, or hide a loop that does.
        let macros = unset.name.file().nodes().filter(|node| node.kind() == "preproc_arg");
        let is_in_macro = macros
            .flat_map(|body| body.text().split(|sign: char| !sign.is_alphanumeric() && sign != '_'))
            .any(|word| word == unset.name.text());
        (is_sure && !is_in_macro && !scope.has_error()).then_some((unset, first))
    })
}

/// Whether a loop may pass over `read` in its first round, or reaches it only after later lines.
fn is_guarded(read: Node, scope: Node) -> bool {
    let mut path = std::iter::once(read).chain(read.ancestors()).take_while(|&node| node != scope);
    path.any(|node| {
        let outer = node.parent().unwrap_or(node);
        let is_lazy =
            outer.child("&&").or(outer.child("||")).is_some() && node.field_name() == Some("right");
        let mut earlier =
            std::iter::successors(node.previous_sibling(), |node| node.previous_sibling());
        is_lazy
            || matches!(node.field_name(), Some("consequence" | "alternative" | "update"))
            || node.is_any(&["case_statement", "lambda_expression"])
            || earlier.any(|statement| has(statement, &["continue"]))
    })
}
