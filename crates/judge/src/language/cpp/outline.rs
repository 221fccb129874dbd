//! What a file of C or C++ includes, declares and defines.

use gridlab_syntax::{Definition, DefinitionKind, Import, Node, Outline};

pub(crate) fn read<'a>(node: Node<'a>, outline: &mut Outline<'a>) {
    match node.kind() {
        "preproc_include" => outline.imports.extend(include(node, node.field("path"))),
        // The grammar has no place for a directive inside an expression.
        "ERROR" => {
            let directives = node.all_children().filter(|child| child.kind() == "#include");
            let paths = directives.filter_map(Node::next_sibling);
            outline.imports.extend(paths.filter_map(|path| include(path, Some(path))));
        }
        "function_definition" | "declaration" | "field_declaration" => {
            let declared = node.fields("declarator").filter_map(|each| declared(node, each));
            outline.definitions.extend(declared);
        }
        "class_specifier" | "struct_specifier" | "union_specifier" | "enum_specifier" => {
            let definition = Definition::named(node, DefinitionKind::Type);
            outline.definitions.extend(definition.filter(|definition| definition.is_complete));
        }
        _ => {}
    }
}

fn include<'a>(node: Node<'a>, path: Option<Node<'a>>) -> Option<Import<'a>> {
    let path = path.filter(|path| path.is_literal())?;
    let import = Import::new(node, path.text().trim_matches(['"', '<', '>']).replace('\\', "/"));
    Some(Import { is_library: path.kind() == "system_lib_string", ..import })
}

/// The function or the global variable that one `declarator` of `node` names.
fn declared<'a>(node: Node<'a>, declarator: Node<'a>) -> Option<Definition<'a>> {
    let name = layers(declarator).last()?;
    if layers(declarator).any(|layer| layer.kind() == "function_declarator") {
        let is_complete = node.kind() == "function_definition";
        return Some(Definition { node, name, kind: DefinitionKind::Function, is_complete });
    }
    let is_inner = |outer: Node| outer.is_any(&["compound_statement", "field_declaration_list"]);
    let is_extern = node.children().any(|child| child.text() == "extern");
    let is_complete = !is_extern || declarator.kind() == "init_declarator";
    let variable = Definition { node, name, kind: DefinitionKind::Variable, is_complete };
    (!node.ancestors().any(is_inner)).then_some(variable)
}

/// A declarator and those inside it, down to its name.
pub(crate) fn layers(declarator: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(declarator), |layer| match layer.kind() {
        "reference_declarator" | "parenthesized_declarator" => layer.children().next(),
        _ => layer.field("declarator").or(layer.field("name")),
    })
}
