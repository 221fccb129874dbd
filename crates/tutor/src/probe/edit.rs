//! The edits that make a program report its variables at each call of the robot, and its first bad index.

use gridlab_judge::Source;
use gridlab_syntax::{Edit, File, Location, Node};
use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::dialect::Subject;
use crate::tree::layout::tokens_on;
use crate::tree::shapes::{FORS, callee, counted, first_argument, has, subscript};
use crate::tree::types::{Base, variable_type};
use crate::tree::variables::Variable;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/probes");

/// The most variables that are reported at one call.
const MAX_VARIABLES: usize = 12;

/// The program that reports, if it has anything to. `crash` is where it is known to break.
pub(super) fn probed(subject: &Subject, crash: Option<Location>) -> Option<Source> {
    let Subject { source, dialect, .. } = subject;
    let text = |name: &Option<String>| FILES.get_file(name.as_ref()?)?.contents_utf8();
    let main = source.main();
    if let Some(interpreter) = text(&dialect.probe.interpreter) {
        let text = format!("{interpreter}\nprobe(*{})\n", interpreters_arguments(subject, crash));
        return source.edited(&[main.edit(0..main.text().len(), text)]);
    }
    let mut edits: Vec<Edit> =
        subject.nodes().filter_map(|node| step(node, subject)).flatten().collect();
    if let Some(header) = text(&dialect.probe.header) {
        let headers = source.files().iter().filter_map(|file| with_header(file, header, &edits));
        edits.extend(headers.collect::<Vec<_>>());
    }
    edits.first()?;
    let end = main.text().len();
    edits.extend(
        text(&dialect.probe.footer).map(|footer| main.edit(end..end, format!("\n{footer}"))),
    );
    source.edited(&edits)
}

/// The main file's text; and the number, the names and the subscripts of the line that crashes.
fn interpreters_arguments(subject: &Subject, crash: Option<Location>) -> serde_json::Value {
    let source = subject.source;
    let (file, line) = crash
        .and_then(|crash| Some((source.files().get(crash.file)?, crash.line)))
        .unwrap_or((source.main(), 0));
    let names: Vec<&str> = tokens_on(file, line).into_iter().map(Node::text).collect();
    let subscripts = subject.nodes().enumerate().filter_map(|(number, node)| {
        let (list, index) =
            subscript(node).filter(|_| node.line() == line && node.file() == file)?;
        is_repeatable(node).then(|| json!([number, list.text(), index.text()]))
    });
    json!([source.text(), line, names, subscripts.collect::<Vec<_>>()])
}

/// Whether working it out again changes nothing.
fn is_repeatable(node: Node) -> bool {
    let is_pure = |name: Node| ["len", "int", "size"].contains(&name.text());
    node.descendants().all(|part| counted(part).is_none() && callee(part).is_none_or(is_pure))
}

/// What goes round the argument of a call that moves the robot or displays.
fn step(call: Node, subject: &Subject) -> Option<[Edit; 2]> {
    callee(call).filter(|name| [subject.word("move"), "display"].contains(&name.text()))?;
    let argument = first_argument(call)?;
    let probe = &subject.dialect.probe;
    let fields = shown_at(call).map(|name| probe.field.replace("@name", name));
    let [before, after] = &probe.step;
    let before = before.replace("@line", &call.line().to_string());
    let before = before.replace("@fields", &fields.collect::<String>());
    Some([argument.preceded_by(before), argument.followed_by(after)])
}

/// The numbers, characters and truth values that surely have a value at `call`.
fn shown_at(call: Node<'_>) -> impl Iterator<Item = &str> {
    let is_shown = move |variable: &Variable| {
        let declaration = variable.declaration;
        let is_set =
            variable.value.is_some() || variable.is_parameter() || declaration.is_any(FORS);
        let is_of_object =
            declaration.kind() == "field_declaration" && !has(declaration, &["static"]);
        let seen = || Variable::seen_from(call, variable.name.text());
        (is_set && !is_of_object && variable.scope().contains(call) && variable.name.text() != "_")
            && variable_type(*variable)
                .is_some_and(|(base, levels)| base != Base::Text && levels == 0)
            && seen().is_some_and(|seen| seen.name == variable.name)
    };
    let shown = Variable::all(call.file().root()).filter(is_shown);
    shown.take(MAX_VARIABLES).map(|variable| variable.name.text())
}

/// The header goes after the first `#include`, which g++ has precompiled only if it comes first.
fn with_header(file: &File, header: &str, edits: &[Edit]) -> Option<Edit> {
    let own = edits.iter().filter(|edit| edit.file == file.name());
    let first_use = own.map(|edit| edit.bytes.start).min()?;
    let include = file.root().child("preproc_include").filter(|node| node.end() < first_use);
    let line = include.map_or(1, |include| include.line() + 1);
    let start = file.line_bytes(line)?.start;
    Some(file.edit(start..start, format!("{header}#line {line}\n")))
}
