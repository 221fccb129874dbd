//! Java, by a JDK.

pub mod layout;
mod outline;

use gridlab_syntax::Grammar;
use include_dir::include_dir;

use super::description::{Description, Tools, comment, robot_file};

static GRAMMAR: Grammar =
    Grammar::new(|| tree_sitter_java::LANGUAGE.into(), &["string_literal", "character_literal"])
        .outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "java",
    title: "Java",
    extensions: &["java"],
    script_functions: &[],
    grammar: &GRAMMAR,
    linking: gridlab_syntax::project::Linking::Classes,
    line_comment: "//",
    comment_in: comment,
    preamble: &["package", "import"],
    lay_out: layout::lay_out,
    standardize: |_| None,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/java/client"),
    editor_files: |_, world| robot_file("Robot.java", include_str!("editor/Robot.java"), world),
    debian: ("javac", "default-jdk-headless"),
    tools: Tools::Java,
    lasting_effects: "",
    file_input_calls: &[],
    starts_message: |line| {
        pattern!(r"^\S+\.java:\d+: |^error: |^\d+ errors?$|^Note: ").is_match(line)
    },
    spare_builds: 8,
};
