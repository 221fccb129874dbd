use gridlab_messages::Message;
use serde::Serialize;

use gridlab_judge::Verdict;

/// One thing that [`check`](crate::check()) looked at.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Observation {
    /// The path within the exercise's folder.
    pub file: String,
    /// Whether it is as it should be; none where there is only something to note.
    pub ok: Option<bool>,
    /// What was found.
    pub message: Message,
    /// What a starter or a solution got.
    pub verdict: Option<Verdict>,
    /// A solution's points.
    pub score: Option<f64>,
}

impl Observation {
    /// Whether something is wrong.
    pub fn is_fault(&self) -> bool {
        self.ok == Some(false)
    }

    pub(crate) fn new(file: &str, ok: Option<bool>, message: Message) -> Self {
        Self { file: file.into(), ok, message, verdict: None, score: None }
    }
}
