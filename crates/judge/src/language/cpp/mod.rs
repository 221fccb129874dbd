//! C++, by g++, clang++ or Visual Studio.

mod advice;
mod knowledge;
pub(crate) mod outline;
mod probe;
mod project;
pub mod recipe;
mod slips;
mod void_main;

use gridlab_syntax::Grammar;
use include_dir::include_dir;

use super::description::{Description, Tools, is_unindented, robot_file};

static GRAMMAR: Grammar = Grammar::new(
    || tree_sitter_cpp::LANGUAGE.into(),
    &["string_literal", "raw_string_literal", "char_literal", "system_lib_string"],
)
.outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "cp", "c"],
    script_functions: &[],
    grammar: &GRAMMAR,
    line_comment: "//",
    block_comments: &[("/*", "*/")],
    string_quotes: "\"",
    long_literal: raw_string,
    standardize: void_main::standardize,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/cpp/client"),
    editor_files: |_, world| robot_file("robot.h", include_str!("editor/robot.h"), world),
    debian: ("g++", "g++"),
    tools: Tools::Cpp,
    can_restore,
    file_input_calls: &[
        "freopen", "wcin", "wscanf", "fwscanf", "getwchar", "getwc", "fgetwc", "fgetws",
    ],
    starts_message: is_unindented,
    advice: advice::advice,
    knowledge: &knowledge::KNOWLEDGE,
};

fn raw_string(text: &str) -> Option<usize> {
    let inside = text.strip_prefix("R\"")?;
    let tag = pattern!(r"^(\w{0,16})\(").captures(inside)?;
    let close = format!("){}\"", &tag[1]);
    Some(text.find(&close).map_or(text.len(), |at| at + close.len()))
}

fn can_restore(code: &str) -> bool {
    let reaches_beyond_data = pattern!(
        r"\b(j?thread|thread_local|__thread|async|pthread_\w+|f(re)?open|fclose|[io]?fstream|set\w*buf|signal|sigaction|dup2?|close|mmap|_[eE]xit|quick_exit|at_quick_exit|s?random|[sdlm]rand48|strtok|(set|put)env|fork|setrlimit|fesetround)\b"
    );
    let mut lines = code.lines().filter(|line| !line.trim_start().starts_with("#include"));
    !lines.any(|line| reaches_beyond_data.is_match(line))
}
