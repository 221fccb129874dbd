//! Python, with its standard library only.

mod layout;
mod outline;

use std::ops::Range;

use gridlab_syntax::{Grammar, Node};
use include_dir::include_dir;

use super::description::{Description, Tools, comment, is_unindented, robot_file};

static GRAMMAR: Grammar =
    Grammar::new(|| tree_sitter_python::LANGUAGE.into(), &["string"]).outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "python",
    title: "Python",
    extensions: &["py", "pyw"],
    script_functions: &["print", "input"],
    grammar: &GRAMMAR,
    linking: gridlab_syntax::project::Linking::Imports,
    line_comment: "#",
    comment_in,
    preamble: &["import", "from"],
    lay_out: layout::lay_out,
    standardize: |_| None,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/python/client"),
    editor_files: |_, world| robot_file("robot.py", include_str!("editor/robot.py"), world),
    debian: ("python3", "python3"),
    tools: Tools::Python,
    lasting_effects: "_exit signal fork close dup2 ctypes resource __del__ _thread multiprocessing",
    file_input_calls: &[],
    starts_message: is_unindented,
    spare_builds: 100,
};

/// A string that stands alone is a comment too.
fn comment_in(node: Node) -> Option<Range<usize>> {
    let is_string = || node.children().all(|child| child.is_literal());
    let is_prose = node.kind() == "expression_statement" && is_string();
    if is_prose { Some(node.bytes()) } else { comment(node) }
}
