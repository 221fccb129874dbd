//! What a file of Rust uses, declares as a module and defines.

use gridlab_syntax::{Definition, DefinitionKind, Import, Node, Outline};

pub(super) fn read<'a>(node: Node<'a>, outline: &mut Outline<'a>) {
    let mut define = |kind| {
        let definition = Definition::named(node, kind);
        // A struct without fields has no body, and nothing in Rust is only declared.
        outline.definitions.extend(definition.map(|own| Definition { is_complete: true, ..own }))
    };
    match node.kind() {
        "function_item" => define(DefinitionKind::Function),
        "struct_item" | "enum_item" | "trait_item" => define(DefinitionKind::Type),
        "mod_item" if node.field("body").is_none() => {
            let modules = [node].into_iter().chain(node.ancestors());
            let modules = modules.filter(|module| module.kind() == "mod_item");
            let mut names: Vec<&str> =
                modules.filter_map(|module| Some(module.field("name")?.text())).collect();
            names.reverse();
            outline.imports.push(Import::new(node, names.join("/")));
        }
        "use_declaration" => {
            let path = node.field("argument").map_or("", Node::text);
            outline.imports.push(Import { is_library: true, ..Import::new(node, path) });
        }
        _ => {}
    }
}
