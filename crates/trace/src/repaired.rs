//! Compares a run with that of the repaired program.

use gridlab_judge::{LineChange, Location, Source};

use crate::{Cursor, Event, Trace};

/// A variable that has different values in two runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unlike {
    /// Its name.
    pub name: String,
    /// Its value in the program's own run.
    pub own: String,
    /// Its value in the changed program's.
    pub other: String,
}

/// The first step of the program's own run that is unlike the other run's.
pub(crate) struct Difference {
    pub step: usize,
    /// Whether the other run is at another line. If not, a variable may be `unlike`.
    pub is_other_way: bool,
    pub unlike: Option<Unlike>,
}

impl Difference {
    /// The step of the line that ran last before it.
    pub fn line_before(&self, own: &Trace) -> Option<usize> {
        own.steps[..self.step].iter().rposition(|step| step.event == Event::Line)
    }
}

/// `source` with the repair made. None if the repair was found for another text.
pub(crate) fn source(source: &Source, changes: &[LineChange]) -> Option<Source> {
    let edits = changes.iter().map(|change| {
        let file = source.file(&change.file)?;
        let bytes = file.line_bytes(change.line)?;
        let is_same = file.text()[bytes.clone()].trim() == change.old.trim();
        is_same.then(|| file.edit(bytes, change.new.join("\n")))
    });
    source.edited(&edits.collect::<Option<Vec<_>>>()?)
}

/// Only lines that the `repair` leaves alone are compared.
pub(crate) fn first_difference(
    own: &Trace,
    right: &Trace,
    repair: &[LineChange],
) -> Option<Difference> {
    let changes = |location: Location| {
        let file = own.files.get(location.file);
        repair.iter().filter(move |change| Some(&change.file) == file)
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
    pairs.find_map(|((one, place), (other, other_place))| {
        let steps = [&own.steps[one], &right.steps[other]];
        let is_other_way = place != other_place;
        let rights = cursors[1].variables(other);
        let unlike = |(name, own): (&str, String)| {
            let (_, other) = rights.iter().find(|right| right.0 == name && right.1 != own)?;
            Some(Unlike { name: name.into(), own, other: other.clone() })
        };
        let unlike = cursors[0].variables(one).into_iter().find_map(unlike);
        let [printed, right_printed] =
            [&own.output[..steps[0].printed], &right.output[..steps[1].printed]];
        // Comparing all the output at every step would take too long.
        let is_output_unlike =
            printed.len() != right_printed.len() || place.is_none() && printed != right_printed;
        let differs =
            is_other_way || is_output_unlike || steps[0].acts != steps[1].acts || unlike.is_some();
        let unlike = unlike.filter(|_| !is_other_way && place.is_some());
        differs.then_some(Difference { step: one, is_other_way, unlike })
    })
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
