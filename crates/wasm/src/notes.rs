//! Where a browser differs from a computer in a way that may have changed a report.

use gridlab_judge::host::Tools;
use gridlab_judge::{Source, Trial, Verdict};
use gridlab_messages::{Message, message};

use crate::journal::{Exceeded, Journal};

pub(crate) fn notes(source: &Source, trials: &[Trial], journal: &Journal) -> Vec<Message> {
    let failures = || trials.iter().filter_map(|trial| trial.failure.as_ref());
    let has = |verdict| failures().any(|failure| failure.verdict == verdict);
    let ran_out_of_time = journal.runs.iter().any(|run| run.excess == Some(Exceeded::Cpu));
    // The program is built before any of the teacher's.
    let own_build = journal.builds.iter().find(|build| build.compiles);
    let notes = [
        (
            message!("browser-note-time"),
            has(Verdict::TimeLimit) && ran_out_of_time && !journal.is_for_grade,
        ),
        (
            message!("browser-note-memory"),
            has(Verdict::MemoryLimit) && source.language.tools() == Tools::Cpp,
        ),
        (
            message!("browser-note-depth"),
            has(Verdict::Crash) && journal.runs.iter().any(|run| run.was_too_deep),
        ),
        (message!("browser-note-long"), own_build.is_some_and(|build| build.has_narrow_long)),
    ];
    notes.into_iter().filter(|(_, applies)| *applies).map(|(note, _)| note).collect()
}
