//! Which of a student's other files belong to a program.

use std::collections::BTreeSet;

use gridlab_judge::{Language, Source};

use crate::text::base_name;

/// A file that may be part of a program.
pub(super) struct File<'a> {
    pub source: &'a Source,
    /// Its text without the comments.
    pub code: &'a str,
    pub has_main: bool,
}

/// `main` with every file of `all` that it needs, directly or through another.
pub(super) fn gather(main: &File, all: &[File]) -> Source {
    let home = folder(main.source.name());
    let mut others: Vec<&File> = all.iter().collect();
    others.retain(|file| {
        file.source.language == main.source.language && file.source.name() != main.source.name()
    });
    // Of two files of one name, the nearer is meant.
    others.sort_by_key(|file| std::cmp::Reverse(shared_length(folder(file.source.name()), home)));

    let mut program = main.source.clone();
    let mut taken = vec![main];
    loop {
        let is_needed = |other: &&File| match main.source.language {
            Language::Cpp => cpp_needs(&taken, other),
            Language::Java => java_needs(&taken, other),
            Language::Python => {
                path_from(home, other).is_some_and(|path| python_needs(&taken, path))
            }
            _ => path_from(home, other).is_some_and(|path| rust_needs(&taken, path)),
        };
        let Some(at) = others.iter().position(is_needed) else { return program };
        let file = others.remove(at);
        let path = path_from(home, file).unwrap_or(base_name(file.source.name()));
        program.add_file(path.trim_end_matches(".txt"), file.source);
        taken.push(file);
    }
}

fn folder(path: &str) -> &str {
    &path[..path.len() - base_name(path).len()]
}

fn shared_length(one: &str, other: &str) -> usize {
    one.bytes().zip(other.bytes()).take_while(|(one, other)| one == other).count()
}

fn path_from<'a>(home: &str, file: &File<'a>) -> Option<&'a str> {
    file.source.name().strip_prefix(home)
}

pub(super) fn stem(path: &str) -> &str {
    base_name(path).split('.').next().unwrap_or_default()
}

/// The first group of every match in any of `files`.
fn found<'a>(files: &[&File<'a>], pattern: &gridlab_text::Regex) -> BTreeSet<&'a str> {
    let matches = files.iter().flat_map(|file| pattern.captures_iter(file.code));
    matches.filter_map(|found| Some(found.get(1)?.as_str())).collect()
}

/// A file that is included; or one that defines what the program declares and does not define.
fn cpp_needs(taken: &[&File], other: &File) -> bool {
    let name = base_name(other.source.name());
    let is_named = |file: &&File| base_name(file.source.name()).eq_ignore_ascii_case(name);
    if taken.iter().any(is_named) {
        return false;
    }
    let included = found(taken, pattern!(r#"(?m)^\s*#\s*include\s*"(?:[^"\n]*[/\\])?([^"\n]+)""#));
    if included.iter().any(|include| include.eq_ignore_ascii_case(name)) {
        return true;
    }
    if other.has_main || Language::of_name(name).is_none() {
        return false;
    }
    if included.iter().any(|include| stem(include).eq_ignore_ascii_case(stem(name))) {
        return true;
    }
    let definition = pattern!(r"(?m)^[\w:<>,*& ]*?(\w+)\s*\([^(){};]*\)\s*(?:const\s*)?[{:]");
    let declaration =
        pattern!(r"(?m)^\s*(?:[\w:<>,]+[ *&]+)+(\w+)\s*\([^(){};]*\)\s*(?:const\s*)?;");
    let declared = found(taken, declaration);
    let defined = found(taken, definition);
    found(&[other], definition)
        .iter()
        .any(|name| declared.contains(name) && !defined.contains(name))
}

/// A file with a class that the program names and does not have.
fn java_needs(taken: &[&File], other: &File) -> bool {
    let declaration = pattern!(r"\b(?:class|enum|record|interface)\s+(\w+)");
    let declared = found(taken, declaration);
    let offered = found(&[other], declaration);
    if offered.is_subset(&declared) || declared.contains(stem(other.source.name())) {
        return false;
    }
    // A string is passed over whole, so that its words name nothing.
    let named = found(taken, pattern!(r#""(?:\\.|[^"\\\n])*"|\b([A-Za-z_]\w*)"#));
    let class = stem(other.source.name());
    match offered.contains(class) {
        true => named.contains(class),
        false => offered.difference(&declared).any(|class| named.contains(class)),
    }
}

/// A module or a package whose name stands in an import.
fn python_needs(taken: &[&File], path: &str) -> bool {
    let imports =
        found(taken, pattern!(r"(?m)^\s*((?:from\s+\S+\s+)?import\s+(?:\([^)]*\)|[^\n;]*))"));
    let is_word = |sign: char| sign.is_alphanumeric() || sign == '_';
    let words = imports.iter().flat_map(|import| import.split(|sign| !is_word(sign)));
    let words: BTreeSet<&str> = words.collect();
    let Some(module) = path.trim_end_matches(".txt").strip_suffix(".py") else { return false };
    module.split('/').all(|part| part == "__init__" || words.contains(part))
        && !["__init__", "robot"].contains(&module)
}

/// The file of a module that is declared with `mod`.
fn rust_needs(taken: &[&File], path: &str) -> bool {
    let modules = found(taken, pattern!(r"\bmod\s+(\w+)\s*[;{]"));
    let module = path.trim_end_matches(".rs").trim_end_matches("/mod");
    module.split('/').all(|part| modules.contains(part))
}
