//! What may show that programs are copies.

use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

/// Students whose programs may be copies.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Copies {
    /// Their ids.
    pub students: Vec<String>,
    /// The exercise's name.
    pub exercise: String,
    /// What they share.
    pub evidence: Message,
    /// Their names.
    #[serde(skip)]
    pub names: Vec<String>,
    /// The first few programs.
    #[serde(skip)]
    pub sides: Vec<Side>,
}

/// One of the programs that are compared.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Side {
    /// Whose it is.
    pub name: String,
    /// Its first lines, each with whether it holds evidence.
    pub lines: Vec<(SourceLine, bool)>,
}

/// A line of one of a program's files.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SourceLine {
    /// The file's path within the submission.
    pub file: String,
    /// From 1.
    pub number: usize,
    /// Without its end.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// The fingerprint of all the program's text.
    Files,
    /// The fingerprint of its code, of so many tokens.
    Tokens {
        length: usize,
    },
    /// The same, without its names.
    Structure {
        length: usize,
    },
    Mistake,
    /// A line of a comment before the code.
    Header,
    /// Any other line of a comment. Folders that gridlab 0.1 wrote tell three kinds apart.
    #[serde(alias = "StrikingComment", alias = "UnusualComment", alias = "PlainComment")]
    Comment,
    Name,
}

/// Something that shows a copy, if few others have it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub kind: Kind,
    /// Its words in lower case, with a space between them; or a fingerprint.
    pub text: String,
}
