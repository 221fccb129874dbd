//! The functions that come to their end without returning their value.

use gridlab_syntax::{Edit, Node};

use super::report::reports;
use crate::dialect::Subject;
use crate::tree::shapes::function_name;

/// The closing brace of each function that promises a value.
fn braces<'a>(subject: &Subject<'a>) -> impl Iterator<Item = Node<'a>> {
    subject.nodes().filter_map(|function| {
        function_name(function).filter(|name| name.text() != "main")?;
        let is_void = function.field("type")?.text() == "void";
        let is_constant = function.child("type_qualifier").is_some_and(|own| own.text() != "const");
        let gives_value = !is_void || function.child("pointer_declarator").is_some();
        function.field("body")?.child("}").filter(|_| gives_value && !is_constant)
    })
}

/// Has each such end report that it is reached.
pub(super) fn marks(subject: &Subject) -> Vec<Edit> {
    let mark =
        |(number, brace): (usize, Node)| brace.preceded_by(format!("GRIDLAB_END({number}) "));
    braces(subject).enumerate().map(mark).collect()
}

/// The files and lines of the ends that a run did not reach.
pub(super) fn unreached(stderr: &str, subject: &Subject) -> Vec<(String, u32)> {
    let reached: Vec<i64> = reports(stderr, "end").flatten().collect();
    let others = (0..).zip(braces(subject)).filter(|(number, _)| !reached.contains(number));
    others.map(|(_, brace)| (brace.file().name().into(), brace.line())).collect()
}
