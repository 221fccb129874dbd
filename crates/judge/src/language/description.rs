//! What a language's folder tells the rest of the judge.

use std::ops::Range;

use gridlab_messages::Message;
use gridlab_syntax::{Grammar, Node};
use include_dir::Dir;

use super::Source;

pub(crate) struct Description {
    /// In flags and JSON.
    pub name: &'static str,
    /// In sentences.
    pub title: &'static str,
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// The functions whose calls give away a script that imports and defines nothing.
    pub script_functions: &'static [&'static str],

    pub grammar: &'static Grammar,
    pub linking: gridlab_syntax::project::Linking,
    /// What starts a comment that runs to the end of its line.
    pub line_comment: &'static str,
    /// The bytes of the comment that a node is or holds, if any.
    pub comment_in: fn(Node) -> Option<Range<usize>>,
    /// The keywords of the statements that a file's header may stand among.
    pub preamble: &'static [&'static str],

    /// A program in the standard language, with a note, if it needs one compiler's leniency.
    pub standardize: fn(&Source) -> Option<(Source, Message)>,
    /// What [`Source::build_files`] gives.
    pub lay_out: fn(&Source) -> Vec<BuildFile>,

    /// Its robot and its runner.
    pub client: &'static Dir<'static>,
    /// What an editor needs beside a starter. A robot has a `world`, drawn in these lines.
    pub editor_files: fn(starter: Option<&Source>, world: Option<&[String]>) -> Files,

    /// The command that builds it, and the Debian package that holds that.
    pub debian: (&'static str, &'static str),
    pub tools: Tools,
    /// The names, apart by spaces, of what changes state that its runner cannot put back.
    pub lasting_effects: &'static str,
    /// Library calls that work only if standard input is a plain file, not typed line by line.
    pub file_input_calls: &'static [&'static str],

    /// Whether a line of the compiler's log begins a new message.
    pub starts_message: fn(line: &str) -> bool,
    /// How many changed programs a computer builds and tries in a few seconds.
    pub spare_builds: usize,
}

/// The name and the text of each.
type Files = Vec<(String, String)>;

/// A file that a host gives its tools.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BuildFile {
    /// Where it goes in the build's folder.
    pub path: String,
    /// What it holds.
    pub text: String,
    /// Whether the compiler is told of it, rather than led to it by another file.
    pub is_unit: bool,
}

impl BuildFile {
    pub(super) fn unit(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into(), is_unit: true }
    }

    pub(super) fn other(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { is_unit: false, ..Self::unit(path, text) }
    }
}

/// The kinds of tools that a host may have. Several languages may share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tools {
    /// g++, clang++ or Visual Studio.
    Cpp,
    /// An interpreter of Python.
    Python,
    /// A JDK.
    Java,
    /// rustc.
    Rust,
}

/// The robot's file, with the lines of `world` in place of the line `"WORLD",`.
pub(super) fn robot_file(name: &str, text: &str, world: Option<&[String]>) -> Files {
    let with_world = |world: &[String]| {
        let lines: Vec<_> = world.iter().map(|line| format!("${{1}}\"{line}\",")).collect();
        pattern!(r#"( *)"WORLD","#).replace(text, lines.join("\n")).into_owned()
    };
    world.map(|world| (name.into(), with_world(world))).into_iter().collect()
}

/// For a compiler that indents the lines under a message, as g++ does.
pub(super) fn is_unindented(line: &str) -> bool {
    pattern!(r"^[^\s+]").is_match(line)
}

/// For a grammar in which every comment is a node.
pub(super) fn comment(node: Node) -> Option<Range<usize>> {
    node.is_comment().then(|| node.bytes())
}
