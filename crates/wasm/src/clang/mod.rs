//! How clang for WebAssembly is made to take and do what g++ does on Linux.

mod lenience;
mod old_c;
mod widen;

use gridlab_judge::host::cpp::{self, Compiler};
use gridlab_judge::host::{BuildFile, Checks};
use gridlab_judge::{Language, Source};
use gridlab_syntax::{Edit, File, Import};
use serde::Serialize;

/// `site/toolchains/cpp/compiler.js` describes the fields.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Plan {
    attempts: Vec<Attempt>,
    includes: Vec<String>,
    leading_includes: Vec<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Attempt {
    files: Vec<BuildFile>,
    flags: Vec<String>,
    checks: Vec<&'static str>,
    is_widened: bool,
    has_narrow_long: bool,
    is_reported: bool,
}

impl Plan {
    pub fn of(source: &Source) -> Self {
        let is_c = source.language == Language::C;
        let mut narrow = edited(source, lenience::edits).unwrap_or_else(|| source.clone());
        if is_c {
            narrow = edited(&narrow, old_c::edits).unwrap_or(narrow);
        }
        let wide = edited(&narrow, widen::edits);
        // There are no sanitizers for WebAssembly.
        let checks = if source.checks == Checks::None { Checks::None } else { Checks::Traps };
        let mut attempts = Vec::new();
        for way in cpp::attempts(source, Compiler::Clang) {
            let mut flags: Vec<String> =
                way.language_flags().iter().chain(&way.flags).map(|&flag| flag.into()).collect();
            if way.language == Language::C {
                flags.extend(old_c::flags(source));
            }
            let attempt = |source: &Source, is_widened: bool| Attempt {
                files: source.build_files(),
                flags: flags.clone(),
                checks: cpp::check_flags(checks),
                is_widened,
                has_narrow_long: wide.is_some() && !is_widened,
                is_reported: way.language == source.language,
            };
            attempts.extend(wide.as_ref().map(|wide| attempt(wide, true)));
            attempts.push(attempt(&narrow, false));
        }
        // C's headers are too small to be worth precompiling.
        let imports = if is_c { Vec::new() } else { source.main().outline().imports };
        let line = |import: &Import| import.node.text().trim().to_owned();
        Self {
            attempts,
            includes: imports.iter().map(line).collect(),
            leading_includes: leading(source, &imports).map(line).collect(),
        }
    }
}

/// `source` with the `edits` of each file, if there are any.
fn edited(source: &Source, edits: fn(&File) -> Vec<Edit>) -> Option<Source> {
    let all: Vec<Edit> = source.files().iter().flat_map(edits).collect();
    source.edited(&all).filter(|_| !all.is_empty())
}

/// The includes that a program of one file begins with.
fn leading<'a>(
    source: &'a Source,
    imports: &'a [Import<'a>],
) -> impl Iterator<Item = &'a Import<'a>> {
    let first_items = source.main().root().children().filter(|_| source.files().len() == 1);
    let pairs = imports.iter().zip(first_items);
    let includes = pairs.take_while(|(import, item)| import.node == *item && !item.has_error());
    includes.map(|(import, _)| import)
}

#[cfg(test)]
fn rewritten(name: &str, text: &str, edits: fn(&File) -> Vec<Edit>) -> String {
    let source = Source::new(name, text, None).unwrap();
    edited(&source, edits).unwrap_or(source).text().into()
}

#[test]
fn only_the_includes_before_all_else_are_precompiled() {
    let text = "// Ana\n#include <map>\n/* #include <no> */\n#include \"robot.h\"\n#define N 1\n#include <set>\n";
    let plan = Plan::of(&Source::new("a.cpp", text, None).unwrap());
    assert_eq!(plan.leading_includes, ["#include <map>", "#include \"robot.h\""]);
    assert_eq!(plan.includes.len(), 3);
}
