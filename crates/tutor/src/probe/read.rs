//! Reads what a probed program reported on standard error.
//!
//! A report is a line that begins with the character 0x1e, with 0x1f between its fields:
//!
//! | Fields | When |
//! |---|---|
//! | `step`, the line, `name=value`... | Before a move or a display |
//! | `crash`, 0, `name=value`... | At an exception, for the variables of that line |
//! | `index`, the subscript's number among the nodes, the index's value, the size | At a bad index |

use gridlab_judge::{Step, Variable};
use gridlab_messages::Message;
use gridlab_text::shorten;

const MAX_VARIABLES: usize = 12;
const MAX_VALUE_LENGTH: usize = 60;

/// The number and the other fields of each report of this kind.
fn reports<'a>(stderr: &'a str, kind: &'a str) -> impl Iterator<Item = (u32, Vec<&'a str>)> {
    stderr.lines().filter_map(move |line| {
        let mut fields = line.strip_prefix('\x1e')?.strip_prefix(kind)?.split('\x1f').skip(1);
        Some((fields.next()?.parse().ok()?, fields.collect()))
    })
}

fn read_variables(fields: &[&str]) -> Vec<Variable> {
    let pairs = fields.iter().filter_map(|field| field.split_once('='));
    let variable = |(name, value): (&str, &str)| Variable {
        name: shorten(name, MAX_VALUE_LENGTH),
        value: shorten(value, MAX_VALUE_LENGTH),
    };
    pairs.take(MAX_VARIABLES).map(variable).collect()
}

/// The variables at each of `steps`, for as long as they were reported.
pub(crate) fn variables(stderr: &str, steps: &[Step]) -> Vec<Vec<Variable>> {
    let mut reports: Vec<_> = reports(stderr, "step").take(2 * steps.len()).collect();
    // In `display(walk())` the report comes before the moves, and the step after them.
    let at = |step: &Step| {
        let called = step.location?.line;
        let index = reports.iter().position(|(line, _)| *line == called)?;
        Some(read_variables(&reports.remove(index).1))
    };
    steps.iter().map_while(at).collect()
}

/// What the variables of the line that crashed held, as `n = 3, row = 4`.
pub(crate) fn values_at_crash(stderr: &str) -> Option<Message> {
    let (_, fields) = reports(stderr, "crash").next().filter(|(_, fields)| !fields.is_empty())?;
    let pair = |Variable { name, value }| Message::verbatim(format!("{name} = {value}"));
    Some(Message::joined(read_variables(&fields).into_iter().map(pair), ", "))
}
