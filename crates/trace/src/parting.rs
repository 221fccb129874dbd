//! Where a program's run parts from that of a changed copy which does better.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use gridlab_judge::tutoring::{Lab, LabCase};
use gridlab_judge::{LineChange, Location, Source};

use crate::instrument::Style;
use crate::repaired::{self, Unlike};
use crate::window::Window;
use crate::{Event, Trace, log};

/// A step of the program's own run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    /// The line at which a variable first differs, or else after which the runs go different ways.
    pub location: Location,
    /// How often the run has come to that line, with this time.
    pub visit: usize,
    /// The variable, if one differs.
    pub unlike: Option<Unlike>,
}

/// Records the program of `lab` on `case`, with the `changes` and without. None if they only
/// print different things, or do not part early.
pub fn parting(lab: &Lab, case: &LabCase, changes: &[LineChange]) -> Option<Parting> {
    let sources = [lab.source, &repaired::source(lab.source, changes)?];
    let traces = [OnceLock::new(), OnceLock::new()];
    let next = AtomicUsize::new(0);
    lab.in_parallel(sources.len(), &|| {
        while let index @ 0..2 = next.fetch_add(1, SeqCst) {
            traces[index].get_or_init(|| beginning(lab, case, sources[index]));
        }
    });
    let [own, better] = traces.map(|trace| trace.into_inner().flatten());
    let own = own?;
    let difference = repaired::first_difference(&own, &better?, changes)?;
    let step = match difference.unlike {
        Some(_) => difference.step,
        None => difference.line_before(&own).filter(|_| difference.is_other_way)?,
    };
    let location = own.location(&own.steps[step]);
    let visits = own.steps[..=step]
        .iter()
        .filter(|step| step.event == Event::Line && own.location(step) == location);
    Some(Parting { location, visit: visits.count(), unlike: difference.unlike })
}

fn beginning(lab: &Lab, case: &LabCase, source: &Source) -> Option<Trace> {
    let recording = lab.record(&Style::default().apply(source, Window::BEGINNING)?, case)?;
    let mut trace = log::read(&recording, source.files().len(), &case.input()?, &[]).trace;
    trace.files = source.files().iter().map(|file| file.name().into()).collect();
    Some(trace)
}
