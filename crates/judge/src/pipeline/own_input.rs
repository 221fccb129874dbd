//! The plan for an input of the student's own.

use gridlab_engine::Watch;
use gridlab_messages::{Message, message};

use super::Pipeline;
use crate::exercise::Limits;
use crate::host::Host;
use crate::referee::Plan;
use crate::referee::stdio::OwnInput;
use crate::{Error, Exercise};

pub(super) fn plan(
    pipeline: &Pipeline<impl Host>,
    exercise: Option<&Exercise>,
    (text, is_open): (&str, bool),
    seed: u64,
    watch: &dyn Watch,
) -> Result<Plan, Error> {
    if let Some(exercise) = exercise.filter(|exercise| exercise.spec.family.is_some()) {
        let cause = message!("input-for-robot", exercise = exercise.name());
        return Err(Error::request(cause, message!("input-for-robot-help")));
    }
    let whole = exercise.map(|exercise| Plan::whole(exercise, seed)).transpose()?;
    let cases = whole.iter().flat_map(|plan| &plan.cases);
    let open_cases: Vec<_> = cases.filter(|case| !case.hidden).cloned().collect();
    let solve = |input: &str| solved(pipeline, exercise, input, watch);
    let (id, setup) = OwnInput::new(text, is_open, exercise, &open_cases, solve)?.into_case();
    Ok(match whole {
        Some(whole) => whole.with_only(id, setup),
        None => Plan::single(id, setup, Limits::default()),
    })
}

/// What the teacher's solution prints for `input`, or why that is not known.
fn solved(
    pipeline: &Pipeline<impl Host>,
    exercise: Option<&Exercise>,
    input: &str,
    watch: &dyn Watch,
) -> Result<Result<String, Message>, Error> {
    let solution = exercise.and_then(|exercise| exercise.answering_solution().ok().flatten());
    let solution = solution.filter(|solution| pipeline.host.check_tools(solution.language).is_ok());
    let Some(solution) = solution else { return Ok(Err(message!("input-unknown"))) };
    // Its failure would quote the solution.
    Ok(match pipeline.outputs(&solution, exercise, &[input], watch)?.map(|mut all| all.pop()) {
        Ok(Some(Ok(output))) => Ok(output),
        Ok(Some(Err(_))) => Err(message!("input-solution-fails")),
        Ok(None) | Err(_) => Err(message!("input-unknown")),
    })
}
