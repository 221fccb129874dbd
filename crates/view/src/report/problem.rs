//! A failure and its causes, for a terminal.

use gridlab_engine::Place;
use gridlab_judge::{Cause, Failure, Judgement, LineChange, Location, Source, Trial, Verdict};
use gridlab_messages::message;
use gridlab_text::printable;

use super::words;
use crate::terminal::style::{ACCENT, BAD, GOOD, STRONG, paint};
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
        !is_quoted && causes.iter().all(|cause| cause.line.map(Location::in_main) != Some(*line))
    };
    what += &place(source, words::broken_line(failure, trial).filter(is_new));
    what.extend(failure.detail.iter().map(|detail| format!("\n{}", indent(&printable(detail)))));
    what.extend(observations.map(|observation| printable(observation) + "\n"));

    let why: Vec<String> = match causes {
        [] => failure.help.iter().map(|text| help(&text.to_string())).collect(),
        _ => causes.iter().map(|cause| explained(cause, source)).collect(),
    };
    // Plain words go above a tool's own.
    let is_jargon = matches!(failure.verdict, Verdict::CompileError | Verdict::Crash);
    let parts = if is_jargon { [why, vec![what]] } else { [vec![what], why] };
    parts.concat().join("\n")
}

fn help(text: &str) -> String {
    format!("{} {}\n", paint(ACCENT, message!("label-help")), printable(text))
}

fn place(source: &Source, location: Option<Location>) -> String {
    let place = |Location { file, line }| {
        let file = source.files().get(file)?;
        Some(excerpt(file.name(), file.line(line)?, Place::line(line as usize)))
    };
    location.and_then(place).unwrap_or_default()
}

fn explained(cause: &Cause, source: &Source) -> String {
    let Some(repair) = &cause.repair else {
        return help(&cause.message) + &place(source, cause.line.map(Location::in_main));
    };
    let mut text = help(&cause.message);
    if repair.changes.iter().all(|change| Some(change.line) != cause.line) {
        text += &place(source, cause.line.map(Location::in_main));
    }
    text += &format!("{}\n", words::repair(repair));
    text + &repair.changes.iter().map(difference).collect::<String>()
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
