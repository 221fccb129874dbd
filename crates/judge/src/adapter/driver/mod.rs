//! Runs a student's function under a driver: a program that reads the input, calls it and prints.
//!
//! The driver goes after the text of the student's main file, so that every line keeps its number. It runs in place
//! of any `main` that the student has.

use gridlab_messages::{Message, message};
use gridlab_syntax::{DefinitionKind, Edit, File, Node};

use super::{Adapter, Built, Compile, Hint};
use crate::language::java_layout::package;
use crate::{Error, Exercise, Failure, Language, Location, Source, Verdict};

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
            let source = &match driver.language {
                Language::Cpp => source.in_language(Language::Cpp),
                _ => source.clone(),
            };
            Ok(match build(source, driver.text(), compile)? {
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
        let is_own = |text: &&str| source.locations_in(text).all(|line| !is_drivers(line, source));
        let own = |detail: &String| detail.lines().filter(is_own).collect::<Vec<_>>().join("\n");
        let detail = failure.detail.as_ref().map(own).filter(|detail| !detail.is_empty());
        let failure = Failure { detail, ..failure };
        match is_in_driver(&failure, source) {
            // No compiler has checked that the function fits.
            true if source.language == Language::Python && failure.verdict == Verdict::Crash => {
                failure.unplaced().help(message!("adapter-driver-misfit"))
            }
            true => failure.unplaced(),
            false => failure,
        }
    }
}

/// A compile error in the driver: the function does not fit it, or the student left a bracket open.
fn explain(failure: Failure, source: &Source, compile: Compile) -> Result<Failure, Error> {
    // rustc gives the lack of a `main` a line too.
    let lacks_main =
        |own: &Failure| own.detail.as_ref().is_some_and(|log| log.starts_with("error[E0601]"));
    Ok(match compile(source)? {
        Err(own) if own.line.is_some() && !lacks_main(&own) => own,
        _ => Failure { detail: None, ..failure.unplaced().help(message!("adapter-driver-misfit")) },
    })
}

fn driver_in(language: Language, exercise: &Exercise) -> Result<Source, Error> {
    let drivers = exercise.drivers()?;
    let languages =
        Message::one_of(drivers.iter().map(|driver| Message::verbatim(driver.language)));
    // C and C++ stand in for each other.
    let fitting = drivers.into_iter().filter(|driver| driver.language.tools() == language.tools());
    fitting.min_by_key(|driver| driver.language != language).ok_or_else(|| {
        let language = language.to_string();
        let cause = message!("adapter-driver-missing", exercise = exercise.name(), language);
        Error::request(cause, message!("adapter-driver-missing-help", languages))
    })
}

/// Whether `failure` is placed past the end of the student's main file.
pub(super) fn is_in_driver(failure: &Failure, source: &Source) -> bool {
    failure.location().is_some_and(|location| is_drivers(location, source))
}

fn is_drivers(location: Location, source: &Source) -> bool {
    source.line_text(location).is_none()
}

/// Compiles `source` with `driver`, which is in the same language.
pub(super) fn build(source: &Source, driver: &str, compile: Compile) -> Result<Built, Error> {
    let driver = source.main().with_text(driver);
    match source.language {
        Language::Cpp => {
            let bare = cpp(source, &driver);
            let with_main = bare.with_text(format!("{}\nint main() {{}}\n", bare.text()));
            if !source.has_main() {
                return compile(&with_main);
            }
            // Only the compiler knows whether an `#ifdef` hides that `main`.
            match compile(&bare)? {
                // Only the linker's errors have no line.
                Err(failure) if failure.line.is_none() => compile(&with_main),
                built => Ok(built),
            }
        }
        Language::C => compile(&c(source, &driver)),
        Language::Python => compile(&python(source, &driver)),
        Language::Java => compile(&java(source, &driver)),
        Language::Rust => compile(&rust(source, &driver)),
    }
}

/// The text of `file` with `edits` of nodes that are apart.
fn edited(file: &File, edits: impl IntoIterator<Item = Edit>) -> String {
    let edited = file.edited(&Vec::from_iter(edits));
    edited.as_ref().unwrap_or(file).text().into()
}

fn main_renamed(file: &File) -> impl Iterator<Item = Edit> {
    file.uses_of_function("main").map(|name| name.replaced_by("own_main"))
}

fn cpp(source: &Source, driver: &File) -> Source {
    // Only `main` may leave out its `return`, so the type is left to the compiler.
    let outline = driver.outline();
    let headers = outline.find(DefinitionKind::Function, "main").filter_map(|main| {
        let bytes = main.node.start()..main.node.field("declarator")?.end();
        Some(driver.edit(bytes, "static auto gridlab_driver()"))
    });
    let driver = edited(driver, headers);
    source.with_text(format!("{}\n{driver}\n{}", source.text(), include_str!("start.cpp")))
}

fn c(source: &Source, driver: &File) -> Source {
    let renamings: Vec<Edit> = source.files().iter().flat_map(main_renamed).collect();
    let own = source.edited(&renamings).unwrap_or_else(|| source.clone());
    own.with_text(format!("{}\n{}", own.text(), driver.text()))
}

fn python(source: &Source, driver: &File) -> Source {
    let is_guard = |node: &Node| node.kind() == "string_content" && node.text() == "__main__";
    let guards = source.main().nodes().filter(is_guard);
    let own = edited(source.main(), guards.map(|guard| guard.replaced_by("__own_main__")));
    source.with_text(format!("{own}\n{}\n{}", include_str!("start.py"), driver.text()))
}

/// The driver that was put after a Python program, if one was.
pub fn python_driver(whole: &Source) -> Option<&str> {
    Some(whole.text().rsplit_once(include_str!("start.py"))?.1)
}

fn java(source: &Source, driver: &File) -> Source {
    let renamings: Vec<Edit> = source.files().iter().flat_map(main_renamed).collect();
    let own = source.edited(&renamings).unwrap_or_else(|| source.clone());

    // Imports come just after the package, and a file has one public class.
    let imports: Vec<Node> = driver.outline().imports.iter().map(|import| import.node).collect();
    let in_a_line: String = imports.iter().map(|import| import.text().replace('\n', " ")).collect();
    let at = package(own.main()).map_or(0, Node::end);
    let text = edited(own.main(), [own.main().edit(at..at, in_a_line)]);
    let publics =
        driver.root().children().filter_map(|class| class.child("modifiers")?.child("public"));
    let driver = edited(driver, publics.chain(imports).map(Node::blanked));
    own.with_text(format!("{text}\n{driver}"))
}

/// Inside a function, the driver's `use` lines and names do not clash with the student's.
fn rust(source: &Source, driver: &File) -> Source {
    let own = edited(source.main(), main_renamed(source.main()));
    let driver = driver.text();
    let main = format!("fn main() -> impl std::process::Termination {{\n{driver}\nmain()\n}}");
    source.with_text(format!("{own}\n{main}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_drivers_imports_come_first_and_move_no_line() {
        let source = |text| Source::new("a.java", text, None).unwrap();
        let own = source("package a;\npublic class A { void main() { f(\"é main()\"); } }");
        let driver = source("import java.util.*;\npublic class D { void main() {} }");
        let joined = java(&own, driver.main());
        let lines: Vec<_> = joined.text().lines().map(str::trim).collect();
        let renamed = "public class A { void own_main() { f(\"é main()\"); } }";
        let driver = "class D { void main() {} }";
        assert_eq!(lines, ["package a;import java.util.*;", renamed, "", driver]);
    }
}
