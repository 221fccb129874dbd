//! One case that was run alone, as a page's stepper takes it.

use gridlab_judge::{Exchange, Trial};
use gridlab_trace::{Alone, Trace};
use serde_json::{Value, json};

use crate::report::Scene;

/// `assets/trace.js` has the type, as `Stepping`.
pub fn data(alone: &Alone) -> Value {
    let mut data = json!({
        "report": alone.report(),
        "case": alone.trial().map(|trial| case(alone, trial)),
        "scene": alone.trial().and_then(Scene::of),
    });
    // The macro would copy it.
    data["trace"] = alone.trace.as_ref().map_or(Value::Null, Trace::for_pages);
    data
}

fn case(alone: &Alone, trial: &Trial) -> Value {
    let exchange = trial.exchange();
    let traced = alone.trace.as_ref().map(|trace| &trace.output);
    let output = traced.or(exchange.map(|exchange| &exchange.output)).unwrap_or(&trial.printed);
    json!({
        "id": trial.id,
        "passed": alone.passed(),
        "message": trial.failure.as_ref().map(|failure| &failure.message),
        "input": exchange.map(Exchange::input),
        "output": output,
        "expected": exchange.and_then(Exchange::right_output),
        "note": alone.note(),
        "waiting": exchange.is_some_and(|exchange| exchange.is_waiting),
        "reads": exchange.map(|exchange| reads(exchange, output)).unwrap_or_default(),
    })
}

/// How long the output and the input so far are at each prompt, in UTF-16 units.
fn reads(exchange: &Exchange, output: &str) -> Vec<[usize; 2]> {
    let input = exchange.input();
    let units = |text: &str| text.encode_utf16().count();
    let lengths = exchange.reads.iter().filter_map(|read| {
        let given = input.split_inclusive('\n').take(read.line).map(units).sum();
        Some([units(output.get(..read.printed)?), given])
    });
    lengths.collect()
}
