//! C++, by g++, clang++ or Visual Studio.

pub(crate) mod layout;
pub(crate) mod outline;
mod plain_types;
pub mod recipe;
pub(crate) mod unset;
pub(crate) mod void_main;

use std::ops::Range;

use gridlab_syntax::{Grammar, Node};
use include_dir::include_dir;

use super::description::{Description, Tools, comment, is_unindented, robot_file};

static GRAMMAR: Grammar = Grammar::new(
    || tree_sitter_cpp::LANGUAGE.into(),
    &["string_literal", "raw_string_literal", "char_literal", "system_lib_string"],
)
.outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "cp"],
    script_functions: &[],
    grammar: &GRAMMAR,
    linking: gridlab_syntax::project::Linking::Headers,
    line_comment: "//",
    comment_in,
    preamble: &["using"],
    lay_out: layout::lay_out,
    standardize: void_main::standardize,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/cpp/client"),
    editor_files: |_, world| robot_file("robot.h", include_str!("editor/robot.h"), world),
    debian: ("g++", "g++"),
    tools: Tools::Cpp,
    lasting_effects: LASTING_EFFECTS,
    file_input_calls: &[
        "freopen", "wcin", "wscanf", "fwscanf", "getwchar", "getwc", "fgetwc", "fgetws",
    ],
    starts_message: is_unindented,
    spare_builds: 14,
};

pub(crate) const LASTING_EFFECTS: &str = "thread jthread thread_local __thread async thrd_create \
    pthread_create pthread_exit pthread_key_create pthread_sigmask fopen freopen fclose fstream \
    ifstream ofstream setbuf setvbuf setlinebuf signal sigaction dup dup2 close mmap _exit _Exit \
    quick_exit at_quick_exit random srandom srand48 drand48 lrand48 mrand48 strtok setenv putenv \
    fork setrlimit fesetround";

/// The grammar takes a macro's body as one token, with any comment at the end of its line.
pub(crate) fn comment_in(node: Node) -> Option<Range<usize>> {
    if node.kind() != "preproc_arg" || !node.text().contains("//") {
        return comment(node);
    }
    let body = node.file().with_text(node.text());
    let inner = body.comments().last()?.bytes();
    Some(node.start() + inner.start..node.start() + inner.end)
}
