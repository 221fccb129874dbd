//! A walk's steps with the program's variables, as a table for a terminal.

use gridlab_judge::{Act, Location, Source, Step, Trial, Variable};
use gridlab_messages::{Message, message};
use gridlab_text::{printable, shorten};

use crate::terminal::style::{STRONG, paint};
use crate::terminal::{Align, indent, table};

/// The most steps that are shown of a case among many, and of one that was run alone.
const MAX_STEPS: [usize; 2] = [10, 100];
const MAX_VARIABLES: usize = 6;
const MAX_VALUE_LENGTH: usize = 24;

/// Empty unless the walk has variables.
pub(super) fn text(trial: &Trial, source: &Source, alone: bool) -> String {
    let Some(walk) = trial.walk() else { return String::new() };
    let steps: Vec<_> =
        walk.steps.iter().zip(&walk.variables).take(MAX_STEPS[usize::from(alone)]).collect();
    let mut names: Vec<&str> = Vec::new();
    for variable in steps.iter().flat_map(|(_, variables)| *variables) {
        if !names.contains(&variable.name.as_str()) && names.len() < MAX_VARIABLES {
            names.push(&variable.name);
        }
    }
    if names.is_empty() {
        return String::new();
    }
    let row = |(step, variables): &(&Step, &Vec<Variable>)| {
        let value = |name: &&str| {
            let variable = variables.iter().find(|variable| variable.name == *name);
            variable.map(|variable| printable(&shorten(&variable.value, MAX_VALUE_LENGTH)))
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
    format!("{}\n{}", paint(STRONG, heading), indent(&table(&columns, &rows)))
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
