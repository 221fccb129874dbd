//! What is kept of a judgement beside its report: what `grades.json` and the student are not told.

use gridlab_judge::{Failure, Judgement, Report, Verdict, fingerprint};
use gridlab_messages::Message;
use serde::{Deserialize, Serialize};

/// How the ids begin of the notes that only advise the student. A doubt is among them, since the
/// teacher has it as the reason for no grade.
const ADVICE: [&str; 6] = [
    "tutor-",
    "rule-",
    "answer-note-run-together",
    "answer-note-key",
    "answer-note-status",
    "answer-note-doubt",
];

/// So much of a failing case's input is kept.
const INPUT_CHARACTERS: usize = 600;

#[derive(Clone, Debug, Serialize, Deserialize, Default)]
pub(crate) struct Traits {
    /// The same for two failures of one verdict and case, if they are the same mistake.
    pub failure_kind: String,
    /// The same for two programs whose first causes are one mistake, whatever their cases.
    #[serde(default)]
    pub cause_kind: Option<String>,
    /// Whether the search for its mistake has been made.
    #[serde(default)]
    pub is_diagnosed: bool,
    /// The report's notes that bear on the grade.
    pub notes: Vec<Message>,
    /// The report's failure in full, if its case is hidden.
    #[serde(default)]
    pub hidden_failure: Option<Failure>,
    /// The start of what the program read in the case of the report's failure.
    #[serde(default)]
    pub failing_input: Option<String>,
}

impl Traits {
    pub fn of(judgement: &Judgement) -> Self {
        let is_advice = |id: &str| ADVICE.iter().any(|start| id.starts_with(start));
        let notes = judgement.report.notes.iter().filter(|note| !note.id().is_some_and(is_advice));
        let hidden = judgement.hidden_failure.as_ref();
        let case = judgement.report.failure.as_ref().and_then(|failure| failure.case.as_ref());
        let failing = hidden.or_else(|| judgement.trial(case?));
        let input = failing.and_then(|trial| trial.exchange()).map(|exchange| exchange.input());
        Self {
            notes: notes.cloned().collect(),
            hidden_failure: hidden.and_then(|trial| trial.failure.clone()),
            failing_input: input.map(|input| gridlab_text::shorten(&input, INPUT_CHARACTERS)),
            ..Self::of_stored(&judgement.report)
        }
    }

    /// For a report that was stored without them. All its notes may bear on the grade.
    pub fn of_stored(report: &Report) -> Self {
        let cause = report.diagnosis.as_ref().and_then(|diagnosis| diagnosis.causes.first());
        Self {
            failure_kind: failure_kind(report),
            cause_kind: cause.and_then(|cause| Some(cause.message.id()?.into())),
            notes: report.notes.clone(),
            ..Self::default()
        }
    }
}

fn failure_kind(report: &Report) -> String {
    let Some(failure) = &report.failure else { return String::new() };
    let cause = report.diagnosis.as_ref().and_then(|diagnosis| diagnosis.causes.first());
    let rule = cause.map_or("", |cause| &cause.rule);
    match failure.verdict {
        // Every compile error has one message, and the compiler's words are its argument.
        Verdict::CompileError if rule.is_empty() => {
            fingerprint([format!("{:?}", failure.message).as_bytes()])
        }
        _ => format!("{} {rule}", failure.message.id().unwrap_or_default()),
    }
}
