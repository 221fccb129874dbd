//! A project's files, side by side in one folder, wherever its own build would have looked for them.

use regex_lite::Captures;

use crate::language::{Aside, Language, Source};

/// A file as the compiler gets it.
pub struct File {
    /// Where it goes.
    pub path: String,
    /// What it holds.
    pub text: String,
    /// Whether it is compiled by itself, rather than included.
    pub is_unit: bool,
}

/// The files of a program that has several.
pub fn files(source: &Source) -> Vec<File> {
    // On Windows a name's case does not matter.
    let bare = |path: &str| path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let names: Vec<String> = source.parts.iter().map(|part| bare(&part.path)).collect();
    let include = pattern!(r#"(#\s*include\s*)"(?:[^"\n]*[/\\])?([^"\n]+)""#);
    let flat = |found: &Captures| match bare(&found[2]) {
        name if names.contains(&name) => format!("{}\"{name}\"", &found[1]),
        _ => found[0].into(),
    };
    let code = Language::Cpp.blank(&source.text, Aside::Comments);
    let included: Vec<String> = include.captures_iter(&code).map(|found| bare(&found[2])).collect();
    let file = |name: &str, text: String| File {
        path: format!("own/{name}"),
        text: format!("#line 1 \"program.cpp\"\n{}", include.replace_all(&text, &flat)),
        is_unit: !included.iter().any(|include| include == name),
    };
    let others =
        source.parts.iter().zip(&names).map(|(part, name)| file(name, source.text_of(part)));
    [file("gridlab-main.cpp", source.main_text())].into_iter().chain(others).collect()
}
