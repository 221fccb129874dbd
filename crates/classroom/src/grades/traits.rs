//! What is asked of a report's messages while they are still data. A stored report has only words.

use gridlab_judge::{Failure, Judgement, Verdict, fingerprint};
use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Traits {
    /// The same for two failures of one verdict and case, if they are the same mistake.
    pub failure_kind: String,
    /// The report's notes that bear on the grade, without those that are advice.
    pub notes: Vec<Message>,
}

impl Traits {
    pub fn of(judgement: &Judgement) -> Self {
        let report = &judgement.report;
        let is_advice = |note: &Message| {
            pattern!(r"^(Line \d|The compiler warns|In case |The program waits)")
                .is_match(&note.to_string())
        };
        let notes = report.notes.iter().cloned().map(Message::from);
        Self {
            failure_kind: report.failure.as_ref().map(kind).unwrap_or_default(),
            notes: notes.filter(|note| !is_advice(note)).collect(),
        }
    }
}

fn kind(failure: &Failure) -> String {
    let message = Message::from(failure.message.clone());
    match failure.verdict {
        // Every compile error has one message, and the compiler's words are its argument.
        Verdict::CompileError => fingerprint([format!("{message:?}").as_bytes()]),
        _ => message.id().unwrap_or_default().into(),
    }
}
