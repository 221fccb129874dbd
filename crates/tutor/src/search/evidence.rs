//! What the lines that ran show, with a repair or without.

use std::collections::BTreeSet;

use gridlab_judge::{Language, Source, Trial, Verdict};
use gridlab_messages::{Message, message};
use gridlab_syntax::Node;

use crate::finding::{Finding, Hit};
use crate::tree::shapes::{body, function_name, is_loop, is_statement, statements};
use crate::variants::Outcome;

const MAX_NAMED_LINES: usize = 4;
/// With fewer passing cases, a line that none of them runs is no sign of anything.
const MIN_PASSING: usize = 2;

pub(super) fn case_name(trial: &Trial) -> Message {
    trial.exchange().map_or(Message::verbatim(&trial.id), |exchange| exchange.summary())
}

/// How often a loop or an `if` whose head is repaired runs its block, and how often it must.
pub(super) fn rounds(
    source: &Source,
    shown: &Trial,
    change: &[Finding],
    before: &Outcome,
    after: &Outcome,
) -> Option<Message> {
    let [finding] = change else { return None };
    let edit = finding.edits.first().filter(|edit| edit.file == source.name())?;
    let keeps_lines = finding.edits.iter().all(|edit| !edit.text.contains('\n'));
    let edited = source.main().node_at(edit.bytes.clone());
    let head = edited.ancestors().find(|&outer| is_statement(outer) || body(outer).is_some())?;
    let block = body(head).filter(|block| keeps_lines && edit.bytes.end <= block.start())?;
    // A line that holds more than the one statement is counted more than once.
    let first = *statements(block).first().filter(|first| !is_loop(**first))?;
    let on_line = |node: &Node| is_statement(*node) && node.line() == first.line();
    if source.main().nodes().filter(on_line).count() > 1 {
        return None;
    }
    let count = |run: &Outcome| {
        let times = run.lines.iter().filter(|&&line| line == first.line()).count();
        (run.steps < Outcome::RECORDED_STEPS).then_some(times)
    };
    // Where a change copies the block, its lines are not recorded.
    let right = count(after).filter(|&right| right > 0)?;
    let wrong =
        count(before).filter(|&wrong| wrong != right && before.verdict != Verdict::Crash)?;
    let case = case_name(shown);
    let line = head.line();
    Some(match is_loop(head) {
        true => message!("tutor-rounds", case, line, wrong, right),
        false => message!("tutor-times-true", case, line, wrong, right),
    })
}

/// A Python function that does nothing, and that the first of the `runs` calls but no passing one.
pub(super) fn unwritten(source: &Source, runs: &[Outcome]) -> Option<Finding> {
    let does_nothing = |statement: &Node| {
        ["pass", "return", "..."].contains(&statement.text())
            || statement.tokens().all(Node::is_literal)
    };
    let of_function = |function: Node| {
        let name = function_name(function).filter(|_| source.language == Language::Python)?;
        let own = statements(function.field("body")?);
        let line = own.last().filter(|_| own.iter().all(does_nothing))?.line();
        let calls = |run: &&Outcome| run.lines.contains(&line);
        let gives_none = |run: &Outcome| !run.passes() && run.said.contains("None");
        let is_blamed = calls(&runs.first()?) && runs.iter().filter(calls).all(gives_none);
        is_blamed.then(|| Finding::from_runs("missing-step", "unwritten", Hit::at(name)))
    };
    source.main().nodes().find_map(of_function)
}

/// The lines that every failing case runs, and no passing one.
pub(super) fn only_in_failures(source: &Source, runs: &[Outcome]) -> Option<Message> {
    let (right, wrong): (Vec<&Outcome>, Vec<&Outcome>) = runs.iter().partition(|run| run.passes());
    let starts = source.main().nodes().filter(|&node| is_statement(node)).map(Node::line);
    let mut lines: BTreeSet<u32> = starts.collect();
    lines.retain(|line| {
        wrong.iter().all(|run| run.lines.contains(line))
            && !right.iter().any(|run| run.lines.contains(line))
    });
    let count = lines.len();
    let is_telling = right.len() >= MIN_PASSING && (1..=MAX_NAMED_LINES).contains(&count);
    let lines = Message::all_of(lines.iter().map(Message::verbatim));
    is_telling.then(|| {
        message!(
            "tutor-only-in-failures",
            lines,
            count,
            failing = wrong.len(),
            passing = right.len()
        )
    })
}
