//! What a file of Python imports and defines.

use gridlab_syntax::{Definition, DefinitionKind, Import, Node, Outline};

pub(super) fn read<'a>(node: Node<'a>, outline: &mut Outline<'a>) {
    let mut define = |kind| outline.definitions.extend(Definition::named(node, kind));
    match node.kind() {
        "function_definition" => define(DefinitionKind::Function),
        "class_definition" => define(DefinitionKind::Type),
        "import_statement" => {
            outline.imports.extend(names(node).map(|module| Import::new(node, module)));
        }
        "import_from_statement" => {
            let module = node.field("module_name").map_or("", Node::text);
            let path = module.trim_start_matches('.');
            let level = module.len() - path.len();
            let names = names(node).collect();
            outline.imports.push(Import { level, names, ..Import::new(node, path) });
        }
        _ => {}
    }
}

/// What an import names, without any `as`.
fn names(import: Node<'_>) -> impl Iterator<Item = &str> {
    import.fields("name").map(|name| name.field("name").unwrap_or(name).text())
}
