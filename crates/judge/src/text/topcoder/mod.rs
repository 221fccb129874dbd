//! Runs a Topcoder-style class `UnderControl` as if it read standard input.
//!
//! The caller goes after the student's text, so that every line keeps its number.

use gridlab_engine::Watch;
use regex_lite::Captures;

use crate::build::{Builder, Program};
use crate::language::spaces;
use crate::{Error, Failure, Language, Source};

pub(crate) const KIND: &str = "under-control";
/// What each caller prints before the answer.
pub(super) const RETURNED: &str = "howMany returned";

/// Whether the program has a class or struct named `UnderControl`.
pub(crate) fn has_class(source: &Source) -> bool {
    pattern!(r"\b(class|struct)\s+UnderControl\b").is_match(&source.code())
}

/// Builds the program, with a caller if it is such a class; or gives its compile error.
pub(crate) fn build(
    builder: &Builder,
    source: &Source,
    watch: &dyn Watch,
) -> Result<Result<Program, Failure>, Error> {
    let Some((adapted, with_main)) = adapt(source) else { return builder.build(source, watch) };
    let built = match (builder.build(&adapted, watch)?, with_main) {
        // Only the linker's errors have no line.
        (Err(failure), Some(with_main)) if failure.line.is_none() => {
            builder.build(&with_main, watch)?
        }
        (built, _) => built,
    };
    Ok(built.map_err(|failure| explain(failure, source)))
}

/// The program with a caller of its `howMany`, if it has the class and the method.
///
/// Only the compiler knows whether a C++ file has a `main`, which an `#ifdef` may hide, so there
/// is a second text to try if the first lacks one.
pub(super) fn adapt(source: &Source) -> Option<(Source, Option<Source>)> {
    let code = has_class(source).then(|| source.code())?;
    // Contest editors leave these parts out when they submit.
    let cut = pattern!(r"(?s)(//|#)[ \t]*BEGIN CUT HERE.*?(//|#)[ \t]*END CUT HERE[^\n]*");
    let text = cut.replace_all(&source.text, |found: &Captures| spaces(&found[0]));
    let with =
        |text: &str, caller: &str| Source { text: format!("{text}\n{caller}"), ..source.clone() };
    let main = pattern!(r"\bmain(\s*\()");
    let renamed = || main.replace_all(&text, "own_main$1");
    let adapted = match source.language {
        Language::Cpp => {
            // With a main, a method that takes something else is just a part of that program.
            takes_strings(&code).filter(|&takes| takes || !main.is_match(&code))?;
            let bare = with(&text, include_str!("caller.cpp"));
            let whole = with(&bare.text, "int main() {}\n");
            return Some(if main.is_match(&text) { (bare, Some(whole)) } else { (whole, None) });
        }
        Language::Java => {
            pattern!(r"\bhowMany\s*\(\s*(final\s+)?String\s*(\w+\s*)?[\[.][^,()]*\)")
                .find(&code)?;
            with(&renamed(), include_str!("Caller.java"))
        }
        Language::Python => {
            pattern!(r"\n[ \t]+def\s+howMany\s*\(\s*\w[^,)]*,|@staticmethod\s+def\s+howMany\b")
                .find(&code)?;
            let guard = pattern!(r#"(["'])__main__["']"#);
            with(&guard.replace_all(&text, "${1}__own_main__$1"), include_str!("caller.py"))
        }
        Language::Rust => {
            let method = pattern!(
                r"\bfn\s+(how_many|howMany)\s*\(([^,:]*self\s*,)?[^,:]+:\s*([^,)]+),?\s*\)"
            );
            let found = method.captures(&code)?;
            let owner = if found.get(2).is_some() { "UnderControl {}." } else { "UnderControl::" };
            let borrow = if found[3].starts_with('&') { "&" } else { "" };
            let call = format!("{owner}{}({borrow}pieces)", &found[1]);
            let item = if found[3].contains("String") { "String" } else { "&str" };
            let caller = include_str!("caller.rs.in").replace("CALL", &call).replace("ITEM", item);
            with(&renamed(), &caller)
        }
    };
    Some((adapted, None))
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
    let line = source.text.lines().position(|it| it.contains("howMany") || it.contains("how_many"));
    Failure { line: line.map(|index| index as u32 + 1), detail: None, ..failure.help(help) }
}

/// Drops the lines of a traceback that lie past the end of the student's file.
pub(crate) fn leave_out_caller(failure: &mut Failure, source: &Source) {
    failure.line = failure.line.filter(|&line| source.line(line).is_some());
    let is_own = |text: &&str| {
        let place = pattern!(r#"program\.(?:py", line |java:)(\d+)"#).captures(text);
        place.and_then(|it| it[1].parse().ok()).is_none_or(|line| source.line(line).is_some())
    };
    let own = |detail: String| detail.lines().filter(is_own).collect::<Vec<_>>().join("\n");
    failure.detail = failure.detail.take().map(own).filter(|detail| !detail.is_empty());
}
