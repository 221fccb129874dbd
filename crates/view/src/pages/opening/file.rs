use serde::{Deserialize, Serialize};

/// One file of a program in the editor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    /// Its path from the main file's folder.
    pub name: String,
    /// Its text, decoded.
    pub text: String,
}

/// A file as the student chose or dropped it.
pub struct Upload {
    /// Its name, after those of the folders that were dropped with it.
    pub path: String,
    /// Its contents, or enough of them to tell that there are too many.
    pub bytes: Vec<u8>,
}
