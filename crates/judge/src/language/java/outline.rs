//! What a file of Java imports and defines.

use gridlab_syntax::{Definition, DefinitionKind, Import, Node, Outline};

pub(super) fn read<'a>(node: Node<'a>, outline: &mut Outline<'a>) {
    let mut define = |kind| outline.definitions.extend(Definition::named(node, kind));
    match node.kind() {
        "method_declaration" => define(DefinitionKind::Function),
        "class_declaration"
        | "interface_declaration"
        | "enum_declaration"
        | "record_declaration" => define(DefinitionKind::Type),
        "import_declaration" => outline.imports.push(Import::new(node, dotted_name(node))),
        _ => {}
    }
}

/// The name in an `import` or a `package` statement.
pub(super) fn dotted_name(statement: Node) -> String {
    let parts = statement.tokens().filter(|token| token.is_any(&["identifier", ".", "*"]));
    parts.map(Node::text).collect()
}
