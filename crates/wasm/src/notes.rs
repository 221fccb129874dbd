//! Where a browser differs from a computer in a way that may have changed a report.

use gridlab_judge::{Judgement, Language, Verdict};

use crate::journal::{Exceeded, Journal};

const TIME: &str = "A browser can only estimate processor time. A program that is near the limit \
    may get another verdict on a computer.";
const MEMORY: &str = "In a browser, memory counts as soon as a program asks for it. On a computer \
    it counts only when it is used.";
const DEPTH: &str = "A browser lets calls go only some thousands deep, and some hundreds through \
    Python's functools.cache. If the recursion does end, it may work on a computer; a loop works \
    on both.";
const LONG: &str = "In this browser run, `long` has 32 bits; on Linux and macOS it has 64. Write \
    `long long` for large numbers, and %lld to print them.";

pub(crate) fn notes(judgement: &Judgement, journal: &Journal) -> Vec<String> {
    let failures = || judgement.trials.iter().filter_map(|trial| trial.failure.as_ref());
    let has = |verdict| failures().any(|failure| failure.verdict == verdict);
    let ran_out_of_time = journal.runs.iter().any(|run| run.excess == Some(Exceeded::Cpu));
    // The program is built before any of the teacher's.
    let own_build = journal.builds.iter().find(|build| build.compiles);
    let notes = [
        (TIME, has(Verdict::TimeLimit) && ran_out_of_time),
        (MEMORY, has(Verdict::MemoryLimit) && judgement.source.language == Language::Cpp),
        (DEPTH, has(Verdict::Crash) && journal.runs.iter().any(|run| run.was_too_deep)),
        (LONG, own_build.is_some_and(|build| build.has_narrow_long)),
    ];
    notes.into_iter().filter(|(_, applies)| *applies).map(|(note, _)| note.into()).collect()
}
