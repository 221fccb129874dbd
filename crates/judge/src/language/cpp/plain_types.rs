//! The types whose values are only numbers, also under a name of the program's own.

use gridlab_syntax::Node;

const NUMBER_WORDS: [&str; 8] =
    ["char", "double", "float", "int", "long", "short", "signed", "unsigned"];

/// A type that has no constructor, and so leaves a variable without a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Plain<'a> {
    /// A number, a character or a truth value, with the language's own words for it.
    Scalar(&'a str),
    /// A `struct` that has only numbers and characters.
    Record,
}

/// What the type of a declaration is, if its own file shows it to be plain.
pub(super) fn plain(written: Node<'_>) -> Option<Plain<'_>> {
    match written.kind() {
        "type_identifier" => named(written),
        "struct_specifier" if written.field("body").is_none() => named(written.field("name")?),
        _ => spelled_out(written),
    }
}

fn spelled_out(written: Node<'_>) -> Option<Plain<'_>> {
    match written.kind() {
        "primitive_type" | "sized_type_specifier" => Some(Plain::Scalar(written.text())),
        "struct_specifier" if written.child("base_class_clause").is_none() => {
            let mut members = written.field("body")?.children().peekable();
            members.peek()?;
            members.all(is_bare_number).then_some(Plain::Record)
        }
        // A macro's text, or what `using` gives.
        "preproc_arg" | "type_descriptor" => {
            let is_number =
                written.text().split_whitespace().all(|word| NUMBER_WORDS.contains(&word));
            is_number.then(|| Plain::Scalar(written.text().trim()))
        }
        _ => None,
    }
}

fn is_bare_number(member: Node) -> bool {
    let is_bare = |part: Node| match part.field_name() {
        Some("type") => part.text().split_whitespace().all(|word| NUMBER_WORDS.contains(&word)),
        _ => part.kind() == "field_identifier",
    };
    member.kind() == "field_declaration" && member.children().all(is_bare)
}

fn named(name: Node<'_>) -> Option<Plain<'_>> {
    // A template's parameter may hide the name.
    if name.ancestors().any(|outer| outer.kind() == "template_declaration") {
        return None;
    }
    let is_name = |other: Option<Node>| other.is_some_and(|other| other.text() == name.text());
    let meaning = |item: Node<'_>| match item.kind() {
        "preproc_def" => is_name(item.field("name")).then_some("value"),
        "alias_declaration" => is_name(item.field("name")).then_some("type"),
        "type_definition" if item.child("type_qualifier").is_none() => {
            is_name(item.field("declarator")).then_some("type")
        }
        _ => None,
    };
    name.file().root().children().find_map(|item| match meaning(item) {
        Some(field) => spelled_out(item.field(field)?),
        None => {
            let defined = item.field("type").unwrap_or(item);
            spelled_out(defined).filter(|_| is_name(defined.field("name")))
        }
    })
}
