//! Reads what a probed program reported on standard error.
//!
//! A report is a line that begins with the character 0x1e, with 0x1f between its fields:
//!
//! | Fields | When |
//! |---|---|
//! | `step`, the line, `name=value`... | Before a move or a display |
//! | `crash`, the line, `name=value`... | At an exception, for the variables of that line |
//! | `index`, the line, the list and the index as written, the index's value, the size | At a bad index |

use gridlab_text::{counted, shorten};

use crate::{Cause, Step, Variable};

const MAX_VARIABLES: usize = 12;
const MAX_VALUE_LENGTH: usize = 60;

/// The line and the other fields of each report of this kind.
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
        let index =
            reports.iter().position(|(line, _)| *line == step.location.map_or(0, |at| at.line))?;
        Some(read_variables(&reports.remove(index).1))
    };
    steps.iter().map_while(at).collect()
}

/// What the variables of the line that crashed held, in a sentence.
pub(crate) fn values_at_crash(stderr: &str) -> Option<String> {
    let (line, fields) =
        reports(stderr, "crash").next().filter(|(_, fields)| !fields.is_empty())?;
    let pair = |variable: &Variable| format!("{} = {}", variable.name, variable.value);
    let pairs: Vec<_> = read_variables(&fields).iter().map(pair).collect();
    Some(format!("On line {line}, {}.", pairs.join(", ")))
}

pub(crate) fn bad_index(stderr: &str) -> Option<Cause> {
    let (line, fields) = reports(stderr, "index").last()?;
    let [list, written, value, size] = fields[..] else { return None };
    let size: u64 = size.parse().ok()?;
    let (list, written) = (shorten(list, MAX_VALUE_LENGTH), shorten(written, MAX_VALUE_LENGTH));
    let index =
        if written == value { "The index".into() } else { format!("The index `{written}`") };
    let range = match size {
        0 => "is empty. Give it its elements first".into(),
        _ => format!("has {}, so its indexes run from 0 to {}", counted(size, "element"), size - 1),
    };
    Some(Cause::new(Some(line), format!("{index} is {value} here, but `{list}` {range}.")))
}
