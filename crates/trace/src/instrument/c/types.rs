//! What the recorder must be told of a variable's type.
//!
//! In C++ a template finds that out, except for an array whose length may vary. In C the tree
//! tells the arrays, pointers and structs, and the compiler their sizes and the kinds of number.

use std::collections::{HashMap, HashSet};

use gridlab_judge::{Language, Source};
use gridlab_syntax::Node;

use crate::instrument::Detail;

/// As in `recorder_values.h`.
const MAX_LAYERS: usize = 4;
const MAX_ALIASES: usize = 8;

pub(super) struct Types<'a> {
    is_cpp: bool,
    detail: Detail,
    /// Each `typedef`, with its declarator.
    aliases: HashMap<&'a str, (Node<'a>, Declarator<'a>)>,
    /// The structs at the top of a file, by their tags.
    structs: HashMap<&'a str, Node<'a>>,
    macros: HashSet<&'a str>,
    /// The names that are used as values somewhere.
    values: HashSet<&'a str>,
}

/// One name of a declaration.
pub(super) struct Declarator<'a> {
    pub name: Node<'a>,
    /// From the name outwards: `a` for an array, `p` a pointer, `&` a reference, `f` a function.
    layers: String,
    pub has_value: bool,
}

/// Whether one of a declaration's own keywords is among `words`.
pub(super) fn has_word(declaration: Node, words: &[&str]) -> bool {
    let keywords = declaration.all_children().filter(|part| part.field_name().is_none());
    keywords.take(20).any(|part| words.contains(&part.text()))
}

/// Whether it is an item of the file, or of a namespace.
pub(super) fn is_at_top(node: Node) -> bool {
    let holds_items = |outer: Node| {
        outer.is_any(&["translation_unit", "declaration_list", "namespace_definition"])
            || outer.kind().starts_with("preproc")
    };
    node.is_named() && node.parent().is_some() && node.ancestors().all(holds_items)
}

/// The name of the function that writes a struct of C.
pub(super) fn writer_of(record: Node) -> String {
    let file = record
        .file()
        .path()
        .bytes()
        .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    format!("gridlab_write_{file}_{}", record.start())
}

