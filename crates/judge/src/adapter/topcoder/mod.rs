//! Runs a Topcoder-style class `UnderControl` under a driver, which is chosen to fit its method.

use regex_lite::Captures;

use super::{Adapter, Built, Compile, Hint, driver};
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
        let caller = caller(source)?;
        // Contest editors leave these parts out when they submit.
        let cut = pattern!(r"(?s)(//|#)[ \t]*BEGIN CUT HERE.*?(//|#)[ \t]*END CUT HERE[^\n]*");
        let text = cut.replace_all(&source.text, |found: &Captures| spaces(&found[0])).into();
        let built = driver::build(&Source { text, ..source.clone() }, &caller, compile);
        Some(match built {
            Ok(Err(failure)) => Ok(Err(explain(failure, source))),
            built => built,
        })
    }
}

/// Whether the program has a class or struct named `UnderControl`.
pub(super) fn has_class(source: &Source) -> bool {
    pattern!(r"\b(class|struct)\s+UnderControl\b").is_match(&source.code())
}

/// The driver that calls `howMany`. None unless the program has the class and the method.
fn caller(source: &Source) -> Option<String> {
    let code = has_class(source).then(|| source.code())?;
    match source.language {
        Language::Cpp => cpp(&code),
        Language::Python => python(&code),
        Language::Java => java(&code),
        Language::Rust => rust(&code),
    }
}

fn cpp(code: &str) -> Option<String> {
    // With a main, a method that takes something else is just a part of that program.
    let is_called = takes_strings(code)? || !driver::main_function().is_match(code);
    is_called.then(|| include_str!("caller.cpp").into())
}

fn python(code: &str) -> Option<String> {
    pattern!(r"\n[ \t]+def\s+howMany\s*\(\s*\w[^,)]*,|@staticmethod\s+def\s+howMany\b")
        .find(code)?;
    Some(include_str!("caller.py").into())
}

fn java(code: &str) -> Option<String> {
    pattern!(r"\bhowMany\s*\(\s*(final\s+)?String\s*(\w+\s*)?[\[.][^,()]*\)").find(code)?;
    Some(include_str!("Caller.java").into())
}

fn rust(code: &str) -> Option<String> {
    let method =
        pattern!(r"\bfn\s+(how_many|howMany)\s*\(([^,:]*self\s*,)?[^,:]+:\s*([^,)]+),?\s*\)");
    let found = method.captures(code)?;
    let owner = if found.get(2).is_some() { "UnderControl {}." } else { "UnderControl::" };
    let borrow = if found[3].starts_with('&') { "&" } else { "" };
    let call = format!("{owner}{}({borrow}pieces)", &found[1]);
    let item = if found[3].contains("String") { "String" } else { "&str" };
    Some(include_str!("caller.rs.in").replace("CALL", &call).replace("ITEM", item))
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
    if !driver::is_in_driver(&failure, source) {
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
        assert_eq!(caller(&source).is_some(), adapted, "{text}");
    }
}
