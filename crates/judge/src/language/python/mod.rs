//! Python, with its standard library only.

mod knowledge;
mod outline;

use gridlab_syntax::Grammar;
use include_dir::include_dir;

use super::description::{Description, Tools, is_unindented, robot_file};

static GRAMMAR: Grammar =
    Grammar::new(|| tree_sitter_python::LANGUAGE.into(), &["string"]).outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "python",
    title: "Python",
    extensions: &["py", "pyw"],
    script_functions: &["print", "input"],
    grammar: &GRAMMAR,
    line_comment: "#",
    block_comments: &[("\"\"\"", "\"\"\""), ("'''", "'''")],
    string_quotes: "\"'",
    long_literal: |_| None,
    standardize: |_| None,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/python/client"),
    editor_files: |_, world| robot_file("robot.py", include_str!("editor/robot.py"), world),
    debian: ("python3", "python3"),
    tools: Tools::Python,
    can_restore,
    file_input_calls: &[],
    starts_message: is_unindented,
    advice: |_| None,
    knowledge: &knowledge::KNOWLEDGE,
};

fn can_restore(code: &str) -> bool {
    !pattern!(
        r"\b(_exit|signal|fork|os\.close|dup2|ctypes|resource|__del__|_thread|multiprocessing)\b"
    )
    .is_match(code)
}
