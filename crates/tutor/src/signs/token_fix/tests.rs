use gridlab_judge::Source;

use crate::dialect::Subject;
use crate::rule::TokenFix::{self, *};

/// The kind of fix and its token, where a compiler blames the token after the `¦`.
fn found(name: &str, marked: &str) -> Option<(TokenFix, String)> {
    let source = Source::new(name, &marked.replace('¦', ""), None).unwrap();
    let file = source.main();
    let at = marked.find('¦').unwrap();
    let blamed = file.tokens().find(|token| token.end() > at);
    let (fix, hit) = super::find(&Subject::new(&source), file, file.line_at(at), blamed)?;
    Some((fix, hit.get("at")?.text().into()))
}

#[test]
fn the_edit_tells_the_kind_of_error_and_its_token() {
    let in_c = |code| ("a.c", format!("int main() {{\n{code}\n}}\n"));
    let in_rust = |code| ("a.rs", format!("fn main() {{\n{code}\n}}\n"));
    let in_python = |code| ("a.py", format!("{code}\n"));
    let programs = [
        (in_c("int n = 1\n¦n++;"), Semicolon, "1"),
        // A second error, further down, does not hide the first.
        (in_c("int n = 1\n¦n++;\nfor (n = 0, n < 3) {}"), Semicolon, "1"),
        (in_c("int n;\nn++;4\n¦n--;"), Spare, "4"),
        (in_c("int n = 1¦:\nn++;"), Other, ":"),
        (in_c("int n;\n(n = 0¦; n < 3; n++) {}"), FirstWord, "("),
        (in_c("int n;\ndo {\nn = n ¦2;\n} while (n);"), Between, "2"),
        (in_c("int n;\nwhle (n) ¦{\nn--;\n}"), Spelling, "whle"),
        (in_rust("println!(\"{}\" ¦1);"), Between, "1"),
        (in_rust("println!(\"a\")\n¦run();"), Semicolon, ")"),
        (in_rust("use std ¦io;"), Missing, "std"),
        (in_python("for ¦in rows:\n    pass"), Name, "for"),
        (in_python("n = 1\nn > 0¦:\n    pass"), FirstWord, "n"),
        (in_python("print(len rows)¦)"), Opener, "len"),
    ];
    for ((name, code), fix, token) in programs {
        assert_eq!(found(name, &code), Some((fix, token.into())), "{code}");
    }
}

#[test]
fn no_edit_is_named_without_a_fault_or_for_two() {
    assert_eq!(found("a.c", "int main() {\n¦break;\n}\n"), None);
    assert_eq!(found("a.py", "n = 1 ¦2 3 4 5\n"), None);
}
