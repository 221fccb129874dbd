//! A failure and its causes, for a terminal.

use gridlab_engine::Place;
use gridlab_judge::{Cause, Failure, Judgement, LineChange, Location, Source, Trial, Verdict};
use gridlab_messages::{Message, message};
use gridlab_text::printable;

use super::words;
use crate::terminal::style::{ACCENT, BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::{excerpt, indent};

/// `trial` is the case that failed, if it came to one.
pub(super) fn text(judgement: &Judgement, failure: &Failure, trial: Option<&Trial>) -> String {
    let source = &judgement.source;
    let diagnosis = judgement.report.diagnosis.as_ref();
    let causes = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.causes);
    let observations = diagnosis.into_iter().flat_map(|diagnosis| &diagnosis.observations);

    let mut what = format!("{}\n", paint(STRONG, printable(&failure.message.to_string())));
    // A compiler's own words show the line already.
    let is_quoted = failure.verdict == Verdict::CompileError && failure.detail.is_some();
    let is_new = |line: &Location| {
        !is_quoted && causes.iter().all(|cause| cause.location(source) != Some(*line))
    };
    what += &place(source, words::broken_line(failure, trial).filter(is_new));
    what.extend(failure.detail.iter().map(|detail| format!("\n{}", indent(&printable(detail)))));
    what.extend(observations.map(|observation| printable(&observation.to_string()) + "\n"));

    let why: Vec<String> = match causes {
        [] => failure.help.iter().map(help).collect(),
        _ => causes
            .iter()
            .map(|cause| explained(cause, source, is_quoted.then(|| failure.location()).flatten()))
            .collect(),
    };
    // Plain words go above a tool's own.
    let is_jargon = matches!(failure.verdict, Verdict::CompileError | Verdict::Crash);
    let parts = if is_jargon { [why, vec![what]] } else { [vec![what], why] };
    parts.concat().join("\n")
}

fn help(text: &Message) -> String {
    format!("{} {}\n", paint(ACCENT, message!("label-help")), printable(&text.to_string()))
}

fn place(source: &Source, location: Option<Location>) -> String {
    let place = |Location { file, line }| {
        let file = source.files().get(file)?;
        Some(excerpt(file.name(), file.line(line)?, Place::line(line as usize)))
    };
    location.and_then(place).unwrap_or_default()
}

/// `quoted` is a line that the compiler's own words will show.
fn explained(cause: &Cause, source: &Source, quoted: Option<Location>) -> String {
    let mut text = help(&cause.message);
    if quoted.is_none() || cause.location(source) != quoted {
        text.extend(underlined(cause, source));
    }
    if let Some(repair) = &cause.repair {
        text += &format!("{}\n", words::repair(repair));
        for changes in repair.changes.chunk_by(|one, other| one.file == other.file) {
            if Some(&changes[0].file) != cause.file.as_ref() {
                text += &format!("{}\n", paint(ACCENT, printable(&changes[0].file)));
            }
            text.extend(changes.iter().map(difference));
        }
    }
    let command = format!("gridlab explain {}", cause.rule);
    text + &paint(FAINT, message!("explain-command", command)) + "\n"
}

/// The first line of a cause's span.
fn underlined(cause: &Cause, source: &Source) -> Option<String> {
    let (file, span) = (source.file(cause.file.as_ref()?)?, cause.span?);
    let line = file.line(span.line)?;
    let column = span.column as usize;
    let end = if span.end_line == span.line { span.end_column as usize } else { usize::MAX };
    let place = Place { line: span.line as usize, column, length: end.saturating_sub(column) };
    Some(excerpt(file.name(), line, place))
}

/// The old line with a `-`, and the new ones with a `+`. A line that stays has neither.
fn difference(change: &LineChange) -> String {
    let LineChange { line, old, new, .. } = change;
    let code = |text: &str| printable(&text.replace('\t', "    "));
    let added = |text: &String| match text == old {
        true => format!("{line:>4}   {}\n", code(text)),
        false => paint(GOOD, format!("     + {}", code(text))) + "\n",
    };
    let removed =
        (!new.contains(old)).then(|| paint(BAD, format!("{line:>4} - {}", code(old))) + "\n");
    removed.into_iter().chain(new.iter().map(added)).collect()
}
