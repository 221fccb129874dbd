//! Compares a run with that of the repaired program.

use gridlab_judge::{Location, Repair, Source};
use gridlab_messages::message;

use crate::{Cursor, Event, Trace, Why, Wrong};

/// `source` with the repair made. None if the repair was found for another text.
pub(crate) fn source(source: &Source, repair: &Repair) -> Option<Source> {
    let edits = repair.changes.iter().map(|change| {
        let file = source.file(&change.file)?;
        let bytes = file.line_bytes(change.line)?;
        let is_same = file.text()[bytes.clone()].trim() == change.old.trim();
        is_same.then(|| file.edit(bytes, change.new.join("\n")))
    });
    source.edited(&edits.collect::<Option<Vec<_>>>()?)
}

/// The last step before the two runs differ. Only lines that the repair leaves alone are compared.
pub(crate) fn first_difference(own: &Trace, right: &Trace, repair: &Repair) -> Option<Wrong> {
    let changes = |location: Location| {
        let file = own.files.get(location.file);
        repair.changes.iter().filter(move |change| Some(&change.file) == file)
    };
    let unchanged = |at: Location| changes(at).all(|change| change.line != at.line).then_some(at);
    let as_in_own = |at: Location| {
        let mut line = at.line;
        for change in changes(at) {
            // A line that is taken out is left empty.
            let length = change.new.len().max(1) as u32;
            if (change.line..change.line + length).contains(&line) {
                return None;
            }
            if line > change.line {
                line -= length - 1;
            }
        }
        Some(Location { line, ..at })
    };
    let mut cursors = [Cursor::new(own), Cursor::new(right)];
    let mut pairs = compared(own, &unchanged).zip(compared(right, &as_in_own));
    let ((differs, _), _) = pairs.find(|&((one, place), (other, other_place))| {
        let steps = [&own.steps[one], &right.steps[other]];
        let rights = cursors[1].variables(other);
        let is_unlike = |(name, text): &(&str, String)| {
            rights.iter().any(|right| right.0 == *name && right.1 != *text)
        };
        let [printed, right_printed] =
            [&own.output[..steps[0].printed], &right.output[..steps[1].printed]];
        // Comparing all the output at every step would take too long.
        let is_output_unlike =
            printed.len() != right_printed.len() || place.is_none() && printed != right_printed;
        place != other_place
            || is_output_unlike
            || steps[0].acts != steps[1].acts
            || cursors[0].variables(one).iter().any(is_unlike)
    })?;
    let step = own.steps[..differs].iter().rposition(|step| step.event == Event::Line)?;
    Some(Wrong { step, why: Why::Repair, text: message!("trace-wrong-repair") })
}

/// The steps before any gap that can be compared, each with its line. The end has none.
fn compared<'a>(
    trace: &'a Trace,
    place: &'a dyn Fn(Location) -> Option<Location>,
) -> impl Iterator<Item = (usize, Option<Location>)> {
    let steps = &trace.steps[..trace.gap.map_or(trace.steps.len(), |gap| gap.before)];
    steps.iter().enumerate().filter_map(|(index, step)| match step.event {
        Event::Line => Some((index, Some(place(trace.location(step))?))),
        Event::End if !trace.is_stopped => Some((index, None)),
        _ => None,
    })
}
