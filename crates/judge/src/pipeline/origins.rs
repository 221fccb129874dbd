//! In a program of several files, turns lines of the listing into lines of the student's files.

use regex_lite::Captures;

use crate::{Failure, Judgement, Source};

pub(super) fn trace(mut judgement: Judgement) -> Judgement {
    let Judgement { source, report, trials, .. } = &mut judgement;
    if source.parts.is_empty() {
        return judgement;
    }
    let of_groups = report.groups.iter_mut().map(|group| &mut group.failure);
    let of_trials = trials.iter_mut().map(|trial| &mut trial.failure);
    for failure in of_groups.chain(of_trials).chain([&mut report.failure]).flatten() {
        trace_failure(failure, source);
    }
    for note in &mut report.notes {
        *note = reword(note, source);
    }
    judgement
}

fn trace_failure(failure: &mut Failure, source: &Source) {
    if let Some(listed) = failure.line
        && let Some((file, line)) = source.origin(listed)
    {
        failure.lines_before = listed - line;
        failure.file = Some(file.into());
        failure.line = Some(line);
    }
    let texts = failure.help.iter_mut().chain(&mut failure.detail).chain([&mut failure.message]);
    for text in texts {
        *text = reword(text, source);
    }
}

/// Rewrites each place in `text`: `main.cpp:57`, Python's `"main.py", line 57`, a plain `line 57`,
/// and the `57 |` beside a line that a compiler quotes.
fn reword(text: &str, source: &Source) -> String {
    let text = text.replace(&source.name, "\0");
    let place = pattern!(r#"(?m)(\x00:|\x00", line |\b[Ll]ine |^ *)(\d+)( \|)?"#);
    let rewrite = |found: &Captures| {
        let Some((file, line)) = found[2].parse().ok().and_then(|line| source.origin(line)) else {
            return found[0].to_owned();
        };
        let before = &found[1];
        match (before.trim().is_empty(), found.get(3)) {
            (true, None) => found[0].to_owned(),
            (true, Some(_)) => format!("{before}{line:width$} |", width = found[2].len()),
            _ if before.starts_with('\0') => format!("{}{line}", before.replace('\0', file)),
            _ => format!("{before}{line} of {file}"),
        }
    };
    place.replace_all(&text, rewrite).replace('\0', &source.name)
}
