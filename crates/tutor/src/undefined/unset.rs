//! The reads of variables that have no value.

use gridlab_judge::tutoring::Unset;
use gridlab_syntax::{Edit, Node};

use super::report::{Brackets, reports};
use crate::dialect::Subject;
use crate::finding::{Finding, Hit};
use crate::tree::reads::{read_place, uses};

/// More variables than this are not told of.
const MAX_TOLD: usize = 3;

fn watched<'a>(subject: &Subject<'a>) -> impl Iterator<Item = Unset<'a>> {
    Unset::all(subject.source).filter(|unset| !unset.is_text())
}

/// Gives each variable the value that stands for none. `gridlab_checks.h` defines the macros.
pub(super) fn marks(subject: &Subject) -> Vec<Edit> {
    let mark = |unset: Unset| match unset.is_statement() {
        true => {
            Some(unset.declaration.followed_by(format!(" GRIDLAB_UNSET({})", unset.name.text())))
        }
        false => (unset.base() == "int" && unset.stars == 0)
            .then(|| unset.declarator.followed_by(" = (int) (GRIDLAB_UNSET_BYTE * 0x01010101u)")),
    };
    watched(subject).filter_map(mark).collect()
}

/// Has each read checked.
pub(super) fn brackets<'a>(subject: &Subject<'a>) -> impl Iterator<Item = Brackets<'a>> {
    let reads: Vec<(Node, Node)> = watched(subject)
        .flat_map(|unset| {
            uses(unset).filter_map(move |name| Some((name, read_place(name, unset)?)))
        })
        .collect();
    subject.nodes().enumerate().filter(|(_, node)| node.kind() == "identifier").filter_map(
        move |(number, node)| {
            let &(_, place) = reads.iter().find(|(name, _)| *name == node)?;
            Some(Brackets { node: place, open: format!("GRIDLAB_READ({number}, "), close: ")" })
        },
    )
}

/// For each variable that was read without a value, the line of its first such read.
pub(super) fn findings(stderr: &str, subject: &Subject) -> Vec<(u32, Finding)> {
    let mut reads: Vec<(Node, Unset)> = Vec::new();
    for report in reports(stderr, "unset") {
        let read = report.first().and_then(|&number| subject.nodes().nth(number.try_into().ok()?));
        let unset = watched(subject).find(|&unset| uses(unset).any(|name| Some(name) == read));
        let is_new = |unset: &Unset| reads.iter().all(|(_, known)| known.name != unset.name);
        reads.extend(read.zip(unset.filter(is_new)));
    }
    let finding = |(read, unset): (Node, Unset)| {
        let hit = Hit::at(unset.name).with("line", read.line());
        let finding = match read_place(read, unset).filter(|_| unset.is_record()) {
            Some(member) => {
                Finding::from_runs("uninitialized-variable", "member", hit.node("member", member))
            }
            None if unset.dimensions > 0 => Finding::from_runs("uninitialized-array", "read", hit),
            None => Finding::from_runs("uninitialized-variable", "read", hit),
        };
        (read.line(), finding)
    };
    reads.into_iter().take(MAX_TOLD).map(finding).collect()
}
