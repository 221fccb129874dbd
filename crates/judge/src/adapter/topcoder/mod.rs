//! Runs a Topcoder-style class `UnderControl` under a driver, which is chosen to fit its method.

use gridlab_messages::message;
use gridlab_syntax::{Definition, DefinitionKind, File, Node};

use super::{Adapter, Built, Compile, Hint, driver};
use crate::exercise::Kind;
use crate::{Error, Exercise, Failure, Language, Location, Source};

pub(super) const EXERCISE: &str = Kind::UnderControl.name();

pub(super) struct Class;

impl Adapter for Class {
    fn hint(&self, source: &Source) -> Option<Hint> {
        has_class(source).then_some(Hint::Exercise(EXERCISE))
    }

    fn build(
        &self,
        source: &Source,
        exercise: &Exercise,
        compile: Compile,
    ) -> Option<Result<Built, Error>> {
        if *exercise.spec.kind.get_ref() != Kind::UnderControl {
            return None;
        }
        let caller = caller(source)?;
        let built = driver::build(&as_submitted(source), &caller, compile);
        Some(match built {
            Ok(Err(failure)) => Ok(Err(explain(failure, source))),
            built => built,
        })
    }
}

/// Whether the program has a class or struct named `UnderControl`.
pub(super) fn has_class(source: &Source) -> bool {
    let has = |file: &File| {
        let mut pairs = file.tokens().zip(file.tokens().skip(1));
        pairs.any(|(keyword, name)| {
            name.text() == "UnderControl" && matches!(keyword.text(), "class" | "struct")
        })
    };
    source.files().iter().any(has)
}

/// Without the parts that contest editors leave out when they submit.
fn as_submitted(source: &Source) -> Source {
    let file = source.main();
    let mut begin = None;
    let mut edits = Vec::new();
    for comment in file.comments() {
        let mark = comment.text().trim_start_matches(['/', '#', ' ', '\t']);
        if mark.starts_with("BEGIN CUT HERE") {
            begin.get_or_insert(comment.start());
        } else if let Some(begin) = begin.take_if(|_| mark.starts_with("END CUT HERE")) {
            let cut = begin..comment.end();
            let lines = file.text()[cut.clone()].matches('\n').count();
            edits.push(file.edit(cut, "\n".repeat(lines)));
        }
    }
    source.edited(&edits).unwrap_or_else(|| source.clone())
}

/// The driver that calls `howMany`. None unless the program has the class and the method.
fn caller(source: &Source) -> Option<String> {
    if !has_class(source) {
        return None;
    }
    match source.language {
        Language::C => None,
        Language::Cpp => cpp(source),
        Language::Python => methods(source).find_map(python),
        Language::Java => methods(source).find_map(java),
        Language::Rust => methods(source).find_map(rust),
    }
}

fn methods(source: &Source) -> impl Iterator<Item = Definition<'_>> {
    let definitions = source.files().iter().flat_map(|file| file.outline().definitions);
    definitions.filter(|definition| {
        definition.kind == DefinitionKind::Function
            && matches!(definition.name.text(), "howMany" | "how_many")
    })
}

fn parameters(method: Definition) -> Vec<Node> {
    method.node.field("parameters").into_iter().flat_map(Node::children).collect()
}

fn cpp(source: &Source) -> Option<String> {
    // A contestant's macros may hide the method from the grammar, but not its list of parameters.
    let names = source.files().iter().flat_map(|file| file.uses_of_function("howMany"));
    let lists = names.filter_map(Node::next_sibling).filter(|list| list.kind() == "parameter_list");
    let lists: Vec<Node> = lists.filter(|list| list.children().count() == 1).collect();
    let is_hidden = methods(source).next().is_none() && source.mentions("howMany");
    let takes_strings = lists.iter().any(|&list| is_strings(list, source));
    // With a main, a method that takes something else is just a part of that program.
    let is_called = takes_strings || (is_hidden || !lists.is_empty()) && !source.has_main();
    is_called.then(|| include_str!("caller.cpp").into())
}

