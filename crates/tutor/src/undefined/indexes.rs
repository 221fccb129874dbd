//! The value of a bad index, and the size of its list.

use gridlab_syntax::{Edit, Location, Node};

use super::report::{Brackets, reports};
use crate::dialect::Subject;
use crate::finding::{Finding, Hit};
use crate::tree::shapes::{callee, counted, subscript};

/// Has each index checked before it is used. `gridlab_checks.h` defines the macro.
pub(super) fn c_brackets<'a>(subject: &Subject<'a>) -> impl Iterator<Item = Brackets<'a>> {
    subject.nodes().enumerate().filter_map(|(number, node)| {
        let (list, index) = subscript(node)?;
        // `&a[n]` may stand for the end of an array, but not where scanf stores to it.
        let is_read_into = node.ancestors().filter_map(callee).any(|name| name.text() == "scanf");
        let is_address =
            node.parent()?.child("&").is_some() && node.field_name() == Some("argument");
        let is_checked = (is_read_into || !is_address)
            && is_place(list)
            && index.kind() != "initializer_list"
            && node.ancestors().any(|outer| outer.kind() == "compound_statement");
        let open = format!("GRIDLAB_INDEX({number}, ({}), (", list.text());
        is_checked.then_some(Brackets { node: index, open, close: "))" })
    })
}

/// Whether it has an address, and writing it again changes nothing and moves no line.
fn is_place(list: Node) -> bool {
    let has_effect = |part: Node| {
        counted(part).is_some() || callee(part).is_some() || part.kind() == "assignment_expression"
    };
    list.is_any(&["identifier", "field_expression", "subscript_expression"])
        && !list.descendants().any(has_effect)
        && !list.text().contains('\n')
}

/// Has each list that is indexed on the line of the `crash` watched.
pub(super) fn python_edits(subject: &Subject, crash: Location) -> Option<Vec<Edit>> {
    let file = subject.source.files().get(crash.file)?;
    let brackets = subject.nodes().enumerate().filter_map(|(number, node)| {
        let (list, _) = subscript(node).filter(|_| node.file() == file)?;
        let span = node.span();
        let open = format!("_GridlabList({number}, ");
        (span.line..=span.end_line).contains(&crash.line).then_some(Brackets {
            node: list,
            open,
            close: ")",
        })
    });
    let is_preamble =
        |node: &Node| node.kind() == "future_import_statement" || node.child("string").is_some();
    let first = file.root().children().find(|node| !is_preamble(node))?;
    let class = first.preceded_by(include_str!("watched_list.py"));
    Some([vec![class], Brackets::nested(brackets.collect())].concat())
}

pub(super) fn finding(stderr: &str, subject: &Subject) -> Option<Finding> {
    let [number, value, size] = reports(stderr, "index").last()?[..] else { return None };
    let node = subject.nodes().nth(number.try_into().ok()?)?;
    let (list, index) = subscript(node)?;
    let hit = Hit::at(node).node("list", list).node("index", index).with("value", value);
    let hit = hit.with("written", index.text() != value.to_string()).with("size", size);
    let hit = hit.with("last", size.saturating_sub(1));
    Some(Finding::from_runs("index-out-of-range", "probed", hit))
}
