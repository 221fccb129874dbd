//! One case, input or world, run by itself.

use gridlab_engine::Watch;
use gridlab_judge::host::Host;
use gridlab_judge::{Error, Help, Judgement, Pipeline, Repair, Request, Selection, Source, Trial};
use gridlab_messages::{Message, message};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Trace;
use crate::document::Document;
use crate::record::record;

/// What is wanted beyond the judgement.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Whether to record the steps.
    pub trace: bool,
    /// What makes the program right, so that its run can be compared with that one's.
    pub repair: Option<&'a Repair>,
}

/// A judgement, with the steps of the case that it shows.
#[derive(Clone, Debug)]
pub struct Alone {
    /// Of the program as it was written.
    pub judgement: Judgement,
    /// None unless it was asked for, and the program came to its case.
    pub trace: Option<Trace>,
}

/// Judges `source`, and traces it. Of all an exercise's cases, the featured one is traced.
pub fn run(
    pipeline: &Pipeline<impl Host>,
    source: &Source,
    request: Request,
    options: Options,
    watch: &dyn Watch,
) -> Result<Alone, Error> {
    let mut judgement = pipeline.run(source, request, watch)?;
    let trace = match (options.trace, request.selection) {
        (false, _) => None,
        (true, Selection::All) if judgement.trials.len() > 1 => {
            let trace = of_featured(pipeline, &judgement, request, watch)?;
            judgement.report.notes.extend(trace.is_none().then(|| message!("trace-note-hidden")));
            trace
        }
        (true, _) => record(pipeline, &judgement, request, options.repair, watch)?,
    };
    Ok(Alone { judgement, trace })
}

/// What makes the program right, if the judgement tells.
pub fn repair_of(judgement: &Judgement) -> Option<&Repair> {
    judgement.report.diagnosis.as_ref()?.causes.iter().find_map(|cause| cause.repair.as_ref())
}

fn of_featured<'a>(
    pipeline: &Pipeline<impl Host>,
    whole: &'a Judgement,
    mut request: Request<'a>,
    watch: &dyn Watch,
) -> Result<Option<Trace>, Error> {
    let is_shown = |trial: &&Trial| !trial.hidden && whole.report.help >= Help::Case;
    let Some(featured) = whole.featured().filter(is_shown) else { return Ok(None) };
    request.selection = Selection::Case(&featured.id);
    request.quick = true;
    let options = Options { trace: true, repair: repair_of(whole) };
    Ok(run(pipeline, &whole.source, request, options, watch)?.trace)
}

impl Alone {
    /// The case that was traced, or else the one that the judgement shows.
    pub fn trial(&self) -> Option<&Trial> {
        self.trace.as_ref().and_then(|trace| trace.trial.as_ref()).or(self.judgement.featured())
    }

    /// Whether the case was right. None if it is not over, or nothing could check its output.
    pub fn passed(&self) -> Option<bool> {
        let trial = self.trial()?;
        let is_open = trial
            .exchange()
            .is_some_and(|exchange| exchange.is_waiting || exchange.why_unchecked().is_some());
        (trial.failure.is_some() || !is_open).then_some(trial.failure.is_none())
    }

    /// Why there is no right answer beside the program's, or that there are others.
    pub fn note(&self) -> Option<Message> {
        let exchange = self.trial()?.exchange().filter(|exchange| !exchange.is_waiting)?;
        let others = || exchange.has_other_answers().then(|| message!("input-other-answers"));
        exchange.why_unchecked().or_else(others)
    }

    /// What `gridlab run --json` prints: the report, with `exchange` and `trace` where they apply.
    pub fn document(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            report: Value,
            #[serde(skip_serializing_if = "Option::is_none")]
            trace: Option<Document<'a>>,
        }
        Whole { report: self.report(), trace: self.trace.as_ref().map(Document) }
    }

    /// The report as JSON. An output that nothing could check is not called accepted.
    pub fn report(&self) -> Value {
        let mut report = json!(self.judgement.report);
        let Some(exchange) = self.trial().and_then(Trial::exchange) else { return report };
        if self.passed().is_none() {
            report["verdict"] = json!("unchecked");
            report["cases"]["passed"] = json!(0);
        }
        report["exchange"] = json!({
            "input": exchange.input(),
            "output": exchange.output,
            "expected": exchange.right_output(),
            "note": self.note(),
        });
        report
    }
}
