//! A trace as `gridlab run --trace --json` prints it: each line's step, with its variables in full.

use gridlab_messages::message;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use serde_json::json;

use crate::{Cursor, Event, Trace, UNSET};

pub(crate) struct Document<'a>(pub &'a Trace);

/// Written one by one, since all of them together may be far larger than the trace.
struct Steps<'a>(&'a Trace);

#[derive(Serialize)]
struct State<'a> {
    line: u32,
    /// Unless it is the main one.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    function: &'a str,
    depth: usize,
    #[serde(serialize_with = "in_order")]
    variables: Vec<(&'a str, String)>,
    printed: usize,
    read: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    acts: Option<usize>,
}

fn in_order<S: Serializer>(variables: &[(&str, String)], serializer: S) -> Result<S::Ok, S::Error> {
    let worded = |text: &String| match text.as_str() {
        UNSET => message!("trace-no-value").to_string(),
        _ => text.clone(),
    };
    serializer.collect_map(variables.iter().map(|(name, text)| (name, worded(text))))
}

fn state<'a>(trace: &'a Trace, cursor: &mut Cursor<'a>, index: usize) -> State<'a> {
    let step = &trace.steps[index];
    let call = &trace.calls[step.call];
    let has_robot = trace.trial.as_ref().is_some_and(|trial| trial.walk().is_some());
    State {
        line: step.line,
        file: (call.file > 0).then(|| &*trace.files[call.file]),
        function: &call.function,
        depth: call.depth,
        variables: cursor.variables(index),
        printed: step.printed,
        read: step.read,
        acts: has_robot.then_some(step.acts),
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut cursor = Cursor::new(self.0);
        let lines =
            (0..self.0.steps.len()).filter(|&index| self.0.steps[index].event == Event::Line);
        serializer.collect_seq(lines.map(|index| state(self.0, &mut cursor, index)))
    }
}

impl Serialize for Document<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let trace = self.0;
        let lines_before =
            |end: usize| trace.steps[..end].iter().filter(|step| step.event == Event::Line).count();
        let gap = trace
            .gap
            .map(|gap| json!({ "before": lines_before(gap.before), "skipped": gap.skipped }));
        let wrong = trace.wrong.as_ref().map(|wrong| {
            let step = lines_before(wrong.step + 1).saturating_sub(1);
            json!({ "step": step, "why": wrong.why, "message": wrong.text })
        });
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("complete", &trace.is_complete())?;
        map.serialize_entry("case", &trace.trial.as_ref().map(|trial| &trial.id))?;
        map.serialize_entry("gap", &gap)?;
        map.serialize_entry("wrong", &wrong)?;
        map.serialize_entry("notes", &trace.notes)?;
        map.serialize_entry("output", &trace.output)?;
        map.serialize_entry("steps", &Steps(trace))?;
        map.serialize_entry("end", &state(trace, &mut Cursor::new(trace), trace.steps.len() - 1))?;
        map.end()
    }
}
