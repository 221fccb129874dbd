//! Mends `void main()`, which Visual Studio compiles and the other compilers refuse.

use crate::Source;
use crate::language::closing_bracket;

const NOTE: &str = "Only Visual Studio compiles `void main`. gridlab read it as `int main`, which is standard C++.";

pub(super) fn standardize(source: &Source) -> Option<(String, &'static str)> {
    if !source.text.contains("void") {
        return None;
    }
    let code = source.code();
    let head = pattern!(r"\bvoid\s+main\s*\([^(){};]*\)\s*\{").find(&code)?;
    let body = head.end()..closing_bracket(&code, head.end() - 1)?;

    let mut text = source.text.clone();
    // A lambda's bare `return` must stay as it is.
    if !pattern!(r"\[[&=]?\]\s*[({]").is_match(&code[body.clone()]) {
        let returns = Vec::from_iter(pattern!(r"\breturn\s*;").find_iter(&code[body.clone()]));
        for found in returns.iter().rev() {
            text.insert_str(body.start + found.start() + "return".len(), " 0");
        }
    }
    text.replace_range(head.start()..head.start() + "void".len(), "int");
    Some((text, NOTE))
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
        ("void main() { go([&] { return; }); }", Some("int main() { go([&] { return; }); }")),
        ("/* void main() {} */ int main() {}", None),
    ] {
        let source = Source::new("a.cpp", text, None).unwrap();
        assert_eq!(standardize(&source).map(|(text, _)| text).as_deref(), standard);
    }
}
