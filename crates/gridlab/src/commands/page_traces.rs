//! The traces that go into a report's file, which can run nothing itself.

use gridlab_engine::Watch;
use gridlab_judge::{Request, Selection, Trial};
use gridlab_native::Judge;
use gridlab_trace::{Alone, Options, repair_of};
use gridlab_view::report;

const MAX_CASES: usize = 5;
/// Beyond the first case, only those that take less than this share of their time are traced.
const MAX_TIME_SHARE: f64 = 0.05;

/// Traces the first of the cases that the page offers. One that cannot be traced is left out.
pub fn record(judge: &Judge, whole: &Alone, request: Request, watch: &dyn Watch) -> Vec<Alone> {
    let Alone { judgement, trace } = whole;
    let options = Options { trace: true, repair: repair_of(judgement) };
    let trace_of = |trial: &Trial| {
        let mut request = request;
        request.quick = true;
        if matches!(request.selection, Selection::All) {
            request.selection = Selection::Case(&trial.id);
        }
        gridlab_trace::run(judge.pipeline(), &judgement.source, request, options, watch).ok()
    };
    let mut offered = report::offered(judgement).into_iter();
    let Some(featured) = offered.next() else { return Vec::new() };
    let first = if trace.is_some() { Some(whole.clone()) } else { trace_of(featured) };
    let quick = offered.filter(|trial| trial.time_share < MAX_TIME_SHARE).take(MAX_CASES - 1);
    first.into_iter().chain(quick.filter_map(trace_of)).collect()
}
