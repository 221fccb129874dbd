//! Corrects `void main()`, which Visual Studio compiles and the other compilers refuse.

use gridlab_messages::{Message, message};
use gridlab_syntax::{Edit, File, Node};

use crate::Source;

pub(crate) fn standardize(source: &Source) -> Option<(Source, Message)> {
    let edits = source.files().iter().find_map(edits)?;
    Some((source.edited(&edits)?, message!("source-void-main")))
}

fn edits(file: &File) -> Option<Vec<Edit>> {
    let is_local = |node: Node| node.kind() == "field_declaration_list";
    let mut pairs = file.tokens().zip(file.tokens().skip(1));
    let (void, main) = pairs.find(|(result, name)| {
        result.text() == "void" && name.text() == "main" && !name.ancestors().any(is_local)
    })?;
    let is_function = |node: &Node| node.is_any(&["function_definition", "lambda_expression"]);
    let function_of = |node| Node::ancestors(node).find(is_function);
    let function = function_of(main);
    let returns = function.into_iter().flat_map(Node::descendants).filter(|&node| {
        node.kind() == "return_statement"
            && node.children().next().is_none()
            && function_of(node) == function
    });
    let zeros = returns.filter_map(|statement| Some(statement.child("return")?.followed_by(" 0")));
    Some(zeros.chain([void.replaced_by("int")]).collect())
}

#[test]
fn only_main_and_its_returns_change() {
    for (text, standard) in [
        (
            "// é\nvoid f() { return; }\nvoid main(void) { if (a) return; puts(\"return;\"); }",
            Some(
                "// é\nvoid f() { return; }\nint main(void) { if (a) return 0; puts(\"return;\"); }",
            ),
        ),
        (
            "void main() { go([&] { return; }); return; }",
            Some("int main() { go([&] { return; }); return 0; }"),
        ),
        ("struct Game { void main() {} }; int main() {}", None),
        ("/* void main() {} */ int main() {}", None),
    ] {
        let source = Source::new("a.cpp", text, None).unwrap();
        assert_eq!(standardize(&source).as_ref().map(|(source, _)| source.text()), standard);
    }
}
