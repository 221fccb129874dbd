//! Runs a Topcoder-style class `UnderControl` as if it read standard input.
//!
//! The caller goes after the student's text, so that every line keeps its number.

use regex_lite::Captures;

use super::{Adapter, Built, Compile, Hint};
use crate::exercise::Kind;
use crate::language::spaces;
use crate::{Error, Exercise, Failure, Language, Source};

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
        let Adapted { text, with_main } = adapt(source)?;
        let compile = |text| compile(&Source { text, ..source.clone() });
        let built = match (compile(text), with_main) {
            // Only the linker's errors have no line.
            (Ok(Err(failure)), Some(text)) if failure.line.is_none() => compile(text),
            (built, _) => built,
        };
        Some(match built {
            Ok(Err(failure)) => Ok(Err(explain(failure, source))),
            built => built,
        })
    }

    /// Drops the lines of a traceback that lie past the end of the student's file.
    fn tidy(&self, failure: Failure, source: &Source) -> Failure {
        let is_in_file = |line: &u32| source.line(*line).is_some();
        let is_own = |text: &&str| {
            let place = pattern!(r#"program\.(?:py", line |java:)(\d+)"#).captures(text);
            place.and_then(|place| place[1].parse().ok()).as_ref().is_none_or(is_in_file)
        };
        let own = |detail: &String| detail.lines().filter(is_own).collect::<Vec<_>>().join("\n");
        let detail = failure.detail.as_ref().map(own).filter(|detail| !detail.is_empty());
        Failure { line: failure.line.filter(is_in_file), detail, ..failure }
    }
}

/// Whether the program has a class or struct named `UnderControl`.
pub(super) fn has_class(source: &Source) -> bool {
    pattern!(r"\b(class|struct)\s+UnderControl\b").is_match(&source.code())
}

/// A program with a caller of its `howMany`.
struct Adapted {
    text: String,
    /// Only the compiler knows whether a C++ file has a `main`, which an `#ifdef` may hide. This is
    /// the text to try if it has none.
    with_main: Option<String>,
}

/// Adds a caller to a program's text. Its `code` has no comments or strings.
type AddCaller = fn(text: &str, code: &str) -> Option<Adapted>;

/// In any other language, a program reads standard input.
const CALLERS: &[(Language, AddCaller)] = &[
    (Language::Cpp, cpp),
    (Language::Python, python),
    (Language::Java, java),
    (Language::Rust, rust),
];

/// None unless the program has the class and the method.
fn adapt(source: &Source) -> Option<Adapted> {
    let code = has_class(source).then(|| source.code())?;
    let (_, add_caller) = CALLERS.iter().find(|(language, _)| *language == source.language)?;
    // Contest editors leave these parts out when they submit.
    let cut = pattern!(r"(?s)(//|#)[ \t]*BEGIN CUT HERE.*?(//|#)[ \t]*END CUT HERE[^\n]*");
    add_caller(&cut.replace_all(&source.text, |found: &Captures| spaces(&found[0])), &code)
}

fn followed_by(text: &str, caller: &str) -> Adapted {
    Adapted { text: format!("{text}\n{caller}"), with_main: None }
}

fn main_function() -> &'static regex_lite::Regex {
    pattern!(r"\bmain(\s*\()")
}

fn cpp(text: &str, code: &str) -> Option<Adapted> {
    // With a main, a method that takes something else is just a part of that program.
    if !takes_strings(code)? && main_function().is_match(code) {
        return None;
    }
    let bare = followed_by(text, include_str!("caller.cpp"));
    let whole = followed_by(&bare.text, "int main() {}\n");
    if main_function().is_match(text) {
        return Some(Adapted { text: bare.text, with_main: Some(whole.text) });
    }
    Some(whole)
}

fn python(text: &str, code: &str) -> Option<Adapted> {
    pattern!(r"\n[ \t]+def\s+howMany\s*\(\s*\w[^,)]*,|@staticmethod\s+def\s+howMany\b")
        .find(code)?;
    let text = pattern!(r#"(["'])__main__["']"#).replace_all(text, "${1}__own_main__$1");
    Some(followed_by(&text, include_str!("caller.py")))
}

fn java(text: &str, code: &str) -> Option<Adapted> {
    pattern!(r"\bhowMany\s*\(\s*(final\s+)?String\s*(\w+\s*)?[\[.][^,()]*\)").find(code)?;
    let text = main_function().replace_all(text, "own_main$1");
    Some(followed_by(&text, include_str!("Caller.java")))
}

fn rust(text: &str, code: &str) -> Option<Adapted> {
    let method =
        pattern!(r"\bfn\s+(how_many|howMany)\s*\(([^,:]*self\s*,)?[^,:]+:\s*([^,)]+),?\s*\)");
    let found = method.captures(code)?;
    let owner = if found.get(2).is_some() { "UnderControl {}." } else { "UnderControl::" };
    let borrow = if found[3].starts_with('&') { "&" } else { "" };
    let call = format!("{owner}{}({borrow}pieces)", &found[1]);
    let item = if found[3].contains("String") { "String" } else { "&str" };
    let caller = include_str!("caller.rs.in").replace("CALL", &call).replace("ITEM", item);
    Some(followed_by(&main_function().replace_all(text, "own_main$1"), &caller))
}

/// Whether the parameter of a C++ `howMany` is a vector of strings, perhaps by another name.
/// None if there is no such method of one parameter.
fn takes_strings(code: &str) -> Option<bool> {
    let parameter = pattern!(r"\w\s+(?:UnderControl::)?howMany\s*\(([^,()]+)\)");
    let mut parameters = parameter.captures_iter(code).peekable();
    parameters.peek()?;
    let strings = pattern!(r"vector\s*<\s*(std::)?string\s*>");
    let aliases: Vec<_> = pattern!(r"(?m)\b(typedef|using|define)\b[^;\n]*")
        .find_iter(code)
        .filter(|alias| strings.is_match(alias.as_str()))
        .flat_map(|alias| pattern!(r"\w+").find_iter(alias.as_str()).map(|word| word.as_str()))
        .filter(|word| !["std", "vector", "string", "const"].contains(word))
        .collect();
    Some(parameters.any(|found| {
        let mut words = pattern!(r"\w+").find_iter(&found[1]);
        strings.is_match(&found[1]) || words.any(|word| aliases.contains(&word.as_str()))
    }))
}

/// A compile error, which in the caller means that the method is not as it should be.
fn explain(failure: Failure, source: &Source) -> Failure {
    if failure.line.is_none_or(|line| source.line(line).is_some()) {
        return failure;
    }
    let help = "howMany must be public, take the pieces as strings, and return a whole number.";
    let line =
        source.text.lines().position(|line| line.contains("howMany") || line.contains("how_many"));
    Failure { line: line.map(|index| index as u32 + 1), detail: None, ..failure.help(help) }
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
        assert_eq!(adapt(&source).is_some(), adapted, "{text}");
    }
}
