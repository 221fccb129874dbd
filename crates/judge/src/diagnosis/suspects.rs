//! Gathers the places where a program may be wrong, the likeliest first.

use std::collections::HashSet;

use super::meaning::Said;
use super::{compiler, guesses, loops, slips};
use crate::language::{Certainty, Line, Listing, Suspect, compiled, together};
use crate::{Failure, Source, Verdict};

/// All that the compiler's `log`, the inspector's `report` and the text itself suggest.
pub(crate) fn suspects(
    source: &Source,
    log: &str,
    report: &str,
    failure: &Failure,
) -> Vec<Suspect> {
    let listing = Listing::of(source);
    let knowledge = source.language.description().knowledge;
    let mut suspects: Vec<Suspect> = report.lines().filter_map(inspected).collect();
    suspects.extend((knowledge.slips)(source, &listing));
    suspects.extend(slips::slips(source, &listing));
    suspects.extend(warned(source, log, &listing));
    suspects.extend(loops::suspects(knowledge, &listing));
    suspects.extend(guesses::guesses(knowledge, &listing));

    let mut edits = HashSet::new();
    suspects.sort_by_key(|suspect| suspect.certainty);
    suspects.retain(|suspect| suspect.edit.is_empty() || edits.insert(suspect.edit.clone()));
    let sure = suspects.iter().take_while(|suspect| suspect.certainty <= Certainty::Sure).count();
    suspects.splice(sure..sure, together(&suspects[..sure]));

    // Where a program broke, the mistake is mostly on that line, or on one that sets its variables.
    let broken = failure.line.filter(|_| failure.verdict == Verdict::Crash);
    if let Some(broken) = broken.and_then(|line| listing.line(line)) {
        let is_far = |line: u32| listing.line(line).is_none_or(|line| !feeds(line, broken));
        suspects.sort_by_key(|suspect| (suspect.certainty, is_far(suspect.line)));
    }
    suspects
}

/// Whether `line` is `other`, or sets one of its variables.
fn feeds(line: &Line, other: &Line) -> bool {
    let target = line.code.split_once('=').map_or("", |(target, _)| target);
    let mut set = line.words().filter(|word| word.end() <= target.len());
    line.number == other.number || set.any(|word| other.mentions(word.as_str()))
}

/// Notes for a program that passed, on what makes it right only by luck.
pub(crate) fn luck(source: &Source, log: &str) -> Vec<String> {
    let listing = Listing::of(source);
    let mut suspects = (source.language.description().knowledge.slips)(source, &listing);
    suspects.retain(|suspect| suspect.certainty == Certainty::Luck);
    if suspects.is_empty() && ["uninitialized", "return"].iter().any(|word| log.contains(word)) {
        suspects = warned(source, log, &listing);
    }
    let lucky = suspects.iter().filter(|suspect| suspect.certainty == Certainty::Luck);
    lucky.take(3).map(|suspect| format!("Line {}: {}", suspect.line, suspect.why)).collect()
}

fn warned(source: &Source, log: &str, listing: &Listing) -> Vec<Suspect> {
    let known = source.language.description().knowledge.warnings;
    let suspect = |(at, headline): (crate::Location, String)| {
        let line = (at.file == 0).then_some(at.line)?;
        let said = Said::new(&headline, "", Some(line), listing);
        let (warning, why) =
            known.iter().find_map(|warning| Some((warning, said.means(warning.meaning)?)))?;
        let text = &listing.line(line)?.text;
        let mended = warning.mend.map(|(find, put)| compiled(find).replace(text, put).into_owned());
        let edit = mended.filter(|mended| mended != text).map(|mended| (line, vec![mended]));
        Some(warning.certainty.suspect(line, why, edit.into_iter().collect()))
    };
    compiler::warnings(log, source).into_iter().filter_map(suspect).collect()
}

/// Reads a line of an inspector's report. Its fields stand between the characters 0x1f: `sure` or
/// `possible`, the line, and why; then, if there is an edit, the line that changes and its new lines.
fn inspected(slip: &str) -> Option<Suspect> {
    let mut fields = slip.split('\x1f');
    let certainty = if fields.next()? == "sure" { Certainty::Sure } else { Certainty::Possible };
    let line = fields.next()?.parse().ok()?;
    let why = fields.next()?;
    let changed = fields.next().and_then(|line| line.parse().ok());
    let edit = changed.map(|line| (line, fields.map(String::from).collect()));
    Some(certainty.suspect(line, why, edit.into_iter().collect()))
}
