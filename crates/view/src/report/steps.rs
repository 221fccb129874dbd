//! A walk's steps with the program's variables, as a table for a terminal.

use gridlab_judge::{Act, Location, Source, Step};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};
use gridlab_trace::{Cursor, Trace};

use crate::terminal::style::{STRONG, paint};
use crate::terminal::{Align, indent, table};

const MAX_STEPS: usize = 100;
const MAX_VARIABLES: usize = 6;
const MAX_VALUE_LENGTH: usize = 24;

/// Empty unless `trace` is a robot's, and has variables.
pub fn robots_steps(trace: &Trace, source: &Source) -> String {
    let Some(walk) = trace.trial.as_ref().and_then(|trial| trial.walk()) else {
        return String::new();
    };
    let mut cursor = Cursor::new(trace);
    let recorded = &trace.steps[..trace.gap.map_or(trace.steps.len(), |gap| gap.before)];
    let with_variables = |(index, step)| {
        let after = recorded.partition_point(|step| step.acts <= index);
        let before = after.checked_sub(1).filter(|_| after < recorded.len())?;
        Some((step, cursor.variables(before)))
    };
    let first = walk.steps.iter().enumerate().take(MAX_STEPS);
    let steps: Vec<_> = first.map_while(with_variables).collect();
    let mut names: Vec<&str> = Vec::new();
    for (name, text) in steps.iter().flat_map(|(_, variables)| variables) {
        // Objects and the library's own types are too long for a column, or tell nothing.
        // Nor does a list that stays empty, as Java's `args`.
        let is_plain = !text.starts_with('<') && !text.ends_with(['}', '.']) && text != "[]";
        if is_plain && !names.contains(name) && names.len() < MAX_VARIABLES {
            names.push(name);
        }
    }
    if names.is_empty() {
        return String::new();
    }
    let row = |(step, variables): &(&Step, Vec<(&str, String)>)| {
        let value = |name: &&str| {
            let variable = variables.iter().find(|(known, _)| known == name);
            variable.map(|(_, text)| printable(&shorten(text, MAX_VALUE_LENGTH)))
        };
        let values = names.iter().map(|name| value(name).unwrap_or_default());
        [step.location.map(|at| line(at, source)).unwrap_or_default(), act(step.act).to_string()]
            .into_iter()
            .chain(values)
            .collect()
    };
    let rows: Vec<Vec<String>> = steps.iter().map(row).collect();
    let titles: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let [line, step] = [message!("report-steps-line"), message!("report-steps-step")]
        .map(|title| title.to_string());
    let mut columns = vec![(line.as_str(), Align::Right), (step.as_str(), Align::Left)];
    columns.extend(titles.iter().map(|title| (title.as_str(), Align::Right)));
    let heading = match steps.len() == walk.steps.len() {
        true => message!("report-steps-all"),
        false => message!("report-steps-first"),
    };
    format!("\n{}\n{}", paint(STRONG, heading), indent(&table(&columns, &rows)))
}

fn line(location: Location, source: &Source) -> String {
    match source.other_file_at(location) {
        Some(file) => format!("{}:{}", printable(file), location.line),
        None => location.line.to_string(),
    }
}

fn act(act: Act) -> Message {
    match act {
        Act::Move(direction) => message!("report-step-move", direction),
        Act::Hit(direction) => message!("report-step-hit", direction),
        Act::Say(_) => message!("report-step-say"),
    }
}
