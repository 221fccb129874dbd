//! What a loop prints between its items, and after the last.

use gridlab_syntax::Node;
use gridlab_text::pattern;

use super::formats::Format;
use super::sites::{Hits, is_python, line_ender, operation, prints};
use crate::dialect::Subject;
use crate::finding::Hit;
use crate::tree::layout::{after, is_bare_body};
use crate::tree::shapes::{callee, first_argument, is_loop, statement, without_brackets};

pub fn last_separator<'a>(call: Node<'a>, _: &Subject<'a>) -> Hits<'a> {
    let whole = statement(call);
    let name = callee(call).filter(|_| prints(whole))?;
    let text = first_argument(call).filter(|text| text.is_literal())?;
    let gap = pattern!(r#"(?: |\\t|,)+["']$"#).find(text.text())?;
    let head = call.ancestors().find(|&outer| is_loop(outer))?;
    let hit = |test: String| {
        let hit = Hit::at(text).way(&test);
        if gap.start() == 1 && is_bare_body(whole) {
            // The braces keep a later `else` with its own `if`.
            return hit
                .fix([whole.preceded_by(format!("{{ if ({test}) ")), whole.followed_by(" }")]);
        } else if gap.start() == 1 {
            return hit.fix([whole.preceded_by(format!("if ({test}) "))]);
        }
        let function = &call.file().text()[call.start()..name.end()];
        let cut = call.file().edit(text.start() + gap.start()..text.end() - 1, "");
        hit.fix([cut]).fix(after(whole, &format!("if ({test}) {function}(\"{});", gap.as_str())))
    };
    Some(has_next_round(head)?.map(hit).into())
}

/// A line that ends after each item, where it must end after the last.
pub fn line_end_after_loop<'a>(node: Node<'a>, subject: &Subject<'a>) -> Hits<'a> {
    let format = Format::printed(node).filter(|_| !is_python(subject))?;
    let item = format.text().strip_suffix(r"\n").filter(|item| !item.is_empty())?;
    let head = node.ancestors().find(|&outer| is_loop(outer))?;
    let line_end = after(statement(head), line_ender(subject));
    let hit = |gap| {
        let hit = format.changed(gap, format!("{item}{gap}"))?.with("head", head.line());
        Some(hit.fix(line_end.clone()))
    };
    ["", " "].into_iter().map(hit).collect()
}

/// The test for another round, before the count has gone on and after.
fn has_next_round(head: Node) -> Option<[String; 2]> {
    let test = without_brackets(head.field("condition")?);
    let (count, sign, bound) = operation(test)?;
    let [count, bound] = [count, bound].map(Node::text);
    let before = match sign.kind() {
        "<" | "!=" => format!("{count} + 1 {} {bound}", sign.text()),
        "<=" => format!("{count} < {bound}"),
        ">" => format!("{count} - 1 > {bound}"),
        ">=" => format!("{count} > {bound}"),
        _ => return None,
    };
    Some([before, test.text().into()])
}
