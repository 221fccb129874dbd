//! The steps of a report's help, for a page.

use gridlab_judge::{Cause, Judgement};
use gridlab_messages::Message;
use minijinja::{Value, context};

use super::words;
use crate::rules;

/// What `templates/help.html` shows.
pub(super) fn steps(judgement: &Judgement) -> Value {
    let report = &judgement.report;
    let diagnosis = report.diagnosis.as_ref();
    let causes = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.causes);
    let cause = |cause: &Cause| {
        context! {
            tried => cause.repair.as_ref().map(words::repair),
            explanation => rules::card(&cause.rule, report.language),
            ..Value::from_serialize(cause)
        }
    };
    let has_repair = causes.iter().any(|cause| cause.repair.is_some());
    context! {
        is_pending => judgement.awaits_help(),
        is_folded => is_folded(judgement),
        observations => diagnosis.map_or(&[][..], |diagnosis| &diagnosis.observations),
        causes => Value::from_iter(causes.iter().map(cause)),
        remarks => folded_remarks(judgement),
        has_repair,
        withheld => words::withheld(report).filter(|_| !has_repair),
    }
}

/// Whether the cause waits to be opened. With no case to think about, it is the first step.
pub(crate) fn is_folded(judgement: &Judgement) -> bool {
    judgement.report.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.case.is_some())
}

/// The report's notes that point at lines, and so wait with the cause.
pub(super) fn folded_remarks(judgement: &Judgement) -> Vec<Message> {
    let remarks = judgement.remarks.iter().filter(|_| is_folded(judgement));
    remarks.map(|remark| remark.sentence(Some(judgement.source.name()))).collect()
}
