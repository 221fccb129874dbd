//! One case that was run alone, as a page's stepper takes it.

use gridlab_trace::{Alone, Trace};
use serde_json::{Value, json};

use super::ShownCase;

/// `assets/trace.js` has the type, as `Stepping`.
pub fn data(alone: &Alone) -> Value {
    let mut data = json!({ "report": alone.report(), "shown": ShownCase::alone(alone) });
    // The macro would copy it.
    data["trace"] = alone.trace.as_ref().map_or(Value::Null, Trace::for_pages);
    data
}
