//! Java, by a JDK.

mod knowledge;
pub mod layout;
mod outline;
mod probe;

use gridlab_syntax::Grammar;
use include_dir::include_dir;

use super::description::{Description, Rejection, Tools, comment, robot_file};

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
    advice,
    knowledge: &knowledge::KNOWLEDGE,
};

fn advice(rejection: &Rejection) -> Option<&'static str> {
    let lacks_import = pattern!(
        r"symbol: \w+ (Scanner|\w*(List|Map|Set|Queue|Deque)|Stack|Arrays|Collections|Random)$"
    );
    if lacks_import.is_match(rejection.cause) {
        Some("Import it, at the top of the file: import java.util.*;")
    } else if pattern!(r"class\s+Robot\b").is_match(&rejection.source.without_comments()) {
        Some("Robot is the name of gridlab's robot. Give your class another name.")
    } else {
        None
    }
}
