use serde::{Deserialize, Serialize};

/// A stretch of a file. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    /// The line of its first character.
    pub line: u32,
    /// The column of its first character.
    pub column: u32,
    /// The line on which it ends.
    pub end_line: u32,
    /// The column just after its last character.
    pub end_column: u32,
}

/// A line of one of a program's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Location {
    /// An index into [`Program::files`](crate::Program::files).
    pub file: usize,
    /// From 1.
    pub line: u32,
}

impl Location {
    /// A line of the main file.
    pub const fn in_main(line: u32) -> Self {
        Self { file: 0, line }
    }
}
