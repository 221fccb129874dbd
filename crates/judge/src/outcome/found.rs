use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

/// Where a case's answer stands among all else that the program said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FoundAnswer {
    /// The case's id.
    pub case: String,
    /// What the program printed or displayed around the answer, piece after piece.
    pub output: Vec<Segment>,
    /// How the answer was found.
    pub how: Message,
}

/// A piece of an output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Segment {
    /// As the program wrote it, without colours.
    pub text: String,
    /// What it was taken for, if anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Marked>,
}

/// What a piece of an output was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Marked {
    /// The answer.
    Answer,
    /// What may be a second answer.
    Rival,
}
