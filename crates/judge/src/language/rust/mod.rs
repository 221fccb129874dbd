//! Rust, by rustc alone.

mod layout;
mod outline;

use gridlab_syntax::Grammar;
use include_dir::include_dir;

use super::Source;
use super::description::{Description, Tools, comment, robot_file};

static GRAMMAR: Grammar = Grammar::new(
    || tree_sitter_rust::LANGUAGE.into(),
    &["string_literal", "raw_string_literal", "char_literal"],
)
.outlined_by(outline::read);

pub(super) const DESCRIPTION: Description = Description {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    script_functions: &[],
    grammar: &GRAMMAR,
    linking: gridlab_syntax::project::Linking::Declarations,
    line_comment: "//",
    comment_in: comment,
    preamble: &["use", "extern"],
    lay_out: layout::lay_out,
    standardize: |_| None,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/rust/client"),
    editor_files,
    debian: ("rustc", "rustc"),
    tools: Tools::Rust,
    lasting_effects: "spawn scope thread_local exit abort global_allocator extern",
    file_input_calls: &[],
    starts_message: |line| pattern!(r"^error|^warning|^For more|^Some errors").is_match(line),
    spare_builds: 14,
};

fn editor_files(starter: Option<&Source>, world: Option<&[String]>) -> Vec<(String, String)> {
    let mut files = robot_file("robot.rs", include_str!("editor/robot.rs"), world);
    if let Some(starter) = starter {
        let path = toml::Value::from(starter.name()).to_string();
        let mut manifest = include_str!("editor/Cargo.toml.in").replace("\"main.rs\"", &path);
        if world.is_some() {
            manifest += "\n[lib]\nname = \"robot\"\npath = \"robot.rs\"\n";
        }
        files.push(("Cargo.toml".into(), manifest));
    }
    files
}
