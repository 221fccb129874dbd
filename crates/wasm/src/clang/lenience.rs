//! g++ takes some things that are not standard, and beginners write them. Clang is given the same
//! program in other words, on the same lines.

use gridlab_syntax::{Edit, File, Node};

pub(super) fn edits(file: &File) -> Vec<Edit> {
    let zeroed = file.nodes().filter_map(zeroed_array);
    zeroed.chain(file.uses_of_function("main").filter_map(untyped_main)).collect()
}

/// `int seen[n] = {0}`, where `n` may be a variable.
fn zeroed_array(node: Node) -> Option<Edit> {
    let values = node.field("value").filter(|value| value.kind() == "initializer_list")?;
    let array = node.field("declarator")?;
    let layers = || std::iter::successors(Some(array), |layer| layer.field("declarator"));
    let name = layers().last()?;
    let mut sizes = layers().filter_map(|layer| layer.field("size"));
    let may_vary = sizes.any(|size| size.kind() != "number_literal");
    let is_zero = values.tokens().all(|token| matches!(token.text(), "{" | "}" | "0" | "false"));

    let declaration = node.parent()?;
    let is_local = declaration.ancestors().any(|outer| outer.kind() == "compound_statement");
    let is_fixed = |part: Node| part.is_any(&["storage_class_specifier", "type_qualifier"]);
    let holds_numbers = values.tokens().any(|token| matches!(token.text(), "0" | "false"))
        || declaration.field("type")?.is_any(&["primitive_type", "sized_type_specifier"]);
    if !(may_vary && is_zero && is_local && holds_numbers) || declaration.children().any(is_fixed) {
        return None;
    }
    // As one more declarator, so that others may follow.
    let name = name.text();
    let bytes = array.end()..node.end();
    let line_ends = "\n".repeat(node.file().text()[bytes.clone()].matches('\n').count());
    let zeroing = format!(
        ", *gridlab_{name} __attribute__((unused)) = \
         (__typeof__(gridlab_{name}))__builtin_memset({name}, 0, sizeof {name}){line_ends}"
    );
    Some(node.file().edit(bytes, zeroing))
}

fn untyped_main(name: Node) -> Option<Edit> {
    let item = name.ancestors().find(|outer| outer.parent() == Some(name.file().root()))?;
    let before = name.file().tokens().take_while(|token| *token != name).last();
    let has_type = before.is_some_and(|token| matches!(token.text(), "int" | "void"));
    (item.start() == name.start() && !has_type).then(|| name.preceded_by("int "))
}

#[cfg(test)]
mod tests {
    use super::super::rewritten;
    use super::edits;

    #[test]
    fn an_array_of_varying_size_is_zeroed_by_a_call() {
        let text = rewritten("a.cpp", "void f(int n) { int a[n][2] =\n{{0}}, b = 1; }", edits);
        assert!(text.contains("int a[n][2], *gridlab_a "), "{text}");
        assert!(text.ends_with("(a, 0, sizeof a)\n, b = 1; }"), "{text}");
    }

    #[test]
    fn main_gets_its_type() {
        assert_eq!(rewritten("a.cpp", "int a;\nmain() {}", edits), "int a;\nint main() {}");
    }

    #[test]
    fn standard_code_stays() {
        let text = "int all[N] = {0};\nint\nmain() { int a[3] = {0}, b[N] = {1}; \
            static int c[N] = {}; std::string d[N] = {}; main(); }";
        assert_eq!(rewritten("a.cpp", text, edits), text);
    }
}
