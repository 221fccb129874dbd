//! Where variables are declared, and where they can be seen.

use gridlab_syntax::Node;

use super::shapes::{BLOCKS, FORS, FUNCTIONS, mentions, names};

const PARAMETER_LISTS: &[&str] = &["parameter_list", "formal_parameters", "parameters"];
const OTHER_SCOPES: &[&str] = &["class_body", "lambda_expression", "field_declaration_list"];

#[derive(Clone, Copy)]
pub struct Variable<'a> {
    pub name: Node<'a>,
    /// What declares it. In Python, that is any assignment to it.
    pub declaration: Node<'a>,
    pub value: Option<Node<'a>>,
    /// How many `[]` or `*` stand beside its name.
    pub levels: usize,
}

impl<'a> Variable<'a> {
    /// The variable that is declared by this very `name`.
    pub fn declared(name: Node<'a>) -> Option<Self> {
        let mut value = None;
        let mut levels = 0;
        let mut position = None;
        let mut node = Some(name).filter(|name| name.kind() == "identifier")?;
        let declaration = loop {
            let parent = node.parent()?;
            match (parent.kind(), node.field_name().unwrap_or_default()) {
                ("init_declarator", "declarator") | ("variable_declarator", "name") => {
                    value = parent.field("value");
                    levels += usize::from(parent.field("dimensions").is_some());
                }
                ("array_declarator" | "pointer_declarator", "declarator") => levels += 1,
                ("reference_declarator" | "mut_pattern", _) => {}
                ("pattern_list" | "tuple_pattern", _) => {
                    position = parent.children().position(|child| child == node);
                }
                ("let_declaration", "pattern") | ("assignment", "left") => {
                    value = parent.field("value").or(parent.field("right"));
                    break parent;
                }
                ("function_declarator" | "function_definition", _) => return None,
                (_, "declarator")
                | ("parameter" | "for_expression", "pattern")
                | ("for_statement" | "for_in_clause", "left")
                | ("formal_parameter" | "enhanced_for_statement" | "default_parameter", "name")
                | ("parameters" | "typed_parameter", "") => break parent,
                _ => return None,
            }
            node = parent;
        };
        if let Some(position) = position {
            let is_tuple = |whole: &Node| whole.is_any(&["expression_list", "tuple_expression"]);
            value = value.filter(is_tuple).and_then(|whole| whole.children().nth(position));
        }
        Some(Self { name, declaration, value, levels })
    }

    /// Every variable that is declared in `scope`.
    pub fn all(scope: Node<'a>) -> impl Iterator<Item = Self> {
        names(scope).filter_map(Self::declared)
    }

    /// The variable that `name` would mean at `place`, apart from one that is declared there.
    pub fn seen_from(place: Node<'a>, name: &str) -> Option<Self> {
        let is_seen = |variable: &Self| {
            let scope = variable.scope();
            let is_its_value = variable.value.is_some_and(|value| value.contains(place));
            let is_earlier = variable.name.start() < place.start() && !is_its_value;
            scope.contains(place) && (is_earlier || scope.kind() == "class_body")
        };
        let seen = mentions(place.file().root(), name).filter(|&other| other != place);
        seen.filter_map(Self::declared).filter(is_seen).max_by_key(|found| found.scope().start())
    }

    /// The node outside which it is not known.
    pub fn scope(self) -> Node<'a> {
        let root = self.name.file().root();
        let has_block_scope = root.kind() != "module";
        let is_scope = |node: &Node| {
            let is_block = [BLOCKS, FORS, OTHER_SCOPES].iter().any(|kinds| node.is_any(kinds));
            node.is_any(FUNCTIONS) || (has_block_scope && is_block)
        };
        // A prototype's parameters are known nowhere else.
        let prototype = self.declaration.ancestors().find(|node| node.kind() == "declaration");
        prototype.or(self.name.ancestors().find(is_scope)).unwrap_or(root)
    }

    pub fn is_parameter(self) -> bool {
        self.name.ancestors().any(|outer| outer.is_any(PARAMETER_LISTS))
    }
}
