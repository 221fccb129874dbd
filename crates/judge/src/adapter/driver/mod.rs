//! Runs a student's function under a driver: a program that reads the input, calls it and prints.
//!
//! The driver goes after the student's text, so that every line keeps its number. It runs in place
//! of any `main` that the student has.

use regex_lite::Regex;

use super::{Adapter, Built, Compile, Hint};
use crate::language::spaces;
use crate::{Error, Exercise, Failure, Language, Source};

const HELP: &str = "The exercise calls your function. Keep its name, its parameters and the type \
    of its result as the task gives them.";

/// The drivers that an exercise names.
pub(super) struct Drivers;

impl Adapter for Drivers {
    fn hint(&self, _source: &Source) -> Option<Hint> {
        None
    }

    fn build(
        &self,
        source: &Source,
        exercise: &Exercise,
        compile: Compile,
    ) -> Option<Result<Built, Error>> {
        let under_driver = || {
            let driver = driver_in(source.language, exercise)?;
            Ok(match build(source, &driver.text, compile)? {
                Err(failure) if is_in_driver(&failure, source) => {
                    Err(explain(failure, source, compile)?)
                }
                built => built,
            })
        };
        (!exercise.spec.drivers.is_empty()).then(under_driver)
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
        let is_missing = pattern!(r"\b(Name|Type|Attribute)Error").is_match(&failure.message);
        let failure =
            if is_missing && is_in_driver(&failure, source) { failure.help(HELP) } else { failure };
        Failure { line: failure.line.filter(is_in_file), detail, ..failure }
    }
}

/// A compile error in the driver: the function does not fit it, or the student left a bracket open.
fn explain(failure: Failure, source: &Source, compile: Compile) -> Result<Failure, Error> {
    Ok(match compile(source)? {
        Err(own) if own.line.is_some() && !own.message.contains("`main` function") => own,
        _ => Failure { line: None, detail: None, ..failure.help(HELP) },
    })
}

fn driver_in(language: Language, exercise: &Exercise) -> Result<Source, Error> {
    let drivers = exercise.drivers()?;
    let offered: Vec<String> = drivers.iter().map(|driver| driver.language.to_string()).collect();
    drivers.into_iter().find(|driver| driver.language == language).ok_or_else(|| {
        let cause = format!("{} has no driver for {language}", exercise.name());
        Error::request(cause, format!("write the function in {}", offered.join(" or ")))
    })
}

/// Whether `failure` is placed past the end of the student's file.
pub(super) fn is_in_driver(failure: &Failure, source: &Source) -> bool {
    failure.line.is_some_and(|line| source.line(line).is_none())
}

/// Compiles `source` with `driver`, which is in the same language.
pub(super) fn build(source: &Source, driver: &str, compile: Compile) -> Result<Built, Error> {
    let compile = |text| compile(&Source { text, ..source.clone() });
    let driver = Source { text: driver.into(), ..source.clone() };
    match source.language {
        Language::Cpp => {
            let bare = cpp(source, &driver);
            let with_main = format!("{bare}\nint main() {{}}\n");
            if !main_function().is_match(&source.code()) {
                return compile(with_main);
            }
            // Only the compiler knows whether an `#ifdef` hides that `main`.
            match compile(bare)? {
                // Only the linker's errors have no line.
                Err(failure) if failure.line.is_none() => compile(with_main),
                built => Ok(built),
            }
        }
        Language::Python => compile(python(source, &driver)),
        Language::Java => compile(java(source, &driver)),
        Language::Rust => compile(rust(source, &driver)),
    }
}

pub(super) fn main_function() -> &'static Regex {
    pattern!(r"\b(main)\s*\(")
}

/// The text, with `new(old)` in place of the first group of each match outside comments and strings.
fn replace_code(source: &Source, regex: &Regex, mut new: impl FnMut(&str) -> String) -> String {
    let code = source.code();
    let mut text = String::new();
    let mut done = 0;
    for found in regex.captures_iter(&code).filter_map(|found| found.get(1)) {
        text += &source.text[done..found.start()];
        text += &new(found.as_str());
        done = found.end();
    }
    text + &source.text[done..]
}

fn cpp(source: &Source, driver: &Source) -> String {
    // Only `main` may leave out its `return`, so the type is left to the compiler.
    let header = pattern!(r"\b(int\s+main\s*\([^)]*\))");
    let driver = replace_code(driver, header, |_| "static auto gridlab_driver()".into());
    format!("{}\n{driver}\n{}", source.text, include_str!("start.cpp"))
}

fn python(source: &Source, driver: &Source) -> String {
    let text = pattern!(r#"(["'])__main__["']"#).replace_all(&source.text, "${1}__own_main__$1");
    format!("{text}\n{}\n{}", include_str!("start.py"), driver.text)
}

fn java(source: &Source, driver: &Source) -> String {
    let with_text = |text| Source { text, ..source.clone() };
    let package = pattern!(r"^\s*(package\s+[^;]+;)");
    let own = with_text(replace_code(source, package, spaces));
    let own = replace_code(&own, main_function(), |_| "own_main".into());

    // Imports must come first, and a file has one public class.
    let mut imports = String::new();
    let driver = with_text(replace_code(driver, pattern!(r"\b(import\s+[^;]+;)"), |import| {
        imports += &import.replace('\n', " ");
        String::new()
    }));
    let public = pattern!(r"(?m)^(public\s+)(?:final\s+)?class\b");
    format!("{imports}{own}\n{}", replace_code(&driver, public, spaces))
}

/// Inside a function, the driver's `use` lines and names do not clash with the student's.
fn rust(source: &Source, driver: &Source) -> String {
    let own = replace_code(source, main_function(), |_| "own_main".into());
    format!("{own}\nfn main() -> impl std::process::Termination {{\n{}\nmain()\n}}\n", driver.text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_drivers_imports_come_first_and_move_no_line() {
        let source = |text| Source::new("a.java", text, None).unwrap();
        let own = source("package a;\npublic class A { void main() { f(\"é main()\"); } }");
        let driver = source("import java.util.*;\npublic class D { void main() {} }");
        let joined = java(&own, &driver);
        let lines: Vec<_> = joined.lines().map(str::trim).collect();
        let renamed = "public class A { void own_main() { f(\"é main()\"); } }";
        assert_eq!(lines, ["import java.util.*;", renamed, "", "class D { void main() {} }"]);
    }
}
