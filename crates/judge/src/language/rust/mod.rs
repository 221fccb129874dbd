//! Rust, by rustc alone.

mod knowledge;
mod outline;
mod probe;

use gridlab_syntax::Grammar;
use include_dir::include_dir;

use super::Source;
use super::description::{Description, Tools, robot_file};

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
    line_comment: "//",
    block_comments: &[("/*", "*/")],
    string_quotes: "\"",
    long_literal: string,
    standardize: |_| None,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/rust/client"),
    editor_files,
    debian: ("rustc", "rustc"),
    tools: Tools::Rust,
    can_restore,
    file_input_calls: &[],
    starts_message: |line| pattern!(r"^error|^warning|^For more|^Some errors").is_match(line),
    advice: |_| None,
    knowledge: &knowledge::KNOWLEDGE,
};

/// Any string may run over lines, and a raw one may hold quotes.
fn string(text: &str) -> Option<usize> {
    if let Some(inside) = text.strip_prefix('"') {
        let end = pattern!(r#"(?s)\\.|""#).find_iter(inside).find(|found| found.as_str() == "\"");
        return Some(end.map_or(text.len(), |end| 1 + end.end()));
    }
    let after_r = text.strip_prefix('r')?;
    let hashes = after_r.bytes().take(16).take_while(|&byte| byte == b'#').count();
    let inside = after_r[hashes..].strip_prefix('"')?;
    let close = format!("\"{}", "#".repeat(hashes));
    Some(inside.find(&close).map_or(text.len(), |at| text.len() - inside.len() + at + close.len()))
}

fn editor_files(starter: Option<&Source>, world: Option<&[String]>) -> Vec<(String, String)> {
    let mut files = robot_file("robot.rs", include_str!("editor/robot.rs"), world);
    if let Some(starter) = starter {
        let path = toml::Value::from(starter.name.as_str()).to_string();
        let mut manifest = include_str!("editor/Cargo.toml.in").replace("\"main.rs\"", &path);
        if world.is_some() {
            manifest += "\n[lib]\nname = \"robot\"\npath = \"robot.rs\"\n";
        }
        files.push(("Cargo.toml".into(), manifest));
    }
    files
}

fn can_restore(code: &str) -> bool {
    !pattern!(r"\b(spawn|scope|thread_local|exit|abort|global_allocator|extern)\b").is_match(code)
}
