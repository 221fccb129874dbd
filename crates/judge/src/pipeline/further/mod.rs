//! Cases beyond an exercise's own, on which a repair shows that it does not merely fit those.

mod reorder;
mod vary;
mod words;

use std::collections::HashSet;
use std::time::Duration;

use gridlab_engine::Watch;

use self::vary::Distance;
use super::{generate, prepare};
use crate::Exercise;
use crate::exercise::{Kind, Limits};
use crate::host::{Ending, Feed, Host, Runner};
use crate::protocol::after_driver_start;
use crate::referee::{self, Case, Plan, Setup, stdio};

/// What the id of a varied input begins with.
pub(super) const VARIED: &str = "varied/";

const MAX_CASES: usize = 24;
/// Varied inputs are small and much alike, so it takes more of them.
const MAX_VARIED: usize = 48;
/// An edit that only fits the cases often fails no more than one or two of these.
const MAX_FAR: usize = 150;
/// So many of the open inputs are tried in other orders.
const MAX_REORDERED: usize = 4;
/// A generator with this many open cases has given enough that a search does not see.
const ENOUGH_GENERATED: usize = 40;
/// A solution that needs longer was given an input that it was not written for.
const SOLUTION_CPU: Duration = Duration::from_secs(1);
/// A solution that searches can be slow on many inputs, and the student waits for them all.
const SLOW_CPU: Duration = Duration::from_millis(100);
const MAX_SLOW_RUNS: usize = 3;

/// From the next seed, or else the open inputs varied and answered by the teacher's solution.
pub(super) fn cases(
    host: &dyn Host,
    exercise: &Exercise,
    plan: &Plan,
    watch: &dyn Watch,
) -> Option<Vec<Case>> {
    let open = open_cases(plan);
    let seed = plan.seed.wrapping_add(1);
    let mut cases = match exercise.generator().ok()? {
        Some(_) if open.len() >= ENOUGH_GENERATED => return None,
        Some(_) => {
            let mut reseeded = exercise.clone();
            reseeded.generated = generate::cases(host, exercise, seed, watch).ok()?.into();
            referee::cases(&reseeded, seed).ok()?
        }
        None if *exercise.spec.kind.get_ref() == Kind::Plain => {
            return varied(host, exercise, plan, watch, Distance::Near);
        }
        None => referee::cases(exercise, seed).ok()?,
    };
    // What differs from every open case may still equal a hidden one, but only by chance.
    let known: HashSet<String> = open.iter().map(|case| content(case)).collect();
    cases.retain(|case| plan.is_open(case) && !known.contains(&content(case)));
    let stride = cases.len().div_ceil(MAX_CASES).max(1);
    Some(cases.into_iter().step_by(stride).collect())
}

/// The open inputs varied much more, unless the exercise makes its own.
pub(super) fn far_cases(
    host: &dyn Host,
    exercise: &Exercise,
    plan: &Plan,
    watch: &dyn Watch,
) -> Option<Vec<Case>> {
    let has_files =
        *exercise.spec.kind.get_ref() == Kind::Plain && exercise.generator().ok()?.is_none();
    has_files.then(|| varied(host, exercise, plan, watch, Distance::Far))?
}

fn open_cases(plan: &Plan) -> Vec<&Case> {
    plan.cases.iter().filter(|case| plan.is_open(case)).collect()
}

fn content(case: &Case) -> String {
    match &case.setup {
        Setup::Stdio(puzzle) => puzzle.input(),
        Setup::Robot(_) => case.id.clone(),
    }
}

fn varied(
    host: &dyn Host,
    exercise: &Exercise,
    plan: &Plan,
    watch: &dyn Watch,
    distance: Distance,
) -> Option<Vec<Case>> {
    let open = open_cases(plan);
    let solution = exercise.answering_solution().ok()??;
    let given: Vec<String> = open.iter().map(|case| content(case)).collect();
    let (most, reordered_count) = match distance {
        Distance::Near => (MAX_VARIED, given.len().min(MAX_REORDERED)),
        Distance::Far => (MAX_FAR, 0),
    };
    let inputs = Some(vary::inputs(&given, most, distance)).filter(|inputs| !inputs.is_empty())?;
    let program = prepare::build(host, &solution, Some(exercise), watch).ok()?.ok()?;
    let mut runner = program.runner(Limits::for_helpers()).ok()?;
    let cancelled = || watch.cancelled();
    // A solution that fails a given case would refute right repairs with its answers.
    for case in open.iter().take(MAX_CASES) {
        let ruling = case.rule(&mut *runner, &plan.conditions(0, &cancelled)).ok()?;
        ruling.failure.is_none().then_some(())?;
    }
    let reordered = reordered(&given[..reordered_count], &mut *runner, &cancelled);
    let mut cases = Vec::new();
    let mut slow_runs = 0;
    for input in reordered.into_iter().chain(inputs) {
        let run = runner.run(Feed::Input(&input), SOLUTION_CPU, &cancelled).ok()?;
        slow_runs += usize::from(run.cpu > SLOW_CPU);
        match run.ending {
            _ if slow_runs > MAX_SLOW_RUNS => break,
            Ending::Finished => {}
            Ending::Over(_) | Ending::Output => break,
            _ => continue,
        }
        let id = format!("{VARIED}{distance:?}-{}", cases.len() + 1);
        let answer = after_driver_start(&run.stdout).into();
        let setup = Setup::Stdio(stdio::teachers_puzzle(exercise, &id, input, answer, false));
        cases.push(Case { id, group: open.first()?.group, hidden: false, setup });
    }
    Some(cases)
}

/// The `given` inputs in each order that changes none of the solution's answers, and so is valid.
fn reordered(
    given: &[String],
    solution: &mut dyn Runner,
    cancelled: &dyn Fn() -> bool,
) -> Vec<String> {
    let mut answer = |input: &String| {
        let run = solution.run(Feed::Input(input), SOLUTION_CPU, cancelled).ok()?;
        matches!(run.ending, Ending::Finished).then_some(run.stdout)
    };
    let mut orders = reorder::inputs(given);
    if orders.is_empty() {
        return Vec::new();
    }
    let answers: Vec<_> = given.iter().map(&mut answer).collect();
    orders.retain(|inputs| inputs.iter().zip(&answers).all(|(input, own)| answer(input) == *own));
    let mut inputs = orders.concat();
    inputs.retain(|input| !given.contains(input));
    inputs.truncate(MAX_CASES);
    inputs
}