/// Whether a C++ `parameter` is a vector of strings, perhaps by another name.
fn is_strings(parameter: Node, source: &Source) -> bool {
    let spells_it = |node: &Node| {
        let words: Vec<&str> = node.words().filter(|&word| word != "std").collect();
        words.windows(2).any(|pair| pair == ["vector", "string"])
    };
    let is_alias =
        |node: &Node| node.is_any(&["type_definition", "alias_declaration", "preproc_def"]);
    let aliases = source.nodes().filter(is_alias).filter(spells_it);
    let mut names = aliases.filter_map(|alias| alias.field("name").or(alias.field("declarator")));
    spells_it(&parameter) || names.any(|name| parameter.words().any(|word| word == name.text()))
}

fn python(method: Definition) -> Option<String> {
    let is_in_class = method.node.ancestors().any(|outer| outer.kind() == "class_definition");
    let decorator = method.node.parent()?.child("decorator");
    let is_static = decorator.is_some_and(|decorator| decorator.text() == "@staticmethod");
    let takes_pieces = is_static || parameters(method).len() > 1;
    let is_called = method.name.text() == "howMany" && is_in_class && takes_pieces;
    is_called.then(|| include_str!("caller.py").into())
}

fn java(method: Definition) -> Option<String> {
    let [pieces] = parameters(method)[..] else { return None };
    let is_list = pieces.tokens().any(|token| token.is_any(&["[", "..."]));
    let is_strings = is_list && pieces.words().any(|word| word == "String");
    (method.name.text() == "howMany" && is_strings).then(|| include_str!("Caller.java").into())
}

fn rust(method: Definition) -> Option<String> {
    let (owner, pieces) = match parameters(method)[..] {
        [pieces] => ("UnderControl::", pieces),
        [own, pieces] if own.kind() == "self_parameter" => ("UnderControl {}.", pieces),
        _ => return None,
    };
    let pieces = pieces.field("type")?;
    let borrow = if pieces.kind() == "reference_type" { "&" } else { "" };
    let call = format!("{owner}{}({borrow}pieces)", method.name.text());
    let item = if pieces.words().any(|word| word == "String") { "String" } else { "&str" };
    Some(include_str!("caller.rs.in").replace("CALL", &call).replace("ITEM", item))
}

/// A compile error, which in the caller means that the method is not as it should be.
fn explain(failure: Failure, source: &Source) -> Failure {
    if !driver::is_in_driver(&failure, source) {
        return failure;
    }
    let location = |name: Node| source.location(Some(name.file().name()), name.line());
    let method: Option<Location> = methods(source).find_map(|method| location(method.name));
    let failure = failure.unplaced().at(method).naming_file(source);
    Failure { detail: None, ..failure.help(message!("adapter-topcoder-misfit")) }
}

#[test]
fn only_a_class_with_topcoders_method_gets_a_caller() {
    use Language::{Cpp, Java, Python};
    for (language, text, adapted) in [
        (Cpp, "struct UnderControl { int howMany(VS pieces); };", true),
        (
            Cpp,
            "typedef vector<string> VS; class UnderControl { int howMany(VS p) {} }; main() {}",
            true,
        ),
        (Cpp, "class UnderControl { int howMany(int a, int b) {} };", false),
        (Cpp, "class UnderControl { int howMany(vector<Piece> all) {} }; int main() {}", false),
        (Cpp, "// class UnderControl { int howMany(VS pieces) {} };", false),
        (Java, "class UnderControl { int howMany(String pieces[]) {} }", true),
        (Java, "public class UnderControl { static int howMany(int[][] board) {} }", false),
        (Python, "class UnderControl:\n  def howMany(self, pieces): pass", true),
        (Python, "class UnderControl:\n  def howMany(self): pass", false),
    ] {
        let source = Source::new("a", text, Some(language)).unwrap();
        assert_eq!(caller(&source).is_some(), adapted, "{text}");
    }
}
