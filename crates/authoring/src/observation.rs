use gridlab_messages::{Message, message};
use serde::Serialize;

use gridlab_judge::host::Host;
use gridlab_judge::{Source, Verdict};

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

    /// The note that `source` cannot be built on `host`, if that is so.
    pub fn if_untried(host: &impl Host, source: &Source) -> Option<Self> {
        let cause = host.check_tools(source.language).err()?.cause();
        Some(Self::new(source.name(), None, message!("authoring-not-tried", cause)))
    }

    pub(crate) fn new(file: &str, ok: Option<bool>, message: Message) -> Self {
        Self { file: file.into(), ok, message, verdict: None, score: None }
    }
}