impl<'a> Types<'a> {
    pub fn of(source: &'a Source, detail: Detail) -> Self {
        let names = |kinds: &'static [&str]| {
            let nodes = source.nodes().filter(move |node| node.is_any(kinds));
            nodes.map(|node| node.field("name").unwrap_or(node).text())
        };
        let mut types = Self {
            is_cpp: source.language == Language::Cpp,
            detail,
            aliases: HashMap::new(),
            structs: HashMap::new(),
            macros: names(&["preproc_def"]).collect(),
            values: names(&["identifier", "field_identifier", "preproc_def"]).collect(),
        };
        for node in source.nodes() {
            if node.kind() == "type_definition" && is_at_top(node) {
                let declarators =
                    node.fields("declarator").flat_map(|part| types.declarators(part));
                let aliases: Vec<_> =
                    declarators.map(|alias| (alias.name.text(), (node, alias))).collect();
                types.aliases.extend(aliases);
            } else if let Some(tag) = node.field("name").filter(|_| has_writer(node)) {
                types.structs.insert(tag.text(), node);
            }
        }
        types
    }

    /// The names in one declarator: several in a structured binding, and none if it has no name.
    pub fn declarators<'n>(&self, mut node: Node<'n>) -> Vec<Declarator<'n>> {
        let mut has_value = false;
        let mut layers = String::new();
        loop {
            match node.kind() {
                "init_declarator" => has_value = true,
                "function_declarator" if self.is_construction(node) => has_value = true,
                "function_declarator" => layers.insert(0, 'f'),
                "array_declarator" => layers.insert(0, 'a'),
                "pointer_declarator" => layers.insert(0, 'p'),
                "reference_declarator" => layers.insert(0, '&'),
                "parenthesized_declarator" | "attributed_declarator" => {}
                "identifier" | "field_identifier" | "type_identifier" => {
                    return vec![Declarator { name: node, layers, has_value }];
                }
                "structured_binding_declarator" => {
                    let bound = |name| Declarator { name, layers: "&".into(), has_value: true };
                    return node.children().map(bound).collect();
                }
                _ => return Vec::new(),
            }
            let Some(inner) = node.field("declarator").or(node.children().next()) else {
                return Vec::new();
            };
            node = inner;
        }
    }

    /// The grammar takes `vector<int> seen(n)` for a function.
    fn is_construction(&self, declarator: Node) -> bool {
        let first = declarator.field("parameters").and_then(|list| list.children().next());
        let is_named =
            declarator.field("declarator").is_some_and(|name| name.kind() == "identifier");
        let is_local = declarator.ancestors().any(|outer| outer.kind() == "compound_statement");
        let is_value = |first: Node| {
            let name = first.field("type").filter(|name| name.kind() == "type_identifier");
            let is_bare = first.field("declarator").is_none() || is_local;
            is_bare && name.is_some_and(|name| self.values.contains(name.text()))
        };
        let is_parameter =
            declarator.parent().is_some_and(|parent| parent.kind() == "parameter_declaration");
        self.is_cpp && is_named && !is_parameter && first.is_some_and(is_value)
    }

    /// What the recorder takes for `value`, which `declarator` of `declaration` declares: its
    /// address and its type. None for a function.
    pub fn arguments(
        &self,
        declaration: Node,
        declarator: &Declarator,
        value: &str,
    ) -> Option<String> {
        let (mut layers, writer) = match self.is_cpp {
            true => (varying_layers(&declarator.layers), None),
            false => self.in_c(declaration, declarator),
        };
        if declarator.layers.starts_with('f') || layers.len() > MAX_LAYERS {
            return None;
        }
        if declaration.kind().ends_with("parameter_declaration") && layers.starts_with('a') {
            layers.replace_range(..1, "p");
        }
        let parts: Vec<String> =
            (0..=layers.len()).map(|depth| value.to_owned() + &"[0]".repeat(depth)).collect();
        let leaf = parts.last()?;
        let kind = writer
            .map_or_else(|| format!("GRIDLAB_LEAF({leaf})"), |writer| format!("'t', {writer}"));
        let size = |part: &String| match self.is_cpp && layers.is_empty() {
            true => format!("gridlab_trace::size_of<decltype(({part}))>()"),
            false => format!("sizeof({part})"),
        };
        let sizes = parts.iter().map(size).collect::<Vec<_>>().join(", ");
        let is_shown =
            self.detail == Detail::Everything || !self.is_cpp || is_of_numbers(declaration);
        is_shown.then(|| format!("GRIDLAB_ADDRESS({value}), \"{layers}\", {kind}, {sizes}"))
    }

    /// All the layers, through any `typedef`, and the writer of the struct that is under them.
    fn in_c(&self, declaration: Node, declarator: &Declarator) -> (String, Option<String>) {
        let mut layers = declarator.layers.clone();
        let mut base = declaration.field("type");
        for _ in 0..MAX_ALIASES {
            let name = base.filter(|base| base.kind() == "type_identifier");
            let Some((alias, declarator)) = name.and_then(|name| self.aliases.get(name.text()))
            else {
                break;
            };
            layers += &declarator.layers;
            base = alias.field("type");
        }
        let is_seen = |record: &Node| match record.file() == declaration.file() {
            true => record.start() <= declarator.name.start(),
            false => record.file().name().ends_with(".h"),
        };
        let record = base.and_then(|base| match has_writer(base) {
            true => Some(base),
            false => self.structs.get(base.field("name").unwrap_or(base).text()).copied(),
        });
        let record = record.filter(|record| is_seen(record) && self.detail == Detail::Everything);
        let is_number = base.is_some_and(|base| {
            base.is_any(&["primitive_type", "sized_type_specifier", "enum_specifier"])
                && base.text() != "void"
                || self.macros.contains(base.text())
        });
        let function = layers.find('f');
        if function.is_some() || record.is_none() && !is_number {
            // What it points to may have no size.
            let known = &layers[..function.unwrap_or(layers.len())];
            return (known[..known.rfind('p').unwrap_or(known.len())].into(), None);
        }
        (layers, record.map(writer_of))
    }
}

/// Whether it is a struct with a body, beside which a function can be put.
pub(super) fn has_writer(node: Node) -> bool {
    let item = node.parent().filter(|parent| parent.is_any(&["declaration", "type_definition"]));
    let is_named = || node.field("name").is_some() || plain_alias(node).is_some();
    node.kind() == "struct_specifier"
        && node.field("body").is_some()
        && !item.unwrap_or(node).has_error()
        && is_at_top(item.unwrap_or(node))
        && is_named()
}

/// The name in `typedef struct { ... } Name;`.
pub(super) fn plain_alias(record: Node<'_>) -> Option<Node<'_>> {
    let alias = record.parent().filter(|parent| parent.kind() == "type_definition")?;
    alias.fields("declarator").find(|name| name.kind() == "type_identifier")
}

/// The layers down to the last array, which a template could not take if its length varies.
fn varying_layers(layers: &str) -> String {
    let known = &layers[..layers.find(['&', 'f']).unwrap_or(layers.len())];
    known[..known.rfind('a').map_or(0, |last| last + 1)].into()
}

fn is_of_numbers(declaration: Node) -> bool {
    declaration
        .field("type")
        .is_some_and(|base| base.is_any(&["primitive_type", "sized_type_specifier"]))
}
