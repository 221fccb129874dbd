//! C++, by g++, clang++ or Visual Studio.

mod advice;
mod gnu;
mod knowledge;
mod probe;
mod project;
pub mod recipe;
mod slips;
mod toolchain;
mod visual_studio;
mod void_main;

use include_dir::include_dir;

use super::description::{Description, is_unindented, robot_file};

pub(super) const DESCRIPTION: Description = Description {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "cp", "c"],
    signs: &["#include"],
    has_weak_signs: false,
    line_comment: "//",
    block_comments: &[("/*", "*/")],
    string_quotes: "\"",
    long_literal: raw_string,
    standardize: void_main::standardize,
    client: &include_dir!("$CARGO_MANIFEST_DIR/src/language/cpp/client"),
    editor_files: |_, world| robot_file("robot.h", include_str!("editor/robot.h"), world),
    debian: ("g++", "g++"),
    find_tools: toolchain::find,
    can_restore: toolchain::can_restore,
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
